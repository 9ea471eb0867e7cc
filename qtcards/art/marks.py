"""The colours, their shapes and the program's icon, as parts of SVG that all games draw with."""

from typing import Final, NamedTuple

from qtcards.art.glyphs import SHAPES, Glyph

WHITE: Final = "#FFFFFF"
INK: Final = "#1D2026"
INDIGO: Final = "#23305C"
PAPER: Final = "#F4EEE1"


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


def shape_svg(colour: str, fill: str) -> str:
    """Draw a colour's shape alone, in a square."""
    return svg("-60 -60 120 120", shape(colour, fill))


def icon_svg() -> str:
    """Draw the application's icon."""
    table = '<rect x="-100" y="-100" width="200" height="200" rx="44" fill="#F4EEE1"/>'
    return svg("-100 -100 200 200", table + at(0, 0, 1.5, four_shapes()))


def four_shapes(fill: str | None = None) -> str:
    """Draw the four shapes in a square, in their own colours or all in `fill`."""
    places = ((-26, -26), (26, -26), (-26, 26), (26, 26))
    return "".join(
        at(x, y, 0.42, shape(colour, fill) if fill else outlined_shape(colour))
        for colour, (x, y) in zip("RYGB", places, strict=True)
    )


def outlined_shape(colour: str) -> str:
    """Draw a shape in its colour, with a dark edge."""
    return shape(colour, SUITS[colour].fill, INK, 5)


def shape(colour: str, fill: str, outline: str | None = None, pen: float = 0) -> str:
    """Draw a colour's shape around the origin."""
    edge = f' stroke="{outline}" stroke-width="{pen}" stroke-linejoin="round"' if outline else ""
    return f'<path d="{SHAPES[colour]}" fill="{fill}"{edge}/>'


def stroke(glyph: Glyph, ink: str) -> str:
    """Draw a glyph."""
    return (
        f'<path d="{glyph.path}" fill="none" stroke="{ink}" stroke-width="{glyph.pen}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


def at(x: float, y: float, scale: float, body: str) -> str:
    """Move and scale a part."""
    return f'<g transform="translate({x} {y}) scale({scale})">{body}</g>'


def svg(box: str, body: str) -> str:
    """Make a document of some parts."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'
