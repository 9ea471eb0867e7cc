"""Quick ways to hear a hand, however large it is."""

from collections import Counter
from collections.abc import Callable, Sequence

from qtcards.games.hitotsu.words.cards import card_name
from qtcards.hitotsu.cards import COLOURS, NO_COLOUR, Card, Colour, colours_in, kind_of, points
from qtcards.words.phrasing import commas, points_won
from qtcards.words.translator import tr, trn


def merged(cards: Sequence[Card], name: Callable[[Card], str] = card_name) -> str:
    """List cards in their order, each kind once."""
    return commas(
        # i18n: One item of a list of cards, for {n} cards that are the same. {n} is 2 or more.
        trn("{card} times {n}", "{card} times {n}", n, card=name(kind)) if n > 1 else name(kind)
        for kind, n in Counter(map(kind_of, cards)).items()
    )


def playable(cards: Sequence[Card]) -> str:
    """Read the cards that can be played."""
    # i18n: Shown and spoken for Shift+D. {cards} is one card, or a list of them.
    return tr("You can play: {cards}.", cards=merged(cards))


def colour_counts(cards: Sequence[Card], *, all_of_them: bool = False) -> list[str]:
    """Count the cards of each colour, and the wilds; those that are there, or all of them."""
    held = colours_in(cards)
    return [
        _count(colour, held.count(colour))
        for colour in (*COLOURS, NO_COLOUR)
        if all_of_them or colour in held
    ]


def _count(colour: Colour, n: int) -> str:
    return {
        # i18n: One item of a list: how many red cards there are.
        "R": trn("{n} red", "{n} red", n),
        # i18n: One item of a list: how many yellow cards there are.
        "Y": trn("{n} yellow", "{n} yellow", n),
        # i18n: One item of a list: how many green cards there are.
        "G": trn("{n} green", "{n} green", n),
        # i18n: One item of a list: how many blue cards there are.
        "B": trn("{n} blue", "{n} blue", n),
        # i18n: The last item of a list of counts by colour.
        NO_COLOUR: trn("{n} wild", "{n} wilds", n),
    }[colour]


def by_colour(cards: Sequence[Card]) -> str:
    """Say how many cards of each colour are held, if any are."""
    # i18n: Shown and spoken for the K key, and when a colour is to be picked: "2 red, 1 blue".
    return tr("You hold {counts}.", counts=commas(colour_counts(cards))) if cards else ""


def worth(cards: Sequence[Card]) -> str:
    """Say what the hand would cost if the round ended now."""
    # i18n: Shown and spoken for Shift+S. {points} is a score with its unit.
    return tr("Your hand is worth {points}.", points=points_won(sum(map(points, cards))))
