"""A table's alarm, on Qt's event loop."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QObject, Qt, QTimer


class QtAlarm(QTimer):
    """A single-shot timer that goes when its parent goes."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ring: Callable[[], object] | None = None
        self.timeout.connect(self._rang)

    def set(self, seconds: float, ring: Callable[[], object]) -> None:
        """Call `ring` once, that much later, in place of any call set before."""
        self._ring = ring
        self.start(ceil(round(seconds * 1000, 3)))

    def cancel(self) -> None:
        """Forget the call that is set, if any."""
        self._ring = None
        self.stop()

    def _rang(self) -> None:
        ring, self._ring = self._ring, None
        if ring:
            ring()
