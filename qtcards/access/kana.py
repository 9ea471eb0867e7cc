"""Decides whether Japanese is spoken in kana, and has every widget follow."""

import subprocess
import sys
from functools import cache
from typing import Final

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from qtcards.models.safety import watch
from qtcards.storage import settings
from qtcards.words import translator
from qtcards.words.kana import speech

# The modules of speech-dispatcher that have no Japanese but espeak's.
_NO_KANJI: Final = ("espeak", "dummy", "cicero", "festival", "flite", "pico", "rhvoice")


class Kana(QObject):
    """Follows the setting for `widget` and all that is in it."""

    def __init__(self, widget: QWidget, preferences: settings.Settings) -> None:
        super().__init__(widget)
        self._widget, self._settings = widget, preferences
        speech.follow(self._wanted)
        watch(preferences, self._prepare, settings.KANA)
        translator.watch(self._prepare)
        self._prepare()

    def _wanted(self) -> bool:
        if (choice := self._settings[settings.KANA]) != "auto":
            return choice == "on"
        # Asking starts speech-dispatcher, so it waits until someone listens.
        listening = QAccessible.isActive() or self._settings[settings.SPEECH] == "voice"
        return listening and voice_is_espeak()

    def _prepare(self) -> None:
        choice = self._settings[settings.KANA]
        speech.set_for_pages(wanted=choice == "on")
        possible = choice == "on" or (choice == "auto" and sys.platform == "linux")
        if possible and translator.current().language == "ja" and isValid(self._widget):
            from qtcards.access import kana_names

            kana_names.cover(self._widget)


@cache
def voice_is_espeak() -> bool:
    """Tell whether espeak is all that speech-dispatcher has for Japanese."""
    if sys.platform != "linux":
        return False
    try:
        command = ["spd-say", "--list-output-modules"]
        answer = subprocess.run(command, capture_output=True, timeout=3, check=False).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    modules = answer.decode(errors="replace").splitlines()[1:]  # after the heading
    espeak = any(each.startswith("espeak") for each in modules)
    return espeak and all(each.startswith(_NO_KANJI) for each in modules)
