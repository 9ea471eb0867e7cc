"""The cards that a move leaves in the hand, sorted as `expert` looks at them."""

from functools import lru_cache
from typing import Final, NamedTuple

from qtcards.hitotsu.cards import (
    COLOURS,
    DIGITS,
    DISCARD_ALL,
    NO_COLOUR,
    PENALTIES,
    Card,
    Colour,
)

NUMBERS: Final = frozenset(DIGITS)


class OneColour(NamedTuple):
    """The cards of one colour. They compare by their length first."""

    length: int
    penalties: int
    actions: int  # without a penalty
    numbers: int
    special: int  # those that swap hands, or shed their whole colour
    faces: str  # each one once


@lru_cache(2**16)
def _suit(faces: str, seven_zero: bool) -> OneColour:
    numbers = sum(face in NUMBERS for face in faces)
    penalties = sum(face in PENALTIES for face in faces)
    special = faces.count(DISCARD_ALL) + (faces.count("0") + faces.count("7") if seven_zero else 0)
    actions = len(faces) - numbers - penalties
    return OneColour(
        len(faces), penalties, actions, numbers, special, "".join(dict.fromkeys(faces))
    )


class ByColour:
    """A hand by colour. A face is `shared` if the hand has it in several colours."""

    def __init__(self, hand: list[Card], *, seven_zero: bool) -> None:
        faces = dict.fromkeys((*COLOURS, NO_COLOUR), "")
        for card in hand:
            faces[card[0]] += card[1]
        self.wilds = faces.pop(NO_COLOUR)
        self.coloured = len(hand) - len(self.wilds)
        self.suits: dict[Colour, OneColour] = {
            c: _suit(each, seven_zero) for c, each in faces.items()
        }
        every = "".join([suit.faces for suit in self.suits.values()])
        self.faces = set(every)
        self.shared = {face for face in self.faces if every.count(face) > 1}
