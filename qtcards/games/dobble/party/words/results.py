"""A simulation's result, in words."""

from collections.abc import Sequence

from qtcards.words import phrasing
from qtcards.words.translator import trn


def simulated(times: Sequence[float], wins: Sequence[int], cards: Sequence[int]) -> list[str]:
    """Give a line for each player."""
    return [
        # i18n: Command line: one player in "dobble simulate". {time} is "4 seconds", {share} is
        # "25%", and {cards} is "900 cards".
        trn(
            "With {time} for a find: {n} win ({share}), and {cards} in all.",
            "With {time} for a find: {n} wins ({share}), and {cards} in all.",
            won,
            time=phrasing.seconds(seconds),
            share=phrasing.per_cent(won / sum(wins)),
            cards=trn("{n} card", "{n} cards", held),
        )
        for seconds, won, held in zip(times, wins, cards, strict=True)
    ]
