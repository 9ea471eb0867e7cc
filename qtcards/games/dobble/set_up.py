"""What decides a game of Dobble."""

from typing import NamedTuple

from qtcards import dobble
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import NO_WORDS, WordCards
from qtcards.games.dobble.cards import Cards


class DobbleRequest(NamedTuple):
    """A game of Dobble asked for on the command line. What is `None` comes from the settings."""

    seed: int | None = None
    size: int | None = None
    folder: str | None = None  # or a deck file
    theme: str | None = None
    seconds: int | str | None = None  # or "off"
    words: str | None = None
    word_language: str | None = None
    step: str | None = None  # one of the first steps, or "" for whole cards


class Round(NamedTuple):
    """All that decides a game. `pictures` is the set that its deck draws on."""

    rules: dobble.Rules
    seed: int
    pictures: tuple[Picture, ...]
    calm: bool = False
    by_ear: bool | None = False  # None: if someone is listening as the game starts
    guided: bool = False
    words: WordCards = NO_WORDS
    resting: tuple[Picture, ...] | None = None  # None: the seed decides who sits out

    def cards(self) -> Cards:
        """Deal the cards."""
        dealt = dobble.start(self.rules, seed=self.seed).cards
        return Cards(
            dealt, self.pictures, self.seed, calm=self.calm, words=self.words, resting=self.resting
        )
