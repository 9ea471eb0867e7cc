"""The themes of the table, and the marks that cards are drawn with."""

from typing import TYPE_CHECKING

from qtcards.exports import lazily

if TYPE_CHECKING:
    from qtcards.games.hitotsu.art import back_svg, card_svg
else:
    __getattr__ = lazily(back_svg="qtcards.games.hitotsu.art", card_svg="qtcards.games.hitotsu.art")

__all__ = ["back_svg", "card_svg"]
