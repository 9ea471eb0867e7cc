"""Keeps windows and dialogs within their screen."""

from typing import Final

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from qtcards.models.safety import qt_override

_FRAME: Final = QSize(8, 36)  # A window's frame is not known before it is shown.
_PANELS: Final = QSize(0, 48)  # Wayland does not tell what the desktop's panels take.


def within_screen(window: QWidget, size: QSize) -> QSize:
    """Return `size`, or as much of it as a window can have on its screen."""
    free = window.screen().availableSize() - _FRAME
    return size.boundedTo(free - _PANELS if QGuiApplication.platformName() == "wayland" else free)


def keep_on_screen(window: QWidget, least: QSize) -> None:
    """Give a window a least size that yields to its screen, and shrink it for a smaller screen."""
    window.setMinimumSize(within_screen(window, least))
    window.installEventFilter(_Follower(window, least))


class _Follower(QObject):
    def __init__(self, window: QWidget, least: QSize) -> None:
        super().__init__(window)
        self._window, self._least = window, least

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._window.removeEventFilter(self)
            self._window.windowHandle().screenChanged.connect(self._fit)
            for screen in QGuiApplication.screens():
                screen.availableGeometryChanged.connect(self._fit)
        return False

    def _fit(self) -> None:
        window = self._window
        window.setMinimumSize(within_screen(window, self._least))
        if not (window.isMaximized() or window.isFullScreen()):
            window.resize(within_screen(window, window.size()))
