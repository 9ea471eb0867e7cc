"""Hitotsu's picture on the home screen."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from qtcards.games.hitotsu import art
from qtcards.views.regions.card_paint import CardArt


def draw_cover(painter: QPainter, area: QRect) -> None:
    """Draw a hand with a card of each kind."""
    hand = QRect(0, 0, area.width(), min(area.height(), area.width() * 3 // 5))
    hand.moveCenter(area.center())
    cards = ("R70", "YS0", "G20", "BR0", "WF0")
    CardArt({card: art.card_svg(card) for card in cards}).fan(painter, hand, cards)
