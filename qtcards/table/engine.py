"""What a table asks of a game's rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any, ClassVar, TypeAlias

# Each game has its own types for these, all of them immutable. Shared code reads `players`,
# `levels`, `over`, `winners`, `scores`, `events` (of the last step) and `history` (of each step)
# from a game, and `seat`, `players`, `levels`, `rules`, `size`, `over`, `winners`, `scores` and
# `legal_moves` from a view. `game.play(move)` returns the next game, so where seats race, a move
# names its seat.
Game: TypeAlias = Any
View: TypeAlias = Any
Move: TypeAlias = Any
Rules: TypeAlias = Any
Events: TypeAlias = tuple[Any, ...]


class Reason(StrEnum):
    """Why a move is not legal, in any game."""

    NOT_YOUR_TURN = auto()
    NOT_A_MOVE = auto()


class IllegalMove(ValueError):
    """`move` is not legal now, for `reason`."""

    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason


class Engine:
    """A game's rules as a `Match` uses them. A game overrides what differs from these answers."""

    races: ClassVar = False  # Several seats may have a move at the same time.
    # A move names the cards that it answers, and says how long its player took: see `timed`.
    by_own_time: ClassVar = False
    all_can_lose: ClassVar = False  # A game may end with no winner.
    # The computers. Each is a function from a view to a move, and `stand_in` plays for people.
    levels: ClassVar[Mapping[Any, Callable[[View], Move]]] = {}
    stand_in: ClassVar = "steady"
    presets: ClassVar[Mapping[str, Rules]] = {"classic": None}  # The first is the usual one.
    # A game's own errors take the same arguments: a move and a reason; a field and its value.
    illegal_move: ClassVar[type[Exception]] = IllegalMove
    reasons: ClassVar[type[StrEnum]] = Reason
    invalid_setup: ClassVar[type[Exception]] = ValueError

    def start(
        self, names: Sequence[str], levels: Sequence[Any], rules: Rules, size: int, secret: str
    ) -> Game:
        """Deal, shuffling from `secret`. `size` is the game's length. Raises `invalid_setup`."""
        raise NotImplementedError

    def seat_counts(self, rules: Rules) -> range:
        """Return how many can play."""
        return range(2, 9)

    def usual_seats(self, rules: Rules) -> int:
        """Return how many play, unless somebody says otherwise."""
        return self.seat_counts(rules)[0]

    def shared_rules(self, rules: Rules) -> Rules:
        """Take out of `rules` what cannot be played over a network."""
        return rules

    def same_rules(self, rules: Rules, stored: Rules) -> bool:
        """Tell whether a stored table was set up with the choices that now give `rules`."""
        return bool(rules == stored)

    def with_players(self, game: Game, names: Sequence[str], levels: Sequence[Any]) -> Game:
        """Return the same game after someone else has taken over a seat."""
        return replace(game, players=tuple(names), levels=tuple(levels))

    def view(self, game: Game, seat: int | None) -> View:
        """Return what a seat can see; with `None`, an onlooker."""
        return game.view(seat)

    def without_moves(self, view: View) -> View:
        """Return a view for the time that a result is shown."""
        return replace(view, legal_moves=())

    def history(self, game: Game) -> Sequence[Events]:
        """Return the events of each step so far."""
        return list(game.history)

    def seen_by(self, seat: int | None, events: Events) -> Events:
        """Take out of events what a seat must not know."""
        return events

    def movers(self, game: Game) -> tuple[int, ...]:
        """Return the seats whose move is awaited."""
        seats = range(len(game.players))
        return tuple(seat for seat in seats if self.view(game, seat).legal_moves)

    def play(self, game: Game, seat: int, move: Move, at: float) -> Game:
        """Return the game after a move made `at` seconds of play. Raises `illegal_move`."""
        if move not in (legal := self.view(game, seat).legal_moves):
            raise self.refusal(move, Reason.NOT_A_MOVE if legal else Reason.NOT_YOUR_TURN)
        return game.play(move)

    def refusal(self, move: Move, reason: str) -> Exception:
        """Make the error for one of `reasons`."""
        return self.illegal_move(move, self.reasons(reason))

    def result(self, events: Events) -> object:
        """Return the event that ends a round or the game, if it is among `events`."""
        return None

    def split(self, events: Events) -> tuple[Events, Events]:
        """Part the events of a round's last move from those of the next round's deal."""
        return events, ()

    def is_deal(self, events: Events) -> bool:
        """Tell whether a step begins a round."""
        return False

    def mover(self, events: Events) -> int | None:
        """Return the seat whose move a step was."""
        return getattr(events[0], "seat", None)

    def is_remark(self, events: Events) -> bool:
        """Tell whether a step leaves the turn where it was, so a move chosen before it stands."""
        return False

    def in_mid_turn(self, view: View) -> bool:
        """Tell whether a seat has made only the first move of its turn."""
        return False

    def may_interrupt(self, game: Game, seat: int | None) -> bool:
        """Tell whether a seat has a move out of turn."""
        return False

    def draws(self, events: Events, seat: int | None) -> bool:
        """Tell whether a seat drew cards in a step, which it should see before a hand-over."""
        return False

    def interruption(self, game: Game) -> tuple[int, Move] | None:
        """Return a computer's seat and its move out of turn, if one wants to make it."""
        return None

    def interrupts_a_person(self, game: Game) -> bool:
        """Tell whether the `interruption` comes even if a person is to move."""
        return False

    def computer(self, level: str, view: View) -> Callable[[View], Move]:
        """Return the computer that moves for a seat at the table itself."""
        return self.levels[level]

    def thinks_long(self, level: str, view: View) -> bool:
        """Tell whether a computer's move takes too long to wait for."""
        return False

    def due(self, game: Game, time: float) -> float | None:
        """Return when, in seconds of play, a game against the clock must next be looked at."""
        return None

    def wait(self, game: Game, at: float) -> Game:
        """Return such a game once the time is `at`, with the events of that wait."""
        raise NotImplementedError

    # A game in which each player is timed

    def tick(self, game: Game, at: float) -> Move | None:
        """Return a move to make in place of `wait`, if the passing of time must be stored."""
        return None

    def time_of(self, game: Game) -> float:
        """Return the seconds that a stored game has been played for."""
        return 0

    def timed(
        self, game: Game, seat: int, move: Move, at: float, lag: Callable[[int], float]
    ) -> Move:
        """Check the time that a move claims, and return it as it is to be played and stored.

        `lag` gives the seconds that a message needs to a seat and back. Raises `illegal_move`.
        """
        return move

    def time_taken(self, move: Move) -> float | None:
        """Return the seconds that a computer wants for its move, whatever the table's pace."""
        return None

    def shown_at(self, game: Game, seat: int) -> float:
        """Return the time of play from which those seconds count."""
        raise NotImplementedError

    def question(self, view: View) -> str:
        """Return a text that changes when a seat's time starts again; none if it cannot move."""
        return ""

    def wait_move(self, seat: int, seconds: float | None) -> Move | None:
        """Return the host's move that makes a seat wait for its cards, if the game has one."""
        return None
