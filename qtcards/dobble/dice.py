"""Seeded chance that is the same on every Python, which promises that only of `random()`."""

import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """A stream of chance for one `purpose`, independent of the streams for any other."""

    def __init__(self, seed: int, purpose: str) -> None:
        self.roll = random.Random(f"{seed} {purpose}").random

    def between(self, low: float, high: float) -> float:
        """Return a number in a range."""
        return low + (high - low) * self.roll()

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Return the items in a random order."""
        return sorted(items, key=lambda _: self.roll())
