"""Cards. A card is its id: colour, face and copy, so `R50` and `R51` are the two red fives."""

from collections.abc import Iterable, Mapping
from typing import Final, TypeAlias

Card: TypeAlias = str
Colour: TypeAlias = str

COLOURS: Final = ("R", "Y", "G", "B")
NO_COLOUR: Final = "W"

DIGITS: Final = tuple("0123456789")
SKIP: Final = "S"
REVERSE: Final = "R"
DRAW_TWO: Final = "D"
DRAW_FOUR: Final = "Q"
DISCARD_ALL: Final = "A"
SKIP_EVERYONE: Final = "E"
ACTIONS: Final = (SKIP, REVERSE, DRAW_TWO, DRAW_FOUR, DISCARD_ALL, SKIP_EVERYONE)

WILD: Final = "W"
WILD_FOUR: Final = "F"
REVERSE_FOUR: Final = "V"
WILD_SIX: Final = "X"
WILD_SEVEN: Final = "N"
WILD_TEN: Final = "T"
ROULETTE: Final = "C"
WILDS: Final = (WILD, WILD_FOUR, REVERSE_FOUR, WILD_SIX, WILD_SEVEN, WILD_TEN, ROULETTE)
FACES: Final = (*DIGITS, *ACTIONS, *WILDS)

# How many cards a face makes the next seat take.
PENALTIES: Final = {
    DRAW_TWO: 2,
    DRAW_FOUR: 4,
    WILD_FOUR: 4,
    REVERSE_FOUR: 4,
    WILD_SIX: 6,
    WILD_SEVEN: 7,
    WILD_TEN: 10,
}


def _cards(colours: Iterable[Colour], copies: Mapping[str, int]) -> tuple[Card, ...]:
    return tuple(
        f"{colour}{face}{copy}"
        for colour in colours
        for face, count in copies.items()
        for copy in range(count)
    )


# The order of a deck matters: it is what a seed shuffles.
DECK: Final = (
    *_cards(COLOURS, {**dict.fromkeys((*DIGITS, SKIP, REVERSE, DRAW_TWO), 2), "0": 1}),
    *(f"{NO_COLOUR}{face}{copy}" for copy in range(4) for face in (WILD, WILD_FOUR)),
)
NO_MERCY_DECK: Final = (
    *_cards(
        COLOURS,
        {
            **dict.fromkeys(DIGITS, 2),
            **dict.fromkeys((SKIP, REVERSE, DRAW_TWO, DISCARD_ALL), 3),
            **dict.fromkeys((DRAW_FOUR, SKIP_EVERYONE), 2),
        },
    ),
    *_cards(NO_COLOUR, {REVERSE_FOUR: 8, WILD_SIX: 4, WILD_TEN: 4, ROULETTE: 8}),
)
DRAW_SEVENS: Final = _cards(NO_COLOUR, {WILD_SEVEN: 4})
EVERY_CARD: Final = tuple(dict.fromkeys((*DECK, *NO_MERCY_DECK, *DRAW_SEVENS)))
KINDS: Final = tuple(dict.fromkeys(card[:2] for card in EVERY_CARD))


def is_card(thing: object) -> bool:
    """Tell whether this is the whole id of a card in any deck."""
    return isinstance(thing, str) and thing in HAND_ORDER


def check_card(card: Card) -> None:
    """Raise `ValueError` unless this is a card's id, with or without its copy."""
    if not is_card(card) and card not in KINDS:
        raise ValueError(card)


def colour_of(card: Card) -> Colour:
    """Return the card's colour, or `NO_COLOUR` for a wild."""
    return card[0]


def colours_in(cards: Iterable[Card]) -> str:
    """Return the colour of each of the cards, in a string that can `count` them."""
    return "".join(cards)[::3]


def face_of(card: Card) -> str:
    """Return the card's face: a digit or the letter of an action."""
    return card[1]


def kind_of(card: Card) -> str:
    """Return the id without its copy, which twins share."""
    return card[:2]


def is_wild(card: Card) -> bool:
    """Tell whether the card has no colour of its own."""
    return card[0] == NO_COLOUR


def names_colour(card: Card) -> bool:
    """Tell whether whoever plays the card names the next colour."""
    return card[0] == NO_COLOUR and card[1] != ROULETTE


def points(card: Card) -> int:
    """Return what the card scores for the winner when it is left in a hand."""
    if is_wild(card):
        return 50
    return 20 if face_of(card) in ACTIONS else int(face_of(card))


def by_colour(card: Card) -> tuple[int, int, Card]:
    """Sort key for the order in which hands are kept: colour, face, copy."""
    return (*COLOURS, NO_COLOUR).index(colour_of(card)), FACES.index(face_of(card)), card


def by_face(card: Card) -> tuple[int, int, Card]:
    """Sort key that puts equal numbers side by side."""
    colour, face, _ = by_colour(card)
    return face, colour, card


HAND_ORDER: Final = {card: place for place, card in enumerate(sorted(EVERY_CARD, key=by_colour))}
POINTS: Final = {card: points(card) for card in EVERY_CARD}
