"""Decks in which any two cards share exactly one picture: the lines of a projective plane."""

from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple, TypeAlias, TypeVar

from qtcards.dobble.dice import Dice
from qtcards.dobble.errors import InvalidSetup

T = TypeVar("T")
Card: TypeAlias = tuple[int, ...]

# Pictures per card: one more than a prime power. No plane exists for 7 or 11.
SIZES: Final = (3, 4, 5, 6, 8, 9, 10, 12)
USUAL_SIZE: Final = 4


def pictures_needed(size: int) -> int:
    """Return how many pictures, and cards, a deck has with `size` pictures on each card."""
    return size * size - size + 1


def sizes_for(pictures: int) -> list[int]:
    """List the sizes that so many pictures allow."""
    return [size for size in SIZES if pictures_needed(size) <= pictures]


def nearest_sizes(size: int) -> list[int]:
    """List the sizes on either side of one that has no deck."""
    return [*[s for s in SIZES if s < size][-1:], *[s for s in SIZES if s > size][:1]]


def deal(size: int, seed: int) -> tuple[Card, ...]:
    """Return a full deck, with its cards, and the pictures on each, in the seed's order."""
    if size not in SIZES:
        raise InvalidSetup("size", size)
    dice = Dice(seed, "deal")
    picture = dice.shuffled(range(pictures_needed(size)))
    lines = dice.shuffled(_lines(size - 1))
    return tuple(tuple(dice.shuffled(picture[point] for point in line)) for line in lines)


def choose(pictures: Sequence[T], size: int, seed: int) -> list[T]:
    """Pick the pictures of a deck from a set that has enough."""
    return in_order(pictures, seed)[: pictures_needed(size)]


def in_order(pictures: Sequence[T], seed: int) -> list[T]:
    """Shuffle a set as a deck picks from it."""
    return Dice(seed, "pictures").shuffled(pictures)


def _lines(order: int) -> list[list[int]]:
    """List the points of each line: the grid's, then where parallel lines meet."""
    (add, multiply), every, horizon = field(order), range(order), order * order
    sloping = [
        [*(order * x + add[multiply[slope][x]][height] for x in every), horizon + slope]
        for slope in every
        for height in every
    ]
    upright = [[*(order * x + y for y in every), horizon + order] for x in every]
    return [*sloping, *upright, [horizon + slope for slope in range(order + 1)]]


Table: TypeAlias = tuple[tuple[int, ...], ...]

# For each order p^k: p, and x^k in lower powers, from an irreducible polynomial (constant first).
_EXTENSIONS: Final = {4: (2, (1, 1)), 8: (2, (1, 1, 0)), 9: (3, (2, 0))}


class Field(NamedTuple):
    """Addition and multiplication tables. An element's digits in base p are its coefficients."""

    add: Table
    multiply: Table


@cache
def field(order: int) -> Field:
    """Return the field with `order` elements: a prime, or 4, 8 or 9."""
    prime, overflow = _EXTENSIONS.get(order, (order, (0,)))
    powers = [prime**k for k in range(len(overflow))]

    def add(a: int, b: int, times: int = 1) -> int:
        return sum((a // power + b // power * times) % prime * power for power in powers)

    def times_x(a: int) -> int:
        carry, rest = divmod(a * prime, order)
        return add(rest, sum(c * power for c, power in zip(overflow, powers, strict=True)), carry)

    def multiply(a: int, b: int) -> int:
        product = 0
        for power in reversed(powers):
            product = add(times_x(product), a, b // power % prime)
        return product

    elements = range(order)
    return Field(
        *(tuple(tuple(op(a, b) for b in elements) for a in elements) for op in (add, multiply))
    )
