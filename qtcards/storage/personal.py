"""The settings that go with a person, when several share a screen."""

from collections.abc import Callable
from typing import Any, Final

from qtcards.storage import settings
from qtcards.storage.reset import BEFORE_RESET
from qtcards.storage.settings import Setting

_OF_THE_TABLE: Final = (
    settings.UNSPOKEN,
    settings.PACE,
    settings.FELT,
    settings.GAMEPAD,
    settings.OWN_NAME,
    settings.LAST_TABLE,
)
_VOICE: Final = (settings.SPEECH, settings.VOICE, settings.RATE)
_SWITCHES: Final = (
    settings.SWITCHES,
    settings.FIRST_SWITCH,
    settings.SECOND_SWITCH,
    settings.STEP_MS,
    settings.HOLD_MS,
    settings.IGNORE_MS,
    settings.HIGHLIGHT_COLOUR,
    settings.HIGHLIGHT_WIDTH,
)

PERSONAL: Final = tuple(
    each
    for each in (*vars(settings).values(), BEFORE_RESET)
    if isinstance(each, Setting) and each not in _OF_THE_TABLE
)


def aids_in_use(value_of: Callable[[Setting[Any]], object]) -> list[Setting[Any]]:
    """List the settings of the own voice, the switches and dwell, for each that is on."""
    voice = _VOICE if value_of(settings.SPEECH) == "voice" else ()
    dwell = (settings.DWELL_MS,) if value_of(settings.DWELL_MS) else ()
    return [*voice, *(_SWITCHES if value_of(settings.SWITCHES) else ()), *dwell]
