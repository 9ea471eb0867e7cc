"""The back of a round card."""

from qtcards.art.marks import INDIGO, INK, PAPER, SUITS, WHITE, svg


def round_back_svg() -> str:
    """Draw the back of a round card: ripples round two circles that share a part."""
    return svg(
        "-100 -100 200 200",
        f'<circle r="99.5" fill="{WHITE}" stroke="{INK}" stroke-width="0.7"/>'
        f'<circle r="95" fill="{INDIGO}"/>{_emblem()}',
    )


def emblem_svg() -> str:
    """Draw the same without the card, for paper, where the colour runs past the edge."""
    return svg("-100 -100 200 200", _emblem())


def _emblem() -> str:
    ripples = "".join(f'<circle r="{radius}"/>' for radius in range(44, 90, 9))
    return (
        f'<g fill="none" stroke="#5468A8" stroke-width="1.2">{ripples}</g>'
        f'<circle r="35" fill="{PAPER}"/>'
        f'<path d="M0-13.9A16 16 0 0 1 0 13.9A16 16 0 0 1 0-13.9Z" fill="{SUITS["R"].fill}"/>'
        f'<g fill="none" stroke="{INDIGO}" stroke-width="3">'
        '<circle cx="-8" r="16"/><circle cx="8" r="16"/></g>'
    )
