"""A list view that lays its items out freely: a fan of cards, a row of seats."""

from collections.abc import Hashable
from functools import cached_property
from typing import TypeAlias, TypeVar

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QFocusEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from typing_extensions import override

from qtcards.models.rows import Index, Rows
from qtcards.models.safety import qt_override
from qtcards.views.context import Context
from qtcards.views.widgets.labels import grows_downward, refit
from qtcards.views.widgets.layout.scrolling import reveal
from qtcards.views.widgets.lists.keyed_list import KeyedList

T = TypeVar("T")
Looks: TypeAlias = set[tuple[QRect, Hashable]]


class PlacedView(KeyedList[T]):
    """A list whose subclass says where each item lies. The felt scrolls, not the list."""

    chosen = Signal(int)

    def __init__(self, context: Context, source: Rows[T]) -> None:
        super().__init__(context, source)
        self._pressed = -1
        self.hovered = -1  # the row under the pointer, if it is `clickable`
        self.setMouseTracking(True)
        self._shown: Looks | None = None  # unknown until a full repaint has happened
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        grows_downward(self)
        for signal in (source.rowsInserted, source.rowsRemoved, source.modelReset, context.changed):
            signal.connect(self.rearrange)
        source.dataChanged.connect(self.show_changes)

    def arrange(self, size: QSize) -> list[QRect]:
        """Place every item in a view of that size. Later ones lie on top."""
        raise NotImplementedError

    @cached_property
    def places(self) -> list[QRect]:
        """Where each item lies now."""
        return self.arrange(self.viewport().size()) if self.source.rows else []

    @override
    def place_of(self, row: int) -> QRect:
        return QRect(self.places[row])

    def clickable(self, row: int) -> bool:
        """Tell whether a click on a row does something, so that it should answer the pointer."""
        return False

    def hover(self, row: int) -> None:
        """Note the row under the pointer, or -1."""
        row = row if row >= 0 and self.clickable(row) else -1
        if row != self.hovered:
            self.hovered = row
            shape = Qt.CursorShape.PointingHandCursor if row >= 0 else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
            self._repaint_changes()

    def looks(self) -> Looks:
        """Pair parts of the view with the values that they show, so that few need repainting.

        Unless a subclass knows better, all of the view looks different every time.
        """
        return {(self.viewport().rect(), object())}

    def show_changes(self) -> None:
        """Follow new values of the same rows, and repaint the parts that look different."""
        self._forget_places()
        self._repaint_changes()

    def rearrange(self) -> None:
        """Place the items anew, and repaint them all."""
        self._forget_places()
        self._shown = None
        self.hover(-1)
        self.viewport().update()

    def _repaint_changes(self) -> None:
        if self._shown is not None:
            before, self._shown = self._shown, self.looks()
            for part, _ in before ^ self._shown:
                self.viewport().update(self.seen(part))

    def _forget_places(self) -> None:
        self.__dict__.pop("places", None)
        refit(self)

    @qt_override
    def sizeHint(self) -> QSize:
        """Ask for no more than `heightForWidth`."""
        return QSize(0, 0)

    minimumSizeHint = sizeHint  # noqa: N815

    @qt_override
    def updateGeometries(self) -> None:
        """Skip Qt's fitting of the scroll bars, since there are none."""

    @qt_override
    def visualRect(self, index: Index) -> QRect:
        there = 0 <= index.row() < len(self.places)
        return self.seen(self.places[index.row()]) if there else QRect()

    @qt_override
    def indexAt(self, point: QPoint) -> QModelIndex:
        """Return the topmost item at a point."""
        rows = [row for row, place in enumerate(self.places) if self.seen(place).contains(point)]
        return self.source.index(rows[-1]) if rows else QModelIndex()

    @override
    def reveal(self, place: QRect) -> None:
        """Have the felt bring an item into sight."""
        if self.hasFocus():
            reveal(self, place)

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()
        self.scrollTo(self.currentIndex())

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rearrange()
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the items, and note how they look."""
        super().paintEvent(event)
        if self._shown is None:
            self._shown = self.looks()

    @qt_override
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self.rearrange()
        super().changeEvent(event)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Put the cursor on the item."""
        left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = self.indexAt(event.position().toPoint()).row() if left else -1
        if self._pressed >= 0:
            self.go_to(self._pressed)

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hover(self.indexAt(event.position().toPoint()).row())

    @qt_override
    def leaveEvent(self, event: QEvent) -> None:
        self.hover(-1)

    @qt_override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Choose the item, unless the pointer has left it."""
        row, self._pressed = self._pressed, -1
        if row >= 0 and self.visualRect(self.source.index(row)).contains(
            event.position().toPoint()
        ):
            self.chosen.emit(row)

    @qt_override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Take a double click as one, or it would also play the card that moved into its place."""

    @qt_override
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Leave the wheel to the felt."""
        event.ignore()
