"""A game of Dobble as the screen knows it: models that follow the table, and what to say."""

import time
from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, Signal

from qtcards import dobble
from qtcards.dobble import deck
from qtcards.dobble.pictures import Picture
from qtcards.games.dobble.models.items import CardModel, Gauges, Placed, placed
from qtcards.games.dobble.words import play
from qtcards.games.dobble.words.names import names_of
from qtcards.models.alarm import QtAlarm
from qtcards.models.lines import History, Line
from qtcards.storage import settings
from qtcards.table.dobble import Table
from qtcards.words import translator
from qtcards.words.phrasing import sentences, speaking_time

_WARNINGS: Final = (60, 30, 10)  # seconds left


class Round(NamedTuple):
    """All that decides a game. `pictures` is the set that its deck draws on."""

    rules: dobble.Rules
    seed: int
    pictures: tuple[Picture, ...]
    calm: bool = False
    by_ear: bool = False


@lru_cache(maxsize=1)
def _names(pictures: tuple[Picture, ...], _language: translator.Translator) -> dict[Picture, str]:
    return names_of(pictures)


class Session(QObject):
    """The table's listener. Like Hitotsu's, it changes the models first and speaks second."""

    turned = Signal()  # other cards are face up
    changed = Signal()
    occurred = Signal(object)
    told = Signal(str)
    ended = Signal()

    def __init__(
        self,
        history: History,
        preferences: settings.Settings,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(history.parent())
        self._settings = preferences
        self._now = now
        self._alarm = QtAlarm(self)
        self._history = history
        self._laid_out: dict[int, list[Placed]] = {}
        self._showing: int | None = None
        self._paused = False
        self.deck, self.pile = CardModel(self, self.name_of), CardModel(self, self.name_of)
        self.gauges = Gauges(self)
        self.round: Round
        self.table: Table

    @property
    def game(self) -> dobble.Game:
        """The game as it stands."""
        return self.table.game

    @property
    def seconds_left(self) -> int | None:
        """The whole seconds left, if time is limited."""
        limit = self.game.rules.seconds
        return None if limit is None else max(0, ceil(limit - self.table.time))

    def deal(self, wanted: Round) -> None:
        """Lay a new deck on the table, face down."""
        self._alarm.cancel()
        self.round, game = wanted, dobble.start(wanted.rules, seed=wanted.seed)
        self.pictures = deck.choose(wanted.pictures, wanted.rules.size, wanted.seed)
        self.table = Table(game, self._now, self._alarm, self)
        self._laid_out.clear()
        self._paused = False
        self._warnings = [left for left in _WARNINGS if 2 * left <= (game.rules.seconds or 0)]
        self._history.reset([Line(partial(play.opening, game))])
        self._show()

    def name_of(self, number: int) -> str:
        """Name a picture of the deck."""
        return _names(self.round.pictures, translator.current())[self.pictures[number]]

    def renamed(self) -> None:
        """Take up the pictures' new names."""
        _names.cache_clear()

    def card(self, number: int) -> list[Placed]:
        """Return a card's layout."""
        if number not in self._laid_out:
            self._laid_out[number] = placed(self.game, number, self.pictures, calm=self.round.calm)
        return self._laid_out[number]

    def start(self) -> None:
        """Turn the first two cards, and read them."""
        self.table.start()
        self._show()
        self.read(play.pile_card(self.pile.names()), play.deck_card(self.deck.names()))

    def hold(self, *, held: bool, paused: bool) -> None:
        """Stop the clock. A pause also takes the cards out of a screen reader's reach."""
        self.table.hold(held=held)
        self._paused = paused
        self._show()

    def read(self, *parts: str) -> None:
        """Say something with a card in it. By ear, the clock waits until it has been said."""
        text = sentences(*parts)
        if self.round.by_ear:
            self.table.allow(speaking_time(text))
        self.told.emit(text)

    def happened(self, events: tuple[dobble.Event, ...]) -> None:
        """Show the game as it is after `events`, and tell them."""
        game, before = self.game, self._showing
        if not events:
            self.gauges.show(game, self.seconds_left)
            self.told.emit(self._warning())
            return
        telling = partial(play.tell, events, game, self.name_of)
        self._history.add(telling)
        self._show()
        self.occurred.emit(events)
        if game.over:
            self.ended.emit()
        elif game.turned != before:
            self.read(
                play.new_card(events, game, self.name_of, self._settings[settings.DETAIL]),
                self._warning(),
            )
        else:
            self.told.emit(sentences(telling(), self._warning()))

    def _warning(self) -> str:
        left = self.seconds_left
        due = [mark for mark in self._warnings if left is not None and left <= mark]
        self._warnings = [mark for mark in self._warnings if mark not in due]
        return play.time_left(left) if due else ""

    def _show(self) -> None:
        game = self.game
        face_up = self.table.started and not self._paused and not game.over
        showing = game.turned if face_up else None
        self.gauges.show(game, self.seconds_left)
        if game.over:
            self.changed.emit()  # Focus leaves the cards before they go.
        if showing != self._showing:
            self._showing = showing
            self.pile.reset(self.card(game.turned) if face_up else [])
            self.deck.reset(self._deck_card() if face_up else [])
            self.turned.emit()
        elif face_up and self.deck.rows != self._deck_card():
            self.deck.refresh(self._deck_card())
        self.changed.emit()

    def _deck_card(self) -> list[Placed]:
        ruled_out, card = self.game.ruled_out, self.card(self.game.turned + 1)
        return [each._replace(ruled_out=each.number in ruled_out) for each in card]
