"""How likely another seat is to hold each kind of card."""

from math import prod
from operator import mul

from qtcards.hitotsu.cards import COLOURS, Colour
from qtcards.hitotsu.computers.clues import Clues, Spread
from qtcards.hitotsu.computers.inference import scaled


class Odds:
    """One hidden hand. `held` says how many of each kind it has on average."""

    def __init__(self, clues: Clues, cards: list[Spread], unseen_share: Spread) -> None:
        self._clues = clues
        # Cards that came together are one entry, with their number.
        self._cards: list[Spread] = []
        self._counts: list[int] = []
        for before, card in zip([None, *cards], cards, strict=False):
            if card is before:
                self._counts[-1] += 1
            else:
                self._cards.append(scaled(map(mul, card, unseen_share)))
                self._counts.append(1)
        each = [card for card, n in zip(self._cards, self._counts, strict=True) for _ in range(n)]
        self.held: Spread = [*map(sum, zip(*each, strict=True))]
        self.in_colour = {colour: sum(self.held[clues.suits[colour]]) for colour in COLOURS}
        self.in_face = {face: sum(self.held[kinds]) for face, kinds in clues.same_face.items()}
        self.wilds = sum(self.held[clues.wilds])
        self.penalties = sum(map(mul, self.held, clues.of(Clues.has_penalty)))
        self.lacks_wilds = self._all([1 - sum(card[clues.wilds]) for card in self._cards])
        # How likely each kind is to be played if it fits, up to a factor
        self.likely: Spread = [*map(mul, self.held, clues.of(Clues.liked))]
        self._off_colour = {
            colour: [1 - sum(card[clues.suits[colour]]) for card in self._cards]
            for colour in COLOURS
        }
        self.lacks_colour = {colour: self._all(off) for colour, off in self._off_colour.items()}

    def lacks_match(self, colour: Colour, face: str | None) -> float:
        """Estimate the chance that the hand has neither the colour, nor the face in another."""
        if face is None:
            return self.lacks_colour[colour]
        same_face, both = self._clues.same_face[face], self._clues.places[colour + face]
        pairs = zip(self._off_colour[colour], self._cards, strict=True)
        return self._all([off - sum(card[same_face]) + card[both] for off, card in pairs])

    def lacks(self, marked: Spread) -> float:
        """Estimate the chance that it has none of the kinds that are marked with 1."""
        return self._all([1 - sum(map(mul, card, marked)) for card in self._cards])

    def _all(self, chances: list[float]) -> float:
        return prod(map(pow, chances, self._counts))
