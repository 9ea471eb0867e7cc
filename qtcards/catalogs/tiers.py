"""The template, and the tiers that put its messages in the order in which players meet them."""

import re
from functools import cache
from typing import Final

import polib

from qtcards.bundled import TEMPLATE
from qtcards.catalogs.reading import Key, key_of

FIRST_GAME: Final = "first-game"
OPTIONAL: Final = "optional"


@cache
def template() -> dict[Key, polib.POEntry]:
    """Return every message of this release."""
    return {key_of(entry): entry for entry in polib.pofile(str(TEMPLATE))}


def comment_for(number: int, tier: str) -> str:
    """Write the line of a message's comment that gives its tier."""
    return f"Tier {number}: {tier.replace('-', ' ')}."


@cache
def by_tier() -> dict[str, list[Key]]:
    """Return the messages of each tier, in order. A game's tier has the game's name."""
    found: dict[str, list[Key]] = {}
    for key, entry in template().items():
        if line := re.search(r"(?m)^Tier \d+: (.+)\.$", entry.comment):
            found.setdefault(line[1].replace(" ", "-"), []).append(key)
    return found
