"""Notes what the player last used, and lets a double click act once."""

from typing import Final

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractSlider, QApplication, QFileDialog, QLineEdit, QWidget

from qtcards.access.input_filter import is_modifier
from qtcards.models.safety import qt_override
from qtcards.table.commands import Device

_EVERY_CLICK: Final = "every_click"


def counts_every_click(widget: QWidget) -> None:
    """Let a widget have both halves of a double click, as an arrow that is clicked fast needs."""
    widget.setProperty(_EVERY_CLICK, True)


class Devices(QObject):
    """Watches the window of `widget`, and its dialogs. `last` is `None` until the first press."""

    changed = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._clicked: QWidget | None = None
        self.last: Device | None = None
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._watch)

    def note(self, device: Device) -> None:
        """Take a device as the one in use."""
        if device != self.last:
            self.last = device
            self.changed.emit()

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Look at keys and clicks, and drop the second half of a double click."""
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if not is_modifier(event):
                self.note("keys")
        elif kind == QEvent.Type.MouseButtonRelease and isinstance(event, QMouseEvent):
            self._clicked = _widget_under(event)
        elif kind == QEvent.Type.MouseButtonPress:
            self.note("pointer")
        elif kind == QEvent.Type.MouseButtonDblClick and isinstance(event, QMouseEvent):
            target = _widget_under(event)
            return not (target and target is self._clicked and _wants_both(target))
        return False

    def _watch(self, window: QWindow | None) -> None:
        ours = self._widget.window().windowHandle()
        if window and ours and (window is ours or ours.isAncestorOf(window)):
            window.installEventFilter(self)


def _widget_under(event: QMouseEvent) -> QWidget | None:
    return QApplication.widgetAt(event.globalPosition().toPoint())


def _wants_both(widget: QWidget) -> bool:
    usual = isinstance(widget, QLineEdit | QAbstractSlider)
    return usual or isinstance(widget.window(), QFileDialog) or bool(widget.property(_EVERY_CLICK))
