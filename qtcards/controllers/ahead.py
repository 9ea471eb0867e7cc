"""Loads what the first frame did without, so that no later press has to wait for it."""

from collections.abc import Iterator
from importlib import import_module
from typing import Final

from PySide6.QtCore import QTimer

from qtcards import registry
from qtcards.controllers.window import Window
from qtcards.views import dialogs
from qtcards.words import home, translator

_PAUSE_MS: Final = 20  # between the steps, for keys and frames


def load_ahead(window: Window) -> None:
    """Begin to load, a step at a time."""
    steps, timer = _steps(window), QTimer(window, interval=_PAUSE_MS)

    def step() -> None:
        if next(steps, None) is None:
            timer.stop()

    timer.timeout.connect(step)
    timer.start()


def _steps(window: Window) -> Iterator[object]:
    yield from window.games.values()  # The first key is looked for among their commands.
    for game in registry.window_games().values():  # The settings list the keys of these.
        yield game.part("presenter")
        yield game.part("table")
        yield from map(import_module, game.ahead)
    for language in dict.fromkeys([translator.current().language, home.other_language()]):
        yield translator.load(language).written(0.5)  # A fraction needs Babel, and all the locale.
    yield dialogs.SettingsDialog
    yield dialogs.NewGameDialog
