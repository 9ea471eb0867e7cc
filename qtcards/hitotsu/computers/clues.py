"""How well each kind of card in a hand would explain what its player chose."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Final, TypeAlias

from qtcards.hitotsu.cards import (
    COLOURS,
    HAND_ORDER,
    PENALTIES,
    POINTS,
    Card,
    Colour,
    colour_of,
    is_wild,
    kind_of,
)
from qtcards.hitotsu.fitting import fitting_for
from qtcards.hitotsu.rules import Rules

Spread: TypeAlias = list[float]  # a number for each kind in the deck
Top: TypeAlias = tuple[Colour, str]  # the current colour, and the top card's face

_HARDLY: Final = 0.01  # Nothing is ruled out, since a person may do anything.


class Clues:
    """The clues under one set of rules. `of(method, *details)` asks a method about every kind."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._fitting = rules, fitting_for(rules)
        copies = Counter(kind_of(card) for card in rules.cards)
        self.kinds = [kind + "0" for kind in copies]  # the first copy of each
        self.places = {kind: place for place, kind in enumerate(copies)}
        # A deck lists the same faces in each colour, and then its wilds.
        faces = [kind[1] for kind in copies if colour_of(kind) == COLOURS[0]]
        size, end = len(faces), len(faces) * len(COLOURS)
        self.suits = {colour: slice(n * size, (n + 1) * size) for n, colour in enumerate(COLOURS)}
        self.same_face = {face: slice(n, end, size) for n, face in enumerate(faces)}
        self.wilds = slice(end, None)
        self.copies: Spread = [*map(float, copies.values())]
        self.of = cache(self._spread)

    def _spread(self, clue: Callable[..., float], *details: object) -> Spread:
        return [float(clue(self, kind, *details)) for kind in self.kinds]

    def is_kind(self, kind: Card, card: Card) -> float:
        """Tell whether it is the kind of `card`."""
        return kind_of(kind) == kind_of(card)

    def in_colour(self, kind: Card, colour: Colour, own: float, wild: float, other: float) -> float:
        """Give one number to the kinds of a colour, one to the wilds and one to the rest."""
        return own if colour_of(kind) == colour else wild if is_wild(kind) else other

    def stacks(self, kind: Card, top: Top) -> float:
        """Tell whether it could pass a penalty on."""
        return kind in self._fitting[*top, True]

    def swaps(self, kind: Card, top: Top) -> float:
        """Tell whether it could be played to make hands change places."""
        return self._rules.seven_zero and kind[1] in "07" and self._fits(kind, top)

    def has_penalty(self, kind: Card) -> float:
        """Tell whether it makes the next seat take cards."""
        return kind[1] in PENALTIES

    def liked(self, kind: Card) -> float:
        """Tell how readily it is played, among the cards that fit: the costly ones go first."""
        return 1 + POINTS[kind] / 4

    def played(self, kind: Card, card: Card, top: Top, steady: bool) -> float:
        """Tell how likely a seat was to play `card` if it held this kind as well."""
        if self._rules.play_several and kind[1] == card[1] and not is_wild(card):
            return 0.2
        if not self._fits(kind, top) or is_wild(kind) or kind_of(kind) == kind_of(card):
            return 1
        if is_wild(card):
            return _HARDLY if steady else 0.1
        if not steady:
            return 1 if kind[0] == card[0] else 0.6
        if kind[0] == card[0]:  # `steady` plays the first of the cards that cost most.
            sooner = (POINTS[kind], HAND_ORDER[card]) > (POINTS[card], HAND_ORDER[kind])
            return _HARDLY if sooner else 1
        return max(0.1, min(0.9, 0.45 + (POINTS[card] - POINTS[kind]) / 40))

    def named(self, kind: Card, colour: Colour, steady: bool) -> float:
        """Tell how likely this kind is the reason that a seat named `colour`."""
        return self.in_colour(kind, colour, 1, 0.2, _HARDLY if steady else 0.05)

    def drew(self, kind: Card, top: Top, steady: bool) -> float:
        """Tell how likely a seat was to draw if it held this kind."""
        if not self._fits(kind, top):
            return 1
        return _HARDLY if steady else 0.3 if is_wild(kind) else 0.05

    def did_not_fit(self, kind: Card, top: Top) -> float:
        """Tell how likely a drawn card of this kind was to end the turn."""
        return _HARDLY if self._fits(kind, top) else 1

    def kept(self, kind: Card, top: Top) -> float:
        """Tell how likely a drawn card of this kind was to fit, and still be kept."""
        return 1 if is_wild(kind) else 0.02 if self._fits(kind, top) else 1e-4

    def took_penalty(self, kind: Card, top: Top) -> float:
        """Tell how likely a seat was to take a penalty if it held this kind."""
        return 0.1 if self.stacks(kind, top) else 1

    def discarded(self, kind: Card, colour: Colour) -> float:
        """Tell how likely this kind was to stay in a hand that discarded all of `colour`."""
        return self.in_colour(kind, colour, _HARDLY, 1, 1)

    def _fits(self, kind: Card, top: Top) -> bool:
        return kind in self._fitting[*top, False]


clues_for = lru_cache(16)(Clues)
