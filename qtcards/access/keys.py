"""Key presses as Qt's portable names, such as `Shift+Z`, and those names in words."""

import unicodedata
from functools import cache
from typing import Final

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from qtcards.words.translator import trc

SWITCH_KEYS: Final = ("Space", "Return")
# These move focus and cursors everywhere, so no command can have them.
RESERVED: Final = (
    "Tab",
    "Shift+Backtab",
    "Left",
    "Right",
    "Up",
    "Down",
    "Home",
    "End",
    "PgUp",
    "PgDown",
)

_Modifier = Qt.KeyboardModifier


def pressed(event: QKeyEvent) -> str:
    """Name the key of an event. The keypad counts as the main keys."""
    key = event.key()
    modifiers = event.modifiers() & ~(_Modifier.KeypadModifier | _Modifier.GroupSwitchModifier)
    # An input method that ignores being turned off sends full-width letters.
    text = unicodedata.normalize("NFKC", event.text()).upper().translate({0x3001: ",", 0x3002: "."})
    if len(text) == 1 and " " <= text <= "~" and not event.text().isascii():
        key = ord(text)
    if key == Qt.Key.Key_Enter:
        key = Qt.Key.Key_Return
    if key == Qt.Key.Key_Equal and modifiers & _Modifier.ControlModifier:
        key = Qt.Key.Key_Plus  # On many layouts the plus is this key, with Shift.
    if ord(" ") < key <= ord("~") and not chr(key).isalpha():
        modifiers &= ~_Modifier.ShiftModifier  # Some layouts need Shift for digits and marks.
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(key))).toString()


@cache
def portable(key: str) -> str:
    """Spell a key as `pressed` does, however it was typed into the settings file."""
    return QKeySequence(key).toString()


def is_single(key: str) -> bool:
    """Tell whether a key types a character, as speech input might by accident."""
    return len(key.removeprefix("Shift+")) == 1


def key_name(key: str) -> str:
    """Put a portable name in words that can be shown and spoken."""
    spelled = {
        # i18n: The name of a key, shown on buttons and spoken.
        "Space": trc("key", "Space"),
        # i18n: The name of a key, shown on buttons and spoken.
        "Return": trc("key", "Enter"),
        # i18n: The name of a key, shown on buttons and spoken.
        "Esc": trc("key", "Escape"),
        # i18n: The name of a key, shown in menus and spoken.
        ",": trc("key", "Comma"),
        # i18n: The name of a key, shown in menus and spoken.
        ".": trc("key", "Full stop"),
    }
    return spelled.get(key) or QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
