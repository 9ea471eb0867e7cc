"""The faces and the back of the cards, 200 by 300 units."""

from typing import Final, NamedTuple

from qtcards.art.glyphs import GLYPHS, SHAPES, UNDERLINE, Glyph
from qtcards.hitotsu.cards import (
    COLOURS,
    PENALTIES,
    REVERSE,
    REVERSE_FOUR,
    WILD,
    Card,
    Colour,
    check_card,
    colour_of,
    face_of,
    is_wild,
)

WIDTH: Final = 200
HEIGHT: Final = 300
CORNER: Final = 18

WHITE: Final = "#FFFFFF"
INK: Final = "#1D2026"
_INDIGO: Final = "#23305C"
_PAPER: Final = "#F4EEE1"


class Suit(NamedTuple):
    """How a colour is printed."""

    fill: str
    ink: str
    element: str


SUITS: Final = {
    "R": Suit("#C62F1D", WHITE, "火"),
    "Y": Suit("#F6C62E", INK, "土"),
    "G": Suit("#0B7A57", WHITE, "木"),
    "B": Suit("#1A56C4", WHITE, "水"),
    "W": Suit(INK, WHITE, "五"),
}


def card_svg(card: Card) -> str:
    """Draw a card, given by its id with or without the copy. Raises `ValueError` for no card."""
    check_card(card)
    suit, face = SUITS[colour_of(card)], face_of(card)
    element = _stroke(GLYPHS[suit.element], suit.ink)
    index = _four_shapes(WHITE) if face == WILD else _face(face, suit.ink)
    # A hand that overlaps shows only the top left corner, so the shape is repeated there.
    pip = "" if is_wild(card) else _at(36, 85, 0.19, _shape(colour_of(card), suit.ink))
    if face == REVERSE_FOUR:
        pip = _at(36, 72, 0.2, _face(REVERSE, suit.ink))
    inset = 46 if face in PENALTIES else 39
    return _card(
        suit.fill,
        _at(inset, 42, 0.4, index),
        pip,
        _at(160, 42, 0.36, element),
        _at(40, 258, 0.36, element),
        _at(WIDTH - inset, 254, 0.4, index),
        _at(100, 157, 1, _centre(card)),
    )


def token_svg(card: Card) -> str:
    """Draw just the middle of a card, in a square, for a hand too large for whole cards."""
    return _card(SUITS[colour_of(card)].fill, _at(100, 100, 1.18, _centre(card)), height=WIDTH)


def back_svg() -> str:
    """Draw the back of a card: waves, and the name of the game."""
    waves = "".join(
        f"M{x - radius} {y}a{radius} {radius} 0 0 1 {2 * radius} 0"
        for row, y in enumerate(range(38, 290, 22))
        for x in range(36 + 16 * (row % 2), 170, 32)
        for radius in (14, 7)
    )
    return _card(
        _INDIGO,
        _stroke(Glyph(waves, 2.4), "#5468A8"),
        f'<rect x="58" y="86" width="84" height="128" rx="12" fill="{_PAPER}"'
        f' stroke="{_INDIGO}" stroke-width="6"/>',
        _at(100, 122, 0.62, _stroke(GLYPHS["一"], _INDIGO)),
        _at(100, 169, 0.62, _stroke(GLYPHS["つ"], _INDIGO)),
    )


def round_back_svg() -> str:
    """Draw the back of a round card: ripples round two circles that share a part."""
    ripples = "".join(f'<circle r="{radius}"/>' for radius in range(44, 90, 9))
    return _svg(
        "-100 -100 200 200",
        f'<circle r="99.5" fill="{WHITE}" stroke="{INK}" stroke-width="0.7"/>'
        f'<circle r="95" fill="{_INDIGO}"/>'
        f'<g fill="none" stroke="#5468A8" stroke-width="1.2">{ripples}</g>'
        f'<circle r="35" fill="{_PAPER}"/>'
        f'<path d="M0-13.9A16 16 0 0 1 0 13.9A16 16 0 0 1 0-13.9Z" fill="{SUITS["R"].fill}"/>'
        f'<g fill="none" stroke="{_INDIGO}" stroke-width="3">'
        '<circle cx="-8" r="16"/><circle cx="8" r="16"/></g>',
    )


def shape_svg(colour: Colour, fill: str) -> str:
    """Draw a colour's shape alone, in a square."""
    return _svg("-60 -60 120 120", _shape(colour, fill))


def icon_svg() -> str:
    """Draw the application's icon."""
    table = '<rect x="-100" y="-100" width="200" height="200" rx="44" fill="#F4EEE1"/>'
    return _svg("-100 -100 200 200", table + _at(0, 0, 1.5, _four_shapes()))


def _centre(card: Card) -> str:
    colour, face = colour_of(card), face_of(card)
    if is_wild(card):
        panel = _at(0, 0, 1.5, _shape("Y", WHITE))
        if face == WILD:
            return panel + _at(0, 0, 1.1, _four_shapes())
        row = "".join(_at(-45 + 30 * i, 42, 0.23, _wild_shape(c)) for i, c in enumerate(COLOURS))
        if face == REVERSE_FOUR:
            arrows = _at(37, -16, 0.5, _face(REVERSE, INK))
            return panel + _at(-23, -16, 0.54, _face(face, INK)) + arrows + row
        return panel + _at(0, -16, 0.74, _face(face, INK)) + row
    # White on yellow is too faint an edge by itself.
    outline, scale = (INK, 1.2) if colour == "Y" else (None, 1.3)
    panel = _at(0, 0, scale, _shape(colour, WHITE, outline, 3))
    if face in "69":
        return panel + _at(0, -6, 0.62, _face(face, INK))
    return panel + _at(0, 0, 0.64 if face in PENALTIES else 0.7, _face(face, INK))


def _face(face: str, ink: str) -> str:
    if PENALTIES.get(face) == 10:
        marks = zip("+10", (-48, -4, 42), (0.66, 0.76, 0.76), strict=True)
        return "".join(_at(x, 0, scale, _stroke(GLYPHS[mark], ink)) for mark, x, scale in marks)
    if face in PENALTIES:
        amount = _stroke(GLYPHS[str(PENALTIES[face])], ink)
        return _at(-33, 0, 0.88, _stroke(GLYPHS["+"], ink)) + _at(27, 0, 0.88, amount)
    return _stroke(GLYPHS[face], ink) + (_stroke(UNDERLINE, ink) if face in "69" else "")


def _four_shapes(fill: str | None = None) -> str:
    places = ((-26, -26), (26, -26), (-26, 26), (26, 26))
    return "".join(
        _at(x, y, 0.42, _shape(colour, fill) if fill else _wild_shape(colour))
        for colour, (x, y) in zip(COLOURS, places, strict=True)
    )


def _wild_shape(colour: Colour) -> str:
    return _shape(colour, SUITS[colour].fill, INK, 5)


def _shape(colour: Colour, fill: str, outline: str | None = None, pen: float = 0) -> str:
    edge = f' stroke="{outline}" stroke-width="{pen}" stroke-linejoin="round"' if outline else ""
    return f'<path d="{SHAPES[colour]}" fill="{fill}"{edge}/>'


def _stroke(glyph: Glyph, ink: str) -> str:
    return (
        f'<path d="{glyph.path}" fill="none" stroke="{ink}" stroke-width="{glyph.pen}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _at(x: float, y: float, scale: float, body: str) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{body}</g>'


def _card(fill: str, *marks: str, height: int = HEIGHT) -> str:
    return _svg(
        f"0 0 {WIDTH} {height}",
        f'<rect x="1.5" y="1.5" width="197" height="{height - 3}" rx="{CORNER}" fill="{WHITE}"'
        f' stroke="{INK}" stroke-width="3"/>'
        f'<rect x="11" y="11" width="178" height="{height - 22}" rx="10" fill="{fill}"/>'
        + "".join(marks),
    )


def _svg(box: str, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'
