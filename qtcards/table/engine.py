"""What a table asks of a game's rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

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

G = TypeVar("G", bound=Game)
V = TypeVar("V", bound=View)
M = TypeVar("M")
R = TypeVar("R")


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


class Engine(Generic[G, V, M, R]):
    """A game's rules as a `Match` uses them, with its types for a game, a view, a move and rules.

    A game overrides what differs from these answers. What only some games do is in `abilities`.
    """

    races: ClassVar = False  # Several seats may have a move at the same time.
    all_can_lose: ClassVar = False  # A game may end with no winner.
    # The computers. Each is a function from a view to a move, and `stand_in` plays for people.
    levels: ClassVar[Mapping[Any, Callable[[View], Move]]] = {}
    stand_in: ClassVar = "steady"
    presets: ClassVar[Mapping[str, Rules]] = {"classic": None}  # The first is the usual one.
    # A game's own errors take the same arguments: a move and a reason; a field and its value.
    illegal_move: ClassVar[type[Exception]] = IllegalMove
    reasons: ClassVar[type[StrEnum]] = Reason
    invalid_save: ClassVar[tuple[type[Exception], ...]] = ()  # those that it can put in words
    invalid_setup: ClassVar[type[Exception]] = ValueError

    def start(
        self, names: Sequence[str], levels: Sequence[str | None], rules: R, size: int, secret: str
    ) -> G:
        """Deal, shuffling from `secret`. `size` is the game's length. Raises `invalid_setup`."""
        raise NotImplementedError

    def seat_counts(self, rules: R) -> range:
        """Return how many can play."""
        return range(2, 9)

    def usual_seats(self, rules: R) -> int:
        """Return how many play, unless somebody says otherwise."""
        return self.seat_counts(rules)[0]

    def shared_rules(self, rules: R) -> R:
        """Take out of `rules` what cannot be played over a network."""
        return rules

    def same_rules(self, rules: R, stored: R) -> bool:
        """Tell whether a stored table was set up with the choices that now give `rules`."""
        return bool(rules == stored)

    def with_players(self, game: G, names: Sequence[str], levels: Sequence[str | None]) -> G:
        """Return the same game after someone else has taken over a seat."""
        return replace(game, players=tuple(names), levels=tuple(levels))

    def view(self, game: G, seat: int | None) -> V:
        """Return what a seat can see; with `None`, an onlooker."""
        view: V = game.view(seat)
        return view

    def history(self, game: G) -> Sequence[Events]:
        """Return the events of each step so far."""
        return list(game.history)

    def seen_by(self, seat: int | None, events: Events) -> Events:
        """Take out of events what a seat must not know."""
        return events

    def movers(self, game: G) -> tuple[int, ...]:
        """Return the seats whose move is awaited."""
        seats = range(len(game.players))
        return tuple(seat for seat in seats if self.view(game, seat).legal_moves)

    def play(self, game: G, seat: int, move: M, at: float) -> G:
        """Return the game after a move made `at` seconds of play. Raises `illegal_move`."""
        if move not in (legal := self.view(game, seat).legal_moves):
            raise self.refusal(move, Reason.NOT_A_MOVE if legal else Reason.NOT_YOUR_TURN)
        after: G = game.play(move)
        return after

    def refusal(self, move: M, reason: str) -> Exception:
        """Make the error for one of `reasons`."""
        return self.illegal_move(move, self.reasons(reason))

    def result(self, events: Events) -> object:
        """Return the event that ends a round or the game, if it is among `events`."""
        return None

    def is_deal(self, events: Events) -> bool:
        """Tell whether a step begins a round."""
        return False

    def mover(self, events: Events) -> int | None:
        """Return the seat whose move a step was."""
        return getattr(events[0], "seat", None)

    def computer(self, level: str, view: V) -> Callable[[V], M]:
        """Return the computer that moves for a seat at the table itself."""
        return self.levels[level]

    def thinks_long(self, level: str, view: V) -> bool:
        """Tell whether a computer's move takes too long to wait for."""
        return False


AnyEngine: TypeAlias = Engine[Any, Any, Any, Any]
