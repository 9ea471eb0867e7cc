"""A part of the page of players."""

from collections.abc import Iterable
from typing import Final

from PySide6.QtCore import QMargins
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.labels import Caption, grows_downward
from qtcards.views.widgets.layout.flow import Flow

_CORNER: Final = 18


def caption(context: Context, *, heading: bool = False) -> Caption:
    """Make words for the eye that line up with tiles."""
    made = Caption(context, heading=heading, scale=1.35)
    made.setContentsMargins(paint.RING, 0, 0, 0)
    return made


def row_of(buttons: Iterable[QWidget], align: float = 0) -> Flow:
    """Put buttons in a row that wraps."""
    row = Flow(align)
    for button in buttons:
        row.add(button)
    return row


class Panel(QWidget):
    """A `heading` over a `column`, on a ground of its own."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.heading = caption(context, heading=True)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(QMargins(12, 4, 12, 10))
        self.column.setSpacing(0)
        self.column.addWidget(self.heading)
        grows_downward(self)

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the ground."""
        theme = self.context.theme
        with paint.painting(self) as painter:
            edge = theme.line if theme.high_contrast else None
            paint.box(painter, self.rect() - (QMargins() + 1), _CORNER, theme.tile, edge)
