"""A small grid with one pair turned up, for the home screen and for a screen with no cards."""

from functools import partial
from typing import Final

from PySide6.QtCore import QMargins, QRect
from PySide6.QtGui import QPainter

from qtcards.art.tiles import tile_svg
from qtcards.views import paint

_APPLE: Final = "1F34E"
_CARDS: Final = ("", _APPLE, "", "", "", _APPLE)


def draw_cover(painter: QPainter, area: QRect) -> None:
    """Draw two rows, or in a low area one."""
    cards = _CARDS[1::2] if area.width() > 3 * area.height() else _CARDS
    rows = len(cards) // 3
    step = min(area.width() // 3, area.height() // rows)
    whole = paint.centred(area, 3 * step, rows * step)
    for place, code in enumerate(cards):
        cell = QRect(whole.x() + place % 3 * step, whole.y() + place // 3 * step, step, step)
        paint.svg(
            painter, cell - (QMargins() + step // 16), f"tile {code}", partial(tile_svg, code)
        )
