"""A press of a key, a mouse button or a gamepad's button, in one form."""

import time
from typing import Final, Literal, NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from qtcards.access.keys import key_name
from qtcards.words import switches
from qtcards.words.phrasing import plain

Phase = Literal["down", "repeat", "up"]

_PAIR_MS: Final = 2  # X11 gives a repeat's release and its press the same time.
_UNTIMED_PAIR_MS: Final = 40  # A key that Orca has seen first has lost its time, and comes later.
_REPEAT_MS: Final = 100  # A press after a longer gap is new: Qt drops a release as a dialog opens.
_BUTTONS: Final = {
    Qt.MouseButton.LeftButton: "left",
    Qt.MouseButton.RightButton: "right",
    Qt.MouseButton.MiddleButton: "middle",
}


class Press(NamedTuple):
    """`pad` counts the gamepads from 0, as they were plugged in. A click is `over` a widget."""

    device: Literal["key", "mouse", "pad"]
    name: str
    pad: int | None = None
    over: QWidget | None = None
    # Those of its own event. Orca passes a key on later, when they may have been let go.
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier

    @property
    def id(self) -> str:
        """Its name in the settings, which is the same for every gamepad."""
        return f"{self.device}:{self.name}"


def press_of(event: QKeyEvent | QMouseEvent) -> Press:
    """Name the key or the button of an event. Shift and the like count only as keys themselves."""
    if isinstance(event, QMouseEvent):
        name = _BUTTONS.get(event.button()) or str(event.button().value.bit_length())
        return Press("mouse", name, over=QApplication.widgetAt(event.globalPosition().toPoint()))
    if event.key() in (0, Qt.Key.Key_unknown):
        return Press("key", f"#{event.nativeScanCode()}", modifiers=event.modifiers())
    key = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else event.key()
    return Press("key", QKeySequence(key).toString(), modifiers=event.modifiers())


def name_of_switch(switch: str) -> str:
    """Put a press's `id` in words."""
    device, _, name = switch.partition(":")
    if device == "key":
        return plain(key_name(name) or name)
    return switches.mouse_button(name) if device == "mouse" else switches.pad_button(name)


class Repeats:
    """Tells a held key from one that is pressed again.

    On X11 a repeat is a release and a press. Qt marks the two only if both are waiting when it
    reads the first, so a busy machine sees fresh presses.
    """

    def __init__(self) -> None:
        self._last: dict[int, tuple[QEvent.Type, int]] = {}

    def phase(self, event: QKeyEvent) -> Phase:
        """Note an event, and tell what it is."""
        code, now = event.nativeScanCode(), event.timestamp() or round(time.monotonic() * 1000)
        before, self._last[code] = self._last.get(code), (event.type(), now)
        if event.isAutoRepeat():
            return "repeat"
        if event.type() == QEvent.Type.KeyRelease:
            return "up"
        if not (code and before):  # With no code, the event came from a program.
            return "down"
        kind, then = before
        pair = _PAIR_MS if event.timestamp() else _UNTIMED_PAIR_MS
        limit = pair if kind == QEvent.Type.KeyRelease else _REPEAT_MS
        return "repeat" if 0 <= now - then <= limit else "down"
