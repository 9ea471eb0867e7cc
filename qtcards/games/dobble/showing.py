"""What a game of Dobble for one shows: the cards, the clock and the prompt."""

from collections.abc import Callable
from math import ceil

from typing_extensions import override

from qtcards import dobble
from qtcards.decks.pictures import Picture
from qtcards.decks.words import decks
from qtcards.games.dobble import settings as own_settings
from qtcards.games.dobble.cards import Cards, Placed
from qtcards.games.dobble.listening import SpeedTest
from qtcards.games.dobble.set_up import Round
from qtcards.games.dobble.words import guide as tips
from qtcards.games.dobble.words import listening, play
from qtcards.storage import settings
from qtcards.table.engine import Move
from qtcards.table.lessons import Manual
from qtcards.table.match import Match
from qtcards.table.presenter import Display, Presenter
from qtcards.words.phrasing import sentences


class Showing(Presenter):
    """The half of the presenter that the table draws from."""

    def __init__(self, display: Display, preferences: settings.Settings) -> None:
        super().__init__(display, preferences)
        self.started = False
        self.waiting = ""  # how the reading of a folder goes
        self.stop_waiting: Callable[[], object] = lambda: None
        self.is_heard: Callable[[], bool] = lambda: False
        self.record: Callable[[], str] = str  # keeps a score, and says how it ranks
        self.on_start: Callable[[], object] = lambda: None
        self.round: Round
        self.match: Match[dobble.Game, None, Move]
        self.cards: Cards
        self._test: SpeedTest | None = None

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

    def wait_for_pictures(self, progress: str) -> None:
        """Show how the reading of a folder goes, until the next deal or an empty `progress`."""
        self.waiting = progress
        self.hold("pictures", held=bool(progress))
        self.display.refresh()

    def label(self, placed: Placed) -> str:
        """Name a picture on a card."""
        name = placed.look.said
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
        resting = [] if self.round.guided else self.cards.resting_names()
        start = play.how_to_start(key, by_pointer=self.display.device == "pointer")
        return sentences(decks.sitting_out(resting), start)

    def refusal(self) -> str:
        """Tell the last step if it was a wrong pick, which is shown in place of the prompt."""
        missed = [event for event in self.game.events if isinstance(event, dobble.Missed)]
        return play.tell(missed, self.game, self.cards.name_of) if self.face_up() else ""

    def speed_test_offer(self) -> str:
        """Offer the test of speech speed, if it would help and has never been done."""
        wanted = self._offers_test() and self.settings[own_settings.READING_TIME] is None
        return listening.offer(self.display.key_of("speech-speed")) if wanted else ""

    @override
    def how_to_play(self) -> Manual:
        return self.manual(self.game.rules)

    @override
    def where_we_are(self) -> str:
        return self.waiting or sentences(
            opening(self.round, self.game), self.prompt(), self.speed_test_offer()
        )

    @override
    def holds_changed(self) -> None:
        if "away" in self.holds and self.in_play():
            self.holds.add("pause")  # Coming back from another game, wait to be told to go on.
        self.match.hold("screen", held=bool(self.holds) or not self.started)
        self.display.refresh()

    def _card(self, place: int) -> list[Placed]:
        card = self.cards.card(place) if self.face_up() else []
        return [each._replace(ruled_out=self.game.is_ruled_out(each.number)) for each in card]

    def _ready(self) -> bool:
        return not (self.started or self.waiting)

    def _offers_test(self) -> bool:
        timed = bool(self.game.rules.seconds or self.game.rules.rival)
        return timed and self._ready() and self.by_ear and not self.display.speaks_itself

    def _tip(self) -> str:
        if not self.round.guided:
            return ""
        if (match := self.shown_match()) is not None:
            return tips.first_tip(self.cards.name_of(match))
        return tips.later_tip(self.game.turned)


def opening(played: Round, game: dobble.Game) -> str:
    """Introduce a game."""
    return tips.opening() if played.guided else play.opening(game)
