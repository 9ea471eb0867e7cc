"""The viewer's hand."""

from collections.abc import Collection
from typing import Final

from PySide6.QtCore import QEvent, QMargins, QRect, QSize
from PySide6.QtGui import QMouseEvent, QPainter
from typing_extensions import override

from qtcards.access.devices import counts_every_click
from qtcards.games.hitotsu.models import Hand
from qtcards.games.hitotsu.views import card_paint, hand_grid
from qtcards.games.hitotsu.views.hand_grid import BAR
from qtcards.games.hitotsu.views.spotlight import Spotlight
from qtcards.games.hitotsu.words import answers
from qtcards.hitotsu.cards import Card
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import Looks, PlacedView

_RISE: Final = 14  # of the card under the pointer
_HEADROOM: Final = _RISE - paint.RING


class CardDelegate(Delegate[Card]):
    """Draws a card."""

    view: "HandView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Card, *, focused: bool) -> None:
        """Draw one card, and a bar under it if it can be played."""
        view = self.view
        if rect.isEmpty() or value in view.absent:
            return
        risen = view.risen(rect, value)
        card_paint.shadow(painter, rect)
        card_paint.card(painter, risen, value)
        if value in view.hand.playable and not view.spotlit:
            showing = min(rect.width(), view.step)
            below = rect.bottom() + min(view.lift, paint.RING + 3) - 1
            bar = QRect(rect.x() + showing // 5, below, showing * 3 // 5, BAR)
            paint.box(painter, bar, BAR / 2, view.context.theme.accent)


class HandView(PlacedView[Card]):
    """Cards that can be played are lifted. While it is `spotlit`, only the cursor's card shows."""

    mirrors = False  # Cards are printed to overlap one way.

    def __init__(self, context: Context, hand: Hand) -> None:
        super().__init__(context, hand)
        self.hand = hand
        self.step = self.lift = 0
        self.tallest = 0  # the most that a card may be
        self.spotlit = False
        self.absent: set[Card] = set()  # in the air, or being dragged
        self._waiting: Collection[Card] = ()
        self._arrow = 0  # the step of the spotlight's arrow under the pointer
        hand.cursor.currentChanged.connect(self._cursor_moved)
        counts_every_click(self.viewport())
        self.setItemDelegate(CardDelegate(self))

    def height_for(self, card_height: int) -> int:
        """Return the room for one row of such cards."""
        return hand_grid.height_for(card_height) + _HEADROOM

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Ask for the least that every card can be seen in."""
        return (
            0
            if self.spotlit
            else hand_grid.least_height(len(self.hand.rows), width, paint.em(self))
        )

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        if self.spotlit:
            lit = self.spotlight().card
            self.step = lit.width()
            return [lit if held == self.hand.current else QRect() for held in self.hand.rows]
        above = min(_HEADROOM, max(0, size.height() - self.heightForWidth(size.width())))
        corners, card, self.lift, self.step = hand_grid.arrange(
            len(self.hand.rows), size - QSize(0, above), paint.em(self), self.tallest
        )
        return [
            QRect(corner, card).translated(0, above + self.lift * (held not in self.hand.playable))
            for corner, held in zip(corners, self.hand.rows, strict=True)
        ]

    def show_waiting(self, cards: Collection[Card]) -> None:
        """Raise the cards that are on their way to the pile, and wait for a choice."""
        if cards != self._waiting:
            self._waiting = cards
            self.viewport().update()

    def risen(self, place: QRect, card: Card) -> QRect:
        """Return where a card is drawn. Its place stays, so that it does not leave the pointer."""
        hovered = 0 <= self.hovered < len(self.hand.rows) and self.hand.rows[self.hovered] == card
        return place.translated(0, -min(_RISE, place.y()) * (hovered or card in self._waiting))

    @override
    def clickable(self, row: int) -> bool:
        return True

    @override
    def extent(self, place: QRect) -> QRect:
        """Allow for a card's rise, and for the shadow and the bar under it."""
        return place.adjusted(0, -_RISE, 0, 3 * paint.RING + place.width() // 30)

    @override
    def looks(self) -> Looks:
        """Let a card that rises or sinks be repainted alone."""
        if self.spotlit:
            return super().looks()
        ring, playable = QMargins() + paint.RING, self.hand.playable
        return {
            (
                self.extent(place) + ring,
                (card, card in playable, row == self.hovered, self.step, self.lift),
            )
            for row, (card, place) in enumerate(zip(self.hand.rows, self.places, strict=True))
        }

    def spotlight(self) -> Spotlight:
        """Lay out the card that shows at the largest sizes."""
        return Spotlight.within(self.viewport().size(), self.tallest)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Let the spotlight's arrows move the cursor."""
        super().mousePressEvent(event)
        if self.spotlit and self.hand.rows and (step := self.spotlight().step_at(event.position())):
            self.go_to((self.currentIndex().row() + step) % len(self.hand.rows))

    @qt_override
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Count each quick click on those arrows."""
        if not self.indexAt(event.position().toPoint()).isValid():
            self.mousePressEvent(event)

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Light those arrows."""
        super().mouseMoveEvent(event)
        self._light_arrow(self.spotlight().step_at(event.position()) if self.spotlit else 0)

    @qt_override
    def leaveEvent(self, event: QEvent) -> None:
        """Put their light out."""
        super().leaveEvent(event)
        self._light_arrow(0)

    @override
    def draw_over(self, painter: QPainter) -> None:
        """Ring as much of the card with focus as shows, so that it hides no neighbour."""
        row = self.currentIndex().row()
        if row < 0:
            super().draw_over(painter)
            return
        card = self.hand.rows[row]
        showing = self.risen(self.places[row], card)
        if self.spotlit:
            self.spotlight().draw_arrows(painter, self.context.theme, self._arrow)
            if card not in self.absent:
                self._draw_counter(painter, showing, row)
        elif row + 1 < len(self.places) and self.places[row + 1].x() > showing.x():
            showing.setWidth(min(showing.width(), self.step))
        if self.ringed:
            paint.ring(painter, showing, card_paint.corner(self.places[row]))

    @override
    def when_empty(self) -> str:
        return answers.hand(())

    def _draw_counter(self, painter: QPainter, card: QRect, row: int) -> None:
        words, playable = (
            f"{row + 1}/{len(self.hand.rows)}",
            self.hand.current in self.hand.playable,
        )
        light = self.spotlight()._replace(card=card)
        light.draw_counter(painter, words, self.font(), self.context.theme, playable=playable)

    def _light_arrow(self, step: int) -> None:
        if step != self._arrow:
            self._arrow = step
            self.viewport().update()

    def _cursor_moved(self) -> None:
        if self.spotlit:
            self.rearrange()
