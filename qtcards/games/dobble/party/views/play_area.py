"""The felt while Dobble is played together: the cards, the players, the news and the buttons."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QEvent, QRect, Signal
from PySide6.QtWidgets import QWidget

from qtcards.access.commands import Commands
from qtcards.dobble.party.places import MIDDLE, Place
from qtcards.dobble.party.rules import PLAYERS
from qtcards.games.dobble.cards import Placed
from qtcards.games.dobble.models.items import RacedCardModel
from qtcards.games.dobble.party.cards import Shown, laid_out
from qtcards.games.dobble.party.controls import MOST_PEOPLE
from qtcards.games.dobble.party.local import OneScreen
from qtcards.games.dobble.party.presenter import PartyPresenter
from qtcards.games.dobble.party.views.arrangement import Parts, arrange
from qtcards.games.dobble.party.views.card import PartyCard
from qtcards.games.dobble.party.views.plates import Plates
from qtcards.games.dobble.party.words import controls as words
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.labels import Banner, grows_downward
from qtcards.views.widgets.table.command_row import CommandRow

_MOVING: Final = (QEvent.Type.Resize, QEvent.Type.FontChange, QEvent.Type.LayoutRequest)


class PartyArea(QWidget):
    """Has no layout, so a new card neither lays out nor repaints the rest of the table.

    `cards` are those on the felt, by their places. `touched` gives a place and a picture.
    """

    touched = Signal(object, int)
    stepped = Signal(int)

    def __init__(
        self, context: Context, presenter: PartyPresenter, commands: Commands, banner: Banner
    ) -> None:
        super().__init__()
        self._presenter, self._banner = presenter, banner
        self.plates = Plates(context)
        self.spare = [
            PartyCard(context, RacedCardModel(self, partial(self._label, number)))
            for number in range(PLAYERS[-1] + 1)
        ]
        self.row = CommandRow(context, commands)
        self.cards: dict[Place, PartyCard] = {}
        self._centre: Place | None = None
        self._order: list[int] = []  # of the seats
        parts: list[QWidget] = [self.plates, *self.spare, banner, self.row]
        for part in parts:
            part.setParent(self)
        for card in self.spare:
            card.touched.connect(partial(self._touch, card))
            card.stepped.connect(self.stepped)
        grows_downward(self)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Ask for the least that can be played on."""
        return 7 * paint.TARGET

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Place the parts for a new size, or a new size of text."""
        if event.type() in _MOVING:
            self.place_parts()
        return super().event(event)

    def lay_cards(self) -> None:
        """Put the cards on the felt that matter to those at this screen."""
        centre, around = self._wanted()
        places, seats = [*around, *filter(None, [centre])], len(self._presenter.view.players)
        if (places, centre, seats) != ([*self.cards], self._centre, len(self._order)):
            self.cards = dict(zip(places, self.spare, strict=False))
            self._centre, self._order = centre, [*range(seats)]
            for number, card in enumerate(self.spare):
                card.source.reset([])
                card.setVisible(number < len(places))
            self.place_parts()

    def show_cards(self, cards: Sequence[Shown]) -> None:
        """Turn the cards as the game has them. While it is held at this screen, all are covered."""
        hidden = self._presenter.seat.is_local and bool(self._presenter.holds)
        for shown in cards:
            if card := self.cards.get(shown.place):
                card.show_pile(shown, covered=hidden or not shown.pictures)

    def rank(self, seats: list[int]) -> None:
        """Put the plates that have no card in another order."""
        if seats != self._order:
            self._order = seats
            self.place_parts()

    def prepare_next(self) -> None:
        """Render the cards that a find can bring, so that showing them takes no time."""
        seat = self._presenter.seat
        for top in seat.coming() if isinstance(seat, OneScreen) else ():
            if card := self.cards.get(top.place):
                card.prepare(laid_out(seat.view, top))

    def place_parts(self) -> None:
        """Share out the felt."""
        if not self.cards:
            return
        width, em, centre = self.width(), paint.em(self), self._centre
        buttons = self.row.heightForWidth(width)
        around = [place for place in self.cards if place != centre]
        attached = [*filter(None, [centre]), *around] if around[1:] or self._shared else []
        seats = [place.number for place in attached if place.kind == "seat"]
        loose = [seat for seat in self._order if seat not in seats]
        own_plate, plates = centre in attached and centre != MIDDLE, len(seats) > 1
        parts = Parts(centre is not None, own_plate, len(around), plates, len(loose))
        found = arrange(self.rect().adjusted(0, 0, 0, -buttons), em, parts)
        places = dict(zip([*around, centre], [*found.around, found.centre], strict=True))
        caption = em * 3 // 2 if len(around) == 1 and self.height() > 30 * em and not plates else 0
        for place, card in self.cards.items():
            card.setGeometry(places[place].adjusted(caption // 2, 0, -caption // 2, 0))
        self._banner.set_room(found.banner.height())
        self._banner.setGeometry(found.banner)
        self.row.setGeometry(QRect(0, self.height() - buttons, width, buttons))
        spots = dict(zip([*seats, *loose], found.plates, strict=True))
        self.plates.setGeometry(self.rect())
        if (spots, found.heading) != (self.plates.spots, self.plates.heading):
            self.plates.spots, self.plates.heading = spots, found.heading
            self.plates.rearrange()

    def rect_of(self, place: Place) -> QRect:
        """Return where a card lies; for a player whose card is not on the felt, their plate."""
        if card := self.cards.get(place):
            return card.disc().translated(card.pos())
        plate = self.plates.spots.get(place.number, QRect()) if place.kind == "seat" else QRect()
        return QRect(plate.x(), plate.y(), plate.height(), plate.height())

    @property
    def _shared(self) -> bool:
        return bool(self._presenter.people[1:])

    def _wanted(self) -> tuple[Place | None, list[Place]]:
        view, people = self._presenter.view, self._presenter.people
        others = [top.place for top in view.tops if top.place != MIDDLE]
        own = [place for place in others if place.kind == "seat" and place.number in people]
        if view.rules.mode == "potato" and len(own) == 1:
            return own[0], [place for place in others if place not in own]
        if view.rules.mode == "potato":
            return None, others
        if not people:
            return MIDDLE, []
        if view.rules.mode in ("tower", "well"):
            return MIDDLE, others if self._shared and len(others) <= MOST_PEOPLE else own
        return MIDDLE, [place for place in others if self._shared or place not in own]

    def _label(self, number: int, placed: Placed) -> str:
        """Name a picture only once the listener may see it, whoever else can."""
        card, view = self.spare[number], self._presenter.view
        place = next((place for place, each in self.cards.items() if each is card), None)
        if place and view.top(place).card is not None and not card.covered:
            return placed.look.said
        own = card.covered or place in (view.source, *view.targets)
        return words.face_down() if own else words.not_yours()

    def _touch(self, card: PartyCard, row: int) -> None:
        place = next(place for place, each in self.cards.items() if each is card)
        self.touched.emit(place, -1 if row < 0 or card.covered else card.source.rows[row].number)
