"""Even play: the waits that give players of different paces the same chance of a card."""

from collections.abc import Sequence
from typing import Final

LONGEST_WAIT: Final = 30
_TO_BE_FIRST: Final = 0.36  # These two powers are fitted to simulated people.
_NOT_TO_BE_LAST: Final = 0.05


def even_waits(paces: Sequence[float], *, last_loses: bool = False) -> list[float]:
    """Return each player's wait, the shortest of which is 0. The score plays no part in it.

    To even out the usual times would not do: a slow player's times vary by more seconds, and so
    are more often the best. So the more players are quicker, the less of a pace is made up for.
    That matters less where only the `last_loses`.
    """
    power = _NOT_TO_BE_LAST if last_loses else _TO_BE_FIRST
    starts = [pace * (2 / _rank(pace, paces)) ** power for pace in paces]
    return [round(min(LONGEST_WAIT, max(starts) - start), 2) for start in starts]


def _rank(pace: float, paces: Sequence[float]) -> float:
    """Return a place from 1 for the quickest, which does not jump when two paces cross."""
    return 0.5 + sum([pace / (pace + other) for other in paces])
