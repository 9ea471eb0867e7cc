"""What a screen needs of a table, be it on this machine, across a network, or a past game."""

from enum import Enum, auto
from typing import Final, Protocol

from qtcards import hitotsu
from qtcards.hitotsu.events import Events

HISTORY_LINES: Final = 1000


class Stage(Enum):
    """What the table is doing."""

    PLAYING = auto()
    HAND_OVER = auto()  # waiting for the next person to take the screen
    RESULT = auto()  # a hand or the game has ended


class Listener(Protocol):
    """The screen. It gets the viewer's view and nothing more."""

    def happened(self, events: Events, *, viewer_changed: bool) -> None:
        """Show the table as it is after `events`, and tell them.

        When the viewer has changed, all that was shown to the last one must be forgotten.
        """

    def pace(self) -> float | None:
        """Return the seconds to leave before the next step, or `None` to wait for `step`."""


class Seat:
    """A place at a table. What a kind of table has no use for does nothing."""

    view: hitotsu.View
    stage = Stage.PLAYING
    result: hitotsu.HandEnded | None = None
    paced_here = True  # by this screen's settings

    @property
    def waiting(self) -> bool:
        """Whether the next step is the table's own, not a person's."""
        return False

    def history(self, last: int) -> list[Events]:
        """Return the events of the last moves, as the viewer saw them."""
        raise NotImplementedError

    def play(self, move: hitotsu.Move) -> None:
        """Make the viewer's move, or raise `IllegalMove`."""
        raise hitotsu.IllegalMove(move, hitotsu.Reason.NOT_YOUR_TURN)

    def step(self) -> None:
        """Do now what the table is `waiting` to do."""

    def go_on(self) -> None:
        """Leave a hand-over or a hand's result."""

    def hold(self, reason: str, *, held: bool) -> None:
        """Keep the table from its next step for as long as any reason is held."""

    def schedule(self) -> None:
        """Set the alarm for the next step, anew."""


def hand_result(events: Events) -> hitotsu.HandEnded | None:
    """Return the end of a hand, if it is among `events`."""
    return next((event for event in events if isinstance(event, hitotsu.HandEnded)), None)


def got_another_hand(seat: int | None, events: Events) -> bool:
    """Tell whether a seat's cards were swapped or passed on."""
    return seat is not None and any(
        isinstance(event, hitotsu.Rotated)
        or (isinstance(event, hitotsu.Swapped) and seat in (event.seat, event.other))
        for event in events
    )


def only_person(game: hitotsu.Game) -> int | None:
    """Return the seat of the one person who plays, if there is just one."""
    return game.levels.index(None) if game.levels.count(None) == 1 else None
