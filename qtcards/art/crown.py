"""The winner's crown."""

from qtcards.art.marks import INK, SUITS, svg


def crown_svg() -> str:
    """Draw it."""
    return svg(
        "0 0 60 60",
        f'<path d="M10 46L5 18L20 31L30 11L40 31L55 18L50 46Z" fill="{SUITS["Y"].fill}"'
        f' stroke="{INK}" stroke-width="3" stroke-linejoin="round"/>',
    )
