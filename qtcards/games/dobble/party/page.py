"""What a phone's page needs for Dobble's cards: their pictures, and a key for each tap."""

from collections.abc import Mapping
from functools import cache
from typing import Final

from qtcards.decks.painting import faces
from qtcards.decks.pictures import Picture
from qtcards.decks.sharing import sets
from qtcards.dobble.layout import lay_out
from qtcards.dobble.party.moves import Event
from qtcards.dobble.party.places import Place
from qtcards.dobble.party.view import Top, View
from qtcards.games.dobble import samples
from qtcards.games.dobble.art import round_back_svg
from qtcards.games.dobble.party.cards import deal_of

_SIZES: Final = (3, 5, 8, 6, 4)
EMBLEM: Final = tuple(f"size-{size}" for size in _SIZES)
_FOR_A_WORD: Final = (
    2.1  # times the room that a picture needs, in which a long word is 10 pixels high
)


def pictures() -> Mapping[str, str]:
    """Draw the back, the emblem and each built-in picture, in the square round its circle."""
    drawn = {name: samples.of_size(size) for name, size in zip(EMBLEM, _SIZES, strict=True)}
    return {"round-back": round_back_svg(), **drawn, **faces.built_in_drawings()}


def finest(view: View) -> float:
    """Return the smallest target on a card, as a share of the card's width."""
    size, style = view.rules.size, view.rules.words
    if style == "off":
        return _smallest(size, calm=False)
    return min(_smallest(size, calm=False), _smallest(size, calm=True) / _FOR_A_WORD)


def picture_of(view: View, step: tuple[Event, ...]) -> str:
    """Name the picture that was found in a step, if one was."""
    found = [each.picture for each in step if each.kind == "found" and each.picture is not None]
    return drawing_of(view, deal_of(view).pictures[found[0]]) if found else ""


def pick_key(view: View, top: Top, picture: int) -> str:
    """Name a picture together with its card and the card to match, so that it ends with either."""
    return f"{view.source and view.top(view.source).card}.{top.card}.{picture}"


def place_key(place: Place) -> str:
    """Name a place."""
    return f"{place.kind} {place.number}"


def drawing_of(view: View, picture: Picture) -> str:
    """Name a picture's drawing."""
    number = 0 if picture.is_built_in else sets.find(view.rules.pictures).index(picture)
    return faces.drawing_of(picture, number)


@cache
def _smallest(size: int, *, calm: bool) -> float:
    return min(spot.radius for spot in lay_out(size, 1, 0, calm=calm))
