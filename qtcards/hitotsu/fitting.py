"""Which cards go on which. The answers are kept, as every move asks for one."""

from functools import lru_cache

from qtcards.hitotsu.cards import (
    ACTIONS,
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
    """The colour in force, the top card's face and whether a penalty waits -> what fits."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def __missing__(self, key: tuple[Colour, str, bool]) -> frozenset[Card]:
        colour, top, pending = key
        test = self._stacks if pending else self._fits
        self[key] = frozenset(card for card in self._rules.cards if test(card, colour, top))
        return self[key]

    def _fits(self, card: Card, colour: Colour, top: str) -> bool:
        by_face = face_of(card) == fitting_face(self._rules, top)
        return is_wild(card) or colour_of(card) == colour or by_face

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


fitting_for = lru_cache(16)(Fitting)
