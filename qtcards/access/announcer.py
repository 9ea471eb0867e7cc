"""The one voice of the table."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from qtcards.access.braille import BrailleLine
from qtcards.access.focus import Focus, Preface
from qtcards.access.kana import Kana
from qtcards.access.outputs import DirectOutput, Output, ReaderOutput, gap_after, goes_direct
from qtcards.access.reciter import Reciter
from qtcards.access.sounds import Sounds
from qtcards.access.spacing import Spacing
from qtcards.access.voice import Voice
from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override, watch
from qtcards.storage import settings
from qtcards.table.scripts import Script
from qtcards.words.kana.speech import for_voice

# A screen reader finds a new window about 300 ms after it is shown, and misses what came before.
_SETTLING_MS: Final = 700
_BETWEEN_CARDS: Final = 0.4  # seconds, in place of words that nobody hears
READERS_QUEUE = sys.platform == "win32"  # They say focus and messages in the order that they come.


class Announcer(QObject):
    """Says each message once, in order, through one output.

    A message may come with a `script`, whose sounds are then played in place of their names.
    """

    said = Signal(str)
    about_to_say = Signal()
    output_changed = Signal()

    def __init__(self, widget: QWidget, preferences: settings.Settings) -> None:
        super().__init__(widget)
        self._widget, self._settings = widget, preferences
        self._kana = Kana(widget, preferences)
        self._reader = ReaderOutput(widget)
        self._direct = DirectOutput(self._reader)
        self.braille = BrailleLine(widget, self._direct.braille)
        self._spacing = Spacing(self, self._send)
        self._preface = Preface(self)
        self.sounds = Sounds(self, preferences)
        self.voice = Voice(self, preferences, self.sounds)
        self._reciter = Reciter(self, self.sounds, self._to_reader)
        self._reciter.sounding.connect(self._braille_names)
        self.output: Output | None = None
        self.last = ""
        self._early: list[tuple[str, Script]] | None = []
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

    @property
    def brailles_apart(self) -> bool:
        """Whether the reader can show one text in braille while it speaks another."""
        return self.output is self._direct and self._direct.brailles_apart()

    def pick_output(self) -> None:
        """Follow the settings. A voice that cannot start leaves the words to the reader."""
        mode = self._settings[settings.SPEECH]
        self.voice.hush()
        self._reciter.hush()
        if mode == "voice" and self.voice.start():
            self.output = self.voice
        elif goes_direct(mode):
            self.output = self._direct
        else:
            self.output = None if mode == "off" else self._reader
        self.output_changed.emit()

    def say(self, text: str, script: Script = ()) -> None:
        """Announce `text`; before the window is there, as soon as it is."""
        if not text:
            return
        self._note(text)
        self.about_to_say.emit()
        self._speak(text, self._as_heard(script))

    def play(self, script: Script) -> None:
        """Play the sound of what the cursor has come to, unless a card is being read."""
        if self.speaks_itself:
            if not self.voice.reciting:
                self.voice.recite(script)
        elif not self._reciter.busy:
            self.sounds.hush()
            for part in (part for part in script if part.sound):
                self.sounds.recite(part.sound, part.pan)

    @contextmanager
    def telling(self, news: str, script: Script = (), *, standing: bool = False) -> Iterator[None]:
        """Announce `news` before whatever the block moves focus to.

        If `standing`, the name of a row is a line for braille, which may hold the news already.
        """
        before = Focus.within(self._widget)
        line, script = before.row.data(), self._as_heard(script)
        # A reader would say the new focus over the sounds, unless the news takes its place.
        at_once = READERS_QUEUE and not (self.speaks_itself or standing or script)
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
            told = at_once or (focus != before and self._put_first(news, script, focus))
        if news:
            self._note(news)
            if not told:
                self._speak(news, script)

    def hush(self) -> None:
        """Let a key cut off the voice, and whatever has yet to reach a reader."""
        self.voice.hush()
        self._spacing.hush()
        self._reciter.hush()

    def wait_for_focus(self) -> None:
        """Hold messages back while focus finds its way, which would cut them off."""
        if self._early is None:
            self._early = []
            self._settled.start(_SETTLING_MS)

    def forget(self) -> None:
        """Make sure that the next person cannot get at what the last one was told."""
        self.last = ""
        self._spacing.hush()
        self._reciter.hush()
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
        for text, script in early:
            self._speak(text, script)

    def _note(self, text: str) -> None:
        self.last = text
        self.said.emit(text)

    def _as_heard(self, script: Script) -> Script:
        return script if script and self.sounds.audible else ()

    def _put_first(self, news: str, script: Script, focus: Focus) -> bool:
        """If a reader is about to read a new focus, make the news part of that, up to any sound."""
        read = bool(news) and self._early is None and not self.speaks_itself and self.listening
        first = script[0] if script and not script[0].sound else None
        if not (read and (first or not script)):
            return False
        if put := self._preface.put(first.text if first else news, focus):
            self._reciter.hush()  # The new focus cuts off the reader too.
        if put and first:
            self._reciter.allow(first.seconds)
            self._reciter.recite(script[1:])
        return put

    def _speak(self, text: str, script: Script = ()) -> None:
        if self.speaks_itself:
            if script:
                self.voice.recite(script)
            else:
                self.voice.say(text)
        elif self._early is not None:
            self._early.append((text, script))
        elif not script:
            self._reciter.say(text)
        elif self.listening:
            self._reciter.recite(script)
        else:  # Someone who looks needs only the sounds of the newest cards.
            self._reciter.hush()
            self._reciter.recite([part._replace(seconds=_BETWEEN_CARDS) for part in script])

    def _to_reader(self, text: str) -> None:
        (self._send if READERS_QUEUE else self._spacing.say)(text)

    def _braille_names(self) -> None:
        if self.output is self._direct:
            self._direct.braille(for_voice(self.last))

    def _send(self, text: str) -> float:
        if self.output is not None:
            self.output.say(for_voice(text))
            self.braille.after_message()
        return gap_after(text)
