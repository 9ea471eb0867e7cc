"""What a presenter needs of a table, be it on this machine, across a network, or a past game."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Final, Generic, Protocol

from qtcards.table.engine import Events, G, Game, M, V

HISTORY_LINES: Final = 1000


class Stage(Enum):
    """What the table is doing."""

    PLAYING = auto()
    HAND_OVER = auto()  # waiting for the next person to take the screen
    RESULT = auto()  # a round or the game has ended
    WAITING = auto()  # for something that the player may cancel, such as pictures being read


class Seat(Generic[G, V, M]):
    """A place at a table. What a kind of table has no use for does nothing."""

    view: V
    movers: tuple[int, ...] = ()  # the seats whose move is awaited, where the table knows them
    stage = Stage.PLAYING
    result: Any = None
    shows_draw = False  # The viewer sees what they drew, and the hand-over waits for `step`.
    is_local = True  # so this screen may pause it, and sets its pace
    paused = may_pause = False  # of a table elsewhere, which stands still for everyone at it

    @property
    def waiting(self) -> bool:
        """Whether the next step is the table's own, not a person's."""
        return False

    @property
    def game(self) -> G | None:
        """The whole game, if this seat may have it. What is shown comes from `view`."""
        return None

    def history(self, last: int) -> list[Events]:
        """Return the events of the last steps, as the viewer saw them."""
        raise NotImplementedError

    def own_line(self, events: Events) -> Callable[[], str] | None:
        """Return a step's line of the history, if it is not to be told as usual."""
        return None

    def play(self, move: M) -> None:
        """Make the viewer's move, or raise the engine's `illegal_move`."""

    def step(self) -> None:
        """Do now what the table is `waiting` to do."""

    def go_on(self) -> None:
        """Leave a hand-over or a result."""

    def hold(self, reason: str, *, held: bool) -> None:
        """Keep the table from its next step for as long as any reason is held."""

    def ask_for_pause(self, *, on: bool) -> None:
        """Ask a table elsewhere to stand still, or to go on."""

    def schedule(self) -> None:
        """Start the wait for the next step again."""

    def remark(self) -> str:
        """Say what holds the table up, if the cards do not show it."""
        return ""

    def absence(self, seat: int) -> str:
        """Say that a seat's player is not here, if that is so."""
        return ""


class Listener(Protocol):
    """The presenter, as a table knows it. It gets the viewer's view and nothing more."""

    def sit(self, seat: Seat[Any, Any, Any], greeting: str = "") -> None:
        """Show a game from its start, or as it stands."""

    def happened(self, events: Events, *, viewer_changed: bool = False) -> None:
        """Show the table as it is after `events`, and tell them.

        When the viewer has changed, all that was shown to the last one must be forgotten.
        """

    def noted(self, said: str, line: Callable[[], str] | None = None) -> None:
        """Show and tell a change that is not the cards', with its line for the history."""

    def refuse(self, why: str) -> None:
        """Say why a move was not made."""

    def pace(self) -> float | None:
        """Return the seconds to leave before the next step, or `None` to wait for `step`."""


def only_person(game: Game) -> int | None:
    """Return the seat of the one person who plays, if there is just one."""
    people = [seat for seat, level in enumerate(game.levels) if level is None]
    return people[0] if len(people) == 1 else None
