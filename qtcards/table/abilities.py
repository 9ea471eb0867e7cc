"""What only some games do. An engine that does one of these derives from its class too."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic

from qtcards.table.engine import Events, M, S, V


class Rounds(ABC, Generic[V]):
    """The move that ends a round deals the next, and the table shows the result in between."""

    @abstractmethod
    def split(self, events: Events) -> tuple[Events, Events]:
        """Part the events of a round's last move from those of the next round's deal."""

    @abstractmethod
    def without_moves(self, view: V) -> V:
        """Return a view for the time that a result is shown."""


class Drawing(ABC, Generic[V]):
    """A seat may draw cards, and then have a second move in its turn."""

    @abstractmethod
    def draws(self, events: Events, seat: int | None) -> bool:
        """Tell whether a seat drew cards in a step, which it should see before a hand-over."""

    @abstractmethod
    def in_mid_turn(self, view: V) -> bool:
        """Tell whether a seat has made only the first move of its turn."""


class Interruptions(ABC, Generic[S, M]):
    """A seat may have a move out of turn."""

    @abstractmethod
    def may_interrupt(self, game: S, seat: int | None) -> bool:
        """Tell whether a seat has one now."""

    @abstractmethod
    def is_remark(self, events: Events) -> bool:
        """Tell whether a step leaves the turn where it was, so a move chosen before it stands."""

    @abstractmethod
    def interruption(self, game: S) -> tuple[int, M] | None:
        """Return a computer's seat and its move out of turn, if one wants to make it."""

    @abstractmethod
    def interrupts_a_person(self, game: S) -> bool:
        """Tell whether the `interruption` comes even if a person is to move."""


class Undoing(ABC, Generic[S]):
    """Someone who plays against computers only may take back their last move."""

    @abstractmethod
    def last_move_of(self, game: S, seat: int) -> int | None:
        """Count the moves before a seat's last one, if it has made any."""

    @abstractmethod
    def undone(self, game: S, moves: int) -> S:
        """Return the game as it was after so many moves, to be played on from there."""


class Ticking(ABC, Generic[S]):
    """The game changes as time passes, and that is no move."""

    @abstractmethod
    def time_of(self, game: S) -> float:
        """Return the seconds played."""

    @abstractmethod
    def due(self, game: S, time: float) -> float | None:
        """Return when, in seconds of play, the game must next be looked at."""

    @abstractmethod
    def wait(self, game: S, at: float) -> S:
        """Return the game once the time is `at`, with the events of that wait."""


class TimedRace(ABC, Generic[S, V, M]):
    """The quickest by their own time wins. A move names the cards that it answers."""

    @abstractmethod
    def time_of(self, game: S) -> float:
        """Return the seconds that a stored game has been played for."""

    @abstractmethod
    def due(self, game: S, time: float) -> float | None:
        """Return when, in seconds of play, the game next needs a `tick`."""

    @abstractmethod
    def aged(self, game: S, time: float) -> S:
        """Return the game with its clocks as they are at a `time` since the last move."""

    @abstractmethod
    def tick(self, game: S, at: float) -> M:
        """Return the move that stores the passing of time."""

    @abstractmethod
    def costs(self, game: S, time: float) -> bool:
        """Tell whether the tick that is due counts against the players, who must then be there."""

    @abstractmethod
    def resumption(self, game: S, at: float) -> M | None:
        """Return any move that makes up for a time in which all the players were cut off."""

    @abstractmethod
    def timed(self, game: S, seat: int, move: M, at: float, lag: Callable[[int], float]) -> M:
        """Check the time that a move claims, and return it as it is to be played and stored.

        `lag` gives the seconds that a message needs to a seat and back. Raises `illegal_move`.
        """

    @abstractmethod
    def time_taken(self, move: M) -> float | None:
        """Return the seconds that a computer wants for its move, whatever the table's pace."""

    @abstractmethod
    def shown_at(self, game: S, seat: int) -> float:
        """Return the time of play from which those seconds count."""

    @abstractmethod
    def question(self, view: V) -> str:
        """Return a text that changes when a seat's time starts again; none if it cannot move."""

    @abstractmethod
    def wait_move(self, seat: int, seconds: float | None) -> M:
        """Return the host's move that makes a seat wait for its cards."""
