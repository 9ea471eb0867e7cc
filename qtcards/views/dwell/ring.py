"""The ring that fills round what is looked at, and the one that stays round what is selected."""

from typing import Final

from PySide6.QtCore import QMargins, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from qtcards.access.dwell import Target
from qtcards.models.safety import qt_override
from qtcards.views import paint

# Each has its colour, and its width round the largest targets.
FILLING: Final = "#F6C62E", 20
SELECTED: Final = "#00E5FF", 10
_EDGE: Final = 2  # pixels of black on both sides, so that it shows on anything
_THINNEST: Final = 10
_CORNER: Final = 12


class _RingState(QWidget):
    def __init__(self, window: QWidget, colour: str) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._colour = colour
        self.share, self.pen, self.round = 0.0, 0, False

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        line = QRectF(self.rect()) - (QMarginsF() + self.pen / 2)
        half = min(line.width(), line.height()) / 2
        path = _from_the_top(line, half if self.round else min(half, _CORNER + self.pen / 2))
        fill = QPen(QColor(self._colour), self.pen - 2 * _EDGE, c=Qt.PenCapStyle.FlatCap)
        if self.share < 1:
            length = path.length() / fill.widthF()
            fill.setDashPattern([length * self.share, length])
        with paint.painting(self) as painter:
            painter.strokePath(path, QPen(QColor("#000000"), self.pen))
            painter.strokePath(path, fill)


class Ring:
    """Lies over whichever window or dialog has its target."""

    def __init__(self, colour: str, widest: int) -> None:
        self._colour, self._widest = colour, widest
        self.drawing: _RingState | None = None

    def show(self, target: Target | None, share: float = 1) -> None:
        """Go round a target, filled to a share; or with none, go away."""
        window, drawing = target.widget.window() if target else None, self.drawing
        if drawing and not (isValid(drawing) and drawing.parentWidget() is window):
            if isValid(drawing):
                drawing.hide()
                drawing.deleteLater()
            self.drawing = drawing = None
        if not (target and window):
            return
        self.drawing = drawing = drawing or _RingState(window, self._colour)
        area = target.area.translated(-window.mapToGlobal(window.rect().topLeft()))
        pen = max(_THINNEST, min(min(area.width(), area.height()) // 10, self._widest))
        drawing.setGeometry((area + (QMargins() + pen)) & window.rect())
        if (share, pen, target.round) != (drawing.share, drawing.pen, drawing.round):
            drawing.share, drawing.pen, drawing.round = share, pen, target.round
            drawing.update()
        drawing.show()


def _from_the_top(box: QRectF, radius: float) -> QPainterPath:
    """Go round a rounded box as the hand of a clock does."""
    path, corner = QPainterPath(), QRectF(0, 0, 2 * radius, 2 * radius)
    path.moveTo(box.center().x(), box.top())
    for move, point, angle in (
        (corner.moveTopRight, box.topRight(), 90),
        (corner.moveBottomRight, box.bottomRight(), 0),
        (corner.moveBottomLeft, box.bottomLeft(), -90),
        (corner.moveTopLeft, box.topLeft(), 180),
    ):
        move(point)
        path.arcTo(corner, angle, -90)
    path.closeSubpath()
    return path
