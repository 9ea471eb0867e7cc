"""Dobble for several players as it is played: in a window, at one screen, or on a phone."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from time import monotonic

from typing_extensions import override

from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import IllegalMove, Introduce, SetWait
from qtcards.dobble.party.places import Place
from qtcards.games.dobble.party import paces, page
from qtcards.games.dobble.party.late import LatePicks
from qtcards.games.dobble.party.local import OneScreen
from qtcards.games.dobble.party.speaking import PartySpeaking
from qtcards.games.dobble.party.words import prompts, refusals
from qtcards.games.dobble.words import play as solo
from qtcards.storage.settings import Settings
from qtcards.table.clock import Clock
from qtcards.table.engine import Events
from qtcards.table.presenter import Cue, Display
from qtcards.table.seat import Seat, only_person
from qtcards.words.phrasing import sentences


class PartyPresenter(PartySpeaking):
    """One for a screen, however many play there. Where a `seat` is left out, it is the viewer's."""

    picks_pictures = True

    def __init__(self, display: Display, preferences: Settings) -> None:
        super().__init__(display, preferences)
        self.now: Callable[[], float] = monotonic
        self._settings_of: Callable[[int], Settings | None] = lambda _seat: preferences
        self._timed, self._shown_at, self._heard_at = "", 0.0, 0.0
        self._late = LatePicks()

    def start(
        self,
        game: Game,
        clock: Clock,
        heard: int | None = None,
        settings_of: Callable[[int], Settings | None] | None = None,
        waits: Mapping[int, float] | None = None,
    ) -> None:
        """Play a game at this screen. Each person's pace is kept in their `settings_of`."""
        if old := getattr(self, "seat", None):
            self._keep_paces()
            old.hold("closed", held=True)
        heard = only_person(game) if heard is None else heard
        self._settings_of = settings_of or {heard: self.settings}.get
        for seat, level in enumerate(game.levels):
            own = None if level else self._settings_of(seat)
            if own and (pace := paces.recall(own, self.engine.view(game, seat))):
                with suppress(IllegalMove):
                    game = game.play(Introduce(seat, pace))
        self.sit(OneScreen(self.engine, game, self, clock, heard, waits or {}))

    def set_wait(self, seat: int, seconds: float | None) -> None:
        """Set a seat's wait by hand at this screen, or leave it to the game again."""
        if isinstance(self.seat, OneScreen) and not self.view.over:
            self.seat.match.order(SetWait(seat, seconds))

    def seconds_until_up(self, seat: int | None = None) -> float | None:
        """Return how long it is until the cards turn up for one of the `people`."""
        view = self.view_of(seat)
        if view.seat is None or view.state not in ("waiting", "locked"):
            return None
        if isinstance(self.seat, OneScreen):
            return max(0, self.seat.game.racers[view.seat].up_at - self.seat.match.time)
        return max(0, view.up_in - (self.now() - self._heard_at))

    # What the table tells

    @override
    def sit(self, seat: Seat, greeting: str = "") -> None:
        self._timed, self._read, self._aims = "", set(), {}
        self._last = seat.history(1)[-1]
        self._late = LatePicks()
        super().sit(seat, greeting)
        view = self.view
        unknown = view.pace and not (view.pace.weight or view.over or view.rules.turns)
        if unknown and not seat.is_local and (pace := paces.recall(self.settings, view)):
            assert view.seat is not None
            self.make(Introduce(view.seat, pace))

    @override
    def happened(self, events: Events, *, viewer_changed: bool = False) -> None:
        if events or self._turns_up():
            self._last = events or self._last
            super().happened(events)
        else:
            self._take_in()
            self.display.refresh()

    @override
    def noted(self, said: str, line: Callable[[], str] | None = None) -> None:
        if said or line:
            super().noted(said, line)
        self.happened(())

    @override
    def follow(self, events: Events, *news: str, fresh: bool) -> None:
        view, turned = self.view, self._turns_up()
        self._take_in()
        if turned:
            then = self.turned_up()
        else:
            then = prompts.whose_turn(view) if view.rules.turns and self.shares_screen() else ""
        super().follow(events, *news, then, fresh=fresh)
        if turned:
            self._shown_at = self.now()
            self.display.play(*[Cue("turn")] * (not events))
        # A write to the disk for each card would hold up the next one.
        if view.over or (view.race % 8 == 0 and any(each.kind == "found" for each in events)):
            self._keep_paces()

    @override
    def message(self, *news: str) -> str:
        return sentences(*news)

    @override
    def holds_changed(self) -> None:
        super().holds_changed()
        self._keep_paces()

    # What the players do

    def pick(self, place: Place, picture: int, seat: int | None = None) -> None:
        """Say that a picture on the card at `place` is the match."""
        view = self.view_of(seat)
        heard, places = view.seat == self.view.seat, self._places(view)
        if self.paused and heard:
            self.may_move("", legal=False)
        elif place not in places or picture not in view.top(place).pictures:
            if heard:
                self.display.answer(self.no_cards() or refusals.cannot_pick(view, place))
        elif self._late.excuses(view, place, picture, self.now()):
            self.refuse(refusals.gone())
        elif not heard or self.confirmed(self.name_of(picture), self.showing):
            took = self.now() - self._shown_at if self.looked is None else self.looked
            target = place if place in view.targets else view.targets[0]
            self.make(view.pick(target, picture, None if self.seat.is_local else took))

    def pick_nth(self, index: int, seat: int | None = None, place: Place | None = None) -> None:
        """Pick a picture by its place in the reading, from 0; by default on the card of `aim`."""
        view, place = self.view_of(seat), place or self.aim(seat)
        pictures = view.top(place).pictures if place else ()
        if place and index < len(pictures):
            self.pick(place, pictures[index], seat)
        elif view.seat == self.view.seat:
            self.answer(self.no_reading() or solo.no_such_place(len(pictures), hinted=False))

    @override
    def can_play(self) -> bool:
        return self.view.state == "picking"

    @override
    def play(self) -> None:
        """Pick the picture under the cursor, given as a key of the hand or with its place."""
        match self.display.current():
            case (Place() as place, int(picture)):
                self.pick(place, picture)
            case str(key) if key:
                self.tap(key)
            case _:
                self.answer(self.banner()[0])

    @override
    def tap(self, key: str) -> None:
        view = self.view
        for top in view.tops:
            for picture in top.pictures:
                if page.pick_key(view, top, picture) == key:
                    return self.pick(top.place, picture)
        return self.answer(refusals.gone() if self.can_play() else self.banner()[0])

    @override
    def refuse(self, why: str) -> None:
        """Pass over a pick that came just too late: the news has been told, and a card is read."""
        if why != refusals.gone():
            super().refuse(why)

    def _take_in(self) -> None:
        self._timed, self._heard_at = self.showing, self.now()
        self._late.note(map(self.view_of, self.people), self._heard_at)

    def _turns_up(self) -> bool:
        return self.showing not in ("", self._timed)

    def _keep_paces(self) -> None:
        for seat in self.people:
            if own := self._settings_of(seat):
                paces.keep(own, self.view_of(seat))
