"""A game for several players as JSON. A whole game is stored as its deal and its moves."""

from typing import Any, Final, Literal, cast

import msgspec
from typing_extensions import override

from qtcards.decks.sharing import sets
from qtcards.decks.sharing.attacher import PictureAttacher
from qtcards.dobble.deck import pictures_needed
from qtcards.dobble.party.computers import LEVELS
from qtcards.dobble.party.game import Game, start
from qtcards.dobble.party.moves import (
    Event,
    GoFirst,
    Introduce,
    Listen,
    Move,
    Pick,
    Resume,
    SetWait,
    Tick,
)
from qtcards.dobble.party.rules import Rules
from qtcards.dobble.party.view import View
from qtcards.net.protocol.codec import Codec, require
from qtcards.net.protocol.messages import Json, State

_MOVES: Final[dict[str, type[Move]]] = {
    "pick": Pick,
    "introduce": Introduce,
    "listen": Listen,
    "first": GoFirst,
    "wait": SetWait,
    "resume": Resume,
    "tick": Tick,
}
_KINDS: Final = {kind: name for name, kind in _MOVES.items()}
_NEEDS: Final = {
    "found": ("seat", "picture", "place"),
    "missed": ("seat", "picture", "place"),
    "kept": ("seat",),
}


class _Record(msgspec.Struct, kw_only=True):
    v: Literal[1] = 1
    rules: Json
    secret: str
    players: tuple[str, ...]
    levels: tuple[str | None, ...]
    moves: list[Json]


class PartyCodec(Codec[Game, View, Move, Rules]):
    """Checks that what is read fits the table, since the other end can be any program."""

    @override
    def dumps(self, game: Game) -> str:
        record = _Record(
            rules=self.write_rules(game.rules),
            secret=f"{game.secret:x}",
            players=game.players,
            levels=game.levels,
            moves=[*map(self.write_move, game.moves)],
        )
        return msgspec.json.encode(record).decode()

    @override
    def loads(self, text: str) -> Game:
        record = msgspec.json.decode(text, type=_Record)
        require(len(record.players) == len(record.levels) and {*record.levels} <= {None, *LEVELS})
        rules = self.read_rules({"edition": 1} | record.rules)  # That one was not written down.
        game = start(rules, record.players, record.levels, int(record.secret, 16))
        for move in record.moves:
            game = game.play(self.read_move(move))
        return game

    @override
    def write_move(self, move: Move) -> Json:
        return {"kind": _KINDS[type(move)], **msgspec.to_builtins(move)}

    @override
    def read_move(self, data: object) -> Move:
        kind = _MOVES.get(str(data.get("kind"))) if isinstance(data, dict) else None
        require(kind)
        return cast(Move, msgspec.convert(data, kind))

    @override
    def read_event(self, data: Json, seats: int) -> Event:
        event = msgspec.convert(data, Event)
        require({event.seat, event.other} <= {None, *range(seats)} and 0 <= event.count < 1000)
        require(all(getattr(event, name) is not None for name in _NEEDS.get(event.kind, ())))
        return event

    @override
    def read_view(self, state: State, rules: Rules, lines: Any, before: View | None) -> View:
        view, seats = msgspec.convert(state.view, View), len(state.seats)
        pictures = range(pictures_needed(rules.size))
        require(view.rules == rules and len(sets.find(rules.pictures)) >= len(pictures))
        require(
            len(view.states) == len(view.waits) == len(view.by_hand) == len(view.levels) == seats
        )
        require(all(0 <= wait < 1000 for wait in (*view.waits, view.up_in)))
        require({*view.winners, *view.listeners, *view.being_read, *view.held} <= {*range(seats)})
        require(len(view.tops) <= seats + 1)
        require(all(event.picture in (None, *pictures) for line in lines for event in line))
        for top in view.tops:
            require(top.place.number in range(seats) and top.height in range(len(pictures) + 1))
            require(
                len({*top.pictures}) == len(top.pictures) == (0 if top.card is None else rules.size)
            )
            require(all(picture in pictures for picture in top.pictures))
        require((view.source is None) == (view.seat is None) == (view.pace is None))
        require({view.source, *view.targets} <= {None, *(top.place for top in view.tops)})
        if view.source and view.state == "picking":
            source = {*view.top(view.source).pictures}
            require(view.targets)
            require(all(len(source & {*view.top(at).pictures}) == 1 for at in view.targets))
        return view


CODEC: Final = PartyCodec(
    game=Game, view=View, move=Move, event=Event, rules=Rules, attacher=PictureAttacher()
)
