"""The viewer's hand."""

from typing import Final

from PySide6.QtCore import QEvent, QMargins, QPoint, QRect, QSize
from PySide6.QtGui import QFont, QMouseEvent, QPainter
from typing_extensions import override

from qtcards.access.devices import counts_every_click
from qtcards.art.marks import INK, WHITE
from qtcards.models.regions import HeldCards
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.regions import card_paint, hand_grid
from qtcards.views.regions.card_paint import CardArt
from qtcards.views.regions.hand_grid import BAR
from qtcards.views.regions.spotlight import Spotlight
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import Looks, PlacedView

_RISE: Final = 14  # of the card under the pointer
_HEADROOM: Final = _RISE - paint.RING


class CardDelegate(Delegate[str]):
    """Draws a card."""

    view: "HandView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: str, *, focused: bool) -> None:
        """Draw one card, and a bar under it if it can be played."""
        view = self.view
        if rect.isEmpty() or value in view.absent:
            return
        risen = view.risen(rect, value)
        card_paint.shadow(painter, rect)
        view.art.card(painter, risen, view.hand.items[value].picture)
        if view.hand.is_playable(value) and not view.spotlit:
            showing = min(rect.width(), view.step)
            below = rect.bottom() + min(view.lift, paint.RING + 3) - 1
            bar = QRect(rect.x() + showing // 5, below, showing * 3 // 5, BAR)
            paint.box(painter, bar, BAR / 2, view.context.theme.accent)
        if number := view.hand.items[value].chosen:
            self._mark_chosen(painter, risen, number)

    def _mark_chosen(self, painter: QPainter, card: QRect, number: int) -> None:
        """Put its number on a disc, in the corner that the next card leaves in sight."""
        side = card.width() * 34 // 100
        disc = QRect(card.x() + side // 8, card.bottom() - side - side // 6, side, side)
        if self.view.spotlit:  # Its counter covers that corner.
            disc.moveTopRight(card.topRight() + QPoint(-side // 6, side // 6))
        font = QFont(paint.styled(self.view.font(), bold=True))
        font.setPixelSize(max(1, side * 2 // 3))
        paint.box(painter, disc, side / 2, INK, WHITE, 2)
        paint.text(painter, disc, str(number), font, WHITE)


class HandView(PlacedView[str]):
    """Cards that can be played are lifted. While it is `spotlit`, only the cursor's card shows."""

    mirrors = False  # Cards are printed to overlap one way.

    def __init__(self, context: Context, hand: HeldCards, art: CardArt) -> None:
        super().__init__(context, hand)
        self.hand, self.art = hand, art
        self.empty = ""  # the answer to an arrow key, while there are no cards
        self.step = self.lift = 0
        self.tallest = 0  # the most that a card may be
        self.spotlit = False
        self.absent: set[str] = set()  # in the air, or being dragged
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
        sunk = (0 if self.hand.is_playable(held) else self.lift for held in self.hand.rows)
        return [
            QRect(corner, card).translated(0, above + depth)
            for corner, depth in zip(corners, sunk, strict=True)
        ]

    def risen(self, place: QRect, card: str) -> QRect:
        """Return where a card is drawn. Its place stays, so that it does not leave the pointer."""
        return place.translated(0, -min(_RISE, place.y())) if self._rises(card) else QRect(place)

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
        ring, hand = QMargins() + paint.RING, self.hand
        return {
            (
                self.extent(place) + ring,
                (
                    hand.items[card].picture,
                    hand.items[card].chosen,
                    hand.is_playable(card),
                    self._rises(card),
                    self.step,
                    self.lift,
                ),
            )
            for card, place in zip(hand.rows, self.places, strict=True)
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
        return self.empty or super().when_empty()

    def _rises(self, card: str) -> bool:
        """Tell whether a card waits for a choice, or is under the pointer and can be played."""
        rows, item = self.hand.rows, self.hand.items[card]
        hovered = 0 <= self.hovered < len(rows) and rows[self.hovered] == card
        return item.chosen > 0 or (hovered and item.marked)

    def _draw_counter(self, painter: QPainter, card: QRect, row: int) -> None:
        words = f"{row + 1}/{len(self.hand.rows)}"
        playable = self.hand.is_playable(self.hand.current)
        light = self.spotlight()._replace(card=card)
        light.draw_counter(painter, words, self.font(), self.context.theme, playable=playable)

    def _light_arrow(self, step: int) -> None:
        if step != self._arrow:
            self._arrow = step
            self.viewport().update()

    def _cursor_moved(self) -> None:
        if self.spotlit:
            self.rearrange()
