"""The pictures of "How I play"."""

from typing import Final

from qtcards.art.faces import BACKGROUND
from qtcards.art.marks import INK, SUITS, svg

_RED, _YELLOW, _BLUE = (SUITS[colour].fill for colour in "RYB")
_PICTURES: Final = {
    "larger": (
        '<path d="M60 60L76 76" stroke-width="9"/><circle cx="44" cy="44" r="22" fill="#D6E6FF"/>'
        f'<path d="M34 44H54M44 34V54" stroke="{_BLUE}" stroke-width="6"/>'
    ),
    "voice": (
        f'<path d="M20 40H33L50 26V74L33 60H20Z" fill="{_YELLOW}"/>'
        '<path d="M60 40Q67 50 60 60M69 31Q83 50 69 69"/>'
    ),
    "switch": (
        f'<path d="M27 60C27 32 73 32 73 60Z" fill="{_RED}"/>'
        '<rect x="19" y="60" width="62" height="13" rx="5" fill="#C0C5CE"/>'
        '<path d="M50 18V27M30 24L34 31M70 24L66 31"/>'
    ),
    "dwell": (
        '<path d="M16 50Q50 12 84 50Q50 88 16 50Z" fill="#FFFFFF"/>'
        f'<circle cx="50" cy="50" r="15" fill="{_BLUE}"/>'
        f'<circle cx="50" cy="50" r="4" fill="{INK}"/>'
    ),
    "untimed": (
        '<circle cx="50" cy="50" r="28" fill="#FFFFFF"/><path d="M50 32V50H36"/>'
        f'<path d="M24 76L76 24" stroke="{_RED}" stroke-width="7"/>'
    ),
}


def aid_svg(name: str) -> str:
    """Draw one on a disc."""
    return svg(
        "0 0 100 100",
        f'<circle cx="50" cy="50" r="50" fill="{BACKGROUND}"/>'
        f'<g fill="none" stroke="{INK}" stroke-width="4" stroke-linecap="round" '
        f'stroke-linejoin="round">{_PICTURES[name]}</g>',
    )
