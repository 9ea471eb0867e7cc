"""Sees each press before any widget does, in the window and in its dialogs and menus."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from qtcards.access.keys import pressed
from qtcards.models.safety import qt_override
from qtcards.storage import settings

_MODIFIERS = (
    Qt.Key.Key_Shift,
    Qt.Key.Key_Control,
    Qt.Key.Key_Alt,
    Qt.Key.Key_Meta,
    Qt.Key.Key_AltGr,
)


class InputFilter(QObject):
    """Drops presses that repeat too soon, and offers the others to `take_first`."""

    used = Signal()  # a key was pressed

    def __init__(
        self,
        window: QWidget,
        preferences: settings.Settings,
        take_first: Callable[[QKeyEvent], bool],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._settings = preferences
        self._take_first = take_first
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
        if isinstance(event, QMouseEvent) and kind == QEvent.Type.MouseButtonPress:
            return self._too_soon("click")
        if not isinstance(event, QKeyEvent):
            return False
        if kind == QEvent.Type.KeyRelease:
            return event.key() in self._taken
        if kind != QEvent.Type.KeyPress or is_modifier(event):
            if kind == QEvent.Type.KeyPress:
                self.used.emit()
            return False
        typing = (
            isinstance(QApplication.focusWidget(), QLineEdit)
            and not self._settings[settings.SWITCHES]
        )
        dropped = not typing and self._too_soon(pressed(event))
        if not dropped:
            self.used.emit()
        taken = dropped or self._take_first(event)
        self._taken = self._taken | {event.key()} if taken else self._taken - {event.key()}
        return taken

    def _watch(self, window: QWindow | None) -> None:
        ours = self._window.windowHandle()
        if window and ours and (window is ours or ours.isAncestorOf(window)):
            window.installEventFilter(self)

    def _too_soon(self, press: str) -> bool:
        (last, when), now = self._last, self.now()
        if press == last and (now - when) * 1000 < self._settings[settings.IGNORE_MS]:
            return True
        self._last = press, now
        return False


def is_modifier(event: QKeyEvent) -> bool:
    """Tell whether a key is only Shift, Ctrl or the like."""
    return event.key() in _MODIFIERS
