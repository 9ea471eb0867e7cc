"""The base of every list here: a `QListView`, as Qt shows no other to a screen reader."""

from typing import Final, Generic, TypeVar

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QMargins,
    QModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QListView,
    QStyleOptionViewItem,
    QWidget,
)

from qtcards.access.keys import held
from qtcards.models.rows import Index, Rows
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.words import aids

T = TypeVar("T")

Key = Qt.Key
_STEPS: Final = {Key.Key_Left: -1, Key.Key_Up: -1, Key.Key_Right: 1, Key.Key_Down: 1}
_LEAPS: Final = (Key.Key_Home, Key.Key_End, Key.Key_PageUp, Key.Key_PageDown)


class Delegate(QAbstractItemDelegate, Generic[T]):
    """Draws the values of a `Rows` model."""

    def __init__(self, view: "KeyedList[T]") -> None:
        super().__init__(view)
        self.view = view

    def draw(self, painter: QPainter, rect: QRect, value: T, *, focused: bool) -> None:
        """Draw one value."""
        raise NotImplementedError

    @qt_override
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        focused = self.view.ringed and index == self.view.currentIndex()
        self.draw(painter, option.rect, self.view.source.rows[index.row()], focused=focused)

    @qt_override
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Leave sizes to the view."""
        return QSize(1, 1)


class KeyedList(QListView, Generic[T]):
    """A list whose subclass says where each item lies, by `visualRect` and `indexAt`.

    It keeps only the keys that move in it; letters and Space are the table's.
    """

    mirrors = True  # in a language written from the right

    def __init__(self, context: Context, source: Rows[T]) -> None:
        super().__init__()
        self.context = context
        self.source = source
        self.stale = QRegion()  # what is being painted
        self.setViewport(QWidget())  # For Qt's own, PySide would first load every widget class.
        self.setModel(source)
        self.setSelectionModel(source.cursor)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.viewport().setAutoFillBackground(False)

    @qt_override
    def currentIndex(self) -> QModelIndex:
        """Return the cursor's row, which Qt's own method knows only while we have focus."""
        return self.source.cursor.currentIndex()

    @property
    def ringed(self) -> bool:
        """Whether the focus ring is to be drawn in this list."""
        return self.context.rings(self)

    def go_to(self, row: int) -> None:
        """Put the cursor on a row."""
        self.setCurrentIndex(self.source.index(row))

    def seen(self, rect: QRect) -> QRect:
        """Turn a place as for English into its place on the screen, or back."""
        return paint.seen(self.viewport(), rect) if self.mirrors and self.isRightToLeft() else rect

    def seen_point(self, point: QPoint) -> QPoint:
        """Do the same for a point."""
        return self.seen(QRect(point, point)).topLeft()

    def visible_rows(self) -> range:
        """Return the rows to paint."""
        return range(len(self.source.rows))

    def place_of(self, row: int) -> QRect:
        """Return an item's place as for English."""
        return self.seen(self.visualRect(self.source.index(row)))

    def extent(self, place: QRect) -> QRect:
        """Return all that the item at a place may draw on, such as its focus ring."""
        return place + (QMargins() + paint.RING) if self.hasFocus() else place

    def is_stale(self, rect: QRect) -> bool:
        """While painting, tell whether a place as for English needs it."""
        return self.stale.intersects(self.seen(rect))

    def reveal(self, place: QRect) -> None:
        """Bring a place into sight."""
        raise NotImplementedError

    def draw_under(self, painter: QPainter) -> None:
        """Draw what the items lie on."""

    def draw_over(self, painter: QPainter) -> None:
        """Draw on top of all the items. With none, the list itself shows that it has focus."""
        if self.ringed and not self.source.rows:
            edge = paint.RING
            paint.ring(painter, self.viewport().rect().adjusted(edge, edge, -edge, -edge), 12)

    def row_for_key(self, key: Qt.Key, row: int) -> int:
        """Return the row that a key leads to from `row`. It may lie outside the list."""
        last = len(self.source.rows) - 1
        leaps = dict(zip(_LEAPS, (0, last, max(0, row - 10), min(last, row + 10)), strict=True))
        turned = self.mirrors and self.isRightToLeft() and key in (Key.Key_Left, Key.Key_Right)
        return leaps[key] if key in leaps else row + _STEPS[key] * (-1 if turned else 1)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the cursor. Where it cannot move, say where it is: every key answers."""
        key, row = Qt.Key(event.key()), self.currentIndex().row()
        if held(event) or (key not in _STEPS and key not in _LEAPS):
            event.ignore()
            return
        target = self.row_for_key(key, row)
        if target != row and 0 <= target < len(self.source.rows):
            self.go_to(target)
        elif not event.isAutoRepeat():
            name, last = self.currentIndex().data(), len(self.source.rows) - 1
            self.context.announcer.say(aids.placed(name, row, last) if name else self.when_empty())

    def when_empty(self) -> str:
        """Answer an arrow key in an empty list."""
        return self.accessibleName()

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Report the cursor's row as focused."""
        self.source.cursor.set_focused(focused=True)
        super().focusInEvent(event)

    @qt_override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Stop reporting the cursor's row as focused. Under a menu, focus is still ours."""
        super().focusOutEvent(event)
        self.source.cursor.set_focused(focused=self.hasFocus())

    @qt_override
    def doItemsLayout(self) -> None:
        """Skip Qt's own placing, which would visit every row and paint a second time."""
        self.updateGeometries()

    @qt_override
    def scrollTo(
        self,
        index: Index,
        hint: QAbstractItemView.ScrollHint = QAbstractItemView.ScrollHint.EnsureVisible,
    ) -> None:
        if index.isValid():
            self.reveal(self.visualRect(index))

    @qt_override
    def setSelection(self, rect: QRect, command: QItemSelectionModel.SelectionFlag) -> None:
        self.selectionModel().select(self.indexAt(rect.center()), command)

    @qt_override
    def visualRegionForSelection(self, selection: QItemSelection) -> QRegion:
        """Repaint everything, since items and their rings overlap."""
        return QRegion(self.viewport().rect())

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Do not drag a selection about."""

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the items that need it, in order."""
        focused = self.currentIndex().row() if self.ringed else -1
        delegate, self.stale = self.itemDelegate(), event.region()
        assert isinstance(delegate, Delegate)
        scattered = self.stale.rectCount() > 1
        with paint.painting(self.viewport(), mirrors=self.mirrors) as painter:
            self.draw_under(painter)
            for row in self.visible_rows():
                if self.is_stale(extent := self.extent(place := self.place_of(row))):
                    if scattered:  # Qt draws several times faster within a single rectangle.
                        painter.setClipRect(extent)
                    delegate.draw(painter, place, self.source.rows[row], focused=row == focused)
            painter.setClipping(False)
            self.draw_over(painter)
