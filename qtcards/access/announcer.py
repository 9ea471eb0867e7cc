"""The one voice of the table."""

from typing import Final

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from qtcards.access.outputs import DirectOutput, Output, ReaderOutput, goes_direct
from qtcards.access.voice import Voice
from qtcards.models.safety import qt_override, watch
from qtcards.storage import settings

# A screen reader finds a new window about 300 ms after it is shown, and misses what came before.
_SETTLING_MS: Final = 700


class Announcer(QObject):
    """Says each message once, in order, through one output."""

    said = Signal(str)
    about_to_say = Signal()
    output_changed = Signal()

    def __init__(self, widget: QWidget, preferences: settings.Settings) -> None:
        super().__init__(widget)
        self._settings = preferences
        self._reader = ReaderOutput(widget)
        self._direct = DirectOutput(self._reader)
        self.voice = Voice(self, preferences)
        self.output: Output | None = None
        self.last = ""
        self._early: list[str] | None = []
        self._settled = QTimer(self, singleShot=True)
        self._settled.timeout.connect(self._catch_up)
        widget.installEventFilter(self)
        watch(preferences, self.pick_output, settings.SPEECH)

    @property
    def speaks_itself(self) -> bool:
        """Whether the output is the app's own voice."""
        return self.output is self.voice

    def pick_output(self) -> None:
        """Follow the settings. A voice that cannot start leaves the words to the reader."""
        mode = self._settings[settings.SPEECH]
        self.voice.hush()
        if mode == "voice" and self.voice.start():
            self.output = self.voice
        elif goes_direct(mode):
            self.output = self._direct
        else:
            self.output = None if mode == "off" else self._reader
        self.output_changed.emit()

    def say(self, text: str) -> None:
        """Announce `text`; before the window is there, as soon as it is."""
        if not text:
            return
        self.last = text
        self.said.emit(text)
        if self._early is None or self.speaks_itself:
            self._speak(text)
        else:
            self._early.append(text)

    def wait_for_focus(self) -> None:
        """Hold messages back while focus finds its way, which would cut them off."""
        if self._early is None:
            self._early = []
            self._settled.start(_SETTLING_MS)

    def forget(self) -> None:
        """Make sure that the next person cannot get at what the last one was told."""
        self.last = ""
        self._reader.forget()

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Wait for the widget to be shown."""
        if event.type() == QEvent.Type.Show:
            watched.removeEventFilter(self)
            self._settled.start(_SETTLING_MS)
        return False

    def _catch_up(self) -> None:
        early, self._early = self._early or [], None
        for text in early:
            self._speak(text)

    def _speak(self, text: str) -> None:
        self.about_to_say.emit()
        if self.output is not None:
            self.output.say(text)
