"""One asyncio task on a thread of its own, since Qt's loop cannot run it."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread
from typing import Any, Final

from PySide6.QtCore import QObject, Qt, Signal

_PATIENCE: Final = 3  # seconds for a task to tidy up


class Background(QObject):
    """A subclass's task reports through `_post`, which is deaf once the task is stopped."""

    _posted = Signal(object)

    def __init__(self, parent: QObject, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        super().__init__(parent)
        self._stopped = False
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(work())
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Cancel the task, and wait for it to tidy up."""
        self._stopped = True
        self._soon(self._task.cancel)
        self._thread.join(_PATIENCE)
        if not self._thread.is_alive():
            self.deleteLater()

    def _soon(self, call: Callable[[], object]) -> None:
        """Call on the task's thread, unless that has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(call)

    def _post(self, call: Callable[[], object]) -> None:
        """Call on the window's thread."""
        self._posted.emit(call)

    def _deliver(self, call: Callable[[], object]) -> None:
        if not self._stopped:
            call()

    def _run(self) -> None:
        with (
            suppress(asyncio.CancelledError),
            asyncio.Runner(loop_factory=lambda: self._loop) as run,
        ):
            run.get_loop().run_until_complete(self._task)
