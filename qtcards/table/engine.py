"""What a table asks of a game's rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any, ClassVar, Generic, Protocol, Self, TypeAlias, cast

from typing_extensions import TypeVar

# Each game has its own types, all of them immutable. Shared code only passes these three on.
Move: TypeAlias = object  # Where seats race, it names its seat.
Rules: TypeAlias = object
Events: TypeAlias = tuple[Any, ...]


class Stepping(Protocol):
    """What a `Match` reads from a game, which may be one without seats."""

    @property
    def over(self) -> bool:
        """Whether it has ended."""

    @property
    def events(self) -> Events:
        """Those of the last step."""


class Contest(Protocol):
    """Who plays, and how they stand."""

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone's name."""

    @property
    def levels(self) -> tuple[str | None, ...]:
        """Each computer's level, and `None` for a person."""

    @property
    def scores(self) -> tuple[int, ...]:
        """Everyone's points."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won the game."""

    @property
    def over(self) -> bool:
        """Whether it has ended."""


class Game(Contest, Stepping, Protocol):
    """What shared code reads from a game with seats."""

    @property
    def history(self) -> Sequence[Events]:
        """The events of each step."""

    @property
    def moves(self) -> Sequence[Any]:
        """The moves so far."""

    def play(self, move: Any, /) -> Self:  # noqa: ANN401
        """Return the next game."""


class View(Contest, Protocol):
    """What shared code reads from the table as one seat sees it."""

    @property
    def seat(self) -> int | None:
        """The viewer's, or `None` for an onlooker."""

    @property
    def rules(self) -> Rules:
        """The rules in force."""

    @property
    def size(self) -> int:
        """The game's length."""

    @property
    def legal_moves(self) -> Sequence[Move]:
        """What the viewer may do now."""


S = TypeVar("S", bound=Stepping)
G = TypeVar("G", bound=Game, default=Game)
V = TypeVar("V", bound=View, default=View)
M = TypeVar("M", default=Move)
R = TypeVar("R", default=Rules)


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


class Engine(Generic[S, V, M, R]):
    """A game's rules as a `Match` uses them, with its types for a game, a view, a move and rules.

    A game overrides what differs from these answers, which take it to be a dataclass that is a
    `Game` and has a method `view`. What only some games do is in `abilities`.
    """

    races: ClassVar = False  # Several seats may have a move at the same time.
    open_table: ClassVar = False  # All seats see the same, so a screen is never handed over.
    all_can_lose: ClassVar = False  # A game may end with no winner.
    usual_size: ClassVar = 1  # the length of a game, unless somebody says otherwise
    least_edition: ClassVar = 1  # of the protocol, which a guest needs for the rules of a new game
    # The computers. Each is a function from a view to a move, and `stand_in` plays for people.
    levels: ClassVar[Mapping[Any, Callable[[Any], Any]]] = {}
    stand_in: ClassVar = "steady"
    presets: ClassVar[Mapping[str, Any]] = {"classic": None}  # The first is the usual one.
    # A game's own errors take the same arguments: a move and a reason; a field and its value.
    illegal_move: ClassVar[type[Exception]] = IllegalMove
    reasons: ClassVar[type[StrEnum]] = Reason
    invalid_save: ClassVar[tuple[type[Exception], ...]] = ()  # those that it can put in words
    invalid_setup: ClassVar[type[Exception]] = ValueError

    def start(
        self, names: Sequence[str], levels: Sequence[str | None], rules: R, size: int, secret: str
    ) -> S:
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

    def following(self, game: S, before: S) -> S:
        """Return a new deal with what it takes over from the game `before` it at the same table."""
        return game

    def with_players(self, game: S, names: Sequence[str], levels: Sequence[str | None]) -> S:
        """Return the same game after someone else has taken over a seat."""
        return cast(S, replace(cast(Any, game), players=tuple(names), levels=tuple(levels)))

    def view(self, game: S, seat: int | None) -> V:
        """Return what a seat can see; with `None`, an onlooker."""
        view: V = cast(Any, game).view(seat)
        return view

    def as_dealt(self, game: S) -> S:
        """Return a game as it was before its first move, for a replay."""
        raise NotImplementedError

    def view_in_replay(self, game: S, seat: int | None) -> V:
        """Return what a replay shows to a seat."""
        return self.view(game, seat)

    def history(self, game: S) -> Sequence[Events]:
        """Return the events of each step so far."""
        return list(cast(Game, game).history)

    def seen_by(self, seat: int | None, events: Events) -> Events:
        """Take out of events what a seat must not know."""
        return events

    def movers(self, game: S) -> tuple[int, ...]:
        """Return the seats whose move is awaited."""
        seats = range(len(cast(Game, game).players))
        return tuple(seat for seat in seats if self.view(game, seat).legal_moves)

    def play(self, game: S, seat: int, move: M, at: float) -> S:
        """Return the game after a move made `at` seconds of play. Raises `illegal_move`."""
        if move not in (legal := self.view(game, seat).legal_moves):
            raise self.refusal(move, Reason.NOT_A_MOVE if legal else Reason.NOT_YOUR_TURN)
        return self.order(game, move)

    def order(self, game: S, move: M) -> S:
        """Return the game after a move, whoever has made it."""
        return cast(S, cast(Game, game).play(move))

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
