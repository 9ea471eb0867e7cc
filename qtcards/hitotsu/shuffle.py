"""Hitotsu's seeded shuffle, bit for bit, so that a seed deals the same cards everywhere."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from operator import mul
from struct import Struct
from typing import TypeAlias

from qtcards.hitotsu.cards import Card

# Cards and a salt that is different for each shuffle of a game -> the cards in a new order.
Shuffle: TypeAlias = Callable[[Iterable[Card], int], list[Card]]

_MASK = 0xFFFFFFFF
_STRIDE = 0x6D2B79F5  # from one state of the generator to the next


class Lanes:
    """`count` unsigned 32-bit numbers, each in a 64-bit lane of one long integer.

    One shift or sum of the long integer works on them all, which is far quicker than a loop.
    """

    def __init__(self, count: int) -> None:
        self._count, self._size = count, 8 * count
        self._wholes, self._halves = Struct(f"<{count}q"), Struct(f"<{2 * count}i")
        self._ones = self.join([1] * count)
        self._mask, self._sixty_ones = _MASK * self._ones, 61 * self._ones
        self._strides = _STRIDE * self.join(range(1, count + 1))
        self._alternate = [_MASK * self.join(n % 2 ^ odd for n in range(count)) for odd in (0, 1)]
        # For each bit from the highest, the lanes in which count, count - 1, ... 1 have it.
        self._with_bit = [
            _MASK * self.join(n >> bit & 1 for n in range(count, 0, -1))
            for bit in reversed(range(count.bit_length()))
        ]

    def join(self, numbers: Iterable[int]) -> int:
        """Put each number in its lane."""
        return int.from_bytes(self._wholes.pack(*numbers), "little")

    def _times(self, x: int, y: int) -> int:
        """Multiply lane by lane, the one step that loops over them. `y` is masked already."""
        pairs = x & self._mask | y << 32
        halves = iter(self._halves.unpack(pairs.to_bytes(self._size, "little")))
        return self.join(map(mul, halves, halves)) & self._mask

    def _times_countdown(self, x: int) -> int:
        """Multiply the lanes by count, count - 1, ... 1."""
        products = 0
        for lanes in self._with_bit:
            products = (products << 1) + (x & lanes)
        return products

    def _times_states(self, x: int, state: int) -> int:
        """Multiply the lanes by the states after `state`, which are evenly spaced."""
        # The lane that counts down from n holds the state n strides before `beyond`.
        beyond = (state + _STRIDE * (self._count + 1)) & _MASK
        strides_back = (self._times_countdown(x) & self._mask) * (-_STRIDE & _MASK)
        return (x * beyond & self._mask) + strides_back

    def places(self, fractions: int) -> bytes:
        """Scale fractions of 2**32 to below count, count - 1, ... 1. No deck has 256 cards."""
        return self._times_countdown(fractions).to_bytes(self._size, "little")[4::8]

    def mulberry32(self, state: int) -> int:
        """Return the generator's first outputs, none of which depends on another."""
        mask = self._mask
        states = (state * self._ones + self._strides) & mask
        x = (states ^ states >> 15) & mask
        even = self._alternate[state % 2]  # the lanes whose state is even
        a = (self._times_states(x, state) + (x & even)) & mask  # x * (states | 1)
        b = a ^ (a + self._times(a ^ a >> 7, a | self._sixty_ones)) & mask
        return (b ^ b >> 14) & mask


_lanes = cache(Lanes)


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
        lanes, i = _lanes(len(order)), len(order)
        for j in lanes.places(lanes.mulberry32(mix(self.seed, salt))):
            i -= 1
            order[i], order[j] = order[j], order[i]
        return order


@dataclass(frozen=True, slots=True)
class SecretShuffle:
    """A shuffle that nobody can work out from their own cards, as they could a seed."""

    secret: str

    def __call__(self, cards: Iterable[Card], salt: int) -> list[Card]:
        """Order the cards by a hash of the secret, the salt and their ids."""
        return sorted(
            cards, key=lambda card: sha256(f"{self.secret} {salt} {card}".encode()).digest()
        )
