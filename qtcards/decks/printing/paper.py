"""Text on a printed page."""

from typing import Final

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from qtcards.art.marks import INK

DOTS: Final = 20  # to the millimetre


def write(
    painter: QPainter,
    place: QRectF,
    text: str,
    millimetres: float,
    *,
    bold: bool = False,
    centred: bool = False,
) -> float:
    """Write from the top of a place, smaller if that is needed to fit. Return where it ends."""
    align = Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeading
    flags = align | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
    painter.setPen(QColor(INK))  # With no pen, as after a card's back, Qt measures nothing.
    font, needed = QFont(), place
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for dots in range(round(millimetres * DOTS), DOTS // 2, -2):
        font.setPixelSize(dots)
        painter.setFont(font)
        needed = painter.boundingRect(place, flags, text)
        if needed.height() <= place.height() and needed.width() <= place.width():
            break
    painter.drawText(place, flags, text)
    return needed.bottom()
