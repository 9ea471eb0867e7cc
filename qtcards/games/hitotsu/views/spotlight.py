"""For the largest sizes: the top card beside the card with focus, over arrows to the others."""

from typing import NamedTuple

from PySide6.QtCore import QMargins, QPointF, QRect, QSize
from PySide6.QtGui import QFont, QPainter

from qtcards.art.marks import INK, SUITS
from qtcards.art.themes import Theme
from qtcards.games.hitotsu.views import card_paint
from qtcards.hitotsu import View
from qtcards.hitotsu.cards import is_wild
from qtcards.views import paint
from qtcards.words.translator import tr


class Spotlight(NamedTuple):
    """The places of the parts."""

    top: QRect
    card: QRect
    earlier: QRect
    later: QRect

    @classmethod
    def within(cls, size: QSize, em: int) -> "Spotlight":
        """Make the two cards as large as they can be."""
        line, edge = max(paint.TARGET, em * 3 // 2), 2 * paint.RING
        height = min(
            size.height() - line - 2 * edge, card_paint.height_for(size.width() // 2 - 2 * edge)
        )
        card = QRect(0, edge, card_paint.width_for(height), height)
        top = card.translated(size.width() // 4 - card.width() // 2, 0)
        half, y = size.width() // 2, card.bottom() + edge
        return cls(
            top,
            top.translated(half, 0),
            QRect(half, y, line, line),
            QRect(size.width() - line, y, line, line),
        )

    def draw(self, painter: QPainter, view: View, row: int, font: QFont, theme: Theme) -> None:
        """Draw all but the card with focus."""
        card_paint.card(painter, self.top, view.top)
        if is_wild(view.top):
            side = self.top.width() * 3 // 4
            badge = QRect(0, 0, side, side)
            badge.moveCenter(self.top.center())
            paint.box(painter, badge, side / 8, SUITS[view.colour].fill, INK, 3)
            card_paint.shape(painter, badge.marginsRemoved(QMargins() + side // 8), view.colour)
        line = QRect(0, self.earlier.y(), self.earlier.x(), self.earlier.height())
        paint.text(painter, line, tr("Pile"), font, theme.on_felt)
        if row < 0:
            return
        between = QRect(self.earlier.topRight(), self.later.bottomLeft())
        paint.text(painter, between, f"{row + 1}/{len(view.hand)}", font, theme.on_felt)
        for arrow, degrees in ((self.earlier, 180), (self.later, 0)):
            paint.box(painter, arrow, 10, theme.accent)
            paint.chevron(
                painter, QPointF(arrow.center()), arrow.width() / 3.5, degrees, theme.on_accent
            )
