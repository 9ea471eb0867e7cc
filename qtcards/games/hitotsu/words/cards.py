"""The names of cards, colours and faces.

A card's name is a whole phrase in the catalogs. Its forms as a subject and an object are optional.
"""

from collections.abc import Iterable, Iterator
from typing import Final, Literal, TypeAlias

from qtcards.hitotsu.cards import (
    KINDS,
    Card,
    Colour,
    check_card,
    colour_of,
    face_of,
    is_wild,
)
from qtcards.words.grammar import Word, capitalised
from qtcards.words.phrasing import all_of
from qtcards.words.translator import current, trc

Place: TypeAlias = Literal["alone", "subject", "object"]

_COLOURS: Final = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}
_NUMBERS: Final = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_FACES: Final = {
    **{str(digit): name for digit, name in enumerate(_NUMBERS)},
    "S": "skip",
    "R": "reverse",
    "D": "draw two",
    "Q": "draw four",
    "A": "discard all",
    "E": "skip everyone",
    "W": "wild",
    "F": "wild draw four",
    "V": "wild reverse draw four",
    "X": "wild draw six",
    "N": "wild draw seven",
    "T": "wild draw ten",
    "C": "wild colour roulette",
}
_OPTIONAL: Final = ("subject", "object")
_PLACES: Final[dict[Place, str]] = {
    "alone": "Spoken. A card by itself or in a list. No two cards may sound alike.",
    "subject": 'Shown and spoken. A card that starts a sentence: "… does not fit." If this is '
    "left blank, the card's plain name gets a capital.",
    "object": 'Shown and spoken. A card that is played or drawn: "Aki plays …" If this is left '
    "blank, the card's plain name is used, in its form called object if it has one.",
}
_LABEL: Final = (
    "Shown and spoken. A colour on a button or badge. If this is left blank, the colour's plain "
    "name gets a capital."
)


def card_name(card: Card, place: Place = "alone") -> str:
    """Name a card, given by its id with or without the copy. Raises `ValueError` for no card."""
    check_card(card)
    language = current()
    plain = language.word(_english(card, "alone"), "card, alone")

    def in_form(form: str) -> str:
        if form in _OPTIONAL and (own := language.word(_english(card, form), f"card, {form}")):
            return own.in_form("")
        name = plain.in_form(form) if plain else language.stand_in(_english(card, "alone"))
        return capitalised(name) if form == "subject" else name

    if not language.grammar.is_used:
        return in_form(place)
    return language.grammar.keep(Word(in_form, plain.gender if plain else ""), place)


def card_names(cards: Iterable[Card], place: Place = "alone") -> str:
    """Name several cards, with the language's "and"."""
    return all_of([card_name(card, place) for card in cards])


def colour_name(colour: Colour) -> str:
    """Name a colour inside a sentence."""
    return current().text(_COLOURS[colour], {}, "colour")


def colour_label(colour: Colour) -> str:
    """Name a colour that stands alone."""
    own = current().word(_COLOURS[colour].capitalize(), "colour, alone")
    return own.in_form("") if own else capitalised(colour_name(colour))


def any_with_face(face: str) -> str:
    """Name any card of a face: "a seven"."""
    return current().text(_with_article(face), {}, "any card of a face")


def in_hand(card: Card, *, playable: bool = False, can_jump: bool = False) -> str:
    """Name a card in the hand. Its state is part of the name, so that braille shows it."""
    if can_jump:
        # i18n: Spoken on arriving at a card that can be played out of turn. Keep the card first.
        return trc("in hand", "{card}, can jump in", card=card_name(card))
    if playable:
        # i18n: Spoken on arriving at a card that can be played now. Keep the card first.
        return trc("in hand", "{card}, playable", card=card_name(card))
    return card_name(card)


def messages() -> Iterator[tuple[str, str, str]]:
    """Yield the context, English and translator's comment of each name, for the template."""
    for place, comment in _PLACES.items():
        for kind in KINDS:
            yield f"card, {place}", _english(kind, place), comment
    for name in _COLOURS.values():
        yield "colour", name, 'Shown and spoken. A colour in a sentence: "Play …", "picks …"'
        yield "colour, alone", name.capitalize(), _LABEL
    for face in _FACES:
        yield "any card of a face", _with_article(face), 'Shown and spoken, as in "Play blue or …"'


def _english(card: Card, place: str) -> str:
    face = _FACES[face_of(card)]
    name = face if is_wild(card) else f"{_COLOURS[colour_of(card)]} {face}"
    return name.capitalize() if place == "subject" else name


def _with_article(face: str) -> str:
    return f"{'an' if face == '8' else 'a'} {_FACES[face]}"
