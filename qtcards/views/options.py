"""The settings that the dialog and the menus offer, with their words."""

from itertools import chain
from typing import Any

from qtcards import registry
from qtcards.storage import settings
from qtcards.views.context import Context
from qtcards.words import aids, options
from qtcards.words.options.hearing import hearing
from qtcards.words.options.moving import moving
from qtcards.words.options.seeing import seeing
from qtcards.words.options.switching import switching


def sections(
    context: Context, own: settings.Settings | None = None
) -> dict[str, dict[settings.Setting[Any], options.SettingText]]:
    """Return each section's settings, for the window or for someone's `own`."""
    own = own or context.settings
    described = {
        "seeing": seeing(settings.SCALES, context.added_themes()),
        "hearing": hearing(context.announcer.voice.names()),
        "moving": moving(own[settings.PACE]),
        "switches": switching(own[settings.DWELL_MS]),
    }
    for game in registry.GAMES.values():
        described["moving"] |= game.options()
    return {
        section: {settings.named(key): option for key, option in each.items()}
        for section, each in described.items()
    }


def headings() -> dict[str, str]:
    """Head the sections, and the keys of each scope."""
    games = registry.window_games().items()
    return options.headings({name: (game.keys_heading or game.title)() for name, game in games})


def sound_names() -> dict[str, str]:
    """Name each sound."""
    own = (game.sounds().items() for game in registry.GAMES.values())
    return aids.sound_names() | dict(chain(*own))
