"""Dobble for one player: the clock, the hints and the guided game, and what each step says."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat
from math import ceil
from typing import Final

from typing_extensions import override

from qtcards import dobble
from qtcards.art.faces import Face
from qtcards.decks.words import decks
from qtcards.decks.words.names import for_a_list
from qtcards.dobble.party.moves import Event
from qtcards.games.dobble import felt, guide
from qtcards.games.dobble.cards import Cards
from qtcards.games.dobble.engine import DobbleEngine
from qtcards.games.dobble.listening import SpeedTest
from qtcards.games.dobble.marks import Marks
from qtcards.games.dobble.presenter import DobblePresenter
from qtcards.games.dobble.saves import DEAL, SavedGame, Step
from qtcards.games.dobble.set_up import Round
from qtcards.games.dobble.settings import READING_TIME
from qtcards.games.dobble.words import guide as tips
from qtcards.games.dobble.words import listening, play
from qtcards.storage import settings
from qtcards.table.clock import Clock
from qtcards.table.commands import Button, Command
from qtcards.table.engine import Events
from qtcards.table.lessons import Manual
from qtcards.table.local import LocalSeat
from qtcards.table.match import Match
from qtcards.table.presenter import Cue, Display
from qtcards.table.round_cards import At, Effects, RoundCard, RoundCards, Throw
from qtcards.table.scene import Notice, Scene, Spread
from qtcards.table.seat import Stage
from qtcards.table.thinker import Thinker
from qtcards.words.phrasing import recital, sentences
from qtcards.words.translator import tr
from qtcards.words.turns import Prompt, Standing

_WARNINGS: Final = (60, 30, 10)  # seconds left
_READER_FOUND: Final = 1.2  # seconds. As the program starts, a reader is not known of at once.
# Each event as it is heard in a game for several, in which the computer has the second seat.
_HEARD_AS: Final[dict[type, Event]] = {
    dobble.Found: Event("found", 0),
    dobble.Missed: Event("missed", 0),
    dobble.Lost: Event("found", 1),
    dobble.Ended: Event("ended"),
}


class SoloPresenter(DobblePresenter[SavedGame, SavedGame, Step, dobble.Rules]):
    """The clock stands still before the start, and while the game is held."""

    scope, picks_with = "dobble", "pick"
    engine = DobbleEngine()

    def __init__(self, display: Display, preferences: settings.Settings) -> None:
        super().__init__(display, preferences)
        self.started = False
        self.waiting = ""  # how the reading of a folder goes
        self.stop_waiting: Callable[[], object] = lambda: None
        self.record: Callable[[], str] = str  # keeps a score, and says how it ranks
        self.best: Callable[[], Sequence[Standing]] = list
        # the player's face and the deck's name
        self.who_and_what: Callable[[], tuple[Face | None, str]] = lambda: (None, "")
        self.begin: Callable[[Round], SavedGame] = partial(SavedGame.begin, player="")
        self.round: Round
        self.match: Match[SavedGame, SavedGame, Step]
        self.cards: Cards
        self._test: SpeedTest | None = None
        self._test_offered = False

    @classmethod
    @override
    def manual(cls, rules: dobble.Rules | None = None) -> Manual:
        from qtcards.decks.sound_lesson import with_sounds  # not needed for the first frame
        from qtcards.games.dobble import samples
        from qtcards.games.dobble.words import lessons

        rules = rules or dobble.Rules()
        pictures = samples.for_lessons(rules.size)
        return with_sounds(Manual(lessons.title(), lessons.lessons(rules), pictures))

    # How the game stands

    @property
    @override
    def game(self) -> dobble.Game:
        return self.match.game.game

    @property
    def shown(self) -> dobble.Game:
        """The game in sight, which in a replay is an earlier one."""
        return self.view.game

    @property
    def seconds_left(self) -> int | None:
        """The whole seconds left, if time is limited."""
        limit = self.shown.rules.seconds
        time = self.shown.time if self.game.over else self.match.time
        return None if limit is None else max(0, ceil(limit - time))

    @property
    def by_ear(self) -> bool:
        """Whether the clock waits while a new card is read. The start settles it."""
        return self.is_heard() if self.round.by_ear is None else self.round.by_ear

    @property
    @override
    def dealt(self) -> Cards:
        return self.cards

    @property
    @override
    def people(self) -> tuple[int, ...]:
        return (0,)

    @property
    @override
    def won(self) -> bool:
        return bool(self.view.winners)

    @property
    @override
    def cards_left(self) -> int:
        return self.shown.left

    def in_play(self) -> bool:
        """Tell whether a game has started and not ended."""
        return self.started and not self.game.over and not self.waiting

    # What is shown

    @override
    def scene(self) -> Scene:
        if self.waiting:
            scene = felt.waiting(self.waiting)
        elif self.seat.result and self.round.guided:
            scene = felt.result(self.game, self.cards, self._shown_match(), None)
        elif self.seat.result:
            scene = felt.result(
                self.game, self.cards, self._shown_match(), self.best(), *self.who_and_what()
            )
            scene = replace(scene, further=(self.replay.button(), *scene.further))
        else:
            scene = Scene(Stage.PLAYING, self.prompt().shown, urgent=not self.replaying)
        spread = Spread("", self.round_cards(), notice=self._miss())
        return replace(scene, regions=(spread, *scene.regions), won=self.won and not self.replaying)

    @override
    def felt(self) -> RoundCards:
        game = self.shown
        deck, pile = self._pair(game.turned) if self._face_up() else felt.face_down(game)
        return RoundCards(
            cards=(pile, deck),
            size=game.rules.size,
            felt=(deck, pile),
            centre=pile.key,
            gauges=felt.gauges(game, self.seconds_left),
            covered=bool(self.holds - {"scan"}),
            turnable=self.paused or not self.started,
        )

    @override
    def marks(self) -> Marks:
        game, answer = self.shown, self._shown_match()
        wrong = [each for each in (*game.deck, *game.pile) if game.is_ruled_out(each)]
        return Marks(game.ruled_out, wrong, () if answer is None else (answer,))

    def coming(self) -> list[RoundCard]:
        """List the cards that may be turned up next."""
        return self._pair(self.shown.turned + 1 if self.started else 0)

    def effects(self, events: Events) -> Effects:
        """Say how a step is shown."""
        game, verdicts = self.shown, {}
        for key, card in ((felt.DECK, game.deck), (felt.PILE, game.pile)):
            match events:
                case (dobble.Found(), *_):
                    verdicts[key] = True
                case (dobble.Missed(picture), *_) if picture in card:
                    verdicts[key] = False
        return Effects([Throw(felt.DECK, felt.PILE)] if _turns_a_card(events) else [], verdicts)

    # What is said

    @override
    def no_reading(self) -> str:
        return "" if self._face_up() else self.prompt().shown

    @override
    def no_cards(self) -> str:
        return "" if self.in_play() else self.no_reading()

    @override
    def prompt(self) -> Prompt:
        return super().prompt() if self.replaying else Prompt(self._task(), "")

    @override
    def scores(self) -> str:
        return sentences(play.summary(self.shown), play.lives(self.shown.lives))

    @override
    def where_we_are(self) -> str:
        opening = _opening(self.round, self.game)
        return self.waiting or sentences(opening, self.prompt().shown, self._offer_test())

    @override
    def line_of(self, events: Events) -> Callable[[], str]:
        if events != DEAL:
            return partial(play.tell, events, self.shown, self.cards.name_of)
        return partial(_opening, self.round, self.game)

    @override
    def news(self, events: Events) -> str:
        told = super().news(events)
        if self.game.over:
            return sentences(told, tips.closing() if self.round.guided else self.record())
        if not _turns_a_card(events):
            return sentences(told, self._warning())
        news = sentences(self._new_card(events, told), self._spoken_tip(), self._warning())
        self._allow_for(news)
        return news

    @override
    def cues(self, events: Events) -> list[Cue]:
        heard = [_HEARD_AS[type(event)] for event in events if type(event) in _HEARD_AS]
        return self.sounds(heard, repeat(0))

    # What happens

    def deal(self, wanted: Round, clock: Clock, saved: SavedGame | None = None) -> None:
        """Lay a new deck on the table, face down. A `saved` game is paused."""
        if self.started:
            self.match.hold("closed", held=True)
        self.round, self.cards, self._clock = wanted, wanted.cards(), clock
        self.started, self.waiting, self._test = bool(saved), "", None
        self._unread = bool(saved)  # Its cards are read when the pause ends.
        self._warnings = [left for left in _WARNINGS if 2 * left <= (wanted.rules.seconds or 0)]
        self.holds -= {"pause", "pictures"}
        self.holds |= {"pause"} if saved else set()
        game = saved or SavedGame.begin(wanted, "")
        self.seat = seat = LocalSeat(self.engine, game, self, clock, Thinker())
        self.match = seat.match
        self.match.hold("screen", held=True)
        self.reader.forget()
        self.follow((), fresh=True)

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

    @override
    def happened(self, events: Events, *, viewer_changed: bool = False) -> None:
        try:
            if events:
                super().happened(events)
            else:  # A second has passed.
                with self.display.telling(self._warning()):
                    self.redraw()
        finally:  # A fault of the screen's must not cost the move.
            self.on_move(self.match.game.moves[-1], self.match.game)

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
            self.match.game = self.begin(self.round)
            news = sentences(self.reader.read_changes(moves_along=True), self._spoken_tip())
            self._allow_for(news)
            with self.display.telling(news):
                self.holds_changed()
                self.display.show_step(())
            self.display.play(*self.sounds([Event("dealt")], [0]))
        elif self.paused and self.in_play():
            self.pause()
        else:
            self.answer(self.prompt().shown)

    # i18n: Table menu of Dobble.
    @Command("Return", lambda: tr("Pick the picture"), "play", lambda self: self.no_picking())
    def pick(self, picture: int | None = None) -> None:
        """Pick a picture; by default, the one under the cursor."""
        picture = self.display.current().picture if picture is None else picture
        if self.may_pick(picture, self.game.turned):
            self.match.allow(0)
            self.make(Step(self.match.time, picture))

    @override
    def give_hint(self) -> None:
        self.make(Step(self.match.time, "hint"))

    # i18n: Table menu of Dobble, and a button: reads out the card on the left.
    @Command("D", lambda: tr("Read deck"), "say", no_reading, button=Button(icon="speaker"))
    def _deck(self) -> None:
        self.reader.read_out(aimed=True)

    # i18n: Table menu of Dobble, and a button: reads out the card on the right.
    @Command("C", lambda: tr("Read pile"), "say", no_reading, button=Button(icon="speaker"))
    def _pile(self) -> None:
        self.reader.read_out(aimed=False)

    # i18n: Table menu of Dobble, under "Say".
    @Command("T", lambda: tr("Time left"), "say")
    def _time(self) -> None:
        self.answer(play.time_left(self.seconds_left))

    @Command(
        "L",
        # i18n: Table menu of Dobble, and a button: measures how fast the screen reader speaks.
        lambda: tr("Speech speed"),
        "play",
        lambda self: self.waiting or (listening.not_during_a_game() if self.started else ""),
        button=Button(shown=lambda self: self._offers_test(), icon="wait"),
    )
    def _speech_speed(self) -> None:
        names = map(self.cards.name_of, range(min(8, len(self.cards.pictures))))
        self._test = SpeedTest(recital(for_a_list(names)), self.settings, self._clock)
        self.display.refresh()
        self.answer(self.prompt().shown)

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
        return self.in_play() or bool(self.replaying)

    @override
    def offers_pause(self) -> bool:
        return self.started and not self.replaying

    @override
    def pause(self) -> None:
        if self.waiting:
            self.stop_waiting()
        elif self.in_play() and self.paused and self._unread:
            self._unread = False
            self.hold("pause", held=False)
            self._allow_for(news := self.reader.read_changes(moves_along=True))
            self.display.say(news)
        elif self.in_play() or self.replaying:
            super().pause()
        else:
            self._test = None
            self.answer(self.prompt().shown)

    def _task(self) -> str:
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

    def _miss(self) -> Notice | None:
        """Tell a wrong pick, which is shown in place of the prompt."""
        missed = [event for event in self.game.events if isinstance(event, dobble.Missed)]
        if missed and self.in_play() and not self.paused:
            return Notice(play.tell(missed, self.game, self.cards.name_of), refused=True)
        return None

    def _face_up(self) -> bool:
        return bool(self.replaying) or (self.in_play() and not self.paused)

    def _ready(self) -> bool:
        return not (self.started or self.waiting)

    def _pair(self, on_pile: int) -> list[RoundCard]:
        """Turn up the deck and the pile, as they lie when a card is on the pile."""
        deck, pile = felt.face_down(self.shown)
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
            self.match.allow(self.time_to_hear(reading))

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
            self.answer(sentences(words, self.prompt().shown))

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


def _turns_a_card(events: Events) -> bool:
    return any(isinstance(event, dobble.Found | dobble.Lost) for event in events)


def _opening(played: Round, game: dobble.Game) -> str:
    """Introduce a game."""
    if not played.guided:
        return play.opening(game)
    # i18n: History and speech, before Dobble's guided game.
    return tr("A practice game, with no clock and no lives. Any two cards share one picture.")
