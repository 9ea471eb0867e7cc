"""Even play: the waits that give players of different paces the same chance of a card."""

from collections.abc import Sequence
from functools import lru_cache
from math import erfc, exp, log, prod, sqrt
from typing import Final

from qtcards.dobble.party.pace import SPREAD

LONGEST_WAIT: Final = 30
_GRADE: Final = 0.2  # Paces whose logarithms are as near as this share one calculation.
_ROUNDS: Final = 12
_POINTS: Final = (*(n / 2 - 3 for n in range(12)), 3.5)  # spreads from a player's usual time


def even_waits(paces: Sequence[float]) -> list[float]:
    """Return each player's wait, the shortest of which is 0. The score plays no part in it."""
    grades = [round(log(pace / max(paces)) / _GRADE) for pace in paces]
    shares = _shares(tuple(sorted(grades)))
    starts = [pace * shares[grade] for pace, grade in zip(paces, grades, strict=True)]
    return [round(min(LONGEST_WAIT, max(starts) - start), 2) for start in starts]


@lru_cache(maxsize=1024)
def _shares(grades: tuple[int, ...]) -> dict[int, float]:
    """Return the part of their pace by which each grade of player starts before a common moment.

    To even out the usual times would not do: a slow player's times vary by more seconds, and so
    are more often the best. This moves the starts until the chances are equal.
    """
    paces = [exp(_GRADE * grade) for grade in grades]
    starts = [0.85 * pace for pace in paces]
    for _ in range(_ROUNDS if grades[0] else 0):
        starts = [
            start - 0.2 * max(pace, paces[1]) * log(len(paces) * max(0.01, chance))
            for pace, start, chance in zip(paces, starts, _chances(paces, starts), strict=True)
        ]
    common = starts[0] - 0.85 * paces[0]
    return {
        grade: (start - common) / pace
        for grade, pace, start in zip(grades, paces, starts, strict=True)
    }


def _chances(paces: Sequence[float], starts: Sequence[float]) -> list[float]:
    """Return each player's chance to be first. The `paces` are in rising order."""
    players = [*zip(paces, starts, strict=True)]
    ends = [paces[0] * exp(SPREAD * point) - starts[0] for point in _POINTS]
    early = ends[0] - paces[-1] / 2
    times = [early + (ends[0] - early) * (1 - (1 - n / 5) ** 2) for n in range(5)] + ends
    chances, before = [0.0] * len(paces), [1.0] * len(paces)
    for time in times:
        looking = [_still_looking(pace, time + start) for pace, start in players]
        # Whatever falls within one step is shared out by how likely each is to finish in it.
        rates = [log(old / new) for old, new in zip(before, looking, strict=True)]
        decided = (prod(before) - prod(looking)) / (sum(rates) or 1)
        chances = [chance + decided * rate for chance, rate in zip(chances, rates, strict=True)]
        before = looking
    return chances


def _still_looking(pace: float, seconds: float) -> float:
    return max(1e-12, erfc(log(seconds / pace) / SPREAD / sqrt(2)) / 2) if seconds > 0 else 1
