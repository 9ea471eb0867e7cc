"""A list that is taller than its view, and scrolls by itself."""

from typing import TypeVar

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QAbstractItemView
from typing_extensions import override

from qtcards.models.rows import Index, Rows
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.lists.keyed_list import KeyedList

T = TypeVar("T")


class ScrolledList(KeyedList[T]):
    """A subclass says how tall its content is, and shifts its places by `verticalOffset`."""

    def __init__(self, context: Context, source: Rows[T]) -> None:
        super().__init__(context, source)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        # The bar keeps its room while it is unseen, so that its coming moves nothing.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        for signal in (source.rowsRemoved, source.modelReset, source.dataChanged):
            signal.connect(self._repaint)
        source.rowsInserted.connect(self._repaint_from)
        # Only an opaque widget is scrolled by moving its pixels, with no repaint.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def content_height(self) -> int:
        """Return the height of all the items."""
        raise NotImplementedError

    @qt_override
    def verticalOffset(self) -> int:
        return self.verticalScrollBar().value()

    @override
    def draw_under(self, painter: QPainter) -> None:
        painter.fillRect(self.viewport().rect(), QColor(self.context.theme.panel))

    @override
    def reveal(self, place: QRect) -> None:
        self.updateGeometries()
        below = max(0, place.bottom() + 1 - self.viewport().height())
        self.verticalScrollBar().setValue(self.verticalOffset() + min(place.top(), below))

    @qt_override
    def updateGeometries(self) -> None:
        bar, height = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(0, self.content_height() - height))
        bar.setPageStep(height)
        bar.setSingleStep(2 * paint.em(self))
        bar.setEnabled(bar.maximum() > 0)

    @qt_override
    def scrollContentsBy(self, _across: int, down: int) -> None:
        """Move what is drawn already."""
        self.viewport().scroll(0, down)

    def _repaint_from(self, _parent: Index, first: int) -> None:
        below = self.viewport().rect()
        below.setTop(min(below.bottom() + 1, self.extent(self.place_of(first)).top()))
        self.viewport().update(below)

    def _repaint(self) -> None:
        self.viewport().update()
