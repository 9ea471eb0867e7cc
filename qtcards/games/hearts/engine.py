"""The rules of Hearts, as a table asks for them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from typing_extensions import override

from qtcards.games.hearts import computers
from qtcards.games.hearts.rules import SEATS, Game, IllegalMove, Move, Reason, Rules, View, start
from qtcards.table.abilities import Rounds, Undoing
from qtcards.table.engine import Engine, Events


class HeartsEngine(Engine[Game, View, Move, Rules], Rounds[View], Undoing[Game]):
    """Everyone chooses the cards to pass at the same time."""

    races = True
    usual_size = 100
    levels: ClassVar = {
        "casual": computers.casual,
        "steady": computers.steady,
        "counter": computers.counter,
        "expert": computers.expert,
    }
    presets: ClassVar = {"classic": Rules()}
    illegal_move = IllegalMove
    reasons = Reason

    @override
    def start(
        self,
        names: Sequence[str],
        levels: Sequence[str | None],
        rules: Rules,
        size: int,
        secret: str,
    ) -> Game:
        return start(names, levels, rules, size, secret)

    @override
    def seat_counts(self, rules: Rules) -> range:
        return range(SEATS, SEATS + 1)

    @override
    def as_dealt(self, game: Game) -> Game:
        return game.rewound(0)

    @override
    def last_move_of(self, game: Game, seat: int) -> int | None:
        return max((n for n, move in enumerate(game.moves) if move.seat == seat), default=None)

    @override
    def undone(self, game: Game, moves: int) -> Game:
        return replace(game.rewound(moves), undone=True)

    @override
    def seen_by(self, seat: int | None, events: Events) -> Events:
        return tuple(
            replace(each, cards=())
            if each.kind in ("passed", "got") and each.seat != seat
            else each
            for each in events
        )

    @override
    def movers(self, game: Game) -> tuple[int, ...]:
        return game.movers

    @override
    def play(self, game: Game, seat: int, move: Move, at: float) -> Game:
        if move.seat != seat:
            raise IllegalMove(move, Reason.NOT_YOUR_TURN)
        return game.play(move)

    @override
    def result(self, events: Events) -> object:
        return next((each for each in events if each.kind == "scored"), None)

    @override
    def is_deal(self, events: Events) -> bool:
        return bool(events[0].kind == "dealt")

    @override
    def split(self, events: Events) -> tuple[Events, Events]:
        return (events[:-1], events[-1:]) if self.is_deal(events[-1:]) else (events, ())

    @override
    def without_moves(self, view: View) -> View:
        return replace(view, movers=())
