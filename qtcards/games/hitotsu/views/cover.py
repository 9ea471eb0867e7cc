"""Hitotsu's picture on the home screen."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from qtcards.games.hitotsu.views import card_paint


def draw_cover(painter: QPainter, area: QRect) -> None:
    """Draw a hand with a card of each kind."""
    hand = QRect(0, 0, area.width(), min(area.height(), area.width() * 3 // 5))
    hand.moveCenter(area.center())
    card_paint.fan(painter, hand, ("R70", "YS0", "G20", "BR0", "WF0"))
