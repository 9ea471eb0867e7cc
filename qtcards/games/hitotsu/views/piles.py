"""The middle of the table: the stock, the pile and the colour in force."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import QMargins, QPoint, QRect, QSize
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from typing_extensions import override

from qtcards.art.marks import INK, WHITE
from qtcards.games.hitotsu.models import Pile, Piles
from qtcards.games.hitotsu.views import card_paint
from qtcards.games.hitotsu.words.cards import colour_label
from qtcards.hitotsu import View
from qtcards.hitotsu.cards import COLOURS
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.placed_view import Looks, PlacedView
from qtcards.words import translator
from qtcards.words.translator import tr

_ANGLES: Final = (-9, 7, -4, 10, -7, 4)
_LAYERS: Final = 3  # cards that show of the stock, and of the pile


def _badge_font(font: QFont) -> QFont:
    return paint.styled(font, 1.2, bold=True)


@lru_cache(maxsize=4)
def _longest_colour(font: QFont, _language: translator.Translator) -> int:
    metrics = QFontMetrics(_badge_font(font))
    return max(metrics.horizontalAdvance(colour_label(colour)) for colour in COLOURS)


class PileDelegate(Delegate[Pile]):
    """Draws one of the three."""

    view: "PilesView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Pile, *, focused: bool) -> None:
        draw = {"stock": self._stock, "pile": self._pile, "colour": self._colour}[value.part]
        draw(painter, rect, value.view)
        if focused:
            round_ends = value.part == "colour"
            paint.ring(painter, rect, rect.height() / 2 if round_ends else card_paint.corner(rect))

    def _stock(self, painter: QPainter, rect: QRect, view: View) -> None:
        theme, em, depth = self.view.context.theme, paint.em(self.view), max(2, rect.width() // 36)
        if not view.stock:
            paint.box(painter, rect, card_paint.corner(rect), theme.tile, theme.on_felt_soft, 2)
        for layer in reversed(range(min(_LAYERS, view.stock))):
            card_paint.card(painter, rect.translated(depth * layer, depth * layer), None)
        under = QRect(
            rect.x() - 3 * em, rect.bottom() + 2 * depth + 3, rect.width() + 6 * em, em + 4
        )
        # i18n: Under the face-down cards: how many are left. Not spoken.
        words = tr("Draw pile: {n}", n=view.stock)
        paint.text(painter, under, words, self.view.font(), theme.on_felt_soft)

    def _pile(self, painter: QPainter, rect: QRect, view: View) -> None:
        for place in range(max(0, len(view.pile) - _LAYERS), len(view.pile) - 1):
            card_paint.card(painter, rect, view.pile[place], _ANGLES[place % len(_ANGLES)])
        if not self.view.landing:
            card_paint.shadow(painter, rect)
            card_paint.card(painter, rect, view.top)
        if view.pending:
            font, words = _badge_font(self.view.font()), f"+{view.pending}"
            em = paint.em(self.view)
            badge = QRect(0, 0, QFontMetrics(font).horizontalAdvance(words) + em, 2 * em)
            badge.moveCenter(rect.center())
            badge.moveTop(rect.bottom() - em // 2)
            paint.box(painter, badge, em, INK, WHITE, 2)
            paint.text(painter, badge, words, font, WHITE)

    def _colour(self, painter: QPainter, rect: QRect, view: View) -> None:
        theme, em = self.view.context.theme, paint.em(self.view)
        fill, ink = card_paint.behind_words(view.colour, theme)
        paint.box(painter, rect, rect.height() / 2, fill, theme.on_felt, 2)
        mark = QRect(rect.x() + em, rect.center().y() - em * 3 // 4 + 1, em * 3 // 2, em * 3 // 2)
        card_paint.chip(painter, mark, view.colour)
        words = rect.adjusted(em * 5 // 2, 0, -em * 2 // 3, 0)
        paint.text(painter, words, colour_label(view.colour), _badge_font(self.view.font()), ink)


class PilesView(PlacedView[Pile]):
    """The three side by side."""

    def __init__(self, context: Context, source: Piles) -> None:
        super().__init__(context, source)
        self.landing = False  # the top card is still in the air
        self.setItemDelegate(PileDelegate(self))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for small cards."""
        em = paint.em(self)
        return em * 13 // 2 + (self._badge().height() + paint.RING if self._narrow(width) else 0)

    @override
    def extent(self, place: QRect) -> QRect:
        """Allow for the turned cards, and what is written under the stock and the pile."""
        return place + (QMargins() + max(place.height() // 8, 3 * paint.em(self)))

    @override
    def looks(self) -> Looks:
        """Say what each of the three shows."""
        if not self.source.rows:
            return set()
        view = self.source.rows[0].view
        shown = view.stock, (len(view.pile), view.pile[-_LAYERS:], view.pending), view.colour
        return set(zip(map(self.extent, self.places), shown, strict=True))

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        """Centre the stock and the pile if the colour then fits, or else all three."""
        em, badge = paint.em(self), self._badge()
        if self._narrow(size.width()):
            card = QRect(0, paint.RING, card_paint.width_for(em * 9 // 2), em * 9 // 2)
            badge.moveCenter(QPoint(size.width() // 2, 0))
            badge.moveBottom(size.height() - paint.RING)
            middles = (size.width() * 3 // 10, size.width() * 3 // 4)
            return [*(card.translated(x - card.width() // 2, 0) for x in middles), badge]
        free = size.width() - badge.width() - 2 * paint.RING
        height = min((size.height() - 2 * em) * 7 // 8, max(260, 10 * em), free // 2)
        width = card_paint.width_for(height)
        gap = width * 2 // 5
        left = min((size.width() - gap) // 2 - width, free - 2 * (width + gap) + paint.RING)
        stock = QRect(
            left, max(paint.RING, (size.height() - height - em * 3 // 2) // 2), width, height
        )
        pile = stock.translated(width + gap, 0)
        badge.moveCenter(pile.center())
        badge.moveLeft(pile.right() + gap)
        return [stock, pile, badge]

    def _badge(self) -> QRect:
        em, longest = paint.em(self), _longest_colour(self.font(), translator.current())
        return QRect(0, 0, longest + 4 * em, max(paint.TARGET, min(3 * em, 2 * em + 16)))

    def _narrow(self, width: int) -> bool:
        """Tell whether the colour must go under the cards."""
        return width < self._badge().width() + 11 * paint.em(self)
