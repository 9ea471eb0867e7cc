"""Dobble as its player plays it: the commands, and what each step says."""

from functools import partial
from typing import Final

from typing_extensions import override

from qtcards import dobble
from qtcards.decks.words.names import for_a_list
from qtcards.games.dobble import guide
from qtcards.games.dobble.engine import HINT, DobbleEngine
from qtcards.games.dobble.listening import SpeedTest, reading_time
from qtcards.games.dobble.set_up import Round
from qtcards.games.dobble.showing import Showing, opening
from qtcards.games.dobble.words import guide as tips
from qtcards.games.dobble.words import listening, play
from qtcards.storage import settings
from qtcards.table.clock import Clock
from qtcards.table.commands import Button, Command
from qtcards.table.engine import Events, Move
from qtcards.table.lessons import Manual
from qtcards.table.match import Match, Owner
from qtcards.table.presenter import Cue
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import tr

_WARNINGS: Final = (60, 30, 10)  # seconds left
_SOUNDS: Final[dict[type, str]] = {
    dobble.Found: "right",
    dobble.Missed: "wrong",
    dobble.Lost: "play",
}


class DobblePresenter(Showing, Owner[dobble.Game, Move]):
    """Runs a match for one. The clock stands still before the start, and while it is held."""

    scope = "dobble"

    def deal(self, wanted: Round, clock: Clock) -> None:
        """Lay a new deck on the table, face down."""
        if self.started:
            self.match.hold("closed", held=True)
        self.round, game = wanted, dobble.start(wanted.rules, seed=wanted.seed)
        self.cards = wanted.cards()
        self._clock, self.match = clock, Match(DobbleEngine(), game, self, clock)
        self.started, self.waiting, self._turned, self._test = False, "", 0, None
        self.holds -= {"pause", "pictures"}
        self._warnings = [left for left in _WARNINGS if 2 * left <= (game.rules.seconds or 0)]
        self.display.add_history([partial(opening, wanted, game)], fresh=True)
        self.holds_changed()

    def finished_speaking(self) -> None:
        """Let the clock run, since the own voice has nothing more to say."""
        if self.in_play():
            self.match.allow(0)

    @classmethod
    @override
    def manual(cls, rules: dobble.Rules | None = None) -> Manual:
        from qtcards.games.dobble import samples  # not needed for the first frame
        from qtcards.games.dobble.words import lessons

        rules = rules or dobble.Rules()
        return Manual(lessons.title(), lessons.lessons(rules), samples.for_lessons(rules.size))

    @override
    def stepped(self, events: Events, move: Move | None, timed_out: int | None) -> None:
        game, before = self.game, self._turned
        self._turned, telling = game.turned, partial(play.tell, events, game, self.cards.name_of)
        self.display.add_history([telling] if events else [])
        if game.over:
            news = sentences(telling(), tips.closing() if self.round.guided else self.record())
        elif game.turned != before:
            detail = self.settings[settings.DETAIL]
            pile, deck = ([p.look.said for p in self.cards.card(game.turned + n)] for n in (0, 1))
            card = play.new_card(events, game, telling(), pile, deck, detail, by_ear=self.by_ear)
            news = self._allowing_for(sentences(card, self._spoken_tip(), self._warning()))
        else:
            news = sentences(telling(), self._warning())
        with self.display.telling(news):
            self.display.show_step(events)
        names = [_SOUNDS[type(event)] for event in events if type(event) in _SOUNDS]
        if names := names + ["win"] * self.won:
            self.display.play(*map(Cue, names))

    @Command(
        "Space",
        # i18n: Table menu of Dobble, and a button.
        lambda: tr("Start"),
        "play",
        when=lambda self: self._ready(),
        button=Button(icon="play"),
    )
    def start(self) -> None:
        """Turn the first two cards, and read them. This also ends a pause."""
        if self._test:
            self._go_on_with(self._test)
        elif self._ready():
            self.started, self.round = True, self.round._replace(by_ear=self.by_ear)
            self.on_start()
            news = sentences(self._pile_in_words(), self._deck_in_words(), self._spoken_tip())
            with self.display.telling(self._allowing_for(news)):
                self.holds_changed()
            self.display.play(Cue("deal"))
        elif self.paused and self.in_play():
            self.pause()
        else:
            self.answer(self.prompt())

    # i18n: Table menu of Dobble.
    @Command("Return", lambda: tr("Pick the picture"), "play", Showing.no_cards)
    def pick(self, picture: int | None = None) -> None:
        """Pick a picture; by default, the one under the cursor."""
        picture = self.display.current() if picture is None else picture
        name = self.cards.name_of(picture)
        if self.game.is_ruled_out(picture):
            self.display.answer(play.already_ruled_out(name), refused=True)
        elif self.confirmed(name, self.game.turned):
            self.match.allow(0)
            self.match.play(0, picture)

    # i18n: Table menu of Dobble, and a button: reads out the card on the left.
    @Command("D", lambda: tr("Read deck"), "say", Showing.no_cards, button=Button(icon="speaker"))
    def _deck(self) -> None:
        self.display.say(self._deck_in_words())

    # i18n: Table menu of Dobble, and a button: reads out the card on the right.
    @Command("C", lambda: tr("Read pile"), "say", Showing.no_cards, button=Button(icon="speaker"))
    def _pile(self) -> None:
        self.display.say(self._pile_in_words())

    @Command(
        "H",
        # i18n: Table menu, and a button.
        lambda: tr("Hint"),
        "play",
        Showing.no_cards,
        button=Button(icon="hint"),
        by_switch=True,
    )
    def _hint(self) -> None:
        self.match.play(0, HINT)

    # i18n: Table menu of Dobble, under "Say".
    @Command("E", lambda: tr("Cards left"), "say")
    def _left(self) -> None:
        self.answer(play.cards_left(self.game.left))

    # i18n: Table menu of Dobble, under "Say".
    @Command("T", lambda: tr("Time left"), "say")
    def _time(self) -> None:
        self.answer(play.time_left(self.seconds_left))

    # i18n: Table menu of Dobble, under "Say".
    @Command("S", lambda: tr("Score and lives"), "say")
    def _score(self) -> None:
        self.answer(sentences(play.summary(self.game), play.lives(self.game.lives)))

    @Command(
        "L",
        # i18n: Table menu of Dobble, and a button: measures how fast the screen reader speaks.
        lambda: tr("Speech speed"),
        "play",
        lambda self: self.waiting or (listening.not_during_a_game() if self.started else ""),
        button=Button(shown=lambda self: self._offers_test(), icon="wait"),
    )
    def _speech_speed(self) -> None:
        names = map(self.cards.name_of, range(min(8, len(self.pictures))))
        self._test = SpeedTest(recital(for_a_list(names)), self.settings, self._clock)
        self.display.refresh()
        self.answer(self.prompt())

    @Command(
        "Shift+F2",
        # i18n: Help menu, and a button: a short game of Dobble with tips.
        lambda: tr("Practice game"),
        "guides",
        lambda self: self.waiting,
        button=Button(shown=lambda self: self._ready() and not self.round.guided, icon="book"),
    )
    def _guide(self) -> None:
        self.deal(guide.first_game(self.round.pictures), self._clock)
        self.display.say(self.where_we_are())

    @override
    def can_pause(self) -> bool:
        return self.in_play()

    @override
    def offers_pause(self) -> bool:
        return self.started

    @override
    def pause(self) -> None:
        if self.waiting:
            self.stop_waiting()
        elif self.in_play():
            super().pause()
        else:
            self._test = None
            self.answer(self.prompt())

    def _deck_in_words(self) -> str:
        return play.deck_card(map(self.label, self.after_hint(self.deck_card())))

    def _pile_in_words(self) -> str:
        return play.pile_card(map(self.label, self.pile_card()))

    def _allowing_for(self, reading: str) -> str:
        """Pass on the reading of a new card. By ear, the clock waits until it has been said."""
        if self.by_ear:
            own_voice = self.display.speaks_itself
            self.match.allow(reading_time(reading, self.settings, own_voice=own_voice))
        return reading

    def _go_on_with(self, test: SpeedTest) -> None:
        words = test.press()
        self._test = None if test.done else test
        if test.reading:
            self.display.say(words)
        else:
            self.answer(sentences(words, self.prompt()))

    def _spoken_tip(self) -> str:
        """Add the keys to a tip, for a listener."""
        key_of, keys = self.display.key_of, ""
        if (match := self.shown_match()) is not None:
            keys = tips.keys_for(self.game.deck.index(match) + 1, key_of)
        elif self.round.guided and self.game.turned == 1:
            keys = tips.keys_to_read(key_of)
        return sentences(self._tip(), keys)

    def _warning(self) -> str:
        left = self.seconds_left
        due = [mark for mark in self._warnings if left is not None and left <= mark]
        self._warnings = [mark for mark in self._warnings if mark not in due]
        return play.time_left(left) if due else ""
