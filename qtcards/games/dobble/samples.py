"""Round cards of built-in pictures as SVG, for the set-up and for Learn."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Final

from qtcards.art.marks import INK, SUITS, at, svg
from qtcards.art.tiles import drawing_of
from qtcards.dobble.layout import lay_out
from qtcards.games.dobble.art import round_back_svg

# OpenMoji's codes. All are in `pictures.toml` too, which lists what a bundle carries.
_PICTURES: Final = (
    *("1F98A", "1F438", "1F989", "1F431", "1F419", "1F41E"),
    *("1F981", "1F422", "1F40B", "1F427", "1F984", "1F996"),
)
_SIDE: Final = 72  # of each of those
_PAPER: Final = "#FFFDF7"


@cache
def of_size(size: int) -> str:
    """Draw a card that has so many pictures."""
    return _card(_PICTURES[:size])


def of_one() -> str:
    """Draw a card of the first steps."""
    return svg("-100 -100 200 200", _disc(_PICTURES[5], 0, 0, 100))


def of_step(step: str) -> str:
    """Draw the table of a first step."""
    fox, frog, *_, ladybird = _PICTURES[:6]
    model, back = _disc(ladybird, 0, -29, 20), re.sub("</?svg[^>]*>", "", round_back_svg())
    three = zip((frog, ladybird, fox), (-62, 0, 62), strict=True)
    body = {
        "press": at(-46, 0, 0.44, back) + _disc(ladybird, 46, 0, 44),
        "one": model + _disc(ladybird, 0, 22, 27),
        "two": model + _disc(frog, -52, 16, 33) + _disc(ladybird, 52, 16, 33),
        "three": model + "".join(_disc(code, x, 22, 27) for code, x in three),
    }[step]
    return svg("-94 -50 188 100", body)


def for_lessons(size: int) -> dict[str, str]:
    """Draw the pictures that the lessons name, for a game with `size` pictures on a card."""
    return {**_for_any_size(), f"size-{size}": of_size(size)}


@cache
def _for_any_size() -> dict[str, str]:
    fox, frog, owl, cat, octopus, ladybird, lion, turtle, whale = _PICTURES[:9]
    first, second = (frog, fox, turtle, owl), (cat, octopus, ladybird, fox)
    return {
        "first": _card(first),
        "second": _card(second, 1),
        "first-fox": _card(first, ringed=fox),
        "second-fox": _card(second, 1, fox),
        "first-turtle": _card(first, ringed=turtle),
        "third-turtle": _card((turtle, lion, cat, whale), 2, turtle),
        "first-wrong": _card(first, crossed=[owl]),
        "first-hint": _card(first, crossed=[frog, owl]),
        "round-back": round_back_svg(),
    }


def _disc(code: str, x: float, y: float, radius: float) -> str:
    card = f'<circle r="49" fill="{_PAPER}" stroke="{INK}" stroke-width="1.5"/>'
    return at(x, y, radius / 50, card + at(-43, -43, 1.2, drawing_of(code)))


def _card(
    pictures: Sequence[str], card: int = 0, ringed: str = "", crossed: Sequence[str] = ()
) -> str:
    """Draw a card of some `pictures`. One can be `ringed` as the match, and some `crossed` out."""
    parts = [f'<circle r="99" fill="{_PAPER}" stroke="{INK}" stroke-width="1.5"/>']
    for code, spot in zip(pictures, lay_out(len(pictures), 1, card), strict=True):
        radius = 100 * spot.radius
        marks = f'<g transform="rotate({spot.angle / 4}) translate(-36 -36)">{drawing_of(code)}</g>'
        if code == ringed:
            marks += f'<circle r="37" fill="none" stroke="{SUITS["G"].fill}" stroke-width="6"/>'
        if code in crossed:
            marks += (
                f'<path d="M-24-24L24 24M24-24L-24 24" stroke="{SUITS["R"].fill}"'
                ' stroke-width="9" stroke-linecap="round"/>'
            )
        place = f"translate({100 * spot.x:.1f} {100 * spot.y:.1f}) scale({2 * radius / _SIDE:.3f})"
        parts.append(f'<g transform="{place}">{marks}</g>')
    return svg("-100 -100 200 200", "".join(parts))
