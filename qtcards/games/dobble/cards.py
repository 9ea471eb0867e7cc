"""The cards of one deal, with their pictures laid out and named."""

from collections.abc import Sequence
from typing import NamedTuple

from qtcards import dobble
from qtcards.decks import taking_turns
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import NO_WORDS, Look, WordCards
from qtcards.dobble import deck
from qtcards.games.dobble import sitting_out


class Placed(NamedTuple):
    """A picture on a card."""

    number: int
    picture: Picture
    spot: dobble.Spot
    ruled_out: bool = False
    look: Look = Look("")


class Cards:
    """Gives the numbers on some `cards` pictures from a set, as `seed` decides.

    Those that are `resting` sit out, whatever the seed.
    """

    def __init__(
        self,
        cards: Sequence[deck.Card],
        pictures: tuple[Picture, ...],
        seed: int,
        *,
        calm: bool,
        words: WordCards = NO_WORDS,
        resting: Sequence[Picture] | None = None,
    ) -> None:
        self._cards, self._set, self._seed, self._calm = cards, pictures, seed, calm
        self.words = words
        self.pictures = sitting_out.chosen(pictures, len(cards[0]), seed, resting)
        self.resting = taking_turns.left_over(pictures, self.pictures)
        self._spots: dict[tuple[int, bool], tuple[dobble.Spot, ...]] = {}

    def name_of(self, number: int) -> str:
        """Name a picture in news. On a card, its `look` says what it is called."""
        return self.words.name(self.pictures[number], self._set)

    def __len__(self) -> int:
        return len(self._cards)

    def resting_names(self) -> list[str]:
        """Name the user's own pictures that sit out of this deal."""
        return [NO_WORDS.name(each, self._set) for each in self.resting]

    def card(self, place: int, *, in_words: bool | None = None) -> list[Placed]:
        """Lay out one card; nothing, past the last.

        In the mixed style every second card is `in_words`, unless the caller decides that.
        """
        if place >= len(self._cards):
            return []
        numbers, in_words = self._cards[place], bool(place % 2) if in_words is None else in_words
        looks = [self.words.look(self.pictures[n], self._set, in_words=in_words) for n in numbers]
        calm = self._calm or bool(looks[0].word)  # A word must be upright and large to be read.
        if (place, calm) not in self._spots:
            self._spots[place, calm] = dobble.lay_out(len(numbers), self._seed, place, calm=calm)
        return [
            Placed(n, self.pictures[n], spot, look=look)
            for n, spot, look in zip(numbers, self._spots[place, calm], looks, strict=True)
        ]
