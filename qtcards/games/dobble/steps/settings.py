"""The settings of the first steps."""

from typing import Final

from qtcards.dobble import steps
from qtcards.storage.settings import Settings, choice

STEP: Final = choice("dobble.step", "", *steps.STEPS)  # "": whole cards
LENGTH: Final = choice("dobble.step_cards", 5, 3, 10, 20)
REWARD: Final = choice("dobble.reward", "full", "calm", "none")
CALL_AFTER: Final = choice("dobble.call_after", 8, 3, 5, 15, 30, 0)  # seconds. 0: never


def is_wanted(request: object, stored: Settings) -> bool:
    """Tell whether a request is for a step. If it does not say, the profile's choice counts."""
    step = getattr(request, "step", "") if request else None
    return bool(stored[STEP] if step is None else step)
