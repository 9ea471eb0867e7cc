"""Hitotsu's picture on the home screen. Its cards are files, so that it needs no engine."""

from typing import Final

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from qtcards.bundled import RESOURCES
from qtcards.views.covers import draw_hand

CARDS: Final = ("R7", "G2", "WF")


def draw_cover(painter: QPainter, area: QRect) -> None:
    """Draw a hand of three cards."""
    draw_hand(painter, area, CARDS, picture)


def picture(card: str) -> str:
    """Read one of the `CARDS`."""
    return (RESOURCES / "covers" / f"{card}.svg").read_text(encoding="utf-8")
