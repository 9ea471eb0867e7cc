"""Hitotsu's rules, as a table asks for them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Final

from typing_extensions import override

from qtcards import hitotsu
from qtcards.hitotsu import Catch, Game, Jump, Move, Reason, Rules, View
from qtcards.hitotsu.computers.catching import AtTable, catch
from qtcards.hitotsu.events import Events, mover, seen_by
from qtcards.hitotsu.game import history_backwards, move_count
from qtcards.hitotsu.moves import OutOfTurn
from qtcards.hitotsu.rules import usual_seats
from qtcards.table.abilities import Drawing, Interruptions, Rounds, Undoing
from qtcards.table.engine import Engine


class HitotsuEngine(
    Engine[Game, View, Move, Rules],
    Rounds[View],
    Drawing[View],
    Interruptions[Game, Move],
    Undoing[Game],
):
    """Each answer is the library's."""

    levels: ClassVar = {level: AtTable(level) for level in hitotsu.LEVELS}
    presets = hitotsu.PRESETS
    illegal_move = hitotsu.IllegalMove
    reasons = Reason
    invalid_save = (hitotsu.InvalidSave,)
    invalid_setup = hitotsu.InvalidSetup

    @override
    def start(
        self, names: Sequence[str], levels: Sequence[Any], rules: Rules, size: int, secret: str
    ) -> Game:
        return hitotsu.start(names, levels=levels, rules=rules, size=size, secret=secret)

    @override
    def seat_counts(self, rules: Rules) -> range:
        return rules.seat_counts

    @override
    def usual_seats(self, rules: Rules) -> int:
        return usual_seats(rules)

    @override
    def shared_rules(self, rules: Rules) -> Rules:
        return replace(rules, jump_in=False)  # A race over a network cannot be refereed fairly.

    @override
    def same_rules(self, rules: Rules, stored: Rules) -> bool:
        # A table may have been stored before its preset had one of these rules.
        earlier = replace(rules, reverse_four_returns=False), replace(rules, open_hands=False)
        return stored in (rules, *earlier)

    @override
    def as_dealt(self, game: Game) -> Game:
        return game.rewound(0)

    @override
    def last_move_of(self, game: Game, seat: int) -> int | None:
        numbered = zip(reversed(range(move_count(game))), history_backwards(game), strict=False)
        return next((number for number, events in numbered if seat == mover(events)), None)

    @override
    def undone(self, game: Game, moves: int) -> Game:
        return replace(game.rewound(moves), undone=True)

    @override
    def seen_by(self, seat: int | None, events: Events) -> Events:
        return seen_by(seat, events)

    @override
    def movers(self, game: Game) -> tuple[int, ...]:
        return () if game.turn is None else (game.turn,)

    @override
    def play(self, game: Game, seat: int, move: Move, at: float) -> Game:
        # Left to the library, these two would be judged by another seat's cards.
        if isinstance(move, Jump) and not game.rules.jump_in:
            raise hitotsu.IllegalMove(move, Reason.JUMP_IN_OFF)
        if not game.over and seat != (move.seat if isinstance(move, OutOfTurn) else game.turn):
            raise hitotsu.IllegalMove(move, Reason.NOT_YOUR_TURN)
        return game.play(move)

    @override
    def result(self, events: Events) -> hitotsu.HandEnded | None:
        return next((event for event in events if isinstance(event, hitotsu.HandEnded)), None)

    @override
    def split(self, events: Events) -> tuple[Events, Events]:
        return (events[:-1], events[-1:]) if self.is_deal(events[-1:]) else (events, ())

    @override
    def without_moves(self, view: View) -> View:
        return replace(view, legal_moves=())

    @override
    def is_deal(self, events: Events) -> bool:
        return isinstance(events[0], hitotsu.Dealt)

    @override
    def mover(self, events: Events) -> int | None:
        return mover(events)

    @override
    def is_remark(self, events: Events) -> bool:
        return isinstance(events[0], hitotsu.Called | hitotsu.Caught)

    @override
    def in_mid_turn(self, view: View) -> bool:
        return view.drawn is not None

    @override
    def may_interrupt(self, game: Game, seat: int | None) -> bool:
        view = game.view(seat)
        return bool(view.jump_ins or view.call_or_catch)

    @override
    def draws(self, events: Events, seat: int | None) -> bool:
        return any(isinstance(event, hitotsu.Drew) and event.seat == seat for event in events)

    @override
    def interruption(self, game: Game) -> tuple[int, Move] | None:
        if caught := _catch(game):
            return caught.seat, caught
        for seat in sorted({jump.seat for jump in game.jump_ins}):
            alert = game.levels[seat] not in (None, "casual")
            if alert and (jump := hitotsu.steady_jump(game.view(seat))):
                return seat, jump
        return None

    @override
    def interrupts_a_person(self, game: Game) -> bool:
        # A person who is next gets to make the catch, unless they are the one to be caught.
        return _catch(game) is not None and game.view(None).uncalled == game.turn

    @override
    def thinks_long(self, level: str, view: View) -> bool:
        return level == "expert" and len(view.legal_moves) > 1


def _catch(game: Game) -> Catch | None:
    """Return the catch of the first computer that notices a missed call."""
    computers = enumerate(game.levels if game.rules.catching else ())
    found = (catch(level, game.view(seat)) for seat, level in computers if level)
    return next(filter(None, found), None)


ENGINE: Final = HitotsuEngine()
