"""The hand: side by side, then overlapping, then in several rows, and at last as tokens."""

from itertools import count
from math import ceil
from typing import Final, NamedTuple

from PySide6.QtCore import QMargins, QPoint, QRect, QSize
from PySide6.QtGui import QMouseEvent, QPainter
from typing_extensions import override

from qtcards.games.hitotsu.models import Hand
from qtcards.games.hitotsu.views import card_paint
from qtcards.games.hitotsu.views.spotlight import Spotlight
from qtcards.games.hitotsu.words import answers
from qtcards.hitotsu import View
from qtcards.hitotsu.cards import Card
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.placed_view import Looks, PlacedView

_EDGE: Final = paint.RING
_GAP: Final = 10
_BAR: Final = 5
_LEAST_LIFT: Final = 7


class _Grid(NamedTuple):
    rows: int
    card: QSize
    lift: int


class CardDelegate(Delegate[Card]):
    """Draws a card."""

    view: "HandView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Card, *, focused: bool) -> None:
        """Draw one card, and a bar under it if it can be played."""
        if rect.isEmpty() or value in self.view.arriving:
            return
        card_paint.shadow(painter, rect)
        card_paint.card(painter, rect, value)
        if value in self.view.hand.playable:
            showing = min(rect.width(), self.view.step)
            below = rect.bottom() + min(self.view.lift, paint.RING + 3) - 1
            bar = QRect(rect.x() + showing // 5, below, showing * 3 // 5, _BAR)
            paint.box(painter, bar, _BAR / 2, self.view.context.theme.accent)


class HandView(PlacedView[Card]):
    """The viewer's cards. Those that can be played are lifted."""

    mirrors = False  # Cards are printed to overlap one way.

    def __init__(self, context: Context, hand: Hand) -> None:
        super().__init__(context, hand)
        self.hand = hand
        self.step = self.lift = 0
        self.spotlit = False
        self.view: View | None = None
        self.arriving: set[Card] = set()  # still in the air
        hand.cursor.currentChanged.connect(self._cursor_moved)
        self.setItemDelegate(CardDelegate(self))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Ask for one row of whole cards, or for as many rows of tokens as the hand needs."""
        if self.spotlit:
            # Up to a point the prompt shows too. Past it, the cards get the whole window.
            em = paint.em(self)
            return min(
                width * 3 // 4 + 2 * em, self.window().height() - (6 * em if em < 34 else 72)
            )
        token, least = self._least_token(), card_paint.height_for(self._least_width())
        rows = ceil(len(self.hand.rows) / self._per_row(width, token, token + 1))
        return max(rows * (token + _LEAST_LIFT + _BAR), least + least // 6 + _BAR) + 2 * _EDGE

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        """Put the cards in even, centred rows."""
        if self.spotlit:
            lit = self.spotlight().card
            self.step, self.lift = lit.width(), _GAP
            return [lit if held == self.hand.current else QRect() for held in self.hand.rows]
        rows, card, self.lift = self._whole_cards(size) or self._tokens(size)
        per_row, space = ceil(len(self.hand.rows) / rows), size.width() - 2 * _EDGE - card.width()
        self.step = min(card.width() + _GAP, space // max(1, per_row - 1))
        left = (size.width() - card.width() - self.step * (per_row - 1)) // 2
        row_height = card.height() + self.lift + _BAR
        top = (size.height() - rows * row_height + _BAR) // 2
        return [
            QRect(
                QPoint(
                    left + place % per_row * self.step,
                    top
                    + place // per_row * row_height
                    + self.lift * (held not in self.hand.playable),
                ),
                card,
            )
            for place, held in enumerate(self.hand.rows)
        ]

    @override
    def extent(self, place: QRect) -> QRect:
        """Allow for the shadow and the bar under a card."""
        return place.adjusted(0, 0, 0, 3 * paint.RING + place.width() // 30)

    @override
    def looks(self) -> Looks:
        """Let a card that rises or sinks be repainted alone."""
        if self.spotlit:
            return super().looks()
        ring, playable = QMargins() + paint.RING, self.hand.playable
        return {
            (self.extent(place) + ring, (card, card in playable, self.step, self.lift))
            for card, place in zip(self.hand.rows, self.places, strict=True)
        }

    def spotlight(self) -> Spotlight:
        """Lay out the two cards that show at the largest sizes."""
        return Spotlight.within(self.viewport().size(), paint.em(self))

    @override
    def reveal(self, place: QRect) -> None:
        """Keep both of those cards in sight."""
        super().reveal(self.rect() if self.spotlit else place)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Let the spotlight's arrows move the cursor."""
        super().mousePressEvent(event)
        light, point = self.spotlight(), event.position().toPoint()
        step = light.later.contains(point) - light.earlier.contains(point)
        if self.spotlit and step and self.hand.rows:
            self.go_to((self.currentIndex().row() + step) % len(self.hand.rows))

    @qt_override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Count each quick click on those arrows."""
        if not self.indexAt(event.position().toPoint()).isValid():
            self.mousePressEvent(event)

    @override
    def draw_under(self, painter: QPainter) -> None:
        if self.spotlit and self.view:
            row = self.currentIndex().row()
            self.spotlight().draw(painter, self.view, row, self.font(), self.context.theme)

    @override
    def draw_over(self, painter: QPainter) -> None:
        """Ring as much of the card with focus as shows, so that it hides no neighbour."""
        row = self.currentIndex().row()
        if not self.hasFocus() or row < 0:
            super().draw_over(painter)
            return
        showing = QRect(self.places[row])
        if row + 1 < len(self.places) and self.places[row + 1].x() > showing.x():
            showing.setWidth(min(showing.width(), self.step))
        paint.ring(painter, showing, card_paint.corner(self.places[row]))

    @override
    def when_empty(self) -> str:
        return answers.hand(())

    def _cursor_moved(self) -> None:
        if self.spotlit:
            self.rearrange()

    def _whole_cards(self, size: QSize) -> _Grid | None:
        """Find the fewest rows in which enough of every card shows."""
        for rows in count(1):
            row_height = (size.height() - 2 * _EDGE) // rows - _BAR
            lift = min(22, max(_LEAST_LIFT, row_height // 9))
            width = min(card_paint.width_for(row_height - lift), max(140, 9 * paint.em(self)))
            if width < self._least_width():
                break
            showing = max(paint.TARGET, width * 2 // 5)
            if rows * self._per_row(size.width(), width, showing) >= len(self.hand.rows):
                return _Grid(rows, QSize(width, card_paint.height_for(width)), lift)
        return None

    def _tokens(self, size: QSize) -> _Grid:
        """Find the largest tokens that fit side by side."""
        for side in range(2 * self._least_token(), self._least_token() - 1, -1):
            rows = ceil(len(self.hand.rows) / self._per_row(size.width(), side, side + 1))
            if rows * (side + _LEAST_LIFT + _BAR) <= size.height() - 2 * _EDGE:
                break
        return _Grid(rows, QSize(side, side), _LEAST_LIFT)

    def _least_width(self) -> int:
        return max(60, 4 * paint.em(self))

    def _least_token(self) -> int:
        return max(paint.TARGET, paint.em(self) * 5 // 2)

    def _per_row(self, space: int, width: int, step: int) -> int:
        return max(1, 1 + (space - 2 * _EDGE - width) // step)
