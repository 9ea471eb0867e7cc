"""Dobble for several players as a phone's page draws it: round cards, and their pictures."""

from collections.abc import Mapping
from functools import cache
from typing import Final

from qtcards.art.marks import svg
from qtcards.decks import builtin
from qtcards.decks.pictures import Picture
from qtcards.decks.sharing import sets
from qtcards.dobble.layout import lay_out
from qtcards.dobble.party.moves import Event
from qtcards.dobble.party.places import MIDDLE, Place
from qtcards.dobble.party.view import Top, View
from qtcards.games.dobble import samples
from qtcards.games.dobble.art import round_back_svg
from qtcards.games.dobble.party import cards
from qtcards.games.dobble.party.words import seats
from qtcards.table.round_cards import ATTACHED, RoundCard, Spot
from qtcards.words import players
from qtcards.words.translator import trn

_SIZES: Final = (3, 5, 8, 6, 4)
EMBLEM: Final = tuple(f"size-{size}" for size in _SIZES)
_FOR_A_WORD: Final = 1.45  # times the room that a picture needs


def pictures() -> Mapping[str, str]:
    """Draw the back, the emblem and each built-in picture, in the square round its circle."""
    drawn = {name: samples.of_size(size) for name, size in zip(EMBLEM, _SIZES, strict=True)}
    for picture in builtin.load().pictures:
        (x, y, width, height), reach = picture.artwork().box, picture.artwork().reach
        left, top, side = x + width / 2 - reach, y + height / 2 - reach, 2 * reach
        square = f"{left:.2f} {top:.2f} {side:.2f} {side:.2f}"
        drawn[_built_in(picture)] = svg(square, samples.drawing_of(picture.file))
    return {"round-back": round_back_svg(), **drawn}


def round_cards(view: View, aim: Place | None) -> list[RoundCard]:
    """List the viewer's cards; for someone who has none to match, the middle."""
    places = [view.source, *view.targets] if view.targets else [MIDDLE]
    tops = [top for place in places for top in view.tops if top.place == place and top.height]
    return [_round_card(view, top, aimed=top.place == aim) for top in tops]


def finest(view: View) -> float:
    """Return the smallest target on a card, as a share of the card's width."""
    size, style = view.rules.size, view.rules.words
    if style == "off":
        return _smallest(size, calm=False)
    return min(_smallest(size, calm=False), _smallest(size, calm=True) / _FOR_A_WORD)


def picture_of(view: View, step: tuple[Event, ...]) -> str:
    """Name the picture that was found in a step, if one was."""
    found = [each.picture for each in step if each.kind == "found" and each.picture is not None]
    return _name(view, cards.pictures_of(view)[found[0]]) if found else ""


def pick_key(view: View, top: Top, picture: int) -> str:
    """Name a picture together with its card and the card to match, so that it ends with either."""
    return f"{view.source and view.top(view.source).card}.{top.card}.{picture}"


def place_key(place: Place) -> str:
    """Name a place."""
    return f"{place.kind} {place.number}"


def _round_card(view: View, top: Top, *, aimed: bool) -> RoundCard:
    spots = [
        Spot(
            pick_key(view, top, each.number),
            each.look.said,
            _name(view, each.picture) if each.look.pictured else "",
            *each.spot,
            each.look.word,
            each.look.language,
        )
        for each in cards.laid_out(view, top)
    ]
    label, owner = seats.place(view, top.place), None
    if top.place.kind == "seat":
        owner = top.place.number
    short = label if owner is None else players.names(view.players)[owner]
    caption = "" if top.place.kind == "around" else trn("{n} card", "{n} cards", top.height)
    return RoundCard(place_key(top.place), label, short, caption, top.height, spots, owner, aimed)


def _name(view: View, picture: Picture) -> str:
    if picture.english:
        return _built_in(picture)
    return ATTACHED.format(sets.find(view.rules.pictures).index(picture))


def _built_in(picture: Picture) -> str:
    return f"picture-{builtin.code_of(picture)}"


@cache
def _smallest(size: int, *, calm: bool) -> float:
    return min(spot.radius for spot in lay_out(size, 1, 0, calm=calm))
