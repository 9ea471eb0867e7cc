"""Which cards go on which. The answers are kept, as every move asks for one."""

from collections import defaultdict
from collections.abc import Callable, Container, Mapping
from functools import lru_cache

from typing_extensions import override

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

    While no penalty waits, `on[top card][colour]` holds the same cards, and is quicker.
    `may_bar` tells whether the rules can forbid a card that fits.
    """

    __slots__ = ("_by_colour", "_by_face", "_rules", "may_bar", "on")

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.may_bar = rules.finish_on_number or rules.wild_four == "strict"
        self._by_colour, self._by_face = _grouped(rules, colour_of), _grouped(rules, face_of)
        by_top: dict[str, Mapping[Colour, Container[Card]]] = {
            # A dict is smaller than a set, and so quicker to ask.
            top: {colour: dict.fromkeys(self[colour, top, False]) for colour in COLOURS}
            for top in FACES
        }
        self.on = {card: by_top[face_of(card)] for card in EVERY_CARD}

    def __missing__(self, key: tuple[Colour, str, bool]) -> frozenset[Card]:
        colour, top, pending = key
        if pending:
            cards = {card for card in self._rules.cards if self._stacks(card, colour, top)}
        else:
            by_face = self._by_face[fitting_face(self._rules, top)]
            cards = self._by_colour[NO_COLOUR] | self._by_colour[colour] | by_face
        self[key] = frozenset(cards)
        return self[key]

    @override
    def __reduce__(self) -> tuple[object, ...]:
        """Keep the answers out of a pickled or copied game."""
        return fitting_for, (self._rules,)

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


@lru_cache(16)
def fitting_for(rules: Rules) -> Fitting:
    """Return the answers that all games with these rules share."""
    return Fitting(rules)
