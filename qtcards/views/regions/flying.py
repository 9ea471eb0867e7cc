"""The cards that fly over the play area."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QRect

from qtcards.table.journeys import Journey, Whereabouts
from qtcards.table.scene import Hand, Middle, Region, Seats
from qtcards.views.context import Context
from qtcards.views.regions import card_paint
from qtcards.views.regions.area import SceneArea
from qtcards.views.widgets.lists.placed_view import PlacedView
from qtcards.views.widgets.table.flights import Flight, Flights


class FlyingCards(QObject):
    """Shows journeys as flights, and keeps each card out of its new place until it has landed."""

    def __init__(self, context: Context, area: SceneArea) -> None:
        super().__init__(area)
        self._area = area
        self._before: dict[str | int, QRect] = {}
        self.flights = Flights(context, area)
        self.flights.landed.connect(self._landed)
        area.dragged.released.connect(self._send_back)

    def note_the_hand(self) -> None:
        """Remember where the cards lie, before they change."""
        self.flights.land()
        hand = self._area.hand
        corner = self.flights.place_of(hand, QRect()).topLeft()
        places = (place.translated(corner) for place in hand.places)
        self._before = dict(zip(self._area.cards.rows, places, strict=True))
        if card := self._area.dragged.card:
            self._before[card] = self._area.dragged.geometry()

    def show(self, journeys: Sequence[Journey]) -> None:
        """Send the cards of a step flying, which is on the table already."""
        flights = [
            self._flight(self._start(each.start), each.end, each.picture)._replace(delay=each.delay)
            for each in journeys
        ]
        if self.flights.launch(flights):
            ends = [each.end for each in journeys]
            self._area.middle.landing = {str(end.key) for end in ends if end.region is Middle}
            self._area.hand.absent |= {str(end.key) for end in ends if end.region is Hand}

    def _landed(self) -> None:
        middle, hand = self._area.middle, self._area.hand
        if middle.landing:
            middle.viewport().update()
        if hand.absent:
            hand.viewport().update()
        middle.landing, hand.absent = set(), {*filter(None, [self._area.dragged.card])}

    def _send_back(self) -> None:
        """Let a dragged card that was not played fly back to its place."""
        area = self._area
        if (card := area.dragged.card) in area.cards.rows:
            start, picture = partial(QRect, area.dragged.geometry()), area.cards.items[card].picture
            flight = self._flight(start, Whereabouts(Hand, card), picture)
            if self.flights.launch([flight._replace(duration=160)]):
                area.hand.absent = {card}

    def _flight(self, start: Callable[[], QRect], end: Whereabouts, picture: str) -> Flight:
        draw = partial(self._area.art.card, name=picture)
        return Flight(start, partial(self._place, end), draw, stays=end.region is not Seats)

    def _start(self, start: Whereabouts) -> Callable[[], QRect]:
        if start.region is Hand:
            return partial(QRect, self._before[start.key])
        return partial(self._place, start)

    def _place(self, at: Whereabouts) -> QRect:
        """Return where a card is now, or no place if that has gone from the table."""
        area = self._area
        lists: dict[type[Region], tuple[PlacedView[Any], Sequence[str | int]]] = {
            Hand: (area.hand, area.cards.rows),
            Middle: (area.middle, [item.key for item in area.middle.source.rows]),
            Seats: (area.seats, [sitter.seat for sitter in area.seats.source.rows]),
        }
        view, keys = lists[at.region]
        place = view.places[keys.index(at.key)] if at.key in keys else QRect()
        if at.region is Seats:
            height = place.height() * 3 // 4
            width = card_paint.width_for(height)
            place = QRect(place.x() + height // 2, place.y() + height // 6, width, height)
        return self.flights.place_of(view, view.seen(place))
