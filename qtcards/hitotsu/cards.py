"""Cards. A card is its id: colour, face and copy, so `R50` and `R51` are the two red fives."""

from typing import Final, TypeAlias

Card: TypeAlias = str
Colour: TypeAlias = str

COLOURS: Final = ("R", "Y", "G", "B")
NO_COLOUR: Final = "W"

DIGITS: Final = tuple("0123456789")
SKIP: Final = "S"
REVERSE: Final = "R"
DRAW_TWO: Final = "D"
WILD: Final = "W"
WILD_FOUR: Final = "F"
ACTIONS: Final = (SKIP, REVERSE, DRAW_TWO)
FACES: Final = (*DIGITS, *ACTIONS, WILD, WILD_FOUR)

# How many cards a face makes the next seat take.
PENALTIES: Final = {DRAW_TWO: 2, WILD_FOUR: 4}

# The order matters: it is what a seed shuffles.
DECK: Final = (
    *(
        f"{colour}{face}{copy}"
        for colour in COLOURS
        for face in (*DIGITS, *ACTIONS)
        for copy in range(1 if face == "0" else 2)
    ),
    *(f"{NO_COLOUR}{face}{copy}" for copy in range(4) for face in (WILD, WILD_FOUR)),
)
KINDS: Final = tuple(dict.fromkeys(card[:2] for card in DECK))


def check_card(card: Card) -> None:
    """Raise `ValueError` unless this is a card's id, with or without its copy."""
    if card not in KINDS and card not in DECK:
        raise ValueError(card)


def colour_of(card: Card) -> Colour:
    """Return the card's colour, or `NO_COLOUR` for a wild."""
    return card[0]


def face_of(card: Card) -> str:
    """Return the card's face: a digit or the letter of an action."""
    return card[1]


def kind_of(card: Card) -> str:
    """Return the id without its copy, which twins share."""
    return card[:2]


def is_wild(card: Card) -> bool:
    """Tell whether the card has no colour of its own."""
    return card[0] == NO_COLOUR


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


HAND_ORDER: Final = {card: place for place, card in enumerate(sorted(DECK, key=by_colour))}
