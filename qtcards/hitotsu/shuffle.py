"""Hitotsu's seeded shuffle, bit for bit, so that a seed deals the same cards everywhere."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from qtcards.hitotsu.cards import Card

# Cards and a salt that is different for each shuffle of a game -> the cards in a new order.
Shuffle: TypeAlias = Callable[[Iterable[Card], int], list[Card]]

_MASK = 0xFFFFFFFF


def mulberry32(state: int) -> Iterator[int]:
    """Yield the generator's unsigned 32-bit outputs."""
    while True:
        state = (state + 0x6D2B79F5) & _MASK
        a = (state ^ state >> 15) * (state | 1) & _MASK
        b = a ^ (a + (a ^ a >> 7) * (a | 61)) & _MASK
        yield b ^ b >> 14


def mix(seed: int, salt: int) -> int:
    """Derive a generator state from the game's seed and one shuffle's salt."""
    a = (seed ^ 0x9E3779B9 ^ (salt + 0x7F4A7C15)) * 0x85EBCA6B & _MASK
    b = (a ^ a >> 13) * 0xC2B2AE35 & _MASK
    return b ^ b >> 16


@dataclass(frozen=True, slots=True)
class SeededShuffle:
    """The shuffle of a game whose save holds `seed`."""

    seed: int

    def __call__(self, cards: Iterable[Card], salt: int) -> list[Card]:
        """Return the cards in the order that the seed and `salt` give."""
        order = list(cards)
        outputs = mulberry32(mix(self.seed, salt))
        for i in range(len(order) - 1, 0, -1):
            j = next(outputs) * (i + 1) >> 32
            order[i], order[j] = order[j], order[i]
        return order
