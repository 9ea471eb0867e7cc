"""The marks on the cards, as pen strokes, so that a card needs no installed font.

Each glyph is 100 units high and centred on the origin.
"""

from typing import Final, NamedTuple


class Glyph(NamedTuple):
    """A path to stroke, and the width of its pen."""

    path: str
    pen: float = 17


_TWO: Final = "M-22-22C-20-49 22-48 22-19C22 0-4 15-23 42H24"
_FOUR: Final = "M13 42V-42L-27 19H28"

GLYPHS: Final = {
    "0": Glyph("M0-42C-17-42-24-24-24 0S-17 42 0 42S24 24 24 0S17-42 0-42Z"),
    "1": Glyph("M-19-26L3-42V42M-19 42H23"),
    "2": Glyph(_TWO),
    "3": Glyph("M-21-30C-10-50 21-44 21-22C21-9 9-3-4-3C12-3 24 4 24 19C24 45-12 50-23 29"),
    "4": Glyph(_FOUR),
    "5": Glyph("M20-42H-16L-20-4C-2-16 24-10 24 15C24 45-11 50-23 30"),
    "6": Glyph("M17-37C-4-50-24-32-24 6C-24 54 24 50 24 16C24-14-14-17-24 10"),
    "7": Glyph("M-24-42H24C8-16-2 10-5 42"),
    "8": Glyph(
        "M0-4C-28-8-27-42 0-42S28-8 0-4C-32 0-32 42 0 42S32 0 0-4Z",
    ),
    "9": Glyph("M-17 37C4 50 24 32 24-6C24-54-24-50-24-16C-24 14 14 17 24-10"),
    "S": Glyph("M-40 0A40 40 0 1 0 40 0A40 40 0 1 0-40 0ZM-28 28L28-28", 15),
    "R": Glyph("M-38-19H38M18-39L38-19L18 1M38 21H-38M-18 1L-38 21L-18 41", 14),
    "A": Glyph("M-8-12H40V46H-8ZM-24 30V-29H24M-40 13V-46H8", 10),
    "E": Glyph("M-42 0A42 42 0 1 0 42 0A42 42 0 1 0-42 0ZM-29 29L29-29M-29-29L29 29", 12),
    "C": Glyph("M35-25A43 43 0 1 0 43 4M38-48V-23H13M0-20V20M-20 0H20", 12),
    "+": Glyph("M-19 0H19M0-19V19", 15),
    "火": Glyph("M0-44V-12C-2 16-16 34-41 44M1-6C7 18 20 35 42 44M-28-26L-36-3M35-27L24-5", 12),
    "土": Glyph("M0-43V40M-30-8H30M-42 40H42", 12),
    "木": Glyph("M0-44V45M-40-19H40M-2-17C-12 4-26 18-42 28M2-17C12 4 26 18 42 28", 12),
    "水": Glyph(
        "M0-44V36Q0 45-14 43M-40-17H-18C-21 5-29 20-42 31M2-20C10 4 24 21 43 31M37-26L16-6", 12
    ),
    "五": Glyph("M-36-39H36M-4-39L-17 40M-32-3H22L19 40M-43 40H43", 12),
    "一": Glyph("M-38 0H38", 14),
    "つ": Glyph("M-39-14C-10-26 38-36 38-2C38 20 12 29-14 31", 14),
}
UNDERLINE: Final = Glyph("M-22 64H22", 9)

# Each colour's shape, 100 units across.
SHAPES: Final = {
    "R": "M0-57L57 0L0 57L-57 0Z",
    "Y": "M-36-44H36Q44-44 44-36V36Q44 44 36 44H-36Q-44 44-44 36V-36Q-44-44-36-44Z",
    "G": "M0-54L47-27V27L0 54L-47 27V-27Z",
    "B": "M-50 0A50 50 0 1 0 50 0A50 50 0 1 0-50 0Z",
}
