"""The cards of one deal, with their pictures laid out and named."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from qtcards import dobble
from qtcards.dobble import deck
from qtcards.dobble.pictures import Picture
from qtcards.games.dobble.words.names import names_of
from qtcards.words import translator


class Placed(NamedTuple):
    """A picture on a card."""

    number: int
    picture: Picture
    spot: dobble.Spot
    ruled_out: bool = False


@lru_cache(maxsize=1)
def _names(pictures: tuple[Picture, ...], _language: translator.Translator) -> dict[Picture, str]:
    return names_of(pictures)


def forget_names() -> None:
    """Take up the pictures' new names."""
    _names.cache_clear()


class Cards:
    """Gives the numbers on some `cards` pictures from a set, as `seed` decides."""

    def __init__(
        self, cards: Sequence[deck.Card], pictures: tuple[Picture, ...], seed: int, *, calm: bool
    ) -> None:
        self._cards, self._set, self._seed, self._calm = cards, pictures, seed, calm
        self.pictures = deck.choose(pictures, len(cards[0]), seed)
        self._laid_out: dict[int, list[Placed]] = {}

    def name_of(self, number: int) -> str:
        """Name a picture."""
        return _names(self._set, translator.current())[self.pictures[number]]

    def card(self, place: int) -> list[Placed]:
        """Lay out one card; nothing, past the last."""
        if place < len(self._cards) and place not in self._laid_out:
            numbers = self._cards[place]
            spots = dobble.lay_out(len(numbers), self._seed, place, calm=self._calm)
            pairs = zip(numbers, spots, strict=True)
            self._laid_out[place] = [Placed(n, self.pictures[n], spot) for n, spot in pairs]
        return self._laid_out.get(place, [])
