"""A codec for a game that is stored as its deal and its moves."""

from collections.abc import Collection, Sequence
from typing import Any, ClassVar, Final

import msgspec
from typing_extensions import override

from qtcards.net.protocol.codec import Codec, require
from qtcards.net.protocol.messages import Json, State
from qtcards.table.engine import Events, G, M, R, V

_VERSION: Final = 1


class DealtCodec(Codec[G, V, M, R]):
    """The game's other fields have defaults. It checks its own deal, and each move as it plays.

    Of a message, this checks what every game has: the rules, the seats and the scores.
    """

    deal: ClassVar[Sequence[str]]  # the fields of the game
    levels: ClassVar[Collection[str]]

    @override
    def dumps(self, game: G) -> str:
        dealt = {name: getattr(game, name) for name in self.deal}
        moves = [*map(self.write_move, game.moves)]
        return msgspec.json.encode({"v": _VERSION, **dealt, "moves": moves}).decode()

    @override
    def loads(self, text: str) -> G:
        record = msgspec.json.decode(text, type=dict[str, Any])
        require(record.get("v") == _VERSION)
        game = msgspec.convert({name: record.get(name) for name in self.deal}, self.game)
        require({*game.levels} <= {None, *self.levels})
        for move in msgspec.convert(record.get("moves"), list[Json]):
            game = game.play(self.read_move(move))
        return game

    @override
    def read_event(self, data: Json, seats: int) -> object:
        event = super().read_event(data, seats)
        require(getattr(event, "seat", None) in (None, *range(seats)))
        return event

    @override
    def read_view(self, state: State, rules: R, lines: Sequence[Events], before: V | None) -> V:
        view, seats = super().read_view(state, rules, lines, before), len(state.seats)
        require(view.rules == rules)
        require(len(view.players) == len(view.levels) == len(view.scores) == seats)
        require({view.seat, *view.winners} <= {None, *range(seats)})
        return view
