"""Which cards go on which. The answers are kept, as every move asks for one."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import lru_cache

from qtcards.hitotsu.cards import (
    ACTIONS,
    COLOURS,
    EVERY_CARD,
    FACES,
    NO_COLOUR,
    PENALTIES,
    WILDS,
    Card,
    Colour,
    colour_of,
    face_of,
    is_wild,
)
from qtcards.hitotsu.rules import Rules


def fitting_face(rules: Rules, face: str) -> str | None:
    """Return the top card's `face` if a card of any colour fits by it."""
    return None if face in WILDS or (rules.actions_by_colour and face in ACTIONS) else face


class Fitting(dict[tuple[Colour, str, bool], frozenset[Card]]):
    """The colour in force, the top card's face and whether a penalty waits -> what fits.

    While no penalty waits, `on[top card][colour]` gives the same, several times more quickly.
    """

    __slots__ = ("_by_colour", "_by_face", "_rules", "on")

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._by_colour, self._by_face = _grouped(rules, colour_of), _grouped(rules, face_of)
        by_face = {face: {each: self[each, face, False] for each in COLOURS} for face in FACES}
        self.on = {card: by_face[face_of(card)] for card in EVERY_CARD}

    def __missing__(self, key: tuple[Colour, str, bool]) -> frozenset[Card]:
        colour, top, pending = key
        if pending:
            cards = {card for card in self._rules.cards if self._stacks(card, colour, top)}
        else:
            by_face = self._by_face[fitting_face(self._rules, top)]
            cards = self._by_colour[NO_COLOUR] | self._by_colour[colour] | by_face
        self[key] = frozenset(cards)
        return self[key]

    def _stacks(self, card: Card, colour: Colour, top: str) -> bool:
        face = face_of(card)
        if face not in PENALTIES:
            return False
        return {
            "off": False,
            "same": face == top,
            "any": face == top or is_wild(card) or colour_of(card) == colour,
            "rising": PENALTIES[face] >= PENALTIES.get(top, 0),
        }[self._rules.stacking]


def _grouped(rules: Rules, key: Callable[[Card], str]) -> Mapping[str | None, set[Card]]:
    groups = defaultdict[str | None, set[Card]](set)
    for card in rules.cards:
        groups[key(card)].add(card)
    return groups


fitting_for = lru_cache(16)(Fitting)
