"""What the buttons of a gamepad do."""

from typing import Final

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
    QTabBar,
    QWidget,
)

from qtcards.access.commands import chosen_key
from qtcards.access.presses import Phase, Press
from qtcards.access.scanner import Scanner
from qtcards.views.frame import Frame
from qtcards.views.widgets.tiles.choices import TileList

Key = Qt.Key
_ARROWS: Final = {
    "left": Key.Key_Left,
    "right": Key.Key_Right,
    "up": Key.Key_Up,
    "down": Key.Key_Down,
}
# The buttons of a pad whose layout SDL does not know have numbers, usually in this order.
_NUMBERED: Final = ("a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start")
_NAMES: Final = {str(number): name for number, name in enumerate(_NUMBERED, 1)}
_DELAY_MS, _REPEAT_MS = 500, 160


class PadKeys(QObject):
    """A button does what a key does, so every screen can be used with a pad."""

    def __init__(self, window: Frame, scanner: Scanner) -> None:
        super().__init__(window)
        self._window, self._scanner = window, scanner
        self._held = ""
        self._repeat = QTimer(self, singleShot=True)
        self._repeat.timeout.connect(self._move_again)

    def take(self, press: Press, phase: Phase) -> None:
        """Act on a button as it goes down. A direction repeats until it is let go."""
        name = _NAMES.get(press.name, press.name)
        if phase == "up":
            if name == self._held:
                self._repeat.stop()
        elif name in _ARROWS:
            self._held = name
            _move(name)
            self._repeat.start(_DELAY_MS)
        else:
            self._repeat.stop()
            self._button(name)

    def _move_again(self) -> None:
        if QApplication.activeWindow() and self._window.context.devices.last == "pad":
            self._repeat.start(_REPEAT_MS)
            _move(self._held, repeat=True)

    def _button(self, name: str) -> None:
        popup = QApplication.activePopupWidget()
        at_table = not (popup or QApplication.activeModalWidget())
        match name:
            case "a":
                self._choose(at_table=at_table)
            case "b":
                self._as_key("Esc", Key.Key_Escape, at_table=at_table)
            case "x" if at_table:
                self._run("Space")
            case "y" if not popup:
                self._scanner.step()
            case "leftshoulder" | "rightshoulder":
                _send(Key.Key_Backtab if name == "leftshoulder" else Key.Key_Tab)
            case "start" | "back" if at_table:
                self._window.commands.run("menus" if name == "start" else "help")

    def _choose(self, *, at_table: bool) -> None:
        match _focused():
            case QAbstractButton() as button:
                button.click()
            case QComboBox() as choice:
                choice.showPopup()
            case QLineEdit() as field:
                self._scanner.keyboard_wanted.emit(field)
            case _:
                self._as_key("Return", Key.Key_Return, at_table=at_table)

    def _as_key(self, usual: str, key: Key, *, at_table: bool) -> None:
        """Press a key; or if its command has been given another, run that command."""
        stored, commands = self._window.context.settings, self._window.table.commands
        if at_table and any(usual == each.key != chosen_key(each, stored) for each in commands):
            self._run(usual)
        else:
            _send(key)

    def _run(self, usual: str) -> None:
        commands = self._window.table.commands
        if command := next((each for each in commands if each.key == usual), None):
            commands.run(command.name)


def _focused() -> QWidget | None:
    popup = QApplication.activePopupWidget()
    return (popup.focusWidget() or popup) if popup else QApplication.focusWidget()


def _move(direction: str, *, repeat: bool = False) -> None:
    """Move within the control that has focus, if it lies that way; else to the next control."""
    widget, across = _focused(), direction in ("left", "right")
    forward, key = direction in ("right", "down"), _ARROWS[direction]
    match widget:
        case TileList():
            within = across == (len({place.x() for place in widget.places}) > 1)
        case QComboBox():
            within, key = across, Key.Key_Down if forward else Key.Key_Up
        case QTabBar():
            within = across
        case _:
            within = isinstance(widget, QAbstractItemView) or bool(QApplication.activePopupWidget())
    _send(key if within else Key.Key_Tab if forward else Key.Key_Backtab, repeat=repeat)


def _send(key: Key, *, repeat: bool = False) -> None:
    if widget := _focused():
        event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", repeat)
        QApplication.sendEvent(widget, event)
