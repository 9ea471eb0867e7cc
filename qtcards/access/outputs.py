"""The ways to have a screen reader say something without moving focus."""

import re
import sys
from functools import cache
from typing import Final, Protocol

from PySide6.QtCore import QObject, QProcess, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QLabel, QWidget

from qtcards.access.focus import Description, Focus
from qtcards.access.readers import DirectReaders
from qtcards.words.phrasing import speaking_time

DIRECT_SYSTEMS: Final = ("win32", "darwin")  # where prismatoid is used
_FIRST_ORCA_WITH_EVENTS: Final = 45
_ORCA_GAP: Final = 0.15  # Orca 48 drops an event within 0.1 seconds of another of its type.
_NOTICE_LIFE_MS: Final = 5000


class Output(Protocol):
    """Something that speaks."""

    def say(self, text: str) -> None:
        """Say `text` after whatever is being said."""


class UnseenNotice(QWidget):
    """An unseen widget that Orca reads out, and puts on the braille line, when it is shown."""

    def __init__(self, text: str, parent: QWidget) -> None:
        super().__init__(parent)
        QLabel(text, self, textFormat=Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(0, 0, 1, 1)
        self.show()
        QTimer.singleShot(_NOTICE_LIFE_MS, self, self.deleteLater)


def _notice_interface(_key: str, target: QObject) -> QAccessibleInterface | None:
    if isinstance(target, UnseenNotice):
        return QAccessibleWidget(target, QAccessible.Role.Notification)
    return None


@cache
def _teach_qt_notices() -> None:
    QAccessible.installFactory(_notice_interface)


class ReaderOutput(QObject):
    """The running screen reader, by exactly one route.

    That is Qt's event, where it works. An older Orca reads a change to the description of what has
    focus. A `UnseenNotice` is the last resort, since Orca keeps those for anyone to review.
    """

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._takes_events = sys.platform in DIRECT_SYSTEMS
        self._is_old_orca = False
        self._description = Description(self)
        self._orca: QProcess | None = None

    def say(self, text: str) -> None:
        """Hand `text` to the reader, if there is one."""
        if not QAccessible.isActive():
            return
        if self._takes_events:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._widget, text))
        elif not (self._is_old_orca and self._description.put(text, Focus.within(self._widget))):
            _teach_qt_notices()
            UnseenNotice(text, self._widget)
            if self._orca is None:
                self._ask_orca_its_version()

    def forget(self) -> None:
        """Remove the notices that a reader could still find."""
        for notice in self._widget.findChildren(UnseenNotice):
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
        self._is_old_orca = bool(answer) and not self._takes_events


class DirectOutput:
    """NVDA, JAWS, PC-Talker or VoiceOver through prismatoid; `fallback` if none is running."""

    def __init__(self, fallback: Output) -> None:
        self._fallback = fallback
        self._readers = DirectReaders()

    def reaches_a_reader(self) -> bool:
        """Tell whether one of them is running."""
        return bool(self._readers.name())

    def brailles_apart(self) -> bool:
        """Tell whether that one can be given other words for braille than for speech."""
        return self._readers.takes_braille()

    def say(self, text: str) -> None:
        """Speak and braille `text`. A reader may start or stop at any time, so look each time."""
        if not self._readers.output(text):
            self._fallback.say(text)

    def braille(self, text: str) -> None:
        """Put `text` on the braille display alone."""
        self._readers.braille(text)


def gap_after(text: str) -> float:
    """Return the seconds that a reader needs before the next message. VoiceOver has no queue."""
    return speaking_time(text) if sys.platform == "darwin" else _ORCA_GAP


def goes_direct(mode: str) -> bool:
    """Tell whether prismatoid is tried first. It also stands in for a voice that cannot start."""
    return mode in ("auto", "voice") and sys.platform in DIRECT_SYSTEMS


def orca_takes_events(version: str) -> bool:
    """Tell from what `orca --version` prints whether it speaks Qt's announcement event."""
    number = re.search(r"\d+", version)
    return number is not None and int(number[0]) >= _FIRST_ORCA_WITH_EVENTS
