"""Dobble as its player meets it: the cards, the clock, and what to say."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Final

from typing_extensions import override

from qtcards import dobble
from qtcards.dobble.pictures import Picture
from qtcards.games.dobble import guide
from qtcards.games.dobble import settings as own_settings
from qtcards.games.dobble.cards import Cards, Placed
from qtcards.games.dobble.engine import HINT, DobbleEngine
from qtcards.games.dobble.listening import SpeedTest, reading_time
from qtcards.games.dobble.setup import Round
from qtcards.games.dobble.words import guide as tips
from qtcards.games.dobble.words import listening, play
from qtcards.storage import settings
from qtcards.table.clock import Clock
from qtcards.table.commands import Button, Command
from qtcards.table.engine import Events, Move
from qtcards.table.lessons import Manual
from qtcards.table.match import Match, Owner
from qtcards.table.presenter import Cue, Display, Presenter
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import tr

_WARNINGS: Final = (60, 30, 10)  # seconds left
_SOUNDS: Final[dict[type, str]] = {
    dobble.Found: "right",
    dobble.Missed: "wrong",
    dobble.Lost: "play",
}


def _opening(played: Round, game: dobble.Game) -> str:
    return tips.opening() if played.guided else play.opening(game)


class DobblePresenter(Presenter, Owner):
    """Runs a match for one. The clock stands still before the start, and while it is held."""

    scope = "dobble"

    def __init__(self, display: Display, preferences: settings.Settings) -> None:
        super().__init__(display, preferences)
        self.started = False
        self.waiting = ""  # how the reading of a folder goes
        self.stop_waiting: Callable[[], object] = lambda: None
        self.is_heard: Callable[[], bool] = lambda: False
        self.record: Callable[[], str] = str  # keeps a score, and says how it ranks
        self.round: Round
        self.match: Match
        self.cards: Cards
        self._test: SpeedTest | None = None
        self._turned = 0

    @property
    def game(self) -> dobble.Game:
        """The game as it stands."""
        game: dobble.Game = self.match.game
        return game

    @property
    def seconds_left(self) -> int | None:
        """The whole seconds left, if time is limited."""
        limit, time = self.game.rules.seconds, self.game.time if self.game.over else self.match.time
        return None if limit is None else max(0, ceil(limit - time))

    @property
    def pictures(self) -> list[Picture]:
        """The pictures of this deal, by their numbers."""
        return self.cards.pictures

    @property
    def by_ear(self) -> bool:
        """Whether the clock waits while a new card is read. The start settles it."""
        return self.is_heard() if self.round.by_ear is None else self.round.by_ear

    @property
    def won(self) -> bool:
        """Whether the game has ended with the whole deck found, or with a race won."""
        game = self.game
        return game.outcome == "won" or (game.ending == "deck" and not game.rules.rival)

    def deal(self, wanted: Round, clock: Clock) -> None:
        """Lay a new deck on the table, face down."""
        if self.started:
            self.match.hold("closed", held=True)
        self.round, game = wanted, dobble.start(wanted.rules, seed=wanted.seed)
        self.cards = Cards(game.cards, wanted.pictures, wanted.seed, calm=wanted.calm)
        self._clock, self.match = clock, Match(DobbleEngine(), game, self, clock)
        self.started, self.waiting, self._turned, self._test = False, "", 0, None
        self.holds -= {"pause", "pictures"}
        self._warnings = [left for left in _WARNINGS if 2 * left <= (game.rules.seconds or 0)]
        self.display.add_history([partial(_opening, wanted, game)], fresh=True)
        self.holds_changed()

    def wait_for_pictures(self, progress: str) -> None:
        """Show how the reading of a folder goes, until the next deal or an empty `progress`."""
        self.waiting = progress
        self.hold("pictures", held=bool(progress))
        self.display.refresh()

    def label(self, placed: Placed) -> str:
        """Name a picture on a card."""
        name = self.cards.name_of(placed.number)
        return play.ruled_out(name) if placed.ruled_out else name

    def pile_card(self) -> list[Placed]:
        """Return the card on the right. Face down, it is out of a screen reader's reach too."""
        return self._card(self.game.turned)

    def deck_card(self) -> list[Placed]:
        """Return the card on the left, likewise."""
        return self._card(self.game.turned + 1)

    def after_hint(self, card: list[Placed]) -> list[Placed]:
        """Return the pictures that are read out, and that the digits count."""
        return [each for each in card if each.number not in self.game.ruled_out]

    def shown_match(self) -> int | None:
        """Return the match if it is given away: on the guided game's first card, or in a loss."""
        game = self.game
        if game.over or (self.round.guided and not game.turned):
            return next((each for each in game.deck if each in game.pile), None)
        return None

    def in_play(self) -> bool:
        """Tell whether a game has started and not ended."""
        return self.started and not self.game.over and not self.waiting

    def face_up(self) -> bool:
        """Tell whether the cards can be seen."""
        return self.in_play() and not self.paused

    def no_cards(self) -> str:
        """Say what to do first, unless the cards can be seen."""
        return "" if self.face_up() else self.prompt()

    def prompt(self) -> str:
        """Say what to do now."""
        if self.waiting or self.game.over:
            return self.waiting or sentences(play.headline(self.game), play.summary(self.game))
        if self.paused:
            return self.pause_prompt()
        if self.in_play():
            return self._tip() or play.task()
        key = self.display.key_of("start")
        if self._test:
            return listening.instruction(key)
        return play.how_to_start(key, by_pointer=self.display.device == "pointer")

    def refusal(self) -> str:
        """Tell the last step if it was a wrong pick, which is shown in place of the prompt."""
        missed = [event for event in self.game.events if isinstance(event, dobble.Missed)]
        return play.tell(missed, self.game, self.cards.name_of) if self.face_up() else ""

    def speed_test_offer(self) -> str:
        """Offer the test of speech speed, if it would help and has never been done."""
        wanted = self._offers_test() and self.settings[own_settings.READING_TIME] is None
        return listening.offer(self.display.key_of("speech-speed")) if wanted else ""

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
    def how_to_play(self) -> Manual:
        return self.manual(self.game.rules)

    @override
    def where_we_are(self) -> str:
        return self.waiting or sentences(
            _opening(self.round, self.game), self.prompt(), self.speed_test_offer()
        )

    @override
    def holds_changed(self) -> None:
        if "away" in self.holds and self.in_play():
            self.holds.add("pause")  # Coming back from another game, wait to be told to go on.
        self.match.hold("screen", held=bool(self.holds) or not self.started)
        self.display.refresh()

    @override
    def stepped(self, events: Events, move: Move | None, timed_out: int | None) -> None:
        game, before = self.game, self._turned
        self._turned, telling = game.turned, partial(play.tell, events, game, self.cards.name_of)
        self.display.add_history([telling] if events else [])
        if game.over:
            news = sentences(telling(), tips.closing() if self.round.guided else self.record())
        elif game.turned != before:
            detail = self.settings[settings.DETAIL]
            card = play.new_card(events, game, self.cards.name_of, detail, by_ear=self.by_ear)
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
        when=lambda self: not (self.started or self.waiting),
        button=Button(icon="play"),
    )
    def start(self) -> None:
        """Turn the first two cards, and read them. This also ends a pause."""
        if self._test:
            self._go_on_with(self._test)
        elif not (self.started or self.waiting):
            self.started, self.round = True, self.round._replace(by_ear=self.by_ear)
            news = sentences(self._pile_in_words(), self._deck_in_words(), self._spoken_tip())
            with self.display.telling(self._allowing_for(news)):
                self.holds_changed()
            self.display.play(Cue("deal"))
        elif self.paused and self.in_play():
            self.pause()
        else:
            self.answer(self.prompt())

    # i18n: Table menu of Dobble.
    @Command("Return", lambda: tr("Pick the picture"), "play", no_cards)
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
    @Command("D", lambda: tr("Read deck"), "say", no_cards, button=Button())
    def _deck(self) -> None:
        self.display.say(self._deck_in_words())

    # i18n: Table menu of Dobble, and a button: reads out the card on the right.
    @Command("C", lambda: tr("Read pile"), "say", no_cards, button=Button())
    def _pile(self) -> None:
        self.display.say(self._pile_in_words())

    # i18n: Table menu, and a button.
    @Command("H", lambda: tr("Hint"), "play", no_cards, button=Button(icon="hint"), by_switch=True)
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
        button=Button(shown=lambda self: self._offers_test()),
    )
    def _speech_speed(self) -> None:
        names = map(self.cards.name_of, range(min(8, len(self.pictures))))
        self._test = SpeedTest(recital(names), self.settings, self._clock)
        self.display.refresh()
        self.answer(self.prompt())

    @Command(
        "Shift+F2",
        # i18n: Help menu, and a button: a short game of Dobble with tips.
        lambda: tr("Practice game"),
        "guides",
        lambda self: self.waiting,
        button=Button(shown=lambda self: not (self.started or self.waiting or self.round.guided)),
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

    def _card(self, place: int) -> list[Placed]:
        card = self.cards.card(place) if self.face_up() else []
        return [each._replace(ruled_out=self.game.is_ruled_out(each.number)) for each in card]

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

    def _offers_test(self) -> bool:
        timed = bool(self.game.rules.seconds or self.game.rules.rival)
        ready = not (self.started or self.waiting)
        return timed and ready and self.by_ear and not self.display.speaks_itself

    def _go_on_with(self, test: SpeedTest) -> None:
        words = test.press()
        self._test = None if test.done else test
        if test.reading:
            self.display.say(words)
        else:
            self.answer(sentences(words, self.prompt()))

    def _tip(self) -> str:
        if not self.round.guided:
            return ""
        if (match := self.shown_match()) is not None:
            return tips.first_tip(self.cards.name_of(match))
        return tips.later_tip(self.game.turned)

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
