"""What the usual 52 cards are called, in speech and in braille."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from qtcards.words.options import SettingText
from qtcards.words.phrasing import all_of, commas, sentences
from qtcards.words.translator import tr, trc


def suit_name(suit: str) -> str:
    """Name a suit."""
    return {
        # i18n: A suit of playing cards.
        "C": trc("suit", "clubs"),
        # i18n: A suit of playing cards.
        "D": trc("suit", "diamonds"),
        # i18n: A suit of playing cards.
        "S": trc("suit", "spades"),
        # i18n: A suit of playing cards.
        "H": trc("suit", "hearts"),
    }[suit]


def rank_name(card: str) -> str:
    """Name a card's rank."""
    return {
        "T": "10",
        # i18n: The rank of a playing card.
        "J": trc("rank", "jack"),
        # i18n: The rank of a playing card.
        "Q": trc("rank", "queen"),
        # i18n: The rank of a playing card.
        "K": trc("rank", "king"),
        # i18n: The rank of a playing card.
        "A": trc("rank", "ace"),
    }.get(card[0], card[0])


def card_name(card: str) -> str:
    """Name a card."""
    # i18n: A playing card: "queen of spades", "7 of clubs".
    return tr("{rank} of {suit}", rank=rank_name(card), suit=suit_name(card[1]))


def card_names(cards: Iterable[str]) -> str:
    """Name a few cards."""
    return all_of([*map(card_name, cards)])


def by_suit(cards: Iterable[str]) -> str:
    """Read sorted cards, naming each suit once."""
    suits = (
        # i18n: Spoken: the cards of one suit, as in "In clubs: 4, 9, jack."
        tr("In {suit}: {ranks}.", suit=suit_name(suit), ranks=commas(map(rank_name, same)))
        for suit, same in groupby(cards, itemgetter(1))
    )
    return sentences(*suits)


def code(card: str) -> str:
    """Write a card for a braille display."""
    suit = {
        # i18n: Braille only: clubs, in one or two cells. It follows the rank: "9c".
        "C": trc("braille suit", "c"),
        # i18n: Braille only: diamonds, in one or two cells.
        "D": trc("braille suit", "d"),
        # i18n: Braille only: spades, in one or two cells.
        "S": trc("braille suit", "s"),
        # i18n: Braille only: hearts, in one or two cells.
        "H": trc("braille suit", "h"),
    }[card[1]]
    return ("10" if card[0] == "T" else card[0].lower()) + suit


def four_colours() -> SettingText:
    """Describe the setting."""
    return SettingText(
        # i18n: A setting for playing cards, and an item of the View menu.
        tr("Four colours for the suits"),
        # i18n: Explains "Four colours for the suits".
        tr("Clubs are green and diamonds are blue."),
    )
