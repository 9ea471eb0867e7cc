"""The usual 52 cards. A card is its rank and its suit, such as "QS", or "TD" for a ten."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated, Final, TypeAlias

from msgspec import Meta

from qtcards.storage.settings import choice

RANKS: Final = "23456789TJQKA"
SUITS: Final = "CDSH"  # in the order of a hand, where black and red take turns
Card: TypeAlias = Annotated[str, Meta(pattern=rf"\A[{RANKS}][{SUITS}]\Z")]
DECK: Final = tuple(rank + suit for suit in SUITS for rank in RANKS)
PLACE: Final = {card: place for place, card in enumerate(DECK)}

FOUR_COLOURS: Final = choice("four_colours", True, False)


def rank_of(card: Card) -> int:
    """Return 0 for a two, and up to 12 for an ace."""
    return RANKS.index(card[0])


def suit_of(card: Card) -> str:
    """Return one of `SUITS`."""
    return card[1]


def of_suit(cards: Iterable[Card], suit: str) -> tuple[Card, ...]:
    """Pick out the cards of a suit."""
    return tuple(card for card in cards if suit_of(card) == suit)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sort by suit, and within it from low to high."""
    return tuple(sorted(cards, key=PLACE.__getitem__))


def shuffled(secret: str) -> list[Card]:
    """Order the deck by a hash, so that nobody can work the secret out from their own cards."""
    return sorted(DECK, key=lambda card: sha256(f"{secret} {card}".encode()).digest())
