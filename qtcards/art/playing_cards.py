"""The usual 52 cards, with large indexes. Every mark is a path, so they need no font.

A picture's name is a card, such as "QS". With `TWO_COLOURS` after it, it is only black or red.
"""

from typing import Final

from qtcards.art.glyphs import GLYPHS, Glyph
from qtcards.art.marks import INDIGO, INK, PAPER, SUITS, WHITE, at, stroke, svg

TWO_COLOURS: Final = "-plain"

_FACE: Final = "#FFFEFA"
_INKS: Final = {"C": SUITS["G"].fill, "D": SUITS["B"].fill, "S": INK, "H": SUITS["R"].fill}
_PLAIN_INKS: Final = {"C": INK, "D": _INKS["H"]}
# Each is 100 units high, around the origin.
_PIPS: Final = {
    "C": "M-5 14A23 23 0 1 1-17-12A23 23 0 1 1 17-12A23 23 0 1 1 5 14Q6 40 20 50H-20Q-6 40-5 14Z",
    "D": "M0-52Q18-24 41 0Q18 24 0 52Q-18 24-41 0Q-18-24 0-52Z",
    "S": "M0-52C14-28 46-14 46 12C46 36 16 40 5 22Q7 42 20 50H-20Q-7 42-5 22"
    "C-16 40-46 36-46 12C-46-14-14-28 0-52Z",
    "H": "M0 48C-14 26-48 6-48-21C-48-51-9-55 0-25C9-55 48-51 48-21C48 6 14 26 0 48Z",
}
_RANKS: Final = {
    **{digit: GLYPHS[digit] for digit in "23456789"},
    "T": Glyph("M-37-31L-25-42V42M20-42C5-42 0-24 0 0S5 42 20 42S40 24 40 0S35-42 20-42Z", 15),
    "J": Glyph("M18-42V16C18 48-16 50-23 24"),
    "Q": Glyph("M0-42C-21-42-30-22-30-2S-21 38 0 38S30 18 30-2S21-42 0-42ZM5 17L31 48", 16),
    "K": Glyph("M-23-42V42M25-42L-23 12M-5-7L27 42"),
    "A": Glyph("M-30 42L0-42L30 42M-19 17H19"),
}


def picture_of(card: str, *, four_colours: bool) -> str:
    """Name a card's picture."""
    return card if four_colours or card[1] not in _PLAIN_INKS else card + TWO_COLOURS


def faces() -> dict[str, str]:
    """Draw every card, in four colours and in two."""
    cards = [rank + suit for suit in _PIPS for rank in _RANKS]
    names = [*cards, *(picture_of(card, four_colours=False) for card in cards)]
    return {name: card_svg(name) for name in names}


def card_svg(name: str) -> str:
    """Draw a card. Its left two fifths tell all, since the next card of a hand covers the rest."""
    rank, pip = _marks(name)
    marks = at(43, 54, 0.72, rank) + at(43, 128, 0.54, pip) + at(130, 226, 1.08, pip)
    return _card(300, _FACE, marks)


def token_svg(name: str) -> str:
    """Draw a card in a square. Any other picture has no token."""
    if name[0] not in _RANKS:
        return ""
    rank, pip = _marks(name)
    return _card(200, _FACE, at(58, 72, 1, rank) + at(142, 138, 0.9, pip))


def back_svg() -> str:
    """Draw the back of a card: a lattice, and the four suits."""
    lattice = "".join(
        f"M{x} {y - 16}l16 16l-16 16l-16-16Z"
        for y in range(38, 270, 32)
        for x in range(36, 170, 32)
    )
    pips = "".join(
        at(x, y, 0.3, _pip(suit, _INKS[suit]))
        for suit, (x, y) in zip("SHDC", ((82, 131), (118, 131), (82, 168), (118, 168)), strict=True)
    )
    return _card(
        300,
        WHITE,
        f'<rect x="11" y="11" width="178" height="278" rx="10" fill="{INDIGO}"/>'
        + stroke(Glyph(lattice, 2.4), "#5468A8")
        + f'<circle cx="100" cy="150" r="54" fill="{PAPER}" stroke="{INDIGO}" stroke-width="6"/>'
        + pips,
    )


def _marks(name: str) -> tuple[str, str]:
    rank, suit = name[0], name[1]
    ink = _PLAIN_INKS[suit] if name.endswith(TWO_COLOURS) else _INKS[suit]
    return stroke(_RANKS[rank], ink), _pip(suit, ink)


def _pip(suit: str, ink: str) -> str:
    return f'<path d="{_PIPS[suit]}" fill="{ink}"/>'


def _card(height: int, fill: str, marks: str) -> str:
    blank = (
        f'<rect x="1.5" y="1.5" width="197" height="{height - 3}" rx="17" fill="{fill}"'
        f' stroke="{INK}" stroke-width="3"/>'
    )
    return svg(f"0 0 200 {height}", blank + marks)
