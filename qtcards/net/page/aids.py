"""A page's aids: one map, by the keys of the window's settings.

The browser stores the map, and sends it as it joins and after each change. A screen can carry
another, which the page then takes as its own.
"""

from typing import Any, Final

from qtcards.net.protocol.messages import Json
from qtcards.storage import settings
from qtcards.storage.settings import Setting, Settings
from qtcards.table.spec import GameSpec

_SHARED: Final[tuple[Setting[Any], ...]] = (
    settings.LANGUAGE,
    settings.SCALE,
    settings.THEME,
    settings.KANA_SHOWN,
    settings.SPEECH,
    settings.RATE,
    settings.DETAIL,
    settings.KANA,
    settings.SOUND,
    settings.SINGLE_KEYS,
    settings.IGNORE_MS,
    settings.CONFIRM,
    settings.DWELL_MS,
    settings.SWITCHES,
    settings.FIRST_SWITCH,
    settings.SECOND_SWITCH,
    settings.STEP_MS,
    settings.HOLD_MS,
    settings.HIGHLIGHT_COLOUR,
    settings.HIGHLIGHT_WIDTH,
)
# These belong to the device, whoever holds it. A browser shows no gamepad until it is pressed.
_OF_THE_DEVICE: Final = {"buzz": True, "gamepad": True, "touch_switch": False}


def of(person: Settings, game: GameSpec) -> Json:
    """Return the aids that someone has in the window, for a page at a table of `game`."""
    return {each.key: person[each] for each in (*_SHARED, *map(settings.named, game.options()))}


def defaults(game: GameSpec) -> Json:
    """Return the whole map, as a browser has it at first."""
    return of(Settings(), game) | _OF_THE_DEVICE
