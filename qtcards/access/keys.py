"""Key presses as Qt's portable names, such as `Shift+Z`, and those names in words."""

import string
import sys
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Final

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from qtcards.words.aids import key_words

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
# Listed, not made by inverting the others: in PySide's Windows wheel `~` of a flag is wrong.
_COMMAND_MODIFIERS: Final = (
    _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
)
_WINDOWS_ALTGR: Final = _Modifier.ControlModifier | _Modifier.AltModifier
_MARKS: Final = frozenset(string.punctuation)

# What a US keyboard has at each place, by the PC's scan code and by Apple's key code.
_PC_ROWS: Final = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_MAC_ROWS: Final = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM."}
_X11_OFFSET: Final = 8  # X11 and Wayland add this to the PC's scan code.


def held(event: QKeyEvent) -> Qt.KeyboardModifier:
    """Return which of Shift, Ctrl, Alt and Meta are down."""
    return event.modifiers() & (_COMMAND_MODIFIERS | _Modifier.ShiftModifier)


def pressed(event: QKeyEvent) -> str:
    """Name the key of an event, as the layout has it. The keypad counts as the main keys."""
    key, modifiers = event.key(), held(event)
    # An input method that ignores being turned off sends full-width letters.
    text = unicodedata.normalize("NFKC", event.text()).upper().translate({0x3001: ",", 0x3002: "."})
    if len(text) == 1 and " " <= text <= "~" and not event.text().isascii():
        key = ord(text)
    if text in _MARKS and not modifiers & _COMMAND_MODIFIERS:
        key = ord(text)  # With AltGr, Qt may report the key as it is without.
    if key == Qt.Key.Key_Enter:
        key = Qt.Key.Key_Return
    if ord(" ") < key <= ord("~") and not chr(key).isalpha():
        modifiers &= _COMMAND_MODIFIERS  # Some layouts need Shift for digits and marks.
    return _name(key, modifiers)


def meanings(event: QKeyEvent) -> list[str]:
    """List the names that a press can stand for. The first that has a command counts.

    After the key's own name come the mark that AltGr types, and what a US keyboard has at that
    place, for layouts with no Latin letter or plain digit there.
    """
    names, key, text = [pressed(event)], event.key(), event.text()
    if _WINDOWS_ALTGR in event.modifiers():
        names += [text] if text in _MARKS else []
    elif _Modifier.GroupSwitchModifier not in event.modifiers():
        types_nothing = Qt.Key.Key_Escape <= key < Qt.Key.Key_Dead_Grave
        if not (types_nothing or _is_latin(key)) and (place := _us_key(event)):
            names.append(_name(ord(place), held(event)))
    return names


def _is_latin(code: int) -> bool:
    return code < 128 and chr(code).isalnum()


def _us_key(event: QKeyEvent) -> str:
    scan, virtual = event.nativeScanCode(), event.nativeVirtualKey()
    if sys.platform == "darwin":
        # 0 is the code of A, but also that of an event with no code.
        return _look_up(virtual, _MAC_ROWS) if virtual or event.text().isalpha() else ""
    if sys.platform == "win32":
        # Windows has its own letter or digit for a key, also for one on a keyboard on the screen.
        named = _is_latin(virtual) and not chr(virtual).islower()
        return chr(virtual) if named else _look_up(scan, _PC_ROWS)
    return _look_up(scan - _X11_OFFSET, _PC_ROWS)


def _look_up(code: int, rows: Mapping[int, str]) -> str:
    return next((row[code - at] for at, row in rows.items() if 0 <= code - at < len(row)), "")


def _name(key: int, modifiers: Qt.KeyboardModifier) -> str:
    if key == Qt.Key.Key_Equal and modifiers & _Modifier.ControlModifier:
        key = Qt.Key.Key_Plus  # On many layouts the plus is this key, with Shift.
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
    return key_words().get(key) or QKeySequence(key).toString(
        QKeySequence.SequenceFormat.NativeText
    )
