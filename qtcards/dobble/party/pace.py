"""Even play: how long a player usually needs for a match, and the waits that follow from that."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import exp, log
from statistics import NormalDist
from typing import Final

SPREAD: Final = 0.4  # of the logarithm of one person's times
LONGEST_WAIT: Final = 30
QUICKEST: Final = 0.2  # Nobody finds a match in less.
SLOWEST: Final = 40
_MEMORY: Final = 24  # the most weight that the past has, where a find adds 2
_SURPRISE: Final = -2.5  # spreads. A find as quick as that shows that the pace was wrong.
_PER_CARD: Final = 0.06  # of the slowest pace: the wait for each find ahead of the others
_MOST_CARDS: Final = 4
_NORMAL: Final = NormalDist()


@dataclass(frozen=True, slots=True)
class Pace:
    """A player's usual `seconds` for a match, and the `weight` of the finds behind that figure."""

    seconds: float = 3
    weight: float = 0

    def bounded(self) -> "Pace":
        """Return the nearest pace that a player can have."""
        return Pace(max(QUICKEST, min(SLOWEST, self.seconds)), max(0, min(_MEMORY, self.weight)))

    def after_find(self, took: float) -> "Pace":
        """Learn from a find. A very quick one outweighs the past, so dawdling is soon undone."""
        off = max(2 * _SURPRISE, self._off(took))
        weight = min(self.weight, 1) if off < _SURPRISE else self.weight
        return Pace(self.seconds * exp(SPREAD * off / (weight + 1)), weight + 2).bounded()

    def after_looking(self, seconds: float) -> "Pace":
        """Learn from a card that went to someone else: the find would have taken longer."""
        off = min(3, self._off(seconds))
        expected = _NORMAL.pdf(off) / _NORMAL.cdf(-off)
        return Pace(
            self.seconds * exp(SPREAD * expected / (self.weight + 1)), self.weight
        ).bounded()

    def _off(self, seconds: float) -> float:
        return log(max(QUICKEST, seconds) / self.seconds) / SPREAD


def even_waits(paces: Sequence[float], finds: Sequence[int]) -> list[float]:
    """Return waits that give everyone the same chance of the next card.

    Whoever is ahead in this game waits a little longer, which makes up for a pace that is wrong.
    """
    share, mean, step = _share(len(paces)), sum(finds) / len(finds), _PER_CARD * max(paces)
    needs = [
        share * pace - step * max(-_MOST_CARDS, min(_MOST_CARDS, found - mean))
        for pace, found in zip(paces, finds, strict=True)
    ]
    return [round(min(LONGEST_WAIT, max(needs) - need), 2) for need in needs]


@cache
def _share(players: int) -> float:
    """Return the part of their usual time within which all but one player fail once in `players`.

    Slow players vary by more seconds than quick ones, so to even out the usual times would
    favour them.
    """
    return exp(SPREAD * _NORMAL.inv_cdf(1 - players ** (-1 / (players - 1)))) if players > 1 else 1
