"""How long a player usually needs for a match, as Even play learns it."""

from dataclasses import dataclass, replace
from math import exp, log
from statistics import NormalDist
from typing import Final

SPREAD: Final = 0.4  # of the logarithm of one person's times
QUICKEST: Final = 0.2  # Nobody finds a match in less.
SLOWEST: Final = 40
_LUCKY: Final = -2.5  # spreads from the usual time
_QUICK: Final = -2.2  # A quicker find counts as no quicker,
_LAPSE: Final = 2.3  # and a longer look as no longer.
_MEMORY: Final = 64  # the most weight that the past has
_FIND: Final = 2  # the weight that a find adds
_SEEN: Final = 0.01  # the weight of a pace with no find behind it, which is still worth keeping
_UNKNOWN: Final = 0.55  # the weight of the pace that everyone starts with
_NUDGE: Final = 0.05  # of a pace, for a card more or less than a fair share,
_LARGEST_NUDGE: Final = 1.5  # up to so many seconds
_SETTLED: Final = 56  # the weight from which a lucky time is left out altogether
_PROVEN: Final = 24  # the weight from which a pace counts as shown
_LEEWAY: Final = 1.2  # how much slower than that a player is believed to be
_FOLLOWING: Final = 0.2  # how far that limit follows the pace, with each find
_WEAR: Final = 0.6  # the weight that is lost with each card on which they are slower still
_NORMAL: Final = NormalDist()


@dataclass(frozen=True, slots=True)
class Pace:
    """A player's usual `seconds` for a match, and the `weight` of the finds behind that figure.

    Once a pace is proven, the seconds stay under a `limit`, so that throwing a game buys only a
    small start. The limit gives way to someone who stays slower for longer than that.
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

    def is_lucky(self, took: float) -> bool:
        """Tell whether a find was quicker than this pace explains."""
        return took < self.seconds * exp(_LUCKY * SPREAD)

    def doubted(self) -> "Pace":
        """Return the pace with less weight, so that the next finds soon correct it."""
        return replace(self, weight=self.weight / 4)

    def after_find(self, took: float, short: float = 0) -> "Pace":
        """Learn from a find, with which the player is so many cards `short` of a fair share."""
        is_chance = self.weight >= _SETTLED and self.is_lucky(took)
        pace = self._moved(0 if is_chance else self._off(took), short, _FIND)
        if pace.weight < _PROVEN:
            return pace
        wanted = pace.seconds * _LEEWAY
        limit = pace.limit * (wanted / pace.limit) ** (_FOLLOWING if pace.limit < SLOWEST else 1)
        return replace(pace, limit=limit).bounded()

    def after_looking(self, seconds: float, short: float = 0) -> "Pace":
        """Learn from a card that went to someone else: the find would have taken longer."""
        off = self._off(seconds)
        return self._moved(_NORMAL.pdf(off) / _NORMAL.cdf(-off) if seconds > 0 else 0, short, 0)

    def _off(self, seconds: float) -> float:
        return max(_QUICK, min(_LAPSE, log(max(QUICKEST, seconds) / self.seconds) / SPREAD))

    def _moved(self, off: float, short: float, more: float) -> "Pace":
        """Move by the time, which settles, and by the share, which mends what times get wrong."""
        by_time = SPREAD * off / (_UNKNOWN + self.weight + more / 4)
        by_share = short * min(_NUDGE, _LARGEST_NUDGE / self.seconds)
        seconds, weight = self.seconds * exp(by_time + by_share), self.weight + more
        if seconds <= self.limit or self.limit >= SLOWEST:
            return Pace(seconds, max(_SEEN, weight), self.limit).bounded()
        weight = max(_SEEN, weight - _WEAR)
        return Pace(self.limit, weight, self.limit if weight >= _PROVEN else SLOWEST).bounded()
