"""The table of several players as data: the cards, each player's plate, and their cursors."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Final

from qtcards.art.faces import Face, faces_of
from qtcards.decks.sharing import sets
from qtcards.decks.words import decks
from qtcards.dobble.party.moves import Event
from qtcards.dobble.party.places import MIDDLE, Place
from qtcards.dobble.party.view import View
from qtcards.games.dobble.party import page
from qtcards.games.dobble.party.cards import deal_of, laid_out
from qtcards.games.dobble.party.controls import DIGITS
from qtcards.games.dobble.party.people import People
from qtcards.games.dobble.party.sight import Sight
from qtcards.games.dobble.party.words import controls as words
from qtcards.games.dobble.party.words import events, modes, prompts, seats
from qtcards.table.round_cards import Countdown, Mark, Plate, RoundCard, RoundCards, Throw
from qtcards.table.scene import SeatSummary, Tableau
from qtcards.words import phrasing, players
from qtcards.words.phrasing import commas
from qtcards.words.round_cards import face_down
from qtcards.words.translator import tr, trc, trn

# Each goes with a face, so nothing rests on telling them apart.
_COLOURS: Final = ("#FFB000", "#3DB2FF", "#FF6FB5", "#8BE04E")


@dataclass(frozen=True)
class FeltFacts:
    """All that a description rests on. `found` is the last find, and `last` the last step."""

    sight: Sight
    people: People
    tile: Callable[[int], SeatSummary]
    countdowns: Mapping[int, Countdown]
    found: Event | None
    last: tuple[Event, ...]
    deck_clock: Countdown | None = None

    def describe(self, *, covered: bool) -> RoundCards:
        """Describe the table."""
        sight, view = self.sight, self.sight.view
        centre, around = sight.on_the_felt()
        felt = {place: self._card(place) for place in (*around, centre) if place}
        own = [view.source, *view.targets] if view.targets else [centre or MIDDLE, *around]
        crowded = bool(sight.people[1:])
        wait = None if view.seat is None else self.countdowns.get(view.seat)
        return RoundCards(
            modes.name(view.rules.mode),
            modes.goal(view.rules),
            [felt[place] for place in own if place and place in felt and felt[place].height],
            page.finest(view),
            events.tell(self.last, view, by_name=crowded),
            page.picture_of(view, self.last),
            wait.seconds if wait and wait.whole >= 1 else None,
            view.rules.size,
            seats.to_go(view),
            [*felt.values()],
            page.place_key(centre) if centre else "",
            [*map(self._plate, self._seats())],
            crowded=crowded,
            own_mark=self._mark(view.seat or 0) if crowded and view.state == "picking" else None,
            covered=covered,
            rival=_rival(view, self.deck_clock),
            turn=_turn(view),
            own_turn=view.rules.turns and view.state == "picking",
        )

    def _card(self, place: Place) -> RoundCard:
        sight, view, top = self.sight, self.sight.view, self.sight.top(place)
        deal = deal_of(view)
        spots = [
            deal.spot(it, page.pick_key(view, top, it.number), page.drawing_of(view, it.picture))
            for it in laid_out(view, top)
        ]
        if view.top(place).card is None:  # Name a picture only once the listener may see it.
            # i18n: Spoken in place of a picture on a card that only another player must match.
            not_yours = trc("picture", "Not in your match")
            label = face_down() if place in (view.source, *view.targets) else not_yours
            spots = [spot._replace(label=label) for spot in spots]
        label = seats.place(view, place)
        owner = place.number if place.kind == "seat" else None
        card = RoundCard(
            page.place_key(place),
            label,
            label if owner is None else players.names(view.players)[owner],
            "" if place.kind == "around" else trn("{n} card", "{n} cards", top.height),
            top.height,
            spots,
            owner,
            aimed=place == sight.aim,
            number=top.card,
            in_reach=any(place in sight.reach(seat) for seat in sight.people),
            countdown=self._countdown_on(place),
        )
        return self._with_cursors(card, place)

    def _with_cursors(self, card: RoundCard, place: Place) -> RoundCard:
        for seat, picker in self.people.pickers.items():
            choices = [each.place for each in picker.cards]
            if place not in choices:
                continue
            if picker.seated.controls == "digits" and picker.row is None:
                card = card._replace(digit=DIGITS[choices.index(place)])
            elif picker.place == place and picker.seated.controls == "digits":
                card = card._replace(digits=DIGITS)
            elif picker.place == place:
                card = card._replace(marks=(*card.marks, self._mark(seat, picker.row)))
        return card

    def _countdown_on(self, place: Place) -> Countdown | None:
        """Put a wait on its player's own card, or the shortest on the card that all must match."""
        mode = self.sight.view.rules.mode
        if self.sight.paused:
            return None
        if place.kind == "seat" and mode != "gift":
            return self.countdowns.get(place.number)
        shared = place == MIDDLE and (mode in ("gift", "grab") or not self.sight.people[1:])
        return min(self.countdowns.values(), default=None) if shared else None

    def _mark(self, seat: int, row: int | None = None) -> Mark:
        colour = _COLOURS[self.sight.people.index(seat)]
        view = self.sight.view
        return Mark(row, faces_of(view.players, view.levels)[seat], colour)

    def _seats(self) -> list[int]:
        """List the seats in their order; for a watcher, by their standing."""
        view, everyone = self.sight.view, range(len(self.sight.view.players))
        if self.sight.people or view.rules.mode == "potato":
            return [*everyone]
        return sorted(everyone, key=view.scores.__getitem__, reverse=view.rules.most_wins)

    def _plate(self, seat: int) -> Plate:
        view, people, tile = self.sight.view, self.sight.people, self.tile(seat)
        picture = self.found.picture if self.found and self.found.seat == seat else None
        marked = tile.marked if view.rules.turns else picture is not None
        return Plate(
            seat,
            faces_of(view.players, view.levels)[seat],
            tile.name,
            tile.notes[0],
            str(view.scores[seat]),
            commas(tile.notes[1:]),
            self._hint(seat),
            tile.spoken,
            marked or seat == self.people.touching,
            self._mark(seat).colour if seat in people and people[1:] else "",
            None if picture is None else deal_of(view).alone(picture),
            self.countdowns.get(seat),
        )

    def _hint(self, seat: int) -> tuple[str, ...]:
        view = self.sight.view
        if level := view.levels[seat]:
            return players.occupant(level), players.level_name(level)
        if not self.sight.people[1:] and seat not in self.people.pickers:
            return ()
        return (words.hint(self.people.seated[seat], view.rules.size, self.people.name_switch),)


def throw_of(view: View, found: Event) -> Throw:
    """Return where a find took a card from, and where to."""
    assert found.seat is not None
    assert found.place is not None
    own, mode = Place("seat", found.seat), view.rules.mode
    if mode in ("well", "grab"):
        start, end = found.place, MIDDLE if mode == "well" else own
    else:
        start, end = own if mode == "potato" else MIDDLE, found.place
    seat = end.number if end.kind == "seat" else None
    return Throw(page.place_key(start), page.place_key(end), seat)


def tableau(view: View, *, local: bool) -> Tableau:
    """Describe a result's picture. A deck's name is not sent to a table's guests."""
    key = view.rules.pictures
    if not sets.is_own(key):
        name = decks.set_names()[key]
    elif local:
        name = shared.name if (shared := sets.shared_as(key)) else tr("Your pictures")
    else:
        # i18n: Stands for the name of a deck that the host of a shared table has made.
        name = tr("The host's own")
    specimen = deal_of(view).specimen(name, partial(page.drawing_of, view))
    return Tableau(podium=_podium(view), deck=specimen, rival=_rival(view, None))


def _podium(view: View) -> list[tuple[Face, int]]:
    """List every face with its place. A team all comes first, or else has no place."""
    sign = 0 if view.rules.team else 1 if view.rules.most_wins else -1
    ahead = [sum(sign * other > sign * own for other in view.scores) for own in view.scores]
    places = [count + 1 if view.winners else 0 for count in ahead]
    return sorted(
        zip(faces_of(view.players, view.levels), places, strict=True), key=lambda each: each[1]
    )


def _rival(view: View, clock: Countdown | None) -> Plate | None:
    if not view.rules.team:
        return None
    # i18n: On the deck's plate in a game as a team: its points, of those with which it wins.
    figure = tr("{points}/{goal}", points=view.deck_points, goal=view.deck_goal)
    plate = Plate(-1, None, tr("Deck"), figure, figure, "", (), seats.deck(view))
    if clock is None:
        return plate
    time = phrasing.seconds(ceil(clock.seconds))
    # i18n: On the deck's plate in a game as a team. {time} is "12 seconds". Keep it short.
    return plate._replace(controls=(tr("Scores in {time}", time=time), time), countdown=clock)


def _turn(view: View) -> str:
    own = view.rules.turns and view.state == "picking"
    return tr("Your turn.") if own else prompts.whose_turn(view)
