"""Computers that take as long as people do, and now and then pick the wrong picture."""

from collections.abc import Mapping
from math import exp
from statistics import NormalDist
from typing import Final, NamedTuple

from qtcards.dobble.dice import Dice
from qtcards.dobble.party.moves import Pick
from qtcards.dobble.party.pace import SPREAD, Pace
from qtcards.dobble.party.places import Place
from qtcards.dobble.party.view import View

_NORMAL: Final = NormalDist(0, SPREAD)


class Computer(NamedTuple):
    """It usually needs so many `seconds` at 8 pictures a card, and `errs` in a share of picks."""

    seconds: float
    errs: float = 0

    def usual(self, size: int) -> float:
        """Return its usual time with `size` pictures on a card."""
        return self.seconds * (size + 4) / 12

    def pick(self, view: View) -> Pick:
        """Choose a pick and the time that it takes. The same cards give the same answer."""
        dice = Dice(view.seed, f"computer {view.seat} {view.race} {view.misses}")
        took = self.usual(view.rules.size) * exp(_NORMAL.inv_cdf(dice.between(0.001, 0.999)))
        target = min(dice.shuffled(view.targets), key=lambda place: _cards_at(view, place))
        assert view.source is not None
        source, right = view.top(view.source).pictures, dice.roll() >= self.errs
        picture = next(each for each in view.top(target).pictures if (each in source) == right)
        return view.pick(target, picture, None if view.rules.turns else took)


def _cards_at(view: View, place: Place) -> int:
    """Count a player's cards, so that more can go to whoever has the fewest."""
    return view.scores[place.number] if place.kind == "seat" else 0


LEVELS: Final[Mapping[str, Computer]] = {
    "casual": Computer(9, 0.12),
    "steady": Computer(5, 0.06),
    "counter": Computer(3, 0.03),
    "expert": Computer(1.8, 0.01),
}


def usual_pace(level: str | None, size: int) -> Pace:
    """Return what is known of a player before their first find."""
    return Pace(LEVELS[level].usual(size), 8) if level else Pace()
