"""Widgets, delegates and dialogs. `HitotsuTable` can be embedded in any PySide6 program."""

from typing import TYPE_CHECKING

from qtcards.exports import lazily

if TYPE_CHECKING:
    from qtcards.games.hitotsu.views.table import HitotsuTable
else:
    __getattr__ = lazily(HitotsuTable="qtcards.games.hitotsu.views.table")

__all__ = ["HitotsuTable"]
