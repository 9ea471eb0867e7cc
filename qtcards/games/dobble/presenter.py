"""Dobble as its player meets it: the cards, the clock, and what to say."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil
from typing import Final, NamedTuple

from typing_extensions import override

from qtcards import dobble
from qtcards.dobble import deck
from qtcards.dobble.pictures import Picture
from qtcards.games.dobble.engine import HINT, DobbleEngine
from qtcards.games.dobble.setup import Round
from qtcards.games.dobble.words import play
from qtcards.games.dobble.words.names import names_of
from qtcards.storage import settings
from qtcards.table.clock import Clock
from qtcards.table.commands import Button, Command
from qtcards.table.engine import Events, Move
from qtcards.table.match import Match, Owner
from qtcards.table.presenter import Display, Paragraph, Presenter
from qtcards.words import translator
from qtcards.words.phrasing import sentences, speaking_time
from qtcards.words.translator import tr

_WARNINGS: Final = (60, 30, 10)  # seconds left


class Placed(NamedTuple):
    """A picture on a card."""

    number: int
    picture: Picture
    spot: dobble.Spot
    ruled_out: bool = False


@lru_cache(maxsize=1)
def _names(pictures: tuple[Picture, ...], _language: translator.Translator) -> dict[Picture, str]:
    return names_of(pictures)


class DobblePresenter(Presenter, Owner):
    """Runs a match for one. The clock stands still before the start, and while it is held."""

    scope = "dobble"

    def __init__(self, display: Display, preferences: settings.Settings) -> None:
        super().__init__(display, preferences)
        self.started = False
        self.waiting = ""  # how the reading of a folder goes
        self.stop_waiting: Callable[[], object] = lambda: None
        self.round: Round
        self.match: Match
        self._laid_out: dict[int, list[Placed]] = {}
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

    def deal(self, wanted: Round, clock: Clock) -> None:
        """Lay a new deck on the table, face down."""
        if self.started:
            self.match.hold("closed", held=True)
        self.round, game = wanted, dobble.start(wanted.rules, seed=wanted.seed)
        self.pictures = deck.choose(wanted.pictures, wanted.rules.size, wanted.seed)
        self.match = Match(DobbleEngine(), game, self, clock)
        self.started, self.waiting, self._turned = False, "", 0
        self.holds -= {"pause", "pictures"}
        self._laid_out.clear()
        self._warnings = [left for left in _WARNINGS if 2 * left <= (game.rules.seconds or 0)]
        self.display.add_history([partial(play.opening, game)], fresh=True)
        self.holds_changed()

    def wait_for_pictures(self, progress: str) -> None:
        """Show how the reading of a folder goes, until the next deal or an empty `progress`."""
        self.waiting = progress
        self.hold("pictures", held=bool(progress))
        self.display.refresh()

    def name_of(self, number: int) -> str:
        """Name a picture of the deck."""
        return _names(self.round.pictures, translator.current())[self.pictures[number]]

    def label(self, placed: Placed) -> str:
        """Name a picture on a card."""
        name = self.name_of(placed.number)
        return play.ruled_out(name) if placed.ruled_out else name

    def renamed(self) -> None:
        """Take up the pictures' new names."""
        _names.cache_clear()

    def card(self, number: int) -> list[Placed]:
        """Lay out one of the game's cards; nothing, past the last."""
        game = self.game
        if number < len(game.cards) and number not in self._laid_out:
            spots = dobble.lay_out(game.rules.size, game.seed, number, calm=self.round.calm)
            pairs = zip(game.cards[number], spots, strict=True)
            self._laid_out[number] = [Placed(n, self.pictures[n], spot) for n, spot in pairs]
        return self._laid_out.get(number, [])

    def pile_card(self) -> list[Placed]:
        """Return the card on the right. Face down, it is out of a screen reader's reach too."""
        return self.card(self.game.turned) if self.face_up() else []

    def deck_card(self) -> list[Placed]:
        """Return the card on the left, likewise."""
        card = self.card(self.game.turned + 1) if self.face_up() else []
        return [each._replace(ruled_out=each.number in self.game.ruled_out) for each in card]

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
        return play.task() if self.in_play() else play.how_to_start(self.display.key_of("start"))

    def banner(self) -> str:
        """Return the line under the cards: a wrong pick, or else the prompt."""
        missed = [event for event in self.game.events if isinstance(event, dobble.Missed)]
        return (self.face_up() and play.tell(missed, self.game, self.name_of)) or self.prompt()

    @override
    def how_to_play(self) -> list[Paragraph]:
        return [*map(Paragraph, play.how_to_play())]

    @override
    def where_we_are(self) -> str:
        return self.waiting or sentences(play.opening(self.game), self.prompt())

    @override
    def holds_changed(self) -> None:
        if "away" in self.holds and self.in_play():
            self.holds.add("pause")  # Coming back from another game, wait to be told to go on.
        self.match.hold("screen", held=bool(self.holds) or not self.started)
        self.display.refresh()

    @override
    def stepped(self, events: Events, move: Move | None, timed_out: int | None) -> None:
        game, before = self.game, self._turned
        self._turned, telling = game.turned, partial(play.tell, events, game, self.name_of)
        self.display.add_history([telling] if events else [])
        self.display.show_step(events)
        if game.over:
            return  # The controller tells the end, with the place among the best scores.
        if game.turned != before:
            detail = self.settings[settings.DETAIL]
            self._read(play.new_card(events, game, self.name_of, detail), self._warning())
        else:
            self.display.say(sentences(telling(), self._warning()))

    @Command(
        "Space",
        # i18n: Table menu of Dobble, and a button.
        lambda: tr("Start"),
        "play",
        when=lambda self: not (self.started or self.waiting),
        button=Button(),
    )
    def start(self) -> None:
        """Turn the first two cards, and read them. This also ends a pause."""
        if not (self.started or self.waiting):
            self.started = True
            self.holds_changed()
            self._read(self._pile_in_words(), self._deck_in_words())
        elif self.paused and self.in_play():
            self.pause()
        else:
            self.answer(self.prompt())

    # i18n: Table menu of Dobble.
    @Command("Return", lambda: tr("Pick the picture"), "play", no_cards)
    def pick(self, picture: int | None = None) -> None:
        """Pick a picture; by default, the one under the cursor."""
        picture = self.display.current() if picture is None else picture
        if self.confirmed(self.name_of(picture), self.game.turned):
            self.match.allow(0)
            self.match.play(0, picture)

    # i18n: Table menu of Dobble, and a button: reads out the card on the left.
    @Command("D", lambda: tr("Read deck"), "say", no_cards, button=Button())
    def _deck(self) -> None:
        self._read(self._deck_in_words())

    # i18n: Table menu of Dobble, and a button: reads out the card on the right.
    @Command("C", lambda: tr("Read pile"), "say", no_cards, button=Button())
    def _pile(self) -> None:
        self._read(self._pile_in_words())

    # i18n: Table menu, and a button.
    @Command("H", lambda: tr("Hint"), "play", no_cards, button=Button(), by_switch=True)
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
            self.answer(self.prompt())

    def _deck_in_words(self) -> str:
        return play.deck_card([*map(self.label, self.deck_card())])

    def _pile_in_words(self) -> str:
        return play.pile_card([*map(self.label, self.pile_card())])

    def _read(self, *parts: str) -> None:
        """Say something with a card in it. By ear, the clock waits until it has been said."""
        text = sentences(*parts)
        if self.round.by_ear:
            self.match.allow(speaking_time(text))
        self.display.say(text)

    def _warning(self) -> str:
        left = self.seconds_left
        due = [mark for mark in self._warnings if left is not None and left <= mark]
        self._warnings = [mark for mark in self._warnings if mark not in due]
        return play.time_left(left) if due else ""
