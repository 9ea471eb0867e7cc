"""Hitotsu's settings."""

from typing import Final

from qtcards.storage.settings import Setting, choice, text

AUTO_CALL: Final = choice("auto_call", False, True)
GUIDE_OFFERED: Final = choice("guide_offered", False, True)
SORT: Final = choice("sort", "colour", "number")
# The set-up last chosen in the new-game dialog, as a save with no moves.
SETUP: Final = text("setup")
# The user's own mixes of house rules: each name, and its `options` as a save has them.
MIXES: Final = Setting("mixes", {}, dict[str, object])
