"""A list of wrapping lines, which a screen reader steps through one at a time."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QListView, QStyleOptionViewItem

from qtcards.models.lines import Line, Lines
from qtcards.models.rows import Index
from qtcards.views import paint
from qtcards.views.room import Room
from qtcards.views.widgets.keyed_list import Delegate, KeyedList

_PADDING = (12, 9)


class LineDelegate(Delegate[Line]):
    """Draws a line, its key at the right, and a panel under the one at the cursor."""

    def __init__(self, view: "TextList") -> None:
        super().__init__(view)
        # Qt asks for every line's size whenever one is added.
        self.sizes: dict[Line, QSize] = {}

    def draw(self, painter: QPainter, rect: QRect, value: Line, *, focused: bool) -> None:
        """Draw one line."""
        view, (across, down) = self.view, _PADDING
        theme, row = view.room.theme, view.currentIndex().row()
        current = row >= 0 and view.source.rows[row] is value
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if current:
            edge = theme.text if focused else None
            paint.box(painter, rect.adjusted(0, 1, -2, -1), 9, theme.raised, edge, 3)
        ink = theme.text if current or value.heading else theme.text_soft
        inside = rect.adjusted(across, down, -across, -down)
        if value.key:
            paint.key_cap(painter, inside, value.key, view.font(), ink)
        inside.setWidth(self._text_width(value))
        paint.paragraph(painter, inside, value.words(), self._font(value), ink)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Measure a line at the view's width."""
        line = self.view.source.rows[index.row()]
        if (size := self.sizes.get(line)) is None:
            text = paint.paragraph_size(line.words(), self._font(line), self._text_width(line))
            size = self.sizes[line] = QSize(1, text.height() + 2 * _PADDING[1])
        return size

    def _font(self, line: Line) -> QFont:
        return paint.styled(self.view.font(), 1.1, bold=True) if line.heading else self.view.font()

    def _text_width(self, line: Line) -> int:
        key = paint.key_cap_width(line.key, self.view.font()) + 8 if line.key else 0
        return max(paint.TARGET, self.view.viewport().width() - 2 * _PADDING[0] - key)


class TextList(KeyedList[Line]):
    """Shows `Lines`."""

    def __init__(self, room: Room, lines: Lines, name: str = "") -> None:
        super().__init__(room, lines)
        self._delegate = LineDelegate(self)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(name)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.verticalScrollBar().rangeChanged.connect(self._show_bar_if_needed)
        self._show_bar_if_needed()
        room.changed.connect(self._measure_again)
        lines.modelReset.connect(self._measure_again)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Wrap the lines anew."""
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._measure_again()
        self.scrollTo(self.currentIndex())

    def _measure_again(self) -> None:
        self._delegate.sizes.clear()
        self.scheduleDelayedItemsLayout()

    def _show_bar_if_needed(self) -> None:
        """Keep the bar's room even while it is unseen, so that its coming rewraps nothing."""
        bar = self.verticalScrollBar()
        bar.setEnabled(bar.maximum() > 0)
