"""A table's clock, on Qt's event loop."""

import time
from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QObject, Qt, QTimer
from shiboken6 import isValid


class _Call(QTimer):
    def cancel(self) -> None:
        if isValid(self):
            self.stop()
            self.deleteLater()


class QtClock(QObject):
    """Its calls end when its parent goes."""

    def time(self) -> float:
        """Return seconds that never run backwards."""
        return time.monotonic()

    def call_later(self, delay: float, callback: Callable[[], object]) -> _Call:
        """Call once, that many seconds later."""
        call = _Call(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        call.timeout.connect(lambda: callback())
        call.start(ceil(round(delay * 1000, 3)))
        return call
