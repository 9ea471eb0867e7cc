"""A picture under a frame that the pointer and the arrow keys move."""

from typing import Final

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtcards.access.keys import pressed
from qtcards.decks.images.crop import Crop
from qtcards.decks.painting import drawing
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context

STEP: Final = 0.05
GROWTH: Final = 1.15
_HANDLE: Final = 9  # pixels from a corner's middle to its edge
_WAYS: Final = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_SHADE: Final = QColor(0, 0, 0, 150)


class CropArea(QWidget):
    """A drag moves the frame or a corner, or draws a new frame. Emits `moved` after each."""

    moved = Signal()

    def __init__(self, context: Context, original: bytes, frame: Crop) -> None:
        super().__init__()
        self._context, self.frame, self.picture = context, frame, QPixmap()
        self.picture.loadFromData(original)
        self._held: tuple[QPointF, Crop | None] | None = None  # a point, and the frame if it moves
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMouseTracking(True)

    def set_frame(self, frame: Crop) -> None:
        """Change the frame, and report that."""
        self.frame = frame
        self.update()
        self.moved.emit()

    def shown(self) -> QRectF:
        """Return where the picture lies."""
        room = QRectF(self.rect()) - (QMarginsF() + paint.RING + _HANDLE)
        size = self.picture.deviceIndependentSize().scaled(
            room.size(), Qt.AspectRatioMode.KeepAspectRatio
        )
        (place := QRectF(room.topLeft(), size)).moveCenter(room.center())
        return place

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Shade what is cropped away."""
        place, box, kept, shaded = self.shown(), self._box(), QPainterPath(), QPainterPath()
        (kept.addEllipse if self.frame.round else kept.addRect)(box)
        shaded.addRect(place)
        shaded.addPath(kept)
        with paint.painting(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(place, QColor(drawing.CARD))
            painter.drawPixmap(place, self.picture, QRectF(self.picture.rect()))
            painter.fillPath(shaded, _SHADE)
            for colour, width in (("#000000", 5), ("#FFFFFF", 2)):
                painter.strokePath(kept, QPen(QColor(colour), width))
            for corner in self._corners():
                handle = QRectF(corner, corner) + (QMarginsF() + _HANDLE)
                paint.box(painter, handle, _HANDLE, "#FFFFFF", "#000000", 2)
            if self._context.rings(self):
                paint.ring(painter, (place + (QMarginsF() + _HANDLE)).toRect(), _HANDLE)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Move the frame by the arrow keys, and with Shift change its width and height."""
        held, _, key = pressed(event).rpartition("+")
        if key not in _WAYS or held not in ("", "Shift"):
            event.ignore()
            return
        across, down = _WAYS[key]
        if held:
            self.set_frame(self.frame.scaled(GROWTH**across, GROWTH**down))
        else:
            self.set_frame(self.frame.moved(across * STEP, down * STEP))

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Take hold."""
        point, corners = event.position(), self._corners()
        if (corner := self._corner_at(point)) is not None:
            self._held = self._share(corners[corner - 2]), None
        else:
            self._held = self._share(point), self.frame if self._can_move(point) else None

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Follow the pointer, or show what a drag would do."""
        point, shape = event.position(), Qt.CursorShape
        if self._held:
            (start, frame), now = self._held, self._share(point)
            box = QRectF(start, now).normalized()
            if frame:
                self.frame = frame.moved(now.x() - start.x(), now.y() - start.y())
            elif max(box.width(), box.height()) > STEP:
                self.frame = self.frame.placed(box.x(), box.y(), box.width(), box.height())
            self.update()
        elif (corner := self._corner_at(point)) is not None:
            self.setCursor(shape.SizeBDiagCursor if corner % 2 else shape.SizeFDiagCursor)
        else:
            self.setCursor(shape.SizeAllCursor if self._can_move(point) else shape.CrossCursor)

    @qt_override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Let go."""
        self._held = None
        self.moved.emit()

    def _box(self) -> QRectF:
        place, frame = self.shown(), self.frame
        width, height = place.width(), place.height()
        box = QRectF(
            frame.left * width, frame.top * height, frame.width * width, frame.height * height
        )
        return box.translated(place.topLeft())

    def _corners(self) -> list[QPointF]:
        box = self._box()
        return [box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()]

    def _corner_at(self, point: QPointF) -> int | None:
        distances = [(corner - point).manhattanLength() for corner in self._corners()]
        box = self._box()  # The middle of a small frame stays free to move it by.
        reach = min(paint.TARGET * 0.7, (box.width() + box.height()) / 3)
        return distances.index(min(distances)) if min(distances) < reach else None

    def _can_move(self, point: QPointF) -> bool:
        return self._box().contains(point) and min(self.frame.width, self.frame.height) < 1

    def _share(self, point: QPointF) -> QPointF:
        place = self.shown()
        x, y = (point.x() - place.x()) / place.width(), (point.y() - place.y()) / place.height()
        return QPointF(min(1, max(0, x)), min(1, max(0, y)))
