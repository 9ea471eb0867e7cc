"""What a table asks of the part that shows a scene in play."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtcards.access.scanner import Stop
from qtcards.table.engine import Events
from qtcards.table.scene import Scene
from qtcards.views.room import Room


class Board(Protocol):
    """Hands of cards (`regions/board.py`), or round cards (`round_cards/board.py`)."""

    @property
    def area(self) -> QWidget:
        """What lies on the felt."""

    @property
    def pictures(self) -> Mapping[str, str]:
        """The SVG of each picture that a result can show, by its name."""

    @property
    def late(self) -> float:
        """The seconds after a result in which a press was still meant for the cards."""

    def show(self, scene: Scene) -> None:
        """Change what differs from the last scene."""

    def stepping(
        self, before: Scene, scene: Scene, events: Events, *, fresh: bool
    ) -> AbstractContextManager[None]:
        """Let cards fly, from where they lay before the block shows `scene`."""

    def set_room(self, room: Room) -> None:
        """Lay out for another size of the window or the text."""

    def regions(self) -> list[QWidget]:
        """List the widgets in sight that F6 goes round."""

    def controls(self) -> list[QWidget]:
        """List all controls in the order of the Tab key."""

    def stops(self) -> list[Stop]:
        """List what a switch can do now."""

    def current(self) -> object:
        """Return the card or the picture under the cursor, if any."""

    def go_to(self, key: str | None) -> None:
        """Bring focus to the cards, and the cursor to a card or a picture if one is named."""

    def enter(self, *, picks: bool) -> None:
        """Let Enter work on what has focus. It `picks` unless the user has taken that key away."""

    def draw_ornament(self, painter: QPainter, area: QRect, scene: Scene) -> None:
        """Draw the picture above a result, a hand-over or a wait."""
