"""The faces and the back of the cards, 200 by 300 units."""

from functools import partial
from typing import Final

from qtcards.art.glyphs import GLYPHS, UNDERLINE, Glyph
from qtcards.art.icons import ICONS
from qtcards.art.marks import (
    INDIGO,
    INK,
    PAPER,
    SUITS,
    WHITE,
    at,
    four_shapes,
    outlined_shape,
    shape,
    stroke,
    svg,
)
from qtcards.hitotsu.cards import (
    COLOURS,
    DIGITS,
    PENALTIES,
    REVERSE,
    REVERSE_FOUR,
    WILD,
    Card,
    check_card,
    colour_of,
    face_of,
    is_wild,
)

WIDTH: Final = 200
HEIGHT: Final = 300
CORNER: Final = 18


def card_svg(card: Card) -> str:
    """Draw a card, given by its id with or without the copy. Raises `ValueError` for no card."""
    check_card(card)
    suit, face = SUITS[colour_of(card)], face_of(card)
    element = stroke(GLYPHS[suit.element], suit.ink)
    index = four_shapes(WHITE) if face == WILD else _face(face, suit.ink)
    # A hand that overlaps shows only the top left corner, so the shape is repeated there.
    pip = "" if is_wild(card) else at(36, 85, 0.19, shape(colour_of(card), suit.ink))
    if face == REVERSE_FOUR:
        pip = at(36, 72, 0.2, _face(REVERSE, suit.ink))
    inset = 46 if face in PENALTIES else 39
    return _card(
        suit.fill,
        at(inset, 42, 0.4, index),
        pip,
        at(160, 42, 0.36, element),
        at(40, 258, 0.36, element),
        at(WIDTH - inset, 254, 0.4, index),
        at(100, 157, 1, _centre(card)),
    )


def token_svg(card: Card) -> str:
    """Draw just the middle of a card, in a square, for a hand too large for whole cards."""
    return _card(SUITS[colour_of(card)].fill, at(100, 100, 1.18, _centre(card)), height=WIDTH)


def back_svg() -> str:
    """Draw the back of a card: waves, and the name of the game."""
    waves = "".join(
        f"M{x - radius} {y}a{radius} {radius} 0 0 1 {2 * radius} 0"
        for row, y in enumerate(range(38, 290, 22))
        for x in range(36 + 16 * (row % 2), 170, 32)
        for radius in (14, 7)
    )
    return _card(
        INDIGO,
        stroke(Glyph(waves, 2.4), "#5468A8"),
        f'<rect x="58" y="86" width="84" height="128" rx="12" fill="{PAPER}"'
        f' stroke="{INDIGO}" stroke-width="6"/>',
        at(100, 122, 0.62, stroke(GLYPHS["一"], INDIGO)),
        at(100, 169, 0.62, stroke(GLYPHS["つ"], INDIGO)),
    )


def signs() -> dict[str, str]:
    """Draw the cards of a prompt in pictures: any of a colour, any with a number, and two icons."""
    middle = partial(at, WIDTH / 2, HEIGHT / 2)
    colours = {it: _card(SUITS[it].fill, middle(1.3, shape(it, SUITS[it].ink))) for it in COLOURS}
    numbers = {digit: _card(WHITE, middle(1.6, _face(digit, INK))) for digit in DIGITS}
    icons = {
        name: _card(fill, middle(6.5, at(-12, -12, 1, stroke(Glyph(ICONS[icon], 2.4), ink))))
        for name, icon, fill, ink in (("draw", "add", INDIGO, WHITE), ("wait", "wait", PAPER, INK))
    }
    return {f"sign-{name}": drawn for name, drawn in (colours | numbers | icons).items()}


def _centre(card: Card) -> str:
    colour, face = colour_of(card), face_of(card)
    if is_wild(card):
        panel = at(0, 0, 1.5, shape("Y", WHITE))
        if face == WILD:
            return panel + at(0, 0, 1.1, four_shapes())
        row = "".join(at(-45 + 30 * i, 42, 0.23, outlined_shape(c)) for i, c in enumerate(COLOURS))
        if face == REVERSE_FOUR:
            arrows = at(37, -16, 0.5, _face(REVERSE, INK))
            return panel + at(-23, -16, 0.54, _face(face, INK)) + arrows + row
        return panel + at(0, -16, 0.74, _face(face, INK)) + row
    # White on yellow is too faint an edge by itself.
    outline, scale = (INK, 1.2) if colour == "Y" else (None, 1.3)
    panel = at(0, 0, scale, shape(colour, WHITE, outline, 3))
    if face in "69":
        return panel + at(0, -6, 0.62, _face(face, INK))
    return panel + at(0, 0, 0.64 if face in PENALTIES else 0.7, _face(face, INK))


def _face(face: str, ink: str) -> str:
    if PENALTIES.get(face) == 10:
        marks = zip("+10", (-48, -4, 42), (0.66, 0.76, 0.76), strict=True)
        return "".join(at(x, 0, scale, stroke(GLYPHS[mark], ink)) for mark, x, scale in marks)
    if face in PENALTIES:
        amount = stroke(GLYPHS[str(PENALTIES[face])], ink)
        return at(-33, 0, 0.88, stroke(GLYPHS["+"], ink)) + at(27, 0, 0.88, amount)
    return stroke(GLYPHS[face], ink) + (stroke(UNDERLINE, ink) if face in "69" else "")


def _card(fill: str, *marks: str, height: int = HEIGHT) -> str:
    return svg(
        f"0 0 {WIDTH} {height}",
        f'<rect x="1.5" y="1.5" width="197" height="{height - 3}" rx="{CORNER}" fill="{WHITE}"'
        f' stroke="{INK}" stroke-width="3"/>'
        f'<rect x="11" y="11" width="178" height="{height - 22}" rx="10" fill="{fill}"/>'
        + "".join(marks),
    )
