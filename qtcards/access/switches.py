"""Turns the presses of a player's switches into the steps and choices of their scan."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QMenuBar

from qtcards.access.presses import Phase, Press
from qtcards.access.scanner import Scanner
from qtcards.storage import settings

_HELPER_SECONDS = 5  # how long the scan waits after any other key


def switches_in_use(preferences: settings.Settings) -> tuple[str, ...]:
    """Return the first and the second switch, or nothing while switches are off."""
    both = preferences[settings.FIRST_SWITCH], preferences[settings.SECOND_SWITCH]
    return both if preferences[settings.SWITCHES] else ()


class Switches:
    """A press counts once it has been held for the hold time, and once however long it lasts.

    It does not count if it is `too_soon` after the last.
    """

    def __init__(
        self, preferences: settings.Settings, scanner: Scanner, too_soon: Callable[[str], bool]
    ) -> None:
        self._settings, self._scanner, self._too_soon = preferences, scanner, too_soon
        self._waiting = ""  # the switch whose press has not counted yet
        self._down = False
        self.hold = QTimer(scanner, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.hold.timeout.connect(self._count)

    def take(self, press: Press, phase: Phase) -> bool:
        """Handle a press, and tell whether it was of a switch."""
        if press.id == self._waiting and phase != "down":
            self._down = phase == "repeat"
            if not self.hold.isActive():
                self._count()  # The time ran out between the two halves of a repeat.
            return True
        if not self._is_switch(press):
            if phase == "down" and switches_in_use(self._settings):
                self._scanner.make_way(_HELPER_SECONDS, typing=press.device == "key")
            return False
        if phase == "down":
            self._waiting, self._down = press.id, True
            hold = self._settings[settings.HOLD_MS]
            self._scanner.restart(hold / 1000)  # The scan stays where the press began.
            self.hold.start(hold) if hold else self._count()
        return True

    def _is_switch(self, press: Press) -> bool:
        """Leave a helper the menus, and the keys while they type in a field."""
        focused = QApplication.focusWidget()
        typing = isinstance(focused, QLineEdit) and focused is self._scanner.typed_in
        in_menus = QApplication.activePopupWidget() or isinstance(press.over, QMenuBar)
        helpers = (press.device == "key" and typing) or (press.device != "pad" and in_menus)
        return press.id in switches_in_use(self._settings) and not helpers

    def _count(self) -> None:
        if not self._down:
            return
        switch, self._waiting, self._down = self._waiting, "", False
        in_use = switches_in_use(self._settings)
        if switch not in in_use or self._too_soon(switch):
            return
        self._scanner.restart()
        if popup := QApplication.activePopupWidget():
            popup.close()
        elif self._settings[settings.SWITCHES] == 2 and switch == in_use[0]:
            self._scanner.step()
        else:
            self._scanner.choose()
