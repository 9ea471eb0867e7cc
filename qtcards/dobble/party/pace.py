"""How long a player usually needs for a match, as Even play learns it."""

from dataclasses import dataclass
from math import exp, log
from statistics import NormalDist
from typing import Final

SPREAD: Final = 0.4  # of the logarithm of one person's times
QUICKEST: Final = 0.2  # Nobody finds a match in less.
SLOWEST: Final = 40
_MEMORY: Final = 64  # the most weight that the past has, where a find adds 2
_PROVEN: Final = 24  # the weight from which a pace counts as shown
_LEEWAY: Final = 1.4  # how much slower than that a player is believed to be
_EASING: Final = 1.0005  # of that limit, for each card on which they are slower still
_SURPRISE: Final = -3.2  # spreads. A find as quick as that shows that the pace was wrong.
_NORMAL: Final = NormalDist()


@dataclass(frozen=True, slots=True)
class Pace:
    """A player's usual `seconds` for a match, and the `weight` of the finds behind that figure.

    The seconds stay under a `limit`, which follows from the best that the player has kept up. So
    dawdling on purpose can buy only a small start.
    """

    seconds: float = 3
    weight: float = 0
    limit: float = SLOWEST

    def bounded(self) -> "Pace":
        """Return the nearest pace that a player can have."""
        limit = max(QUICKEST, min(SLOWEST, self.limit))
        return Pace(
            max(QUICKEST, min(limit, self.seconds)), max(0, min(_MEMORY, self.weight)), limit
        )

    def after_find(self, took: float, *, anew: bool = True) -> "Pace":
        """Learn from a find. A very quick one outweighs the past, if the cards were seen `anew`."""
        off = max(_SURPRISE * (2 if anew else 1), self._off(took))
        return self._moved(off, min(self.weight, 1) if off < _SURPRISE else self.weight, 2)

    def after_looking(self, seconds: float) -> "Pace":
        """Learn from a card that went to someone else: the find would have taken longer."""
        off = min(3, self._off(seconds))
        return self._moved(_NORMAL.pdf(off) / _NORMAL.cdf(-off), self.weight, 0)

    def _off(self, seconds: float) -> float:
        return log(max(QUICKEST, seconds) / self.seconds) / SPREAD

    def _moved(self, off: float, weight: float, more: float) -> "Pace":
        seconds, limit = self.seconds * exp(SPREAD * off / (weight + 1)), self.limit
        if seconds > limit:
            limit *= _EASING
        elif weight >= _PROVEN:
            limit = min(limit, seconds * _LEEWAY)
        return Pace(seconds, weight + more, limit).bounded()
