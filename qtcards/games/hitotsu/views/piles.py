"""The middle of the table: the stock, the pile and the colour in force."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from typing_extensions import override

from qtcards.art.marks import INK, WHITE
from qtcards.games.hitotsu.models import Pile, Piles
from qtcards.games.hitotsu.views import card_paint
from qtcards.games.hitotsu.words.cards import colour_label
from qtcards.hitotsu import Draw, Take, View
from qtcards.hitotsu.cards import COLOURS
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import Looks, PlacedView
from qtcards.words import translator
from qtcards.words.translator import trn

_ANGLES: Final = (-9, 7, -4, 10, -7, 4)
_LAYERS: Final = 3  # cards that show of the stock, and of the pile
_EDGE: Final = paint.RING
_PEEK: Final = 0.4  # how much of the stock shows from under the pile, when they are stacked
STOCK, PILE = 0, 1  # their rows


def _badge_font(font: QFont) -> QFont:
    return paint.styled(font, 1.2, bold=True)


@lru_cache(maxsize=4)
def _longest_colour(font: QFont, _language: translator.Translator) -> str:
    return max(map(colour_label, COLOURS), key=QFontMetrics(font).horizontalAdvance)


def _stock_caption(count: int) -> str:
    # i18n: Under the face-down cards: how many are left. Not spoken.
    return trn("Draw pile: {n}", "Draw pile: {n}", count)


class PileDelegate(Delegate[Pile]):
    """Draws one of the three."""

    view: "PilesView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Pile, *, focused: bool) -> None:
        draw = {"stock": self._stock, "pile": self._pile, "colour": self._colour}[value.part]
        draw(painter, rect, value.view)
        if focused:
            paint.ring(painter, rect, self._radius(rect, value.part))

    def _radius(self, rect: QRect, part: str) -> float:
        round_ends = part == "colour" and not self.view.stacked
        return rect.height() / 2 if round_ends else card_paint.corner(self.view.places[PILE])

    def _stock(self, painter: QPainter, rect: QRect, view: View) -> None:
        theme, em, depth = self.view.context.theme, paint.em(self.view), max(2, rect.width() // 36)
        if not view.stock:
            paint.box(painter, rect, card_paint.corner(rect), theme.tile, theme.on_felt_soft, 2)
        for layer in reversed(range(1 if self.view.stacked else _LAYERS)[: view.stock]):
            rise = _EDGE if layer == 0 and self.view.hovered == STOCK else 0
            card_paint.card(painter, rect.translated(depth * layer, depth * layer - rise), None)
        if self.view.stacked:
            strip = QRect(rect.x(), rect.y() + rect.height() // 3, int(rect.width() * _PEEK), 0)
            self._figure(painter, strip, str(view.stock))
        else:
            under = rect.adjusted(-4 * em, 0, 4 * em, 0)
            under.setRect(under.x(), rect.bottom() + 2 * depth + 2, under.width(), em + 4)
            words = _stock_caption(view.stock)
            paint.text(painter, under, words, self.view.font(), theme.on_felt_soft)

    def _pile(self, painter: QPainter, rect: QRect, view: View) -> None:
        under = range(max(0, len(view.pile) - _LAYERS), len(view.pile) - 1)
        # Stacked, the turned cards would hide the stock.
        for place in under[-1:] if self.view.stacked else under:
            angle = 0 if self.view.stacked else _ANGLES[place % len(_ANGLES)]
            card_paint.card(painter, rect, view.pile[place], angle)
        if not self.view.landing:
            card_paint.shadow(painter, rect)
            card_paint.card(painter, rect, view.top)
        if self.view.awaits_drop:
            glow, accent = rect + (QMargins() + _EDGE), self.view.context.theme.accent
            paint.box(painter, glow, card_paint.corner(rect) + _EDGE, None, accent, 4)
        if view.pending:
            corner = QRect(rect.center().x(), rect.y() + 2, rect.width() // 2 - 2, 0)
            self._figure(painter, corner, f"+{view.pending}")

    def _figure(self, painter: QPainter, top: QRect, figure: str) -> None:
        """Draw a number on a dark plate that hangs from the line `top`."""
        room = QSize(top.width() * 4 // 5, top.width())
        font = paint.fitted(figure, _badge_font(self.view.font()), room, wraps=False)
        height = paint.em_of(font) * 5 // 4 + 4
        needed = QFontMetrics(font).horizontalAdvance(figure)
        width = max(needed + 4, min(top.width(), needed + height * 2 // 3))
        plate = QRect(top.right() + 1 - width, top.y(), width, height)
        paint.box(painter, plate, plate.height() / 3, INK, WHITE, 2)
        paint.text(painter, plate, figure, font, WHITE)

    def _colour(self, painter: QPainter, rect: QRect, view: View) -> None:
        theme, side = self.view.context.theme, rect.height() // 2
        fill, ink = card_paint.behind_words(view.colour, theme)
        paint.box(painter, rect, self._radius(rect, "colour"), fill, theme.on_felt, 2)
        mark = QRect(rect.x() + side * 2 // 3, rect.center().y() - side // 2 + 1, side, side)
        card_paint.chip(painter, mark, view.colour)
        words = rect.adjusted(side * 7 // 4, 0, -side // 2, 0)
        font = _badge_font(self.view.font())
        font = paint.fitted(
            _longest_colour(font, translator.current()), font, words.size(), wraps=False
        )
        paint.text(painter, words, colour_label(view.colour), font, ink)


class PilesView(PlacedView[Pile]):
    """The three side by side, or `stacked`: the pile on the stock, and the colour on both."""

    def __init__(self, context: Context, source: Piles) -> None:
        super().__init__(context, source)
        self.landing = False  # the top card is still in the air
        self.stacked = False
        self.awaits_drop = False  # a card is being dragged here
        self.tallest = 0  # the most that a card may be
        self.setItemDelegate(PileDelegate(self))

    def height_for(self, card_height: int) -> int:
        """Return the room for cards of that height, and the caption under them."""
        return card_height + 2 * _EDGE + paint.em(self) + 10

    def width_for(self, card_height: int, *, stacked: bool) -> int:
        """Return the room that the three need."""
        card = card_paint.width_for(card_height)
        if stacked:
            return card + int(card * _PEEK) + 3 * _EDGE
        return self._overhang(card) + 2 * (card + card * 2 // 5) + self._badge().width() + 2 * _EDGE

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for small cards."""
        return 2 * paint.TARGET + _EDGE

    @override
    def clickable(self, row: int) -> bool:
        view = self.source.rows[row].view
        return row == STOCK and bool({Draw(), Take()} & {*view.legal_moves})

    @override
    def extent(self, place: QRect) -> QRect:
        """Allow for the turned cards, and what is written under the stock."""
        return place + (QMargins() + max(place.height() // 8, 3 * paint.em(self)))

    @override
    def looks(self) -> Looks:
        """Say what each of the three shows."""
        if not self.source.rows:
            return set()
        view = self.source.rows[0].view
        pile = len(view.pile), view.pile[-_LAYERS:], view.pending, self.awaits_drop
        shown = (view.stock, self.hovered), pile, view.colour
        if self.stacked:
            return {(self.viewport().rect(), shown)}
        return set(zip(map(self.extent, self.places), shown, strict=True))

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        """Centre the stock and the pile if the colour then fits, or else all three."""
        caption = 0 if self.stacked else self.height_for(0) - 2 * _EDGE
        height = min(size.height() - 2 * _EDGE - caption, self.tallest)
        width, top = card_paint.width_for(height), (size.height() - height - caption) // 2
        spare = size.width() - self.width_for(height, stacked=self.stacked)
        if self.stacked:
            stock = QRect(spare // 2 + _EDGE, top, width, height)
            pile = stock.translated(int(width * _PEEK), 0)
            badge = stock | pile
            badge.setTop(badge.bottom() - max(paint.TARGET * 2 // 3, height * 6 // 25))
            return [stock, pile, badge]
        gap, badge = width * 2 // 5, self._badge()
        left = min((size.width() - gap) // 2 - width, spare + self._overhang(width) + _EDGE)
        stock = QRect(left, top, width, height)
        pile = stock.translated(width + gap, 0)
        badge.moveCenter(pile.center())
        badge.moveLeft(pile.right() + gap)
        return [stock, pile, badge]

    def _overhang(self, card_width: int) -> int:
        """Return how far the stock's caption sticks out."""
        return max(0, self.fontMetrics().horizontalAdvance(_stock_caption(888)) - card_width) // 2

    def _badge(self) -> QRect:
        em, font = paint.em(self), _badge_font(self.font())
        words = QFontMetrics(font).horizontalAdvance(_longest_colour(font, translator.current()))
        height = max(paint.TARGET, 2 * em + 12)
        return QRect(0, 0, words + height * 5 // 4 + 4, height)
