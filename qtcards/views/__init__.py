"""Widgets, delegates and dialogs. `HitotsuTable` can be embedded in any PySide6 program."""

from qtcards.views.hitotsu.table import HitotsuTable

__all__ = ["HitotsuTable"]
