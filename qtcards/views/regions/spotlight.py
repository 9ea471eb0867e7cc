"""For the largest sizes: one card of the hand, between arrows that lead to the others."""

from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QFont, QPainter

from qtcards.art.themes import Theme
from qtcards.views import paint
from qtcards.views.regions import card_paint

_GAP: Final = paint.RING + 2


def _arrow_width(card_height: int) -> int:
    return max(paint.TARGET, card_height // 6)


def width_for(card_height: int) -> int:
    """Return the room for a card and its arrows."""
    return card_paint.width_for(card_height) + 2 * (_arrow_width(card_height) + _GAP)


class Spotlight(NamedTuple):
    """The places of the parts."""

    card: QRect
    earlier: QRect
    later: QRect

    @classmethod
    def within(cls, size: QSize, tallest: int) -> "Spotlight":
        """Make the card as large as it may be."""
        height = min(size.height() - 2 * paint.RING, tallest)
        width, arrow = card_paint.width_for(height), _arrow_width(tallest)
        card = QRect((size.width() - width) // 2, (size.height() - height) // 2, width, height)
        earlier = QRect(card.x() - _GAP - arrow, card.y() + height // 4, arrow, height // 2)
        return cls(card, earlier, earlier.translated(width + arrow + 2 * _GAP, 0))

    def draw_arrows(self, painter: QPainter, theme: Theme, hovered: int) -> None:
        """Draw the arrows. `hovered` is the step of the one under the pointer, or 0."""
        for arrow, step in ((self.earlier, -1), (self.later, 1)):
            lit = step == hovered
            fill, ink = (theme.accent, theme.on_accent) if lit else (theme.tile, theme.on_felt)
            paint.box(painter, arrow, 12, fill, theme.on_felt if theme.high_contrast else None, 2)
            paint.chevron(
                painter, QPointF(arrow.center()), arrow.width() / 2.6, 90 - 90 * step, ink
            )

    def draw_counter(
        self, painter: QPainter, words: str, font: QFont, theme: Theme, *, playable: bool
    ) -> None:
        """Say across the card's foot which one it is, after a tick if it can be played."""
        plate = QRect(self.card)
        plate.setTop(plate.bottom() - max(paint.TARGET * 2 // 3, plate.height() * 6 // 25))
        fill, ink = (theme.accent, theme.on_accent) if playable else (theme.tile, theme.on_felt)
        paint.box(painter, plate, card_paint.corner(self.card), fill, theme.on_felt, 2)
        side = plate.height() // 2
        inside = plate.adjusted(side * 3 // 2, 0, -4, 0)
        font = paint.fitted(words, paint.styled(font, bold=True), inside.size(), wraps=False)
        if playable:
            paint.icon(
                painter,
                QRect(plate.x() + side // 3, plate.y() + side // 2, side, side),
                "tick",
                ink,
            )
        paint.text(painter, inside if playable else plate, words, font, ink)

    def step_at(self, point: QPointF) -> int:
        """Return -1 or 1 for a point on an arrow, and else 0."""
        arrows = (self.earlier, -1), (self.later, 1)
        return next((step for arrow, step in arrows if arrow.contains(point.toPoint())), 0)
