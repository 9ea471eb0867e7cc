"""Plays sounds between the words of a screen reader, which never says when it has finished."""

from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Final

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtcards.access.sounds import Sounds
from qtcards.table.scripts import Script, ScriptPart
from qtcards.words.phrasing import speaking_time

_USUAL_PACE: Final = 1.5  # for a message that comes without its time
_MOST_BEHIND: Final = 3  # seconds. A reader may have been cut off unknown to us.


class Reciter(QObject):
    """Gives words to `say`, and holds back what follows for as long as they should take."""

    sounding = Signal()

    def __init__(self, parent: QObject, sounds: Sounds, say: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._sounds, self._say = sounds, say
        self._queue: deque[ScriptPart] = deque()
        self._silent_at = 0.0  # when the reader should have said all that it has been given
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._go_on)

    @property
    def busy(self) -> bool:
        """Whether a sound is playing, or still to come."""
        return self._timer.isActive()

    def say(self, text: str) -> None:
        """Say words, after any sounds."""
        self.recite([ScriptPart(text, _USUAL_PACE * speaking_time(text))])

    def recite(self, script: Script) -> None:
        """Go through some parts, after those that wait."""
        self._queue.extend(script)
        if not self.busy:
            self._silent_at = min(self._silent_at, monotonic() + _MOST_BEHIND)
            self._go_on()

    def allow(self, seconds: float) -> None:
        """Note that the reader is saying something that it has got by another way."""
        self._silent_at = max(self._silent_at, monotonic()) + seconds

    def hush(self) -> None:
        """Stop at once."""
        self._queue.clear()
        self._timer.stop()
        self._sounds.hush()
        self._silent_at = 0

    def _go_on(self) -> None:
        while self._queue:
            if self._queue[0].sound and (wait := self._silent_at - monotonic()) > 0:
                self._silent_at = 0
                self._timer.start(round(1000 * wait))
                return
            part = self._queue.popleft()
            if part.sound and self._sounds.recite(part.sound, part.pan):
                self._timer.start(round(1000 * part.length))
                self.sounding.emit()
                return
            self._say(part.text)
            self.allow(part.seconds)
