"""Finite fields. Arithmetic modulo n gives a deck only for prime n; 4, 8 and 9 need these."""

from functools import cache
from typing import Final, NamedTuple, TypeAlias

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
