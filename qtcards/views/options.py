"""The settings that the dialog and the menus offer, with their words."""

from typing import Any

from qtcards.storage import settings
from qtcards.views.room import Room
from qtcards.words import options


def sections(room: Room) -> dict[str, dict[settings.Setting[Any], options.Option]]:
    """Return each section's settings."""
    described = {
        "seeing": options.seeing(settings.SCALES, room.added_themes()),
        "hearing": options.hearing(room.announcer.voice.names()),
        "moving": options.moving(room.settings[settings.PACE]),
    }
    return {
        section: {settings.named(key): option for key, option in each.items()}
        for section, each in described.items()
    }
