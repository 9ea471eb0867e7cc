"""The one voice of the table."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from qtcards.access.focus import Focus, Preface
from qtcards.access.kana import Kana
from qtcards.access.outputs import DirectOutput, Output, ReaderOutput, gap_after, goes_direct
from qtcards.access.spacing import Spacing
from qtcards.access.voice import Voice
from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override, watch
from qtcards.storage import settings
from qtcards.words.kana.speech import for_voice

# A screen reader finds a new window about 300 ms after it is shown, and misses what came before.
_SETTLING_MS: Final = 700
READERS_QUEUE = sys.platform == "win32"  # They say focus and messages in the order that they come.


class Announcer(QObject):
    """Says each message once, in order, through one output."""

    said = Signal(str)
    about_to_say = Signal()
    output_changed = Signal()

    def __init__(self, widget: QWidget, preferences: settings.Settings) -> None:
        super().__init__(widget)
        self._widget, self._settings = widget, preferences
        self._kana = Kana(widget, preferences)
        self._reader = ReaderOutput(widget)
        self._direct = DirectOutput(self._reader)
        self._spacing = Spacing(self, self._send)
        self._preface = Preface(self)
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

    @property
    def listening(self) -> bool:
        """Whether someone plays by ear or by braille, as far as the system tells."""
        if self.output is self._direct:
            return self._direct.reaches_a_reader()
        return self.speaks_itself or (self.output is not None and QAccessible.isActive())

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
        self._note(text)
        self.about_to_say.emit()
        self._speak(text)

    @contextmanager
    def telling(self, news: str, *, standing: bool = False) -> Iterator[None]:
        """Announce `news` before whatever the block moves focus to.

        If `standing`, the name of a row is a line for braille, which may hold the news already.
        """
        before = Focus.within(self._widget)
        line = before.row.data()
        at_once = READERS_QUEUE and not (self.speaks_itself or standing)
        if news and at_once:
            self._speak(news)
        yield
        focus = Focus.within(self._widget)
        if standing and isinstance(rows := focus.row.model(), Rows):
            new_line = focus.row.data()
            if focus == before and new_line != line:
                rows.replace(rows.rows, focus.row.row())  # A reader misses a mere change of name.
            told = news in new_line and (focus != before or new_line != line)
        else:
            told = at_once or (focus != before and self._put_first(news, focus))
        if news:
            self._note(news)
            if not told:
                self._speak(news)

    def hush(self) -> None:
        """Let a key cut off the voice, and whatever has yet to reach a reader."""
        self.voice.hush()
        self._spacing.hush()

    def wait_for_focus(self) -> None:
        """Hold messages back while focus finds its way, which would cut them off."""
        if self._early is None:
            self._early = []
            self._settled.start(_SETTLING_MS)

    def forget(self) -> None:
        """Make sure that the next person cannot get at what the last one was told."""
        self.last = ""
        self._spacing.hush()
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

    def _note(self, text: str) -> None:
        self.last = text
        self.said.emit(text)

    def _put_first(self, news: str, focus: Focus) -> bool:
        """If a reader is about to read a new focus, make the news part of that."""
        read = bool(news) and self._early is None and not self.speaks_itself and self.listening
        return read and self._preface.put(news, focus)

    def _speak(self, text: str) -> None:
        if self._early is not None and not self.speaks_itself:
            self._early.append(text)
        elif self.speaks_itself or READERS_QUEUE:
            self._send(text)
        else:
            self._spacing.say(text)

    def _send(self, text: str) -> float:
        if self.output is not None:
            self.output.say(for_voice(text))
        return gap_after(text)
