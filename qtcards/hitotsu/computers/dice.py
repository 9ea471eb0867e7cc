"""Chance for the computers."""

from collections.abc import Callable
from random import Random

from qtcards.hitotsu.view import View


def dice_for(view: View) -> Callable[[], float]:
    """Return random numbers that follow from the view alone, the same in every Python."""
    return Random(f"{len(view.log)} {view.hand} {view.top} {view.counts}").random
