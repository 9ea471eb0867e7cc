"""The app's own voice, for a player with no screen reader."""

import sys
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QLocale, QObject, Qt, QTimer, Signal

from qtcards.access.kana import voice_is_espeak
from qtcards.access.sounds import Sounds
from qtcards.models.safety import watch
from qtcards.storage import log, settings
from qtcards.table.scripts import Script, ScriptPart
from qtcards.words import aids, translator
from qtcards.words.kana import latin
from qtcards.words.kana.speech import for_voice, spoken
from qtcards.words.phrasing import respelt, speaking_time

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

# An engine reports the end of a text that was cut off only after the next has been handed to it.
# So "ready" ends a text only if no "speaking" follows: soon, if the text seemed to have begun.
_END_MS: Final = 30
_BEGINNING_MS: Final = 1000
# In the order that they are tried. Qt's own order changes from run to run.
_ENGINES: Final = ("speechd", "winrt", "sapi", "darwin", "flite")
_WINDOWS_VOICES: Final = {"winrt": "Speech_OneCore", "sapi": "Speech"}  # keys in the registry


class Voice(QObject):
    """Says texts one after another through the system's speech. `trouble` carries a notice."""

    busy_changed = Signal(bool)
    trouble = Signal(str)

    def __init__(self, parent: QObject, preferences: settings.Settings, sounds: Sounds) -> None:
        super().__init__(parent)
        self._settings, self._sounds = preferences, sounds
        self._engine: QTextToSpeech | None = None
        self._queue: deque[ScriptPart] = deque()
        self._chosen: QVoice | None = None
        self._japanese: list[QVoice] | None = None  # looked for when one is first needed
        self._warned: set[str] = set()
        self.busy = self._begun = self._sounding = False
        self._longest_ms = 0
        # The game waits for the voice, so it must not wait for ever on an engine that went away.
        self._patience = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._patience.timeout.connect(self._next)
        watch(preferences, self.tune, settings.VOICE, settings.RATE)

    @property
    def reciting(self) -> bool:
        """Whether a picture's sound is playing, or still to come."""
        return self.busy and (self._sounding or any(part.sound for part in self._queue))

    def start(self) -> bool:
        """Find the system's speech, and tell whether there is any."""
        if self._engine is None and (engine := system_speech(self)):
            self._engine = engine
            engine.stateChanged.connect(self._state_changed)
            self._usual = engine.voice()
        if self._engine is None:
            self.trouble.emit(aids.no_speech())
        self.tune()
        return self._engine is not None

    def names(self) -> list[str]:
        """List the voices for the language in use, once the voice has started."""
        return [voice.name() for voice in self._voices(translator.current().language)]

    def tune(self) -> None:
        """Take up the language, the voice and the rate."""
        if self._engine is None:
            return
        chosen, language = self._settings[settings.VOICE], translator.current().language
        voices = self._voices(language)
        self._chosen = voice = next(
            (each for each in voices if each.name() == chosen), voices[0] if voices else self._usual
        )
        if voice.name():
            self._engine.setVoice(voice)
        self._engine.setRate(self._settings[settings.RATE] / 100)
        if (
            not voices
            and language not in self._warned
            and self._settings[settings.SPEECH] == "voice"
        ):
            self._warned.add(language)
            QTimer.singleShot(0, self, lambda: self.trouble.emit(aids.no_voice_for_language()))

    def say(self, text: str) -> None:
        """Say `text` after whatever is being said."""
        self.recite([ScriptPart(text)])

    def recite(self, script: Script) -> None:
        """Say words and play sounds in their order, after whatever is being said."""
        for part in script:
            self._queue.extend(
                [part] if part.sound else map(ScriptPart, latin.by_language(part.text))
            )
        if not self.busy:
            self._next()

    def hush(self) -> None:
        """Stop at once."""
        self._queue.clear()
        if self.busy and self._engine:
            self._set_busy(busy=False)
            self._engine.stop()
            self._sounds.hush()

    def _voices(self, code: str) -> "list[QVoice]":
        """List the voices of a language, those of the user's own country first."""
        if self._engine is None:
            return []
        language = QLocale(code).language()
        places = [each for each in self._engine.availableLocales() if each.language() == language]
        places.sort(key=lambda each: each.territory() != QLocale().territory())
        if not places:
            return []
        if self._engine.locale() != places[0]:
            self._engine.setLocale(places[0])
        return list(self._engine.availableVoices())

    def _next(self) -> None:
        self._set_busy(busy=bool(self._queue))
        if self._queue and self._engine:
            part = self._queue.popleft()
            self._sounding = bool(part.sound) and self._sounds.recite(part.sound, part.pan)
            if self._sounding:
                self._patience.start(round(1000 * part.length))
            else:
                self._say_now(part.text, self._engine)

    def _say_now(self, text: str, engine: "QTextToSpeech") -> None:
        """Say Japanese in a Japanese voice if there is one, whatever the language in use."""
        if (foreign := latin.is_foreign(text)) and self._japanese is None:
            self._japanese = self._voices("ja")
        if foreign and self._japanese:
            voice, words = self._japanese[0], spoken(text) if voice_is_espeak() else text
        else:
            voice, words = self._chosen or self._usual, for_voice(respelt(text))
        if self._japanese and voice.name() and voice != engine.voice():
            engine.setVoice(voice)
        self._begun, self._longest_ms = False, round(2000 + 4000 * speaking_time(text))
        self._patience.start(self._longest_ms)
        engine.say(words)

    def _state_changed(self, state: "QTextToSpeech.State") -> None:
        if self._sounding or not self.busy:
            return
        if state == state.Speaking:
            self._begun = True
            self._patience.start(self._longest_ms)
        elif state == state.Ready:
            self._patience.start(_END_MS if self._begun else _BEGINNING_MS)
        elif state == state.Error:
            self._patience.start(0)

    def _set_busy(self, *, busy: bool) -> None:
        self._patience.stop()
        if busy != self.busy:
            self.busy = busy
            self.busy_changed.emit(busy)


def system_speech(parent: QObject | None) -> "QTextToSpeech | None":
    """Return the first of the system's engines that has a voice."""
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError as error:
        log.record(error)
        return None
    for name in _ENGINES:
        if name in QTextToSpeech.availableEngines() and _may_start(name):
            if (engine := _engine(name, parent)).availableLocales():
                return engine
            engine.deleteLater()
    return None


def _engine(name: str, parent: QObject | None) -> "QTextToSpeech":
    from PySide6.QtTextToSpeech import QTextToSpeech

    if name != "speechd":
        return QTextToSpeech(name, parent)
    from qtcards.access.speechd import SpeechDispatcher

    return SpeechDispatcher(parent)


def _may_start(engine: str) -> bool:
    """Tell whether Windows lists a usable voice for an engine, which else crashes or hangs."""
    if sys.platform == "win32" and engine in _WINDOWS_VOICES:
        import winreg

        place = rf"SOFTWARE\Microsoft\{_WINDOWS_VOICES[engine]}\Voices\Tokens"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, place) as voices:
            for number in range(winreg.QueryInfoKey(voices)[0]):
                attributes = rf"{winreg.EnumKey(voices, number)}\Attributes"
                with suppress(OSError), winreg.OpenKey(voices, attributes) as voice:
                    if winreg.QueryValueEx(voice, "Language")[0]:
                        return True
    return engine not in _WINDOWS_VOICES
