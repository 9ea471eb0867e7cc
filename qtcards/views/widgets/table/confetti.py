"""The celebration of a win."""

import math
import random
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRect, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from qtcards.art.marks import outlined_shape, svg
from qtcards.models.safety import qt_override
from qtcards.views import paint

_DURATION_MS: Final = 2800
_PIECES: Final = 72


class _Piece(NamedTuple):
    """Distances are in the layer's width and height, and time in the celebration's length."""

    colour: str
    side: int  # the corner that throws it: 0 or 1
    reach: float
    peak: float
    delay: float
    spin: float
    size: float


def _throw() -> list[_Piece]:
    between = random.Random(0).uniform
    ranges = (0.05, 0.75), (0.45, 1.05), (0, 0.25), (-900, 900), (0.6, 1.2)
    return [
        _Piece("RYGB"[n // 2 % 4], n % 2, *(between(*each) for each in ranges))
        for n in range(_PIECES)
    ]


def _picture(colour: str) -> str:
    return svg("-60 -60 120 120", outlined_shape(colour))


class Confetti(QWidget):
    """The four shapes, thrown from the lower corners of its parent. It deletes itself after."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._pieces = _throw()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(parent.rect())
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_DURATION_MS)
        self.clock.valueChanged.connect(self._advance)
        self.clock.finished.connect(self.deleteLater)
        self.clock.start()
        self.show()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw each piece on its arc."""
        side = max(16, self.height() // 24)
        square = QRect(-side // 2, -side // 2, side, side)
        with paint.painting(self) as painter:
            painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform)
            for piece in self._pieces:
                if 0 < (along := (self.clock.currentValue() - piece.delay) / 0.75) < 1:
                    painter.resetTransform()
                    painter.translate(self._place(piece, along))
                    painter.rotate(piece.spin * along)
                    painter.scale(piece.size, piece.size)
                    key = f"confetti {piece.colour}"
                    paint.svg(painter, square, key, partial(_picture, piece.colour))

    def _place(self, piece: _Piece, along: float) -> QPointF:
        """Rise quickly, and drift down."""
        across = abs(piece.side - piece.reach * (1 - (1 - along) ** 3))
        down = 1.05 - piece.peak * math.sin(math.pi * along**0.6)
        return QPointF(across * self.width(), down * self.height())

    def _advance(self) -> None:
        self.update()
