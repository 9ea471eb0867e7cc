"""Resetting all the settings, and undoing that, also after a restart."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Final

import msgspec

from qtcards.storage.settings import Setting, Settings

BEFORE_RESET: Final = Setting("before_reset", {}, dict[str, object])


def reset(own: Settings, some: Iterable[Setting[Any]]) -> None:
    """Put these settings back to their defaults, and note what they were."""
    if changed := [each for each in some if own[each] != each.default]:
        own.set(BEFORE_RESET, {each.key: own[each] for each in changed})
    for setting in changed:
        own.set(setting, setting.default)


def undo(own: Settings, some: Iterable[Setting[Any]]) -> None:
    """Give back what the last `reset` took from these settings."""
    before = own[BEFORE_RESET]
    for setting in some:
        if setting.key in before:
            with suppress(msgspec.ValidationError):
                own.set(setting, before[setting.key])
    own.set(BEFORE_RESET, {})
