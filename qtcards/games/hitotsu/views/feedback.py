"""How a move looks: the cards that fly. Also the tick of a card that can be played."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QObject, QRect
from PySide6.QtGui import QPainter

from qtcards import hitotsu
from qtcards.games.hitotsu.presenter import HitotsuPresenter
from qtcards.games.hitotsu.views import card_paint
from qtcards.games.hitotsu.views.play_area import HitotsuArea
from qtcards.hitotsu.cards import Card
from qtcards.hitotsu.events import Events
from qtcards.table.seat import Stage
from qtcards.views.context import Context
from qtcards.views.widgets.table.flights import Flight, Flights

_DEAL_MS: Final = 450  # from the first card of a deal to the last


def _draw_card(card: Card | None, painter: QPainter, rect: QRect) -> None:
    card_paint.card(painter, rect, card)


class Feedback(QObject):
    """Follows a table's steps."""

    def __init__(self, context: Context, presenter: HitotsuPresenter, area: HitotsuArea) -> None:
        super().__init__(area)
        self._context = context
        self._presenter = presenter
        self._area = area
        self._before: dict[Card, QRect] = {}
        self._moving = False
        self.flights = Flights(context, area)
        self.flights.landed.connect(self._landed)
        area.dragged.released.connect(self._send_back)
        area.cards.cursor.currentChanged.connect(self._tick)

    def note_the_hand(self) -> None:
        """Remember where the cards lie, before they change."""
        self.flights.land()
        self._moving = True
        hand = self._area.hand
        corner = self.flights.place_of(hand, QRect()).topLeft()
        places = (place.translated(corner) for place in hand.places)
        self._before = dict(zip(self._area.cards.rows, places, strict=True))
        if card := self._area.dragged.card:
            self._before[card] = self._area.dragged.geometry()

    def show(self, events: Events) -> None:
        """Send the cards of a step flying, which is on the table already."""
        self._moving = False
        if self._presenter.seat.stage is not Stage.PLAYING or self._area.hand.spotlit:
            return
        if self.flights.launch([flight for event in events for flight in self._flights(event)]):
            self._area.piles.landing = any(isinstance(event, hitotsu.Played) for event in events)
            dealt = any(isinstance(event, hitotsu.Dealt) for event in events)
            self._area.hand.absent |= set(self._area.cards.rows) - set(
                () if dealt else self._before
            )

    def _landed(self) -> None:
        piles, hand = self._area.piles, self._area.hand
        if piles.landing:
            piles.viewport().update()
        if hand.absent:
            hand.viewport().update()
        piles.landing, hand.absent = False, {*filter(None, [self._area.dragged.card])}

    def _send_back(self) -> None:
        """Let a dragged card that was not played fly back to its place."""
        card, origin = self._area.dragged.card, partial(QRect, self._area.dragged.geometry())
        if card in self._area.cards.rows:
            flight = Flight(origin, partial(self._in_hand, card), partial(_draw_card, card))
            if self.flights.launch([flight._replace(duration=160, stays=True)]):
                self._area.hand.absent = {card}

    def _tick(self) -> None:
        hand = self._area.cards
        if hand.current in hand.playable and not (self._moving or self._presenter.unspoken):
            self._context.sounds.play(("tick", 0))

    def _flights(self, event: hitotsu.Event) -> Iterator[Flight]:
        view, stock = self._presenter.view, partial(self._in_the_middle, 0)
        match event:
            case hitotsu.Played(seat, first, more=more):
                pile = partial(self._in_the_middle, 1)
                for place, card in enumerate((first, *more)):
                    origin = partial(QRect, self._before.get(card) or self._at_seat(seat))
                    yield Flight(origin, pile, partial(_draw_card, card), 60 * place, stays=True)
            case hitotsu.Drew(seat, count, _, cards):
                yield from self._send(stock, seat, cards or [None] * min(count, 6), 40)
            case hitotsu.Dealt():
                for seat, count in enumerate(view.counts):
                    dealt = view.hand if seat == view.seat else [None] * count
                    yield from self._send(stock, seat, dealt, _DEAL_MS // max(1, count), seat * 8)
            case hitotsu.Swapped(seat, other):
                yield from self._pass_hand(seat, other)
                yield from self._pass_hand(other, seat)
            case hitotsu.Rotated():
                for taker, giver in event.givers(len(view.players)).items():
                    yield from self._pass_hand(giver, taker)

    def _pass_hand(self, giver: int, taker: int) -> Iterator[Flight]:
        view = self._presenter.view
        cards = view.hand if taker == view.seat else [None] * min(view.counts[taker], 4)
        return self._send(partial(self._at_seat, giver), taker, cards, 30)

    def _send(
        self,
        origin: Callable[[], QRect],
        seat: int,
        cards: Sequence[Card | None],
        gap: int,
        wait: int = 0,
    ) -> Iterator[Flight]:
        for place, card in enumerate(cards):
            goal = partial(self._in_hand, card) if card else partial(self._at_seat, seat)
            delay = wait + min(_DEAL_MS, place * gap)
            yield Flight(origin, goal, partial(_draw_card, card), delay, stays=card is not None)

    def _in_the_middle(self, place: int) -> QRect:
        piles = self._area.piles
        return self.flights.place_of(piles, piles.seen(piles.places[place]))

    def _in_hand(self, card: Card) -> QRect:
        hand, rows = self._area.hand, self._area.cards.rows
        return (
            self.flights.place_of(hand, hand.places[rows.index(card)]) if card in rows else QRect()
        )

    def _at_seat(self, seat: int) -> QRect:
        seats = self._area.seats
        tile = seats.places[[each.seat for each in seats.source.rows].index(seat)]
        height = tile.height() * 3 // 4
        card = QRect(
            tile.x() + height // 2, tile.y() + height // 6, card_paint.width_for(height), height
        )
        return self.flights.place_of(seats, seats.seen(card))
