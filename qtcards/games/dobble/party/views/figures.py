"""What the felt shows of each player: their plate, their cursor, and the wait for their cards."""

from math import ceil
from typing import Final

from PySide6.QtCore import QObject, QTimer

from qtcards.access.presses import name_of_switch
from qtcards.art.faces import faces_of
from qtcards.dobble.party.places import Place
from qtcards.games.dobble.cards import Placed
from qtcards.games.dobble.party.controls import DIGITS
from qtcards.games.dobble.party.people import People
from qtcards.games.dobble.party.presenter import PartyPresenter
from qtcards.games.dobble.party.views.card import Countdown, Mark
from qtcards.games.dobble.party.views.plates import Plate
from qtcards.games.dobble.party.views.play_area import PartyArea
from qtcards.games.dobble.party.words import controls as words
from qtcards.games.dobble.party.words import seats
from qtcards.words import players
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr

# Each goes with a face, so nothing rests on telling them apart.
_COLOURS: Final = ("#FFB000", "#3DB2FF", "#FF6FB5", "#8BE04E")
_TICK_MS: Final = 60


class Figures(QObject):
    """`found` is the last seat to win a card, with the picture."""

    def __init__(self, area: PartyArea, presenter: PartyPresenter, people: People) -> None:
        super().__init__(area)
        self._area, self._presenter, self._people = area, presenter, people
        self.found: dict[int | None, Placed | None] = {}
        self._waits: dict[int, float] = {}  # the whole of each wait that is running
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)

    def show(self) -> None:
        """Bring all of it up to date."""
        countdowns = self._countdowns()
        self._show_plates(countdowns)
        self._show_countdowns(countdowns)
        self.show_cursors()
        running = countdowns and not (self._presenter.holds and self._presenter.seat.is_local)
        self._timer.start() if running else self._timer.stop()

    def show_cursors(self) -> None:
        """Put each cursor where it is. The window's own is marked too, if others play here."""
        presenter, cards = self._presenter, self._area.cards
        view, marks = presenter.view, {place: list[Mark]() for place in cards}
        numbered: Place | None = None
        digits: dict[Place, str] = {}
        for seat, picker in self._people.pickers.items():
            if not (picker.cards and picker.place):
                continue
            if picker.seated.controls != "digits":
                marks[picker.place].append(self._mark(seat, picker.row))
            elif picker.row is None:
                digits = {each.place: n for each, n in zip(picker.cards, DIGITS, strict=False)}
            else:
                numbered = picker.place
        for place, card in cards.items():
            if presenter.people[1:] and card.hasFocus() and view.state == "picking":
                marks[place].append(self._mark(view.seat or 0, card.currentIndex().row()))
            card.show_cursors(marks[place], digits.get(place, ""), numbered=place == numbered)

    def _tick(self) -> None:
        countdowns = self._countdowns()
        self._show_countdowns(countdowns)
        plates = self._area.plates
        # Nothing that a screen reader reads has changed, so the model sends no signal.
        plates.source.rows = [
            it._replace(countdown=countdowns.get(it.seat)) for it in plates.source.rows
        ]
        plates.show_changes()

    def _countdowns(self) -> dict[int, Countdown]:
        presenter, found = self._presenter, {}
        for seat in presenter.people:
            if (left := presenter.seconds_until_up(seat)) is not None:
                left, state = max(0.01, left), presenter.view.states[seat]
                whole = self._waits[seat] = max(left, self._waits.get(seat, 0))
                if not self._area.plates.context.moves:
                    left = min(whole, ceil(left))
                found[seat] = Countdown(left, 1 - left / whole, state == "locked")
            else:
                self._waits.pop(seat, None)
        return found

    def _show_countdowns(self, countdowns: dict[int, Countdown]) -> None:
        """Put a wait on its player's own card, or the shortest on the card that all must match."""
        presenter, own = (
            self._presenter,
            {Place("seat", seat): it for seat, it in countdowns.items()},
        )
        first = min(countdowns.values(), default=None)
        alone = presenter.view.rules.mode in ("gift", "grab") or not presenter.people[1:]
        for place, card in self._area.cards.items():
            shared = first if place.kind == "middle" and (alone or not own) else None
            mine = None if presenter.view.rules.mode == "gift" else own.get(place)
            card.show_countdown(None if presenter.paused else mine or shared)

    def _mark(self, seat: int, row: int | None) -> Mark:
        place = self._presenter.people.index(seat)
        return Mark(row, faces_of(self._presenter.view.players)[seat], _COLOURS[place], place)

    def _show_plates(self, countdowns: dict[int, Countdown]) -> None:
        presenter, plates = self._presenter, self._area.plates
        view, faces = presenter.view, faces_of(presenter.view.players)
        ranked = sorted(
            range(len(faces)), key=view.scores.__getitem__, reverse=view.rules.most_wins
        )
        if standings := not presenter.people and view.rules.mode != "potato":
            self._area.rank(ranked)
        rows = []
        for seat in ranked if standings else range(len(faces)):
            tile, touching = presenter.tile(seat), seat == self._people.touching
            with_cursor = seat in presenter.people and presenter.people[1:]
            rows.append(
                Plate(
                    seat,
                    faces[seat],
                    tile.name,
                    tile.notes[0],
                    str(view.scores[seat]),
                    commas(tile.notes[1:]),
                    self._hint(seat),
                    tile.spoken,
                    touching or (tile.marked if view.rules.turns else seat in self.found),
                    self._mark(seat, None).colour if with_cursor else "",
                    self.found.get(seat),
                    countdowns.get(seat),
                )
            )
        progress = seats.deck(view) or words.progress(view)
        plates.lines = presenter.title(), presenter.goal(), progress
        plates.setAccessibleName(tr("Players"))
        plates.source.refresh(rows)

    def _hint(self, seat: int) -> tuple[str, ...]:
        view = self._presenter.view
        if level := view.levels[seat]:
            return players.occupant(level), players.level_name(level)
        if not self._presenter.people[1:] and seat not in self._people.pickers:
            return ()
        return (words.hint(self._people.seated[seat], view.rules.size, name_of_switch),)
