"""The ways to have a screen reader say something without moving focus."""

import re
import sys
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Final, Protocol

from PySide6.QtCore import QObject, QProcess, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QLabel, QWidget

if TYPE_CHECKING:
    import prism

_DIRECT_READERS: Final = ("NVDA", "JAWS", "PC_TALKER", "VOICE_OVER")
# Orca 43 ignores Qt's announcement event and 48 speaks it. Both speak a notification.
_FIRST_ORCA_WITH_EVENTS: Final = 48
_NOTICE_LIFE_MS: Final = 5000


class Output(Protocol):
    """Something that speaks."""

    def say(self, text: str) -> None:
        """Say `text` after whatever is being said."""


class Notice(QWidget):
    """An unseen widget that Orca reads out, and puts on the braille line, when it is shown."""

    def __init__(self, text: str, parent: QWidget) -> None:
        super().__init__(parent)
        QLabel(text, self, textFormat=Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(0, 0, 1, 1)
        self.show()
        QTimer.singleShot(_NOTICE_LIFE_MS, self, self.deleteLater)


def _notice_interface(_key: str, target: QObject) -> QAccessibleInterface | None:
    if isinstance(target, Notice):
        return QAccessibleWidget(target, QAccessible.Role.Notification)
    return None


@cache
def _teach_qt_notices() -> None:
    QAccessible.installFactory(_notice_interface)


class ReaderOutput(QObject):
    """The running screen reader: by Qt's event where that works, else by a `Notice`. Never both."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._takes_events = sys.platform in ("win32", "darwin")
        self._orca: QProcess | None = None

    def say(self, text: str) -> None:
        """Hand `text` to the reader, if there is one."""
        if not QAccessible.isActive():
            return
        if self._takes_events:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._widget, text))
            return
        _teach_qt_notices()
        Notice(text, self._widget)
        if self._orca is None:
            self._ask_orca_its_version()

    def forget(self) -> None:
        """Remove the notices that a reader could still find."""
        for notice in self._widget.findChildren(Notice):
            notice.hide()
            notice.deleteLater()

    def _ask_orca_its_version(self) -> None:
        self._orca = QProcess(self)
        self._orca.finished.connect(self._note_version)
        self._orca.start("orca", ["--version"])

    def _note_version(self) -> None:
        assert self._orca is not None
        answer = bytes(self._orca.readAllStandardOutput().data()).decode(errors="replace")
        self._takes_events = orca_takes_events(answer)


class DirectOutput:
    """NVDA, JAWS, PC-Talker or VoiceOver through prismatoid; `fallback` if none is running.

    Only readers are asked for: prismatoid's own choice would fall back to a system voice.
    """

    def __init__(self, fallback: Output) -> None:
        self._fallback = fallback
        self._context: prism.Context | None = None
        self._reader: prism.Backend | None = None

    def say(self, text: str) -> None:
        """Speak and braille `text`. A reader may start or stop at any time, so look each time."""
        try:
            import prism
        except (ImportError, OSError):
            self._fallback.say(text)
            return
        for name in ("", *_DIRECT_READERS):  # first the one that worked last
            with suppress(prism.PrismError, ValueError, RuntimeError):
                if name:
                    self._context = self._context or prism.Context()
                    self._reader = self._context.create(prism.BackendId[name])
                if self._reader and self._reader.features.is_supported_at_runtime:
                    self._reader.output(text, interrupt=False)
                    return
            self._reader = None
        self._fallback.say(text)


def orca_takes_events(version: str) -> bool:
    """Tell from what `orca --version` prints whether it speaks Qt's announcement event."""
    number = re.search(r"\d+", version)
    return number is not None and int(number[0]) >= _FIRST_ORCA_WITH_EVENTS
