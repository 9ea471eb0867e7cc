"""A hint in a game for several. The player sees both cards, so it only narrows their search."""

from math import ceil
from typing import Final

from qtcards.dobble.dice import Dice
from qtcards.dobble.party.places import Place
from qtcards.dobble.party.view import View

_SOONEST: Final = 3  # seconds


def seconds_until_hint(view: View, looked: float) -> int:
    """In a race, a hint waits until the player has looked for longer than they usually need.

    So it helps someone who is stuck, and makes nobody quicker than their own pace.
    """
    if view.rules.turns or view.pace is None:
        return 0
    return max(0, ceil(max(_SOONEST, view.pace.seconds) - looked))


def ruled_out(view: View, target: Place) -> list[int]:
    """Choose half the pictures of a card, the same ones each time, and never the match."""
    top = view.top(target)
    wrong = [picture for picture in top.pictures if picture != view.match(target)]
    return [*Dice(view.seed, f"hint {view.race} {top.card}").shuffled(wrong)][
        : view.rules.size // 2
    ]
