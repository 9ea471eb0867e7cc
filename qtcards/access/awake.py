"""Keeps the computer and its screen awake during play that the system would not count as use."""

from contextlib import ExitStack
from typing import Final

from PySide6.QtCore import QObject, QTimer

_IDLE_MS: Final = 10 * 60_000


class Awake(QObject):
    """Holds while the window is `watched`, and for ten minutes after each `note_use`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._watched = False
        self._held: ExitStack | None = None
        self.idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self.idle.timeout.connect(self._follow)

    def note_use(self) -> None:
        """Count a press of a gamepad, or a choice by looking."""
        self.idle.start()
        self._follow()

    def set_watched(self, *, watched: bool) -> None:
        """Say whether the window is a big screen, which nobody touches."""
        self._watched = watched
        self._follow()

    def close(self) -> None:
        """Let go."""
        self.idle.stop()
        self.set_watched(watched=False)

    def _follow(self) -> None:
        wanted = self._watched or self.idle.isActive()
        if wanted and self._held is None:
            from wakepy import keep

            self._held = ExitStack()
            self._held.enter_context(keep.presenting(on_fail="pass"))
        elif self._held is not None and not wanted:
            held, self._held = self._held, None
            held.close()
