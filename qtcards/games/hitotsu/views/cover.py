"""Hitotsu's picture on the home screen. Its cards are files, so that it needs no engine."""

from functools import partial
from typing import Final

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from qtcards.bundled import RESOURCES
from qtcards.views import paint

CARDS: Final = ("R7", "G2", "WF")
_ANGLE: Final = 13


def draw_cover(painter: QPainter, area: QRect) -> None:
    """Draw a hand of three cards."""
    height = min(area.height() * 86 // 100, area.width() * 62 // 100)
    card = paint.centred(area, height * 2 // 3, height)
    step = min(card.width() * 2 // 3, (area.width() - height) // 2 + height // 16)
    for away, name in enumerate(CARDS, -1):
        place = card.translated(away * step, abs(away) * height // 20 - height // 40)
        paint.svg(painter, place, f"cover {name}", partial(picture, name), away * _ANGLE)


def picture(card: str) -> str:
    """Read one of the `CARDS`."""
    return (RESOURCES / "covers" / f"{card}.svg").read_text(encoding="utf-8")
