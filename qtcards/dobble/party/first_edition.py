"""The waits and lock-outs of the first edition of the rules, with which its stored games replay.

It answers the same calls as `timing`. A change to any figure here would alter those games.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import erfc, exp, log, prod, sqrt
from statistics import NormalDist
from typing import Final

from qtcards.dobble.party.pace import QUICKEST, SPREAD, Pace
from qtcards.dobble.party.racer import Race, Racer
from qtcards.dobble.party.waits import LONGEST_WAIT

_NORMAL: Final = NormalDist()
_SURPRISE: Final = -3.2  # spreads
_GRADE: Final = 0.2  # Paces whose logarithms are as near as this share one calculation.
_ROUNDS: Final = 12
_POINTS: Final = (*(n / 2 - 3 for n in range(12)), 3.5)  # spreads from a player's usual time


def after_miss(race: Race, seat: int, now: float) -> tuple[Racer, int]:
    """Return a player after a wrong pick, and the seconds of their lock-out."""
    racer = race.racers[seat]
    fair = max(2, racer.pace.seconds * len(race.racers) / (race.rules.size - 2))
    lock = round(min(60, fair * 2.0 ** min(racer.strikes, 5)))
    return racer._replace(up_at=now + lock, locked=True), lock


def after_race(race: Race, finds: Mapping[int, float]) -> tuple[Racer, ...]:
    """Learn from the times of some seats' `finds`, of which the first ended the race."""
    (first, at), racers = next(iter(finds.items())), [*race.racers]
    for seat in {*race.playing} - {first}:
        racer, pace = racers[seat], racers[seat].pace
        if at > racer.up_at and not racer.locked and _is_awaited(racer, len(racers)):
            off = min(3, _off(pace, at - racer.up_at))
            pace = _moved(pace, _NORMAL.pdf(off) / _NORMAL.cdf(-off), pace.weight, 0)
        racers[seat] = racer._replace(pace=pace, dry=racer.dry + 1)
    for seat, at in finds.items():
        racer, pace = racers[seat], racers[seat].pace
        if not (racer.locked or racer.strikes > 1):
            least = _SURPRISE * (1 if race.rules.mode in ("potato", "grab") else 2)
            off = max(least, _off(pace, at - racer.up_at))
            pace = _moved(pace, off, min(pace.weight, 1) if off < _SURPRISE else pace.weight, 2)
        racers[seat] = racer._replace(pace=pace, dry=0)
    return tuple(racers)


def lined_up(race: Race, now: float) -> tuple[Racer, ...]:
    """Set the waits of a race that begins `now`."""
    racers, waits = race.racers, dict[int, float]()
    awaited = [seat for seat in race.playing if _is_awaited(racers[seat], len(racers))]
    if race.rules.even and awaited:
        paces = [racers[seat].pace.seconds for seat in awaited]
        waits = dict(zip(awaited, _even_waits(paces), strict=True))

    def line_up(seat: int, racer: Racer) -> Racer:
        wait = waits.get(seat, 0) if racer.by_hand is None else racer.by_hand
        owed = max(0, racer.up_at - max(now, race.began + racer.wait)) if racer.locked else 0
        return racer._replace(wait=wait, up_at=now + wait + owed, locked=owed > 0)

    return tuple(line_up(seat, racer) for seat, racer in enumerate(racers))


def _is_awaited(racer: Racer, players: int) -> bool:
    return racer.dry < 4 * players or racer.dry % 3 == 0


def _off(pace: Pace, seconds: float) -> float:
    return log(max(QUICKEST, seconds) / pace.seconds) / SPREAD


def _moved(pace: Pace, off: float, weight: float, more: float) -> Pace:
    seconds, limit = pace.seconds * exp(SPREAD * off / (weight + 1)), pace.limit
    if seconds > limit:
        limit *= 1.0005
    elif weight >= 24:
        limit = min(limit, seconds * 1.4)
    return Pace(seconds, weight + more, limit).bounded()


def _even_waits(paces: Sequence[float]) -> list[float]:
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
