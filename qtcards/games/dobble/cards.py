"""The cards of one deal, with their pictures laid out and named."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from qtcards import dobble
from qtcards.decks import taking_turns
from qtcards.decks.painting.inlays import inlay
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import NO_WORDS, Look, WordCards
from qtcards.dobble import deck
from qtcards.games.dobble import sitting_out
from qtcards.table.round_cards import PictureSpot, RoundCard
from qtcards.words.translator import tr


class Placed(NamedTuple):
    """A picture on a card."""

    number: int
    picture: Picture
    spot: dobble.Spot
    look: Look = Look("")


class PictureDeal:
    """Gives the numbers on cards of some `size` pictures from a set, as `seed` decides.

    Those that are `resting` sit out, whatever the seed.
    """

    def __init__(
        self,
        size: int,
        pictures: tuple[Picture, ...],
        seed: int,
        *,
        calm: bool,
        words: WordCards = NO_WORDS,
        resting: Sequence[Picture] | None = None,
    ) -> None:
        self._size, self._set, self._seed, self._calm = size, pictures, seed, calm
        self.words = words
        self.pictures = sitting_out.chosen(pictures, size, seed, resting)
        self.resting = taking_turns.left_over(pictures, self.pictures)
        self._spots: dict[tuple[int, bool], tuple[dobble.Spot, ...]] = {}

    def name_of(self, number: int) -> str:
        """Name a picture in news. On a card, its `look` says what it is called."""
        return self.words.name(self.pictures[number], self._set)

    def resting_names(self) -> list[str]:
        """Name the user's own pictures that sit out of this deal."""
        return [NO_WORDS.name(each, self._set) for each in self.resting]

    def lay_out(self, card: int, numbers: deck.Card, *, in_words: bool) -> list[Placed]:
        """Lay out a card, as it lies on every device."""
        looks = [self.words.look(self.pictures[n], self._set, in_words=in_words) for n in numbers]
        calm = self._calm or bool(looks[0].word)  # A word must be upright and large to be read.
        if (card, calm) not in self._spots:
            self._spots[card, calm] = dobble.lay_out(len(numbers), self._seed, card, calm=calm)
        return [
            Placed(n, self.pictures[n], spot, look)
            for n, spot, look in zip(numbers, self._spots[card, calm], looks, strict=True)
        ]

    def spot(self, placed: Placed, key: str = "", drawing: str = "") -> PictureSpot:
        """Describe a picture on a card, for a page with a `key` and its `drawing`'s name."""
        number, picture, circle, look = placed
        drawing = (drawing or picture.file) if look.pictured else ""
        spot = PictureSpot(key, look.said, drawing, *circle, look.word, look.language, number)
        sound = picture.recording if look.pictured else b""
        return spot._replace(inlay=inlay(picture, look), sound=sound)

    def alone(self, number: int) -> PictureSpot:
        """Describe a picture that stands by itself: upright, and with its word if it has one."""
        picture = self.pictures[number]
        look = self.words.look(picture, self._set, in_words=True)._replace(pictured=True)
        return self.spot(Placed(number, picture, dobble.Spot(0, 0, 1, 0), look))

    def specimen(self, name: str, drawing_of: Callable[[Picture], str] | None = None) -> RoundCard:
        """Describe a card that stands for the deck of that name, under a result."""
        card = self.lay_out(0, tuple(range(self._size)), in_words=False)
        spots = [self.spot(it, "", drawing_of(it.picture) if drawing_of else "") for it in card]
        # i18n: Under a result of Dobble. {deck} is the name of a deck, such as "Animals".
        return RoundCard("specimen", tr("Played with: {deck}", deck=name), height=3, spots=spots)


class Cards(PictureDeal):
    """A deal whose `cards` are all known, in their order."""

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
        super().__init__(len(cards[0]), pictures, seed, calm=calm, words=words, resting=resting)
        self._cards = cards

    def __len__(self) -> int:
        return len(self._cards)

    def card(self, place: int, *, in_words: bool | None = None) -> list[Placed]:
        """Lay out one card; nothing, past the last.

        In the mixed style every second card is `in_words`, unless the caller decides that.
        """
        if place >= len(self._cards):
            return []
        in_words = bool(place % 2) if in_words is None else in_words
        return self.lay_out(place, self._cards[place], in_words=in_words)

    def turned_up(self, card: RoundCard, place: int) -> RoundCard:
        """Give a pile that is face down the card at a place."""
        spots = [*map(self.spot, self.card(place))]
        return card._replace(spots=spots, number=place)
