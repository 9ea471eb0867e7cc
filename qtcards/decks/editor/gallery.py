"""A set's pictures in a grid, to look through and leave some out."""

from collections.abc import Callable
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QMargins, QModelIndex, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from typing_extensions import override

from qtcards.access.keys import pressed
from qtcards.access.scanner import GROUP, Stop
from qtcards.art.marks import INK
from qtcards.decks.editor.tools import Tool
from qtcards.decks.models.gallery import Gallery
from qtcards.decks.painting import drawing
from qtcards.decks.painting.pixmaps import rendered
from qtcards.decks.pictures import Picture
from qtcards.models.rows import Index
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.layout.scrolling import reveal
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.scrolled_list import ScrolledList
from qtcards.words.translator import tr


def _tick_box(cell: QRect, em: int) -> QRect:
    side = max(paint.TARGET, 2 * em)
    return QRect(cell.x(), cell.y(), side, side)


def tick_tools(change: Callable[..., None]) -> list[Tool]:
    """Offer to tick all the pictures, or to leave them all `out`."""
    return [
        # i18n: A button above a list of pictures that have tick boxes.
        Tool(tr("Tick all"), "tick", partial(change, out=False)),
        # i18n: A button above a list of pictures that have tick boxes.
        Tool(tr("Tick none"), "stop", partial(change, out=True)),
    ]


class ThumbnailDelegate(Delegate[Picture]):
    """Draws a picture over its name, with its tick, and a mark if it sits out or has a sound."""

    view: "GalleryView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Picture, *, focused: bool) -> None:
        view, edge = self.view, paint.RING
        theme, used = view.context.theme_at(view), value.file not in view.gallery.left_out
        face = rect.adjusted(edge, edge, -edge, -paint.em(view) * 2)
        current = view.seen(rect) == view.visualRect(view.currentIndex())
        hovered = view.seen(rect) == view.visualRect(view.source.index(view.hovered))
        paint.box(painter, face, 12, drawing.CARD, *((INK, 3) if hovered else (theme.line, 1)))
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
        if value in view.gallery.resting:
            badge = box.translated(face.width() - size - 10, 0)
            paint.box(painter, badge, size / 2, INK)
            paint.icon(painter, badge.adjusted(inset, inset, -inset, -inset), "pause", drawing.CARD)
        if value.recording:
            badge = box.translated(face.width() - size - 10, face.height() - size - 10)
            paint.box(painter, badge, size / 2, INK)
            paint.icon(painter, badge - (QMargins() + inset), "speaker", drawing.CARD)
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
    """Space, a switch or a click on its tick box asks for a picture to be `toggled`.

    If there is `only_ticks` to do, a click anywhere on it does.
    """

    toggled = Signal()

    def __init__(self, context: Context, gallery: Gallery) -> None:
        super().__init__(context, gallery)
        self.gallery, self.only_ticks, self.hovered = gallery, False, -1
        self._first_stop = 0
        self.setItemDelegate(ThumbnailDelegate(self))
        self.setProperty(GROUP, True)
        self.setMouseTracking(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        # i18n: The spoken name of a list of pictures.
        self.setAccessibleName(tr("Pictures"))
        # i18n: Spoken on the list of pictures.
        self._hint = tr("Space ticks a picture, or takes its tick away.")

    def current(self) -> Picture | None:
        """Return the picture at the cursor."""
        row = self.currentIndex().row()
        return self.gallery.rows[row] if row >= 0 else None

    def stops(self) -> list[Stop]:
        """Scan from the picture that was last toggled, so that the next is near."""
        rows = [*range(len(self.source.rows))]
        rows = rows[self._first_stop :] + rows[: self._first_stop]
        return [Stop(self, self._toggle, row) for row in rows] or [Stop(self, lambda: None)]

    @override
    def draw_under(self, painter: QPainter) -> None:
        painter.fillRect(self.viewport().rect(), QColor(self.context.theme_at(self).panel))

    @override
    def reveal(self, place: QRect) -> None:
        super().reveal(place)
        if self.hasFocus():
            reveal(self, self.visualRect(self.currentIndex()))

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Say once what Space does, since Orca does not read a list's description."""
        super().focusInEvent(event)
        self.scrollTo(self.currentIndex())
        if self._hint and self.context.device != "switch":
            hint, self._hint = self._hint, ""
            self.context.announcer.wait_for_focus()
            QTimer.singleShot(0, self, lambda: self._say_unless_left(hint))

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Outline the picture under the pointer."""
        self._hover(self.indexAt(event.position().toPoint()).row())

    @qt_override
    def leaveEvent(self, event: QEvent) -> None:
        """Forget the pointer."""
        self._hover(-1)

    @qt_override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Take a double click as one."""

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
            self._toggle()
        else:
            super().keyPressEvent(event)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Go to a picture; on its tick box, also toggle it."""
        index = self.indexAt(point := event.position().toPoint())
        if index.isValid():
            self.go_to(index.row())
            box = _tick_box(self.seen(self.visualRect(index)), paint.em(self))
            if self.only_ticks or self.seen(box).contains(point):
                self._toggle()

    def _toggle(self) -> None:
        self._first_stop = self.currentIndex().row()
        self.toggled.emit()

    def _say_unless_left(self, hint: str) -> None:
        if self.window().focusWidget() is self:
            self.context.announcer.say(hint)

    def _hover(self, row: int) -> None:
        if row != self.hovered:
            self.hovered = row
            self.viewport().update()

    def _columns(self) -> int:
        return max(1, self.viewport().width() // (7 * paint.em(self)))

    def _cell(self) -> QRect:
        return QRect(
            0, 0, max(1, self.viewport().width() // self._columns()), 15 * paint.em(self) // 2
        )
