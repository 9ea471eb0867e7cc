"""Catches what no other code expected, logs it, and says so in the window."""

import logging
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from typing_extensions import override

from qtcards.storage import log
from qtcards.words import error_log


class _Forward(logging.Handler):
    """Hears the errors that asyncio and the table's server catch for themselves."""

    def __init__(self, caught: Callable[[BaseException | None], None]) -> None:
        super().__init__(logging.ERROR)
        self._caught = caught

    @override
    def emit(self, record: logging.LogRecord) -> None:
        self._caught(record.exc_info[1] if record.exc_info else None)


class ErrorHook(QObject):
    """Takes over the process's hooks. A fault is told once, or one in painting would never end."""

    _logged = Signal(object)

    def __init__(self, parent: QObject, notify: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._notify = notify
        self._known: set[tuple[str, ...]] = set()
        self._logged.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda _kind, error, _trace: self._caught(error)
        threading.excepthook = lambda failure: self._caught(failure.exc_value)
        logging.getLogger().addHandler(_Forward(self._caught))

    def _caught(self, error: BaseException | None) -> None:
        if error and (place := tuple(traceback.format_tb(error.__traceback__))) not in self._known:
            self._known.add(place)
            self._logged.emit(log.record(error))

    def _tell(self, path: Path | None) -> None:
        self._notify(error_log.in_the_window(path))
