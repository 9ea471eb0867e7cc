"""The template, and the tiers that put its messages in the order in which players meet them."""

import re
from functools import cache
from typing import Final

import polib

from qtcards.bundled import TEMPLATE
from qtcards.catalogs.reading import Key, key_of

TIERS: Final = ("first-game", "play", "dialogs", "command-line", "optional")
FIRST_GAME, PLAY, DIALOGS, COMMAND_LINE, OPTIONAL = TIERS


@cache
def template() -> dict[Key, polib.POEntry]:
    """Return every message of this release."""
    return {key_of(entry): entry for entry in polib.pofile(str(TEMPLATE))}


def comment_for(tier: str) -> str:
    """Write the line of a message's comment that gives its tier."""
    return f"Tier {TIERS.index(tier) + 1}: {tier.replace('-', ' ')}."


@cache
def by_tier() -> dict[str, list[Key]]:
    """Return the messages of each tier."""
    found: dict[str, list[Key]] = {tier: [] for tier in TIERS}
    for key, entry in template().items():
        if number := re.search(r"Tier (\d):", entry.comment):
            found[TIERS[int(number[1]) - 1]].append(key)
    return found
