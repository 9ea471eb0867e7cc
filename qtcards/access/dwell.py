"""Choosing by looking: the rules by which a pointer that rests on something chooses it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from math import hypot
from typing import Final

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

# A property of a control on which a look only selects, since a slip could lock a player out.
SECOND_LOOK: Final = "second_look"

_REACH: Final = 20  # pixels by which the pointer may miss a target
_SLACK: Final = 16  # more pixels by which it may wobble, once it rests on one
NEAR: Final = _REACH + _SLACK
GRACE: Final = 0.4  # seconds off a target, after which the pointer has left it


@dataclass(frozen=True)
class Target:
    """A control, or the part of it that has a `key`. Its `area` is on the screen.

    If it has `select`, a look does only that, and another target has to confirm.
    """

    widget: QWidget
    key: Hashable
    name: str = field(compare=False)
    area: QRect = field(compare=False)
    choose: Callable[[], object] = field(compare=False)
    select: Callable[[], object] | None = field(default=None, compare=False)
    round: bool = field(default=False, compare=False)

    def distance(self, point: QPoint) -> float:
        """Measure how far outside a point lies."""
        area, x, y = self.area, point.x(), point.y()
        if self.round:
            return max(0, hypot(x - area.center().x(), y - area.center().y()) - area.width() / 2)
        across = max(area.left() - x, 0, x - area.right())
        return hypot(across, max(area.top() - y, 0, y - area.bottom()))


@dataclass
class _Look:
    target: Target
    held: float = 0  # seconds. They run back while the pointer is off the target.
    away: float = 0
    spent: bool = False  # It chooses nothing until the pointer has left.


class Gaze:
    """Follows the pointer among `targets_at` a point, which must include all that are `NEAR` it.

    A target counts only if the pointer has come to it. One that comes to the pointer is spent, as
    is one that has just been chosen.
    """

    def __init__(self, targets_at: Callable[[QPoint], list[Target]]) -> None:
        self._targets_at = targets_at
        self._point: QPoint | None = None
        self._around: list[Target] = []
        self._looks: dict[Target, _Look] = {}

    @property
    def filling(self) -> tuple[Target, float] | None:
        """The target that is on its way to being chosen, and for how long it has been held."""
        live = [look for look in self._looks.values() if look.held and not look.spent]
        look = max(live, key=lambda each: each.held, default=None)
        return (look.target, look.held) if look else None

    def follow(self, point: QPoint, elapsed: float, needed: float) -> Target | None:
        """Take the pointer's place after some more seconds. Return what it has now chosen."""
        self._look_around(point)
        under = self._under(point)
        for look in [*self._looks.values()]:
            if look.target != under:
                look.held, look.away = max(0, look.held - elapsed), look.away + elapsed
                if look.away > GRACE:
                    del self._looks[look.target]
        if under is None:
            return None
        look = self._looks.setdefault(under, _Look(under))
        look.target, look.held, look.away = under, min(needed, look.held + elapsed), 0
        if look.spent or look.held < needed:
            return None
        look.spent = True
        return under

    def spend(self) -> None:
        """Choose nothing here, since a real click has."""
        for target in self._around:
            self._looks.setdefault(target, _Look(target)).spent = True

    def _look_around(self, point: QPoint) -> None:
        """Find what has come to the pointer's last place, and then what is at its new one."""
        last = point if self._point is None else self._point
        there = self._near(last)
        for target in there:
            if target not in self._around:
                self._looks[target] = _Look(target, spent=True)
        for target in self._around:
            if target not in there:
                self._looks.pop(target, None)
        self._point, self._around = point, there if point == last else self._near(point)

    def _near(self, point: QPoint) -> list[Target]:
        return [each for each in self._targets_at(point) if each.distance(point) <= NEAR]

    def _under(self, point: QPoint) -> Target | None:
        """Find the nearest target within reach. The one held longest keeps the pointer."""
        held = max(self._looks.values(), key=lambda look: look.held, default=None)

        def miss(target: Target) -> float:
            return target.distance(point) - (_SLACK if held and target == held.target else 0)

        nearest = min(self._around, key=miss, default=None)
        return nearest if nearest and miss(nearest) <= _REACH else None
