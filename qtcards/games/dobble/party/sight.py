"""What the people at one screen can see, and where each of them may pick."""

from typing import NamedTuple

from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import Move
from qtcards.dobble.party.places import MIDDLE, Place
from qtcards.dobble.party.view import Top, View
from qtcards.games.dobble.party.controls import MOST_PEOPLE
from qtcards.games.dobble.party.local import OneScreen
from qtcards.table.seat import Seat


class Sight(NamedTuple):
    """`chosen` is the card that the viewer last aimed at. A `seat` of `None` is the viewer's."""

    seat: Seat[Game, View, Move]
    paused: bool
    chosen: Place | None

    @property
    def view(self) -> View:
        """What the viewer can see."""
        return self.seat.view

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of those who play at this screen."""
        if isinstance(self.seat, OneScreen):
            return tuple(seat for seat, level in enumerate(self.view.levels) if level is None)
        return () if self.view.seat is None else (self.view.seat,)

    @property
    def aim(self) -> Place | None:
        """The card that is read out and counted: at first, that of whoever has fewest."""
        view = self.view
        if self.chosen in view.targets:
            return self.chosen
        return view.best_target() if view.targets else None

    def view_of(self, seat: int | None) -> View:
        """Return what one of the `people` can see."""
        if seat is not None and isinstance(self.seat, OneScreen):
            return self.seat.view_of(seat)
        return self.view

    def reach(self, seat: int | None) -> tuple[Place, ...]:
        """List where a seat may pick. Among several cards, it must show which one matches."""
        view = self.view_of(seat)
        if view.state != "picking" or self.paused or view.source is None:
            return ()
        return view.targets if view.targets[1:] else (view.source, *view.targets)

    def top(self, place: Place) -> Top:
        """Return a pile. It is face up once it has turned for anyone at this screen."""
        seats, hidden = [*self.people], Top(place, self.view.top(place).height)
        if place.kind == "seat" and self.view.rules.mode in ("tower", "well"):
            seats.append(place.number)  # It may be a computer's own card.
        tops = (view.top(place) for view in (self.view, *map(self.view_of, seats)))
        return hidden if self.paused else next((it for it in tops if it.card is not None), hidden)

    def on_the_felt(self) -> tuple[Place | None, list[Place]]:
        """Return the place in the centre, and those round it that matter to the people here."""
        view, people = self.view, self.people
        others = [top.place for top in view.tops if top.place != MIDDLE]
        own = [place for place in others if place.kind == "seat" and place.number in people]
        if view.rules.mode == "potato" and len(own) == 1:
            return own[0], [place for place in others if place not in own]
        if view.rules.mode == "potato":
            return None, others
        if not people:  # A card of The Well is the next in the middle, so it stays face down.
            few = len(others) <= MOST_PEOPLE and view.rules.mode != "well"
            return MIDDLE, others if few or view.rules.mode == "grab" else []
        if view.rules.mode in ("tower", "well"):
            return MIDDLE, others if people[1:] and len(others) <= MOST_PEOPLE else own
        return MIDDLE, [place for place in others if people[1:] or place not in own]
