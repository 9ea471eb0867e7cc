"""A picture of each of the five games as SVG, for the set-up and for Learn."""

import re
from cmath import phase, rect
from functools import cache
from math import degrees
from typing import Final

from qtcards.art.faces import BACKGROUND, animal_svg
from qtcards.art.marks import INDIGO, INK, PAPER, SUITS, svg
from qtcards.dobble.party.rules import Mode
from qtcards.games.dobble import samples

_ARROW: Final = SUITS["Y"].fill
_BOX: Final = "-150 -80 300 160"


@cache
def of_mode(mode: Mode) -> str:
    """Draw where a card goes once its match is found. The player is the panda."""
    me, other, left, right = "panda", "koala", -78 + 0j, 78 + 0j
    own, theirs = _card("first-fox", left, 62), _card("second-fox", right, 62)
    sitting, opposite = _face(me, -124 + 52j), _face(other, 124 + 52j)
    if mode == "tower":
        tower = _stack(right - 14j, 58, 5) + _card("second-fox", right - 14j, 58)
        parts = [own, tower, sitting, _arrow(32, -32)]
    elif mode == "well":
        well = f'<circle cx="72" r="76" fill="{INDIGO}" stroke="{PAPER}" stroke-width="5"/>'
        mine = _stack(left - 8j, 58, 3) + _card("first-fox", left - 8j, 58)
        parts = [well, _card("second-fox", 72, 54), mine, sitting, _arrow(-32, 32)]
    elif mode == "potato":
        parts = [own, theirs, sitting, opposite, _arrow(-32, 32), _potato(-44j)]
    elif mode == "grab":
        spots = {"first-fox": -92 - 40j, "third-turtle": 92 - 40j, "size-4": 92 + 40j}
        around = [_card(name, at, 38) for name, at in spots.items()]
        parts = [_card("second-fox", 0, 54), *around, sitting, _arrow(-76 - 14j, -104 + 34j)]
    else:
        mine = _face(me, -124 + 52j)
        parts = [_stack(left - 8j, 58, 3), _card("second-fox", left - 8j, 58), mine]
        parts += [_card("first-fox", right, 62), opposite, _arrow(-32, 32), _present(-48j)]
    return svg(_BOX, "".join(parts))


def waiting() -> str:
    """Draw one player's card face up while another's is still turning."""
    dial = (
        f'<circle cx="78" r="30" fill="{PAPER}"/><path d="M78-22A22 22 0 1 1 56 0" fill="none"'
        f' stroke="{INDIGO}" stroke-width="7" stroke-linecap="round"/>'
    )
    cards = _card("first", -78, 62) + _card("round-back", 78, 62)
    return svg(_BOX, cards + dial + _face("panda", -124 + 52j) + _face("koala", 124 + 52j))


def company(*animals: str) -> str:
    """Draw some players side by side."""
    places = (72 * (n - (len(animals) - 1) / 2) for n in range(len(animals)))
    return svg(_BOX, "".join(_face(*each, 34) for each in zip(animals, places, strict=True)))


def _at(centre: complex, scale: float, marks: str) -> str:
    return f'<g transform="translate({centre.real} {centre.imag}) scale({scale})">{marks}</g>'


def _inside(picture: str) -> str:
    return re.sub(r'<\?xml[^>]*>|</?svg[^>]*>| id="[^"]*"', "", picture)


def _card(name: str, centre: complex, radius: float) -> str:
    return _at(centre, radius / 100, _inside(samples.for_lessons(4)[name]))


def _stack(centre: complex, radius: float, height: int) -> str:
    return "".join(
        f'<circle cx="{centre.real}" cy="{centre.imag + 6 * depth}" r="{radius}" fill="#DDD6C6"'
        f' stroke="{INK}" stroke-width="1.2"/>'
        for depth in range(height, 0, -1)
    )


def _face(animal: str, centre: complex, radius: float = 24) -> str:
    disc = f'<circle r="40" fill="{BACKGROUND}" stroke="{INK}" stroke-width="2"/>'
    marks = f'<g transform="translate(-36 -36)">{_inside(animal_svg(animal))}</g>'
    return _at(centre, radius / 40, disc + marks)


def _arrow(start: complex, end: complex) -> str:
    length, middle = abs(end - start), (start + end) / 2
    tail, neck, tip = -length / 2, length / 2 - 26, length / 2
    return _at(
        middle,
        1,
        f'<path transform="rotate({degrees(phase(end - start)):.0f})" fill="{_ARROW}"'
        f' d="M{tail:.0f}-8H{neck:.0f}V-20L{tip:.0f} 0L{neck:.0f} 20V8H{tail:.0f}Z"'
        f' stroke="{INK}" stroke-width="3" stroke-linejoin="round"/>',
    )


def _potato(centre: complex) -> str:
    eyes = "".join(
        f'<circle cx="{at.real:.0f}" cy="{at.imag / 2:.0f}" r="1.8"/>'
        for at in (rect(12, turn) for turn in (0.5, 2.6, 4.6))
    )
    steam = "".join(f"M{x}-17q-5-4 0-8t0-8" for x in (-11, 0, 11))
    return _at(
        centre,
        1,
        f'<path d="M-24 2C-26-14-8-14 2-13S26-12 24 2S6 15-4 14S-23 14-24 2Z" fill="#C8955A"'
        f' stroke="{INK}" stroke-width="3"/>{eyes}<path d="{steam}" fill="none"'
        f' stroke="#E8583F" stroke-width="3.5" stroke-linecap="round"/>',
    )


def _present(centre: complex) -> str:
    return _at(
        centre,
        1,
        f'<g stroke="{INK}" stroke-width="3" stroke-linejoin="round" fill="{_ARROW}">'
        f'<path d="M-19-10H19V20H-19Z" fill="{SUITS["R"].fill}"/><path d="M-4-10H4V20H-4Z"/>'
        '<path d="M0-10C-20-10-16-32 0-10C16-32 20-10 0-10Z"/></g>',
    )
