"""Sees each press before any widget does, in the window and in its dialogs and menus."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from qtcards.access.keys import pressed
from qtcards.access.presses import Phase, Press, Repeats, press_of
from qtcards.access.switches import switches_in_use
from qtcards.models.safety import qt_override
from qtcards.storage import settings

_MODIFIERS = (
    Qt.Key.Key_Shift,
    Qt.Key.Key_Control,
    Qt.Key.Key_Alt,
    Qt.Key.Key_Meta,
    Qt.Key.Key_AltGr,
)
_CLICKS: dict[QEvent.Type, Phase] = {
    QEvent.Type.MouseButtonPress: "down",
    QEvent.Type.MouseButtonDblClick: "repeat",  # It follows the second press.
    QEvent.Type.MouseButtonRelease: "up",
}


class InputFilter(QObject):
    """Offers each press to `take_switch`, and then each key to `take_first`.

    It drops the presses that come too soon after the last.
    """

    used = Signal()  # a key was pressed

    def __init__(
        self,
        window: QWidget,
        preferences: settings.Settings,
        take_first: Callable[[QKeyEvent], bool],
        take_switch: Callable[[Press, Phase], bool],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._settings = preferences
        self._take_first = take_first
        self._take_switch = take_switch
        self._repeats = Repeats()
        self._switches: set[str] = set()  # those whose last press was taken
        self.now = now
        self._last = ("", 0.0)
        self._taken: set[int] = set()
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        # A filter on the application would be called for every event of every object.
        app.focusWindowChanged.connect(self._watch)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Look at keys and clicks."""
        kind = event.type()
        if isinstance(event, QMouseEvent) and kind in _CLICKS:
            taken = self._is_switch(press_of(event), _CLICKS[kind])
            return taken or (_CLICKS[kind] == "down" and self.too_soon("click"))
        if not isinstance(event, QKeyEvent):
            return False
        if kind == QEvent.Type.ShortcutOverride:
            return press_of(event).id in switches_in_use(self._settings)  # Alt is no menu key then.
        phase = self._repeats.phase(event)
        if self._is_switch(press_of(event), phase):
            return True
        if phase == "repeat" and event.timestamp() and not event.isAutoRepeat():
            # Widgets would take this repeat for a fresh press. With no time, it might be one.
            return not isinstance(QApplication.focusWidget(), QLineEdit)
        return self._takes_key(event)

    def _is_switch(self, press: Press, phase: Phase) -> bool:
        """Offer a press. The rest of one that was taken goes no further either."""
        taken = self._take_switch(press, phase)
        if phase == "down":
            (self._switches.add if taken else self._switches.discard)(press.id)
        return press.id in self._switches or (taken and phase == "repeat")

    def _takes_key(self, event: QKeyEvent) -> bool:
        if event.type() == QEvent.Type.KeyRelease:
            return event.key() in self._taken
        if is_modifier(event):
            self.used.emit()
            return False
        typing = isinstance(QApplication.focusWidget(), QLineEdit)
        dropped = not typing and self.too_soon(pressed(event))
        if not dropped:
            self.used.emit()
        taken = dropped or self._take_first(event)
        self._taken = self._taken | {event.key()} if taken else self._taken - {event.key()}
        return taken

    def _watch(self, window: QWindow | None) -> None:
        ours = self._window.windowHandle()
        if window and ours and (window is ours or ours.isAncestorOf(window)):
            window.installEventFilter(self)

    def too_soon(self, press: str) -> bool:
        """Note a press, and tell whether it is to be ignored as a repeat of the last."""
        (last, when), now = self._last, self.now()
        if press == last and (now - when) * 1000 < self._settings[settings.IGNORE_MS]:
            return True
        self._last = press, now
        return False


def is_modifier(event: QKeyEvent) -> bool:
    """Tell whether a key is only Shift, Ctrl or the like."""
    return event.key() in _MODIFIERS
