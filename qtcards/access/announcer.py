"""The one voice of the table."""

from typing import Final

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from qtcards.access.outputs import Output, ReaderOutput

# A screen reader finds a new window about 300 ms after it is shown, and misses what came before.
_SETTLING_MS: Final = 700


class Announcer(QObject):
    """Says each message once, in order, through one output."""

    said = Signal(str)

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.output: Output = ReaderOutput(widget)
        self.last = ""
        self._early: list[str] | None = []
        widget.installEventFilter(self)

    def say(self, text: str) -> None:
        """Announce `text`; before the window is there, as soon as it is."""
        if not text:
            return
        self.last = text
        self.said.emit(text)
        if self._early is None:
            self.output.say(text)
        else:
            self._early.append(text)

    def forget(self) -> None:
        """Make sure that the next person cannot get at what the last one was told."""
        self.last = ""
        self.output.forget()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Wait for the widget to be shown."""
        if event.type() == QEvent.Type.Show:
            watched.removeEventFilter(self)
            QTimer.singleShot(_SETTLING_MS, self, self._catch_up)
        return False

    def _catch_up(self) -> None:
        early, self._early = self._early or [], None
        for text in early:
            self.output.say(text)
