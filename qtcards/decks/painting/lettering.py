"""Writing a word in a picture's room, on a screen or on paper."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from qtcards.art.marks import INK
from qtcards.decks.painting.captions import LINE, CaptionLines

_SIZE: Final = 100  # pixels, at which a line is measured and then scaled


def write(painter: QPainter, caption: CaptionLines, centre: QPointF, unit: float) -> None:
    """Write a caption in the room round `centre`, of which `unit` is half the height."""
    font = QFont()
    font.setPixelSize(_SIZE)
    font.setBold(True)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    metrics, scale = QFontMetricsF(font), caption.size * unit / _SIZE
    for row, (line, width) in enumerate(caption.lines):
        painter.save()
        painter.setFont(font)
        painter.setPen(QColor(INK))
        middle = caption.top + (row + 0.5) * LINE * caption.size
        painter.translate(centre + QPointF(0, middle * unit))
        painter.scale(min(scale, width * unit / max(1, metrics.horizontalAdvance(line))), scale)
        place = QRectF(-_SIZE, -_SIZE, 2 * _SIZE, 2 * _SIZE)
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, line)
        painter.restore()
