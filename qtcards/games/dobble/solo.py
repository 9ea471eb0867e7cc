"""Dobble for one player: the clock, the hints and the guided game, and what each step says."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat
from math import ceil
from typing import ClassVar, Final

from typing_extensions import override

from qtcards import dobble
from qtcards.decks.pictures import Picture
from qtcards.decks.words import decks
from qtcards.decks.words.names import for_a_list
from qtcards.dobble.party.moves import Event
from qtcards.games.dobble import felt, guide
from qtcards.games.dobble.cards import Cards
from qtcards.games.dobble.engine import HINT, DobbleEngine, Move
from qtcards.games.dobble.listening import SpeedTest, reading_time
from qtcards.games.dobble.reader import ART, Reader
from qtcards.games.dobble.set_up import Round
from qtcards.games.dobble.settings import READING_TIME
from qtcards.games.dobble.words import guide as tips
from qtcards.games.dobble.words import listening, play
from qtcards.storage import settings
from qtcards.table.clock import Clock
from qtcards.table.commands import Button, Command
from qtcards.table.engine import Events, View
from qtcards.table.lessons import Manual
from qtcards.table.magnifier import Magnifier
from qtcards.table.match import Match, Owner
from qtcards.table.presenter import Display
from qtcards.table.round_cards import At, Effects, RoundCard, RoundCards, Throw
from qtcards.table.scene import Notice, Scene, Spread
from qtcards.table.scene_presenter import ScenePresenter
from qtcards.table.seat import Stage
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import tr
from qtcards.words.turns import Standing

_WARNINGS: Final = (60, 30, 10)  # seconds left
_READER_FOUND: Final = 1.2  # seconds. As the program starts, a reader is not known of at once.
# Each event as it is heard in a game for several, in which the computer has the second seat.
_HEARD_AS: Final[dict[type, Event]] = {
    dobble.Found: Event("found", 0),
    dobble.Missed: Event("missed", 0),
    dobble.Lost: Event("found", 1),
    dobble.Ended: Event("ended"),
}


class SoloPresenter(ScenePresenter, Owner[dobble.Game, Move]):
    """Runs a match for one. The clock stands still before the start, and while it is held."""

    scope, picks_with = "dobble", "pick"
    round_art = ART
    parts: ClassVar = {"reader": Reader, "magnifier": Magnifier}

    def __init__(self, display: Display, preferences: settings.Settings) -> None:
        super().__init__(display, preferences)
        self.magnifier = Magnifier(self)
        self.reader = Reader(self, _reading)
        self.started = False
        self.waiting = ""  # how the reading of a folder goes
        self.stop_waiting: Callable[[], object] = lambda: None
        self.record: Callable[[], str] = str  # keeps a score, and says how it ranks
        self.best: Callable[[], Sequence[Standing]] = list
        self.on_start: Callable[[], object] = lambda: None
        self.round: Round
        self.match: Match[dobble.Game, View, Move]
        self.cards: Cards
        self._test: SpeedTest | None = None
        self._test_offered = False

    # How the game stands

    @property
    @override
    def game(self) -> dobble.Game:
        return self.match.game

    @property
    @override
    def sitting(self) -> object:
        return self.match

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
    def dealt(self) -> Cards:
        """The pictures of the game in play."""
        return self.cards

    @property
    def people(self) -> tuple[int, ...]:
        """The seats of those who play at this screen."""
        return (0,)

    @property
    def won(self) -> bool:
        """Whether the whole deck was found, or a race won."""
        game = self.game
        return game.outcome == "won" or (game.ending == "deck" and not game.rules.rival)

    def in_play(self) -> bool:
        """Tell whether a game has started and not ended."""
        return self.started and not self.game.over and not self.waiting

    # What is shown

    @override
    def scene(self) -> Scene:
        if self.waiting:
            scene = felt.waiting(self.waiting)
        elif self.game.over:
            best = None if self.round.guided else self.best()
            scene = felt.result(self.game, self.cards, self._shown_match(), best)
        else:
            scene = Scene(Stage.PLAYING, self.prompt(), urgent=True)
        spread = Spread("", self.round_cards(), notice=self._miss())
        return replace(scene, regions=(spread, *scene.regions), won=self.won)

    def round_cards(self) -> RoundCards:
        """Describe the cards, and what lies round them."""
        game = self.game
        deck, pile = felt.face_down(game)
        if self._face_up():
            deck, pile = (
                felt.marked(it, game, self._shown_match()) for it in self._pair(game.turned)
            )
        return RoundCards(
            cards=(pile, deck),
            size=game.rules.size,
            felt=(deck, pile),
            centre=pile.key,
            gauges=felt.gauges(game, self.seconds_left),
            covered=bool(self.holds - {"scan"}),
            turnable=self.paused or not self.started,
            magnified=self.magnifier.on,
        )

    def coming(self) -> list[RoundCard]:
        """List the cards that may be turned up next."""
        return self._pair(self.game.turned + 1 if self.started else 0)

    def effects(self, events: Events) -> Effects:
        """Say how a step is shown."""
        game, verdicts = self.game, {}
        for key, card in ((felt.DECK, game.deck), (felt.PILE, game.pile)):
            match events:
                case (dobble.Found(), *_):
                    verdicts[key] = True
                case (dobble.Missed(picture), *_) if picture in card:
                    verdicts[key] = False
        turned = any(isinstance(event, dobble.Found | dobble.Lost) for event in events)
        throws = [Throw(felt.DECK, felt.PILE)] if turned else []
        return Effects(throws, verdicts)

    # What is said

    def no_reading(self) -> str:
        """Say why the viewer's cards cannot be read now."""
        return "" if self._face_up() else self.prompt()

    def prompt(self) -> str:
        """Say what to do now."""
        if self.waiting or self.game.over:
            return self.waiting or sentences(play.headline(self.game), play.summary(self.game))
        if self.paused:
            return self.pause_prompt()
        if self.in_play():
            # i18n: Shown under the two cards during a game.
            return self._tip() or tr("Pick the picture that is on both cards.")
        key = self.display.key_of("start")
        if self._test:
            return listening.instruction(key)
        resting = [] if self.round.guided else self.cards.resting_names()
        start = play.how_to_start(key, by_pointer=self.display.device == "pointer")
        return sentences(decks.sitting_out(resting), start)

    @override
    def where_we_are(self) -> str:
        opening = _opening(self.round, self.game)
        return self.waiting or sentences(opening, self.prompt(), self._offer_test())

    @override
    def how_to_play(self) -> Manual:
        return self.manual(self.game.rules)

    # What happens

    def deal(self, wanted: Round, clock: Clock, saved: dobble.Game | None = None) -> None:
        """Lay a new deck on the table, face down. A `saved` game is paused."""
        if self.started:
            self.match.hold("closed", held=True)
        self.round, game = wanted, saved or dobble.start(wanted.rules, seed=wanted.seed)
        self.cards = wanted.cards()
        self._clock, self.match = clock, Match(DobbleEngine(), game, self, clock)
        self.started, self.waiting, self._turned, self._test = bool(saved), "", game.turned, None
        self.holds -= {"pause", "pictures"}
        self._unread = bool(saved)  # Its cards are read when the pause ends.
        if saved:
            self.holds.add("pause")
        self._warnings = [left for left in _WARNINGS if 2 * left <= (game.rules.seconds or 0)]
        self.display.add_history([partial(_opening, wanted, game)], fresh=True)
        self.reader.forget()
        self.match.hold("screen", held=True)
        self.display.show_step((), fresh=True)

    def await_listener(self) -> None:
        """Offer the test of speech speed in a moment, if a screen reader is found by then."""
        if not self.is_heard():
            self._clock.call_later(_READER_FOUND, self._greet_listener)

    def wait_for_pictures(self, progress: str) -> None:
        """Show how the reading of a folder goes, until the next deal or an empty `progress`."""
        self.waiting = progress
        self.hold("pictures", held=bool(progress))
        self.display.refresh()

    @override
    def holds_changed(self) -> None:
        if "away" in self.holds and self.in_play():
            self.holds.add("pause")  # Coming back from another game, wait to be told to go on.
        self.match.hold("screen", held=bool(self.holds) or not self.started)
        self.display.refresh()

    @override
    def voice_changed(self, *, busy: bool) -> None:
        """Let the clock run once the own voice has nothing more to say."""
        if not busy and self.in_play():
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
            news = sentences(self._new_card(events, telling()), self._spoken_tip(), self._warning())
            self._allow_for(news)
        else:
            news = sentences(telling(), self._warning())
        try:
            with self.display.telling(news):
                if events:
                    self.display.show_step(events)
                else:  # A second has passed.
                    self.redraw()
        finally:  # A fault of the screen's must not cost the move.
            self.on_move(move, game)
        self._sound([_HEARD_AS[type(event)] for event in events if type(event) in _HEARD_AS])

    # What the player does

    def touch(self, at: At) -> None:
        """Answer a click or a touch on a card."""
        self.action("start" if at.picture is None else "pick").run()

    @override
    def go_on(self) -> None:
        (self.stop_waiting if self.waiting else self.play_again)()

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
            news = sentences(self.reader.read_changes(moves_along=True), self._spoken_tip())
            self._allow_for(news)
            with self.display.telling(news):
                self.holds_changed()
                self.display.show_step(())
            self._sound([Event("dealt")])
        elif self.paused and self.in_play():
            self.pause()
        else:
            self.answer(self.prompt())

    # i18n: Table menu of Dobble.
    @Command("Return", lambda: tr("Pick the picture"), "play", no_reading)
    def pick(self, picture: int | None = None) -> None:
        """Pick a picture; by default, the one under the cursor."""
        picture = self.display.current().picture if picture is None else picture
        if self.game.is_ruled_out(picture):
            # i18n: Shown and spoken for a pick that is known to be wrong. It costs nothing.
            why = tr("Already ruled out: {picture}.", picture=self.cards.name_of(picture))
            self.display.answer(why, refused=True)
        elif self.confirmed(self.cards.name_of(picture), self.game.turned):
            self.match.allow(0)
            self.match.play(0, picture)

    # i18n: Table menu of Dobble, and a button: reads out the card on the left.
    @Command("D", lambda: tr("Read deck"), "say", no_reading, button=Button(icon="speaker"))
    def _deck(self) -> None:
        self.reader.read_out(aimed=True)

    # i18n: Table menu of Dobble, and a button: reads out the card on the right.
    @Command("C", lambda: tr("Read pile"), "say", no_reading, button=Button(icon="speaker"))
    def _pile(self) -> None:
        self.reader.read_out(aimed=False)

    @Command(
        "H",
        # i18n: Table menu, and a button.
        lambda: tr("Hint"),
        "play",
        no_reading,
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
        elif self.in_play() and self.paused and self._unread:
            self._unread = False
            self.hold("pause", held=False)
            self._allow_for(news := self.reader.read_changes(moves_along=True))
            self.display.say(news)
        elif self.in_play():
            super().pause()
        else:
            self._test = None
            self.answer(self.prompt())

    def _miss(self) -> Notice | None:
        """Tell a wrong pick, which is shown in place of the prompt."""
        missed = [event for event in self.game.events if isinstance(event, dobble.Missed)]
        if missed and self._face_up():
            return Notice(play.tell(missed, self.game, self.cards.name_of), refused=True)
        return None

    def _face_up(self) -> bool:
        return self.in_play() and not self.paused

    def _ready(self) -> bool:
        return not (self.started or self.waiting)

    def _pair(self, on_pile: int) -> list[RoundCard]:
        """Turn up the deck and the pile, as they lie when a card is on the pile."""
        deck, pile = felt.face_down(self.game)
        return [self.cards.turned_up(deck, on_pile + 1), self.cards.turned_up(pile, on_pile)]

    def _shown_match(self) -> int | None:
        """Return the match if it is given away: on the guided game's first card, or in a loss."""
        game = self.game
        if game.over or (self.round.guided and not game.turned):
            return next((each for each in game.deck if each in game.pile), None)
        return None

    def _new_card(self, events: Events, news: str) -> str:
        game, readings = self.game, self.reader.read_changes(moves_along=True)
        names = [each.look.said for each in self.cards.card(game.turned + 1)]
        detail = self.settings[settings.DETAIL]
        return play.new_card(events, game, news, readings, names, detail, by_ear=self.by_ear)

    def _allow_for(self, reading: str) -> None:
        """By ear, have the clock wait until a new card has been read."""
        if self.by_ear:
            own_voice = self.display.speaks_itself
            self.match.allow(reading_time(reading, self.settings, own_voice=own_voice))

    def _sound(self, step: Sequence[Event]) -> None:
        if cues := self.reader.sounds(step, repeat(0)):
            self.display.play(*cues)

    def _offers_test(self) -> bool:
        timed = bool(self.game.rules.seconds or self.game.rules.rival)
        return timed and self._ready() and self.by_ear and not self.display.speaks_itself

    def _offer_test(self) -> str:
        """Offer the test of speech speed, if it would help and has never been done."""
        if not self._offers_test() or self.settings[READING_TIME] is not None:
            return ""
        self._test_offered = True
        return listening.offer(self.display.key_of("speech-speed"))

    def _greet_listener(self) -> None:
        in_sight = not self.holds & {"away", "closed"}
        if in_sight and not self._test_offered and (offer := self._offer_test()):
            self.display.refresh()
            self.display.say(offer)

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
        if (match := self._shown_match()) is not None:
            # i18n: The first tip of Dobble's guided game. Keep it short.
            return tr("On both cards: {picture}. Pick it!", picture=self.cards.name_of(match))
        return tips.later_tip(self.game.turned)

    def _spoken_tip(self) -> str:
        """Add the keys to a tip, for a listener."""
        key_of, keys = self.display.key_of, ""
        if (match := self._shown_match()) is not None:
            keys = tips.keys_for(self.game.deck.index(match) + 1, key_of)
        elif self.round.guided and self.game.turned == 1:
            keys = tips.keys_to_read(key_of)
        return sentences(self._tip(), keys)

    def _warning(self) -> str:
        left = self.seconds_left
        due = [mark for mark in self._warnings if left is not None and left <= mark]
        self._warnings = [mark for mark in self._warnings if mark not in due]
        return play.time_left(left) if due else ""


def _reading(card: RoundCard, names: list[str]) -> str:
    return (play.deck_card if card.aimed else play.pile_card)(names)


def _opening(played: Round, game: dobble.Game) -> str:
    """Introduce a game."""
    if not played.guided:
        return play.opening(game)
    # i18n: History and speech, before Dobble's guided game.
    return tr("A practice game, with no clock and no lives. Any two cards share one picture.")
