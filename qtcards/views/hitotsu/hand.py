"""The hand: side by side, then overlapping, then in several rows."""

from math import ceil
from typing import Final

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter

from qtcards.hitotsu.cards import Card
from qtcards.models.hitotsu.items import Hand
from qtcards.views import paint
from qtcards.views.hitotsu import card_paint
from qtcards.views.room import Room
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.placed_view import PlacedView
from qtcards.words.hitotsu import answers

_EDGE: Final = paint.RING + 1
_GAP: Final = 10
_BAR: Final = 5


class CardDelegate(Delegate[Card]):
    """Draws a card; in a crowded hand only its top, as if it stood in a rack."""

    view: "HandView"

    def draw(self, painter: QPainter, rect: QRect, value: Card, *, focused: bool) -> None:
        """Draw one card, and a bar under it if it can be played."""
        whole = QRect(rect.topLeft(), QSize(rect.width(), card_paint.height_for(rect.width())))
        if whole.height() > rect.height():
            painter.setClipRect(rect)
            card_paint.card(painter, whole, value)
            painter.setClipping(False)
        else:
            card_paint.shadow(painter, whole)
            card_paint.card(painter, whole, value)
        if value in self.view.hand.playable:
            showing = min(rect.width(), self.view.step)
            below = rect.bottom() + min(self.view.lift, paint.RING + 3) - 1
            bar = QRect(rect.x() + showing // 5, below, showing * 3 // 5, _BAR)
            paint.box(painter, bar, _BAR / 2, self.view.room.theme.accent)


class HandView(PlacedView[Card]):
    """The viewer's cards. Those that can be played are lifted."""

    def __init__(self, room: Room, hand: Hand) -> None:
        super().__init__(room, hand)
        self.hand = hand
        self.step = self.lift = 0
        self.setSelectionModel(hand.cursor)
        self.setItemDelegate(CardDelegate(self))

    def heightForWidth(self, width: int) -> int:
        """Ask for one row of whole cards, or for the top of each card in several rows."""
        least = self._least_width()
        rows = ceil(len(self.hand.rows) / self._per_row(width, least))
        racks = rows * (max(paint.TARGET, least * 2 // 3) + _GAP + _BAR)
        return max(racks, card_paint.height_for(least) + 3 * _GAP) + _EDGE

    def arrange(self, size: QSize) -> list[QRect]:
        """Use the fewest rows in which enough of every card shows."""
        count = len(self.hand.rows)
        for rows in range(1, count + 1):
            row_height = (size.height() - _EDGE) // rows
            self.lift = min(22, max(_GAP - 2, row_height // 10))
            free = row_height - self.lift - _BAR - (2 if rows > 1 else _EDGE)
            largest = max(150, 6 * paint.em(self))
            width = max(self._least_width(), min(card_paint.width_for(free), largest))
            fitting = self._per_row(size.width(), width)
            if rows * fitting >= count:
                break
        per_row, height = ceil(count / rows), min(free, card_paint.height_for(width))
        self.step = min(width + _GAP, (size.width() - 2 * _EDGE - width) // max(1, per_row - 1))
        places = []
        for place, card in enumerate(self.hand.rows):
            row, column = divmod(place, per_row)
            left = (size.width() - width - self.step * (per_row - 1)) // 2 + self.step * column
            top = _EDGE + row * row_height + (free - height) // 2
            lowered = 0 if card in self.hand.playable else self.lift
            places.append(QRect(left, top + lowered, width, height))
        return places

    def draw_over(self, painter: QPainter) -> None:
        """Ring as much of the card with focus as shows, so that it hides no neighbour."""
        row = self.currentIndex().row()
        if not self.hasFocus() or row < 0:
            return
        showing = QRect(self.places[row])
        if row + 1 < len(self.places) and self.places[row + 1].x() > showing.x():
            showing.setWidth(min(showing.width(), self.step))
        paint.ring(painter, showing, card_paint.corner(self.places[row]))

    def when_empty(self) -> str:
        """Say that there are no cards."""
        return answers.hand(())

    def _least_width(self) -> int:
        return max(60, 4 * paint.em(self))

    def _per_row(self, room: int, width: int) -> int:
        return max(1, 1 + (room - 2 * _EDGE - width) // max(paint.TARGET, width * 2 // 5))
