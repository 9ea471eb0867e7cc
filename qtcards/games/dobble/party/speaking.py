"""What Dobble for several players says. Only the viewer's own cards are read."""

from typing_extensions import override

from qtcards.decks.words import decks
from qtcards.dobble.party.places import Place
from qtcards.games.dobble.party import cards, page
from qtcards.games.dobble.party.showing import PartyShowing
from qtcards.games.dobble.party.words import events, modes, prompts, seats
from qtcards.games.dobble.words import play
from qtcards.storage import settings
from qtcards.table.commands import Button, Command
from qtcards.table.engine import Events
from qtcards.table.presenter import Cue, Display
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import tr


class PartySpeaking(PartyShowing):
    """Reads the cards as they turn, and answers questions."""

    scope = "dobble-together"

    def __init__(self, display: Display, preferences: settings.Settings) -> None:
        super().__init__(display, preferences)
        self._read: set[int | None] = set()  # the two cards that the listener has in mind

    @property
    @override
    def unspoken(self) -> bool:
        return False

    @property
    @override
    def stepping(self) -> bool:
        return self.view.rules.turns and super().stepping

    @override
    def offers_pause(self) -> bool:
        return self.seat.is_local

    @override
    def opening(self, *, resumed: bool) -> str:
        rules = self.view.rules
        stakes = recital([modes.stakes(rules)])
        if resumed:
            return stakes
        resting = decks.sitting_out(cards.resting_names(self.view))
        return sentences(stakes, resting, modes.how(rules.mode))

    @override
    def recap(self) -> str:
        return self._scores()

    @override
    def news(self, step: Events) -> str:
        full = self.settings[settings.DETAIL] == "full"
        return self.tell(step, self.view) if full else events.briefly(step, self.view)

    @override
    def where_we_are(self) -> str:
        return sentences(self.opening(resumed=True), self.banner()[0])

    @override
    def cues(self, step: Events) -> list[Cue]:
        names = {"dealt": "deal", "found": "play", "kept": "draw", "deck": "skip"}
        own = {"found": "right", "missed": "wrong"}
        cues = [
            Cue(name, self.pan_of(each.seat))
            for each in step
            if (name := (names | own if each.seat in self.people else names).get(each.kind))
        ]
        return cues + [Cue("win")] * bool(step and {*self.people} & {*self.view.winners})

    def turned_up(self) -> str:
        """Read whichever of the viewer's two cards is new to them."""
        view, aim = self.view, self.aim()
        if view.source is None or aim is None:
            return ""
        known = set() if self.settings[settings.DETAIL] == "full" else self._read
        new = [place for place in (view.source, aim) if view.top(place).card not in known]
        self._read = {view.top(place).card for place in (view.source, aim)}
        first = prompts.your_turn() if view.rules.turns else "" if new else prompts.go()
        return sentences(first, *map(self.reading, new))

    def reading(self, place: Place) -> str:
        """Read a card."""
        names = (each.look.said for each in cards.laid_out(self.view, self.view.top(place)))
        return seats.reading(seats.place(self.view, place), names)

    def aim_at(self, place: Place) -> None:
        """Have the viewer aim at one of their cards."""
        if self.view.seat is not None:
            self._aims[self.view.seat] = place

    def no_reading(self) -> str:
        """Say why the viewer's cards cannot be read now."""
        view = self.view
        seen = view.source and view.top(view.source).card is not None and not self.paused
        return "" if seen else self.no_cards() or self.banner()[0]

    @Command(
        "C",
        # i18n: Table menu of Dobble together, and a button: reads the card that must be matched.
        lambda: tr("Read the card to match"),
        "say",
        no_reading,
        button=Button(shown=lambda self: self.view.seat is not None, icon="speaker"),
    )
    def _source(self) -> None:
        self._say_card(self.view.source)

    @Command(
        "D",
        # i18n: Table menu of Dobble together, and a button: reads the card on which you pick.
        lambda: tr("Read the card to pick on"),
        "say",
        no_reading,
        button=Button(shown=lambda self: self.view.seat is not None, icon="speaker"),
    )
    def _target(self) -> None:
        self._say_card(self.aim())

    @Command(
        "X",
        # i18n: Table menu of Dobble together: moves on, where there are several cards to pick on.
        lambda: tr("Next card"),
        "say",
        no_reading,
        when=lambda self: self.view.targets[1:],
    )
    def next_card(self, seat: int | None = None) -> None:
        """Aim at the next of a seat's cards, and read it if that seat is the viewer's."""
        view, aim = self.view_of(seat), self.aim(seat)
        if view.seat is not None and aim:
            after = view.targets[(view.targets.index(aim) + 1) % len(view.targets)]
            self._aim_at(after, view.seat)

    @override
    def choose(self, key: str) -> None:
        """Aim at one of the viewer's cards."""
        for place in self.view.targets:
            if page.place_key(place) == key and self.view.seat is not None:
                self._aim_at(place, self.view.seat)

    @Command("E", lambda: tr("Cards left"), "say")
    def _left(self) -> None:
        self.answer(play.cards_left(self.view.left))

    # i18n: Table menu of Dobble together, under "Say".
    @Command("S", lambda: tr("Everyone's cards"), "say")
    def _score(self) -> None:
        self.answer(self._scores())

    # i18n: Table menu of Dobble together, under "Say": when each player's cards turn up.
    @Command("W", lambda: tr("Everyone's waits"), "say", when=lambda self: any(self.view.waits))
    def _waits(self) -> None:
        self.answer(seats.waits(self.view, self._label))

    def _aim_at(self, place: Place, seat: int) -> None:
        self._aims[seat] = place
        self.display.refresh()
        if seat == self.view.seat and not self.no_reading():
            self._say_card(place)

    def _say_card(self, place: Place | None) -> None:
        view = self.view
        if place and view.source:
            self._read = {view.top(view.source).card, view.top(self.aim() or place).card}
            self.display.say(self.reading(place))

    def _scores(self) -> str:
        return sentences(recital(each.spoken for each in self.standings()), seats.deck(self.view))
