"""A hand of cards as a game's picture on the home screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from qtcards.views import paint

_ANGLE: Final = 13


def draw_hand(
    painter: QPainter, area: QRect, cards: Sequence[str], picture: Callable[[str], str]
) -> None:
    """Fan out three cards, each of which `picture` gives as SVG."""
    height = min(area.height() * 86 // 100, area.width() * 62 // 100)
    card = paint.centred(area, height * 2 // 3, height)
    step = min(card.width() * 2 // 3, (area.width() - height) // 2 + height // 16)
    for away, name in enumerate(cards, -1):
        place = card.translated(away * step, abs(away) * height // 20 - height // 40)
        paint.svg(painter, place, f"cover {name}", partial(picture, name), away * _ANGLE)
