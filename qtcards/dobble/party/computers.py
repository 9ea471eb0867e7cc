"""Computers that take as long as people do, and now and then pick the wrong picture."""

from collections.abc import Mapping
from math import exp
from statistics import NormalDist
from typing import Final, NamedTuple

from qtcards.dobble.dice import Dice
from qtcards.dobble.party.moves import Pick
from qtcards.dobble.party.pace import SPREAD, Pace
from qtcards.dobble.party.view import View

_NORMAL: Final = NormalDist(0, SPREAD)


class ComputerPace(NamedTuple):
    """It usually needs so many `seconds` at 8 pictures a card, and `errs` in a share of picks."""

    seconds: float
    errs: float = 0

    def usual(self, size: int) -> float:
        """Return its usual time with `size` pictures on a card."""
        return self.seconds * (size + 4) / 12

    def pick(self, view: View) -> Pick:
        """Choose a pick and the time that it takes. The same cards give the same answer."""
        dice = Dice(view.seed, f"computer {view.seat} {view.race} {view.misses}")
        took = drawn_time(self.usual(view.rules.size), dice.roll())
        target, right = view.best_target(dice.roll()), dice.roll() >= self.errs
        match = view.match(target)
        picture = next(each for each in view.top(target).pictures if (each == match) == right)
        return view.pick(target, picture, None if view.rules.turns else took)


def drawn_time(median: float, roll: float) -> float:
    """Turn a `roll` from 0 to 1 into the time of one find, which is log-normal."""
    return median * exp(_NORMAL.inv_cdf(min(0.9999, max(0.0001, roll))))


LEVELS: Final[Mapping[str, ComputerPace]] = {
    "casual": ComputerPace(9, 0.12),
    "steady": ComputerPace(5, 0.06),
    "counter": ComputerPace(3, 0.03),
    "expert": ComputerPace(1.8, 0.01),
}


def usual_pace(level: str | None, size: int) -> Pace:
    """Return what is known of a player before their first find."""
    return Pace(LEVELS[level].usual(size), 8) if level else Pace()


def stand_in(pace: Pace, size: int) -> ComputerPace:
    """Return a computer that is as quick as a person, or an ordinary one if that is not known."""
    return (
        ComputerPace(pace.seconds / ComputerPace(1).usual(size))
        if pace.weight
        else LEVELS["steady"]
    )
