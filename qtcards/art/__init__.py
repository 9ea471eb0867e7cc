"""Cards as SVG, and the themes of the table."""

from qtcards.art.cards import back_svg, card_svg

__all__ = ["back_svg", "card_svg"]
