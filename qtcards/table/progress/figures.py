"""What a person's games add up to: by date, and the pictures that they mix up."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from itertools import groupby
from statistics import median
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from qtcards.table.progress import Tracking
from qtcards.table.progress.history import PastGame

Span: TypeAlias = Literal["day", "week", "month"]

MOST_POINTS: Final = 24
_STARTS: Final[dict[Span, Callable[[date], date]]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
}


class Period(NamedTuple):
    """The games of a day, a week or a month. `seconds` is the median, which a break cannot sway."""

    start: date
    span: Span
    games: int
    tried: int
    at_once: int
    seconds: float | None

    @property
    def share(self) -> float | None:
        """The share that was right at the first try, if anything could be wrong."""
        return min(1, self.at_once / self.tried) if self.tried else None


class Pair(NamedTuple):
    """Two pictures, of which either was picked for the other so many `times`."""

    marks: tuple[str, ...]
    times: int
    last: date
    tracking: Tracking[Any]


def summed(games: Sequence[PastGame], span: Span = "day") -> Period:
    """Add up some games, of which there must be one."""
    times = [seconds for each in games for seconds in each.work.seconds]
    return Period(
        _STARTS[span](games[0].when.date()),
        span,
        len(games),
        sum(each.work.tried for each in games),
        sum(each.work.at_once for each in games),
        median(times) if times else None,
    )


def by_date(games: Sequence[PastGame]) -> list[Period]:
    """Give each day a point, or each week or month if a chart has no room for that."""
    for span, start_of in _STARTS.items():
        starts = [start_of(each.when.date()) for each in games]
        if len({*starts}) <= MOST_POINTS or span == "month":
            break
    groups = groupby(zip(starts, games, strict=True), lambda each: each[0])
    return [summed([game for _, game in group], span) for _, group in groups][-MOST_POINTS:]


def mixed_up(games: Sequence[PastGame]) -> list[Pair]:
    """List the pairs, the most frequent first, and of those the most recent."""
    pairs: dict[tuple[str, ...], Pair] = {}
    for when, work, tracking in games:
        for marks in work.mix_ups:
            before = pairs.get(key := tuple(sorted(marks)))
            pairs[key] = Pair(marks, before.times + 1 if before else 1, when.date(), tracking)
    return sorted(pairs.values(), key=lambda pair: (pair.times, pair.last), reverse=True)
