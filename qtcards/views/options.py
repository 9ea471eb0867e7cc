"""The settings that the dialog and the menus offer, with their words."""

from typing import Any

from qtcards.storage import settings
from qtcards.views.context import Context
from qtcards.words import options


def sections(context: Context) -> dict[str, dict[settings.Setting[Any], options.Option]]:
    """Return each section's settings."""
    described = {
        "seeing": options.seeing(settings.SCALES, context.added_themes()),
        "hearing": options.hearing(context.announcer.voice.names()),
        "moving": options.moving(context.settings[settings.PACE]),
    }
    return {
        section: {settings.named(key): option for key, option in each.items()}
        for section, each in described.items()
    }
