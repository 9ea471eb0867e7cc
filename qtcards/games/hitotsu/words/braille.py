"""Short codes for a braille display, and the line that stays on it."""

from collections.abc import Iterable, Sequence
from typing import Final

from qtcards import hitotsu
from qtcards.games.hitotsu.words import terse
from qtcards.games.hitotsu.words.events import tell
from qtcards.hitotsu import Event, View
from qtcards.hitotsu.cards import NO_COLOUR, Card, colour_of, face_of, is_wild, names_colour
from qtcards.hitotsu.events import Events
from qtcards.words import players
from qtcards.words.kana.speech import AsWritten
from qtcards.words.phrasing import commas
from qtcards.words.translator import trc

CELLS: Final = 40
SHORT_CELLS: Final = 20


def _colours() -> dict[str, str]:
    return {
        # i18n: Braille only: red, in one or two cells. A card's number follows it: "r5".
        "R": trc("braille colour", "r"),
        # i18n: Braille only: yellow, in one or two cells.
        "Y": trc("braille colour", "y"),
        # i18n: Braille only: green, in one or two cells.
        "G": trc("braille colour", "g"),
        # i18n: Braille only: blue, in one or two cells.
        "B": trc("braille colour", "b"),
        # i18n: Braille only: wild, in one cell.
        NO_COLOUR: trc("braille colour", "w"),
    }


def _faces() -> dict[str, str]:
    # i18n: Braille only: reverse, in one cell. It follows the colour: "rr".
    reverse = trc("braille symbol", "r")
    return {
        # i18n: Braille only: skip, in one cell. It follows the colour: "rs".
        "S": trc("braille symbol", "s"),
        # i18n: Braille only: discard all, in one cell.
        "A": trc("braille symbol", "a"),
        # i18n: Braille only: skip everyone, in one cell.
        "E": trc("braille symbol", "e"),
        # i18n: Braille only: colour roulette, in one cell.
        "C": trc("braille symbol", "c"),
        "R": reverse,
        "V": f"{reverse}4",
        "W": "",
        **{"D": "+2", "Q": "+4", "F": "+4", "X": "+6", "N": "+7", "T": "+10"},
    }


def code(card: Card, *, playable: bool = False) -> str:
    """Write a card: its colour, its number or symbol, and a star if it can be played."""
    face = face_of(card)
    return _colours()[colour_of(card)] + _faces().get(face, face) + ("*" if playable else "")


def told(events: Events, view: View) -> str:
    """Tell a step, in codes where it is routine."""
    return commas(filter(None, (_told(event, view) for event in events)))


def _told(event: Event, view: View) -> str:
    match event:
        case hitotsu.Played(seat, card, colour, more=more):
            picked = f"={_colours()[colour]}" if names_colour(card) else ""
            return " ".join([players.in_braille(view, seat), *map(code, (card, *more))]) + picked
        case hitotsu.Drew(seat, count, cause, cards) if count and cause != "missed-call":
            return f"{players.in_braille(view, seat)} +{' '.join(map(code, cards)) or count}"
    return "" if isinstance(event, terse.ROUTINE) else tell([event], view)


def standing_line(view: View, card: str, latest: Iterable[str]) -> str:
    """Give the turn, the top card, the viewer's count and a card's code, and then what fits."""
    colours = _colours()
    top = colours[view.colour] + colours[NO_COLOUR] if is_wild(view.top) else code(view.top)
    penalty = f"!{view.pending}" if view.pending else ""
    turn = "" if view.turn is None else players.in_braille(view, view.turn)
    line, joint = f"{turn} {top}{penalty} {len(view.hand)} {card}", " - "
    for news in filter(None, latest):
        if len(longer := line + joint + news) > CELLS:
            break
        line, joint = longer, ", "
    return AsWritten(line)


def hand(cards: Sequence[Card], playable: set[Card]) -> str:
    """Write some cards in a row."""
    return AsWritten(" ".join(code(card, playable=card in playable) for card in cards))
