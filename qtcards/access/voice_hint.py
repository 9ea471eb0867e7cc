"""How someone who cannot see, and has no screen reader, finds the voice at the first start."""

from typing import Final

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QTimer
from PySide6.QtGui import QWindow

from qtcards.access.announcer import Announcer
from qtcards.models.safety import qt_override
from qtcards.words.translator import tr

_WAIT_MS: Final = 10_000
_PRESSES: Final = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)


class VoiceHint(QObject):
    """Says once, aloud, which key turns the voice on, unless something is pressed first."""

    def __init__(self, window: QWindow, announcer: Announcer, key: str) -> None:
        super().__init__(window)
        self._announcer, self._key = announcer, key
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._speak)
        self.timer.start(_WAIT_MS)
        window.installEventFilter(self)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Give up at the first press."""
        if event.type() in _PRESSES:
            self.timer.stop()
            watched.removeEventFilter(self)
        return False

    def _speak(self) -> None:
        voice = self._announcer.voice
        if self._announcer.listening or self._announcer.output is None:
            return
        with QSignalBlocker(voice):  # Nobody asked for a voice, so its absence is no news.
            can_speak = voice.start()
        if can_speak:
            # i18n: Said aloud once, at the first start, if no key is pressed. {key} is "F8".
            voice.say(tr("This is QtCards. To turn the voice on, press {key}.", key=self._key))
