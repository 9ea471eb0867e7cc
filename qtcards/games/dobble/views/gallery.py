"""A set's pictures in a grid, to look through and leave some out."""

from math import ceil

from PySide6.QtCore import QModelIndex, QPoint, QRect, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from typing_extensions import override

from qtcards.access.keys import pressed
from qtcards.art.marks import INK
from qtcards.dobble.pictures import Picture
from qtcards.games.dobble.models.items import Gallery
from qtcards.games.dobble.pictures import drawing
from qtcards.games.dobble.views.card_paint import rendered
from qtcards.models.rows import Index
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.scrolled_list import ScrolledList


def _tick_box(cell: QRect, em: int) -> QRect:
    side = max(paint.TARGET, 2 * em)
    return QRect(cell.x(), cell.y(), side, side)


class ThumbnailDelegate(Delegate[Picture]):
    """Draws a picture over its name, with a tick if it is in use."""

    view: "GalleryView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Picture, *, focused: bool) -> None:
        view, edge = self.view, paint.RING
        theme, used = view.context.theme, value.file not in view.gallery.left_out
        face = rect.adjusted(edge, edge, -edge, -paint.em(view) * 2)
        current = view.seen(rect) == view.visualRect(view.currentIndex())
        paint.box(painter, face, 12, drawing.CARD, theme.line, 1)
        side = min(face.width(), face.height()) - 10
        painter.setOpacity(1 if used else 0.25)
        picture = rendered(value, side, 0, painter.device().devicePixelRatioF())
        paint.pixmap(painter, face.center() - QPoint(side // 2 - 1, side // 2 - 1), picture)
        painter.setOpacity(1)
        size = paint.em(view) * 4 // 3
        box, inset = QRect(face.x() + 5, face.y() + 5, size, size), size // 5
        paint.box(painter, box, 5, INK if used else drawing.CARD, INK)
        if used:
            paint.tick(painter, box.adjusted(inset, inset, -inset, -inset), drawing.CARD)
        words = QRect(
            rect.x() + 2,
            face.bottom() + edge,
            rect.width() - 4,
            rect.bottom() - face.bottom() - edge,
        )
        if current:  # Shows which picture the name field is about, while focus is there.
            paint.box(painter, words, 6, theme.text)
        ink = theme.panel if current else theme.text
        paint.text(painter, words, view.gallery.names[value], paint.styled(view.font(), 0.9), ink)
        if focused:
            paint.ring(painter, face, 12)


class GalleryView(ScrolledList[Picture]):
    """Space, or a click on its tick box, asks for a picture to be `toggled`."""

    toggled = Signal()

    def __init__(self, context: Context, gallery: Gallery) -> None:
        super().__init__(context, gallery)
        self.gallery = gallery
        self.setItemDelegate(ThumbnailDelegate(self))

    @override
    def content_height(self) -> int:
        return ceil(len(self.source.rows) / self._columns()) * self._cell().height()

    @override
    def visible_rows(self) -> range:
        """Return the pictures that are scrolled into sight."""
        top, height, columns = self.verticalOffset(), self._cell().height(), self._columns()
        end = ((top + self.viewport().height()) // height + 1) * columns
        return range(top // height * columns, min(end, len(self.source.rows)))

    @qt_override
    def visualRect(self, index: Index) -> QRect:
        """Return a picture's cell."""
        if not index.isValid():
            return QRect()
        (row, column), cell = divmod(index.row(), self._columns()), self._cell()
        top = row * cell.height() - self.verticalOffset()
        return self.seen(cell.translated(column * cell.width(), top))

    @qt_override
    def indexAt(self, point: QPoint) -> QModelIndex:
        """Return the picture at a point."""
        cell, columns = self._cell(), self._columns()
        row = (point.y() + self.verticalOffset()) // cell.height()
        return self.source.index(
            row * columns + min(columns - 1, self.seen_point(point).x() // cell.width())
        )

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Toggle on Space and Enter."""
        if pressed(event) in ("Space", "Return") and self.currentIndex().isValid():
            self.toggled.emit()
        else:
            super().keyPressEvent(event)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Go to a picture; on its tick box, also toggle it."""
        index = self.indexAt(point := event.position().toPoint())
        if index.isValid():
            self.go_to(index.row())
            box = _tick_box(self.seen(self.visualRect(index)), paint.em(self))
            if self.seen(box).contains(point):
                self.toggled.emit()

    def _columns(self) -> int:
        return max(1, self.viewport().width() // (7 * paint.em(self)))

    def _cell(self) -> QRect:
        return QRect(
            0, 0, max(1, self.viewport().width() // self._columns()), 15 * paint.em(self) // 2
        )
