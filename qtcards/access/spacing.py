"""Joins messages for a reader that loses one when the next comes too soon."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from qtcards.words.phrasing import sentences


class Spacing(QObject):
    """Passes messages to `send`, which returns the seconds to leave before the next.

    Those that come meanwhile, or in one turn of the event loop, are sent as one.
    """

    def __init__(self, parent: QObject, send: Callable[[str], float]) -> None:
        super().__init__(parent)
        self._send = send
        self._waiting: list[str] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._flush)

    def say(self, text: str) -> None:
        """Send `text` as soon as it can be heard."""
        self._waiting.append(text)
        if not self._timer.isActive():
            self._timer.start(0)

    def hush(self) -> None:
        """Drop what waits, as a reader does with its own queue."""
        self._waiting.clear()
        self._timer.stop()

    def _flush(self) -> None:
        if self._waiting:
            text, self._waiting = sentences(*self._waiting), []
            self._timer.start(round(1000 * self._send(text)))
