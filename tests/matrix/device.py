"""What the window and the page have in common, seen from outside."""

from typing import NamedTuple, Protocol

from PySide6.QtCore import QPoint, QRect

# The points of a thing at which it must show, as shares of its width and height.
SHARES = [(across, down) for across in (0.5, 0.25, 0.75) for down in (0.5, 0.25, 0.75)]


class LetDown(AssertionError):
    """The player was not told, could not reach or could not make out what the game needed."""


class Thing(NamedTuple):
    """Something on the screen. Its accessible `name` stands for what an eye makes of it."""

    kind: str  # "text", "button", or "item" of a list
    name: str
    box: QRect
    group: str = ""  # the name of its list
    region: QRect = QRect()  # the place of that list
    focused: bool = False
    aimed: bool = False  # Its list is marked as the one that keys go to.
    handle: object = None  # by which its device finds it again


class Device(Protocol):
    """A game in progress. Its clock stands still, except in `wait`."""

    screen: QRect
    lacking: list[str]  # the settings that were asked for, and that it does not have
    messages: list[str]  # all that a screen reader has been handed
    voiced: list[str]  # all that the own voice has said

    def things(self) -> list[Thing]:
        """List what is on the screen, without the buttons that are greyed out."""

    def focus(self) -> tuple[object, str]:
        """Return what tells this place of focus from others, and its accessible name."""

    def highlight(self) -> QRect:
        """Return the frame that shows where a scan is."""

    def clear_points(self, thing: Thing) -> list[QPoint]:
        """List those of the `SHARES` at which nothing covers a thing."""

    def size_of(self, thing: Thing) -> float:
        """Measure the shorter side of an item, or the letters of anything else."""

    def history(self) -> list[str]:
        """List the game's history, oldest first. It is for the judge, and not for the player."""

    def press(self, key: str) -> None: ...

    def click(self, point: QPoint) -> None: ...

    def look_at(self, point: QPoint) -> None:
        """Bring the pointer from elsewhere, and rest it there for the time of a dwell."""

    def confirming_point(self) -> QPoint | None:
        """Return the place of the target that confirms, while a look has selected something."""

    def push(self, pad_button: str) -> None: ...

    def wait(self, seconds: float) -> None: ...

    def wait_for_scan(self) -> None:
        """Let the time of one step pass."""
