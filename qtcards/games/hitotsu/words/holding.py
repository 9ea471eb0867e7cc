"""Quick ways to hear a hand, however large it is."""

from collections import Counter
from collections.abc import Callable, Sequence

from qtcards.games.hitotsu.words.cards import card_name, colour_name
from qtcards.hitotsu.cards import COLOURS, NO_COLOUR, Card, colours_in, kind_of, points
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
    counts = [
        # i18n: One item of a list: a colour, and how many cards of it there are.
        trn("{n} {colour}", "{n} {colour}", held.count(colour), colour=colour_name(colour))
        for colour in COLOURS
        if all_of_them or colour in held
    ]
    # i18n: The last item of a list of counts by colour.
    wilds = trn("{n} wild", "{n} wilds", held.count(NO_COLOUR))
    return [*counts, wilds] if all_of_them or NO_COLOUR in held else counts


def by_colour(cards: Sequence[Card]) -> str:
    """Say how many cards of each colour are held, if any are."""
    # i18n: Shown and spoken for the K key, and when a colour is to be picked: "2 red, 1 blue".
    return tr("You hold {counts}.", counts=commas(colour_counts(cards))) if cards else ""


def worth(cards: Sequence[Card]) -> str:
    """Say what the hand would cost if the round ended now."""
    # i18n: Shown and spoken for Shift+S. {points} is a score with its unit.
    return tr("Your hand is worth {points}.", points=points_won(sum(map(points, cards))))


def no_action_card() -> str:
    """Say that the hand has only numbers."""
    # i18n: Shown and spoken for the A key.
    return tr("You hold no action card.")


def unspoken(place: int) -> str:
    """Name a card of a hand that is not to be read out."""
    # i18n: Spoken in place of a card's name, for a player whose cards are not read out.
    return tr("card {n}", n=place + 1)
