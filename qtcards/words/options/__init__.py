"""The settings in words, section by section."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from qtcards.words.translator import tr


class SettingText(NamedTuple):
    """A setting's name, a line about it, and its choices unless it is on or off."""

    name: str
    line: str = ""
    values: Mapping[Any, str] | None = None


def headings(games: Mapping[str, str]) -> dict[str, str]:
    """Head the sections, with those of the `games` among them."""
    return {
        # i18n: A page of the settings.
        "seeing": tr("Seeing"),
        # i18n: A page of the settings.
        "hearing": tr("Hearing"),
        # i18n: A page of the settings.
        "sounds": tr("Try the sounds"),
        "moving": tr("Playing"),
        # i18n: A page of the settings.
        "switches": tr("Switches and pads"),
        **games,
        # i18n: A page of the settings.
        "table": tr("Keys of every game"),
        # i18n: A page of the settings.
        "window": tr("Keys of the window"),
    }
