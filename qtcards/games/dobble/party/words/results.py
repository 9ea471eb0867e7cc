"""A simulation's result, in words."""

from collections.abc import Sequence

from qtcards.words import phrasing
from qtcards.words.translator import tr, trn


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


def second_games(wins: Sequence[int]) -> str:
    """Give each player's share of the games that were their second."""
    # i18n: Command line, in "dobble simulate". {shares} is "24%, 26%, 23%, 27%", one for each
    # player. {n} counts the games that were some people's second together.
    return trn(
        "In {n} second game, the shares were {shares}.",
        "In {n} second games, the shares were {shares}.",
        sum(wins),
        shares=phrasing.commas(phrasing.per_cent(won / sum(wins)) for won in wins),
    )


def longest(wait: float, lock_out: float) -> str:
    """Give the longest times for which anyone's cards were face down."""
    # i18n: Command line, in "dobble simulate". Both are times, such as "5 seconds". A lock-out
    # follows a wrong pick.
    return tr(
        "The longest wait was {wait}, and the longest lock-out {lock_out}.",
        wait=phrasing.seconds(wait),
        lock_out=phrasing.seconds(lock_out),
    )
