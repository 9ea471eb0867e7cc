"""A list of wrapping lines, which a screen reader steps through one at a time."""

from bisect import bisect_right
from functools import cached_property
from typing import Final

from PySide6.QtCore import QItemSelection, QModelIndex, QPoint, QRect
from PySide6.QtGui import QFont, QPainter, QRegion, QResizeEvent
from typing_extensions import override

from qtcards.models.lines import Line, Lines
from qtcards.models.rows import Index
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.scrolled_list import ScrolledList

_ACROSS: Final = 12
_DOWN: Final = 9


class LineDelegate(Delegate[Line]):
    """Draws a line, its key at the right, and a panel under the one at the cursor."""

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Line, *, focused: bool) -> None:
        view, theme = self.view, self.view.context.theme
        current = rect == view.visualRect(view.currentIndex())
        if current:
            edge = theme.text if focused else None
            paint.box(painter, rect.adjusted(0, 1, -2, -1), 9, theme.raised, edge, 3)
        ink = theme.text if current or value.heading else theme.text_soft
        inside = rect.adjusted(_ACROSS, _DOWN, -_ACROSS, -_DOWN)
        if value.key:
            paint.key_cap(painter, inside, value.key, view.font(), ink)
        inside.setWidth(self._text_width(value))
        paint.paragraph(painter, inside, value.text, self._font(value), ink)

    def height(self, line: Line) -> int:
        """Measure a line at the view's width."""
        size = paint.paragraph_size(line.text, self._font(line), self._text_width(line))
        return size.height() + 2 * _DOWN

    def _font(self, line: Line) -> QFont:
        return paint.styled(self.view.font(), 1.1, bold=True) if line.heading else self.view.font()

    def _text_width(self, line: Line) -> int:
        key = paint.key_cap_width(line.key, self.view.font()) + 8 if line.key else 0
        return max(paint.TARGET, self.view.viewport().width() - 2 * _ACROSS - key)


class TextList(ScrolledList[Line]):
    """Shows `Lines`. Each is measured once, so a long history costs no more per move."""

    def __init__(self, context: Context, lines: Lines, name: str = "") -> None:
        self._edges = [0]  # the top of each line measured so far, and the bottom of the last
        super().__init__(context, lines)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(name)
        context.changed.connect(self._measure_again)
        lines.modelReset.connect(self._measure_again)
        lines.rowsRemoved.connect(self._drop)

    @cached_property
    def _delegate(self) -> LineDelegate:
        """Made on first use, since Qt asks for heights before `__init__` has finished."""
        return LineDelegate(self)

    @override
    def visible_rows(self) -> range:
        """Return the rows in the part that is being painted."""
        part = self.stale.boundingRect().translated(0, self.verticalOffset())
        last = min(self._row_at(part.bottom()), len(self.source.rows) - 1)
        return range(self._row_at(part.top()), last + 1)

    @qt_override
    def visualRect(self, index: Index) -> QRect:
        return self.place_of(index.row()) if index.isValid() else QRect()

    @override
    def place_of(self, row: int) -> QRect:
        """Return a line's place, which is the same in any language."""
        top, bottom = self._measured()[row : row + 2]
        return QRect(0, top - self.verticalOffset(), self.viewport().width(), bottom - top)

    @qt_override
    def visualRegionForSelection(self, selection: QItemSelection) -> QRegion:
        """Repaint only those lines."""
        region = QRegion()
        for index in selection.indexes():
            region += self.visualRect(index)
        return region

    @qt_override
    def indexAt(self, point: QPoint) -> QModelIndex:
        return self.source.index(self._row_at(point.y() + self.verticalOffset()))

    @qt_override
    def verticalScrollbarValueChanged(self, value: int) -> None:
        """Keep Qt from waiting for the window system to say which line the pointer is on."""

    @override
    def content_height(self) -> int:
        return self._measured()[-1]

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._edges = [0]
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def _measured(self) -> list[int]:
        for line in self.source.rows[len(self._edges) - 1 :]:
            self._edges.append(self._edges[-1] + self._delegate.height(line))
        return self._edges

    def _row_at(self, y: int) -> int:
        return bisect_right(self._measured(), y) - 1

    def _drop(self, _parent: Index, first: int, last: int) -> None:
        later = self._edges[last + 1 :]
        self._edges[first + 1 :] = [edge - later[0] + self._edges[first] for edge in later[1:]]

    def _measure_again(self) -> None:
        self._edges = [0]
        self.updateGeometries()
        self._repaint()
        self.scrollTo(self.currentIndex())
