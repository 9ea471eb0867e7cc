"""Sounds made to order, and stand-ins for a speaker, a screen reader and the system's voices."""

import io
import time
import wave
from array import array
from math import sin, tau
from types import SimpleNamespace
from unittest.mock import Mock

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

from qtcards.access import doctor  # noqa: F401  Imported later, it would keep our stand-ins.
from qtcards.access.sounds import Sounds
from qtcards.decks import builtin
from qtcards.decks.library import store, stored_deck
from qtcards.decks.pictures import quietly
from qtcards.decks.reading import folder
from qtcards.storage.audio import RATE
from tests.folders import fruit


def beep(hertz=440, seconds=0.05, rate=RATE, level=9000):
    count = round(seconds * rate)
    return array("h", [round(level * sin(tau * hertz * n / rate)) for n in range(count)]).tobytes()


def wav(samples, rate=RATE, channels=1, tag=b""):
    with wave.open(data := io.BytesIO(), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(samples)
    tag += b"\0" * (len(tag) % 2)
    body = data.getvalue()[8:] + (b"id3 " + len(tag).to_bytes(4, "little") + tag if tag else b"")
    return b"RIFF" + len(body).to_bytes(4, "little") + body


def pitch_of(samples):
    values = array("h", samples)
    rises = [n for n in range(1, len(values)) if values[n - 1] < 3000 <= values[n]]
    return (len(rises) - 1) * RATE / (rises[-1] - rises[0])


def recorded_deck(home, scratch, recorded=(1, 3, 5, 7), count=7):
    """Make a deck of fruit, in which the pictures with some numbers have a recording each."""
    pictures = folder.load(fruit(scratch / "fruit", count)).pictures
    deck = store.Store(home).create("Class", stored_deck.prepare(pictures, quietly))
    for number in recorded:
        deck.record(f"{number:04}.png", beep(200 * number))
    return deck


class Voices(QObject):
    """A speech engine with one voice for each of some languages. It is done at once."""

    stateChanged = Signal(object)  # noqa: N815

    def __init__(self, note, languages):
        super().__init__()
        self._note, self._language = note, languages[0]
        self.setRate = self.stop = Mock()
        self._voices = {it: SimpleNamespace(name=lambda it=it: it) for it in languages}
        self.availableLocales = lambda: [*map(QLocale, languages)]
        self.locale = lambda: QLocale(self._language)
        self.voice = lambda: self._voices[self._language]
        self.availableVoices = lambda: [self.voice()]
        self.setVoice = lambda voice: setattr(self, "_language", voice.name())
        self.setLocale = lambda locale: setattr(self, "_language", locale.name()[:2])

    def say(self, text):
        self._note(text, self._language)
        self.stateChanged.emit(QTextToSpeech.State.Speaking)
        self.stateChanged.emit(QTextToSpeech.State.Ready)


class Ears:
    """Notes all that is heard, in order. A sound is written as its picture's name in brackets."""

    def __init__(self, monkeypatch, *, device=True, languages=("en",)):
        self.heard, self.how, self.times, self.brailled = [], [], [], []
        self.names = {each.recording: each.english for each in builtin.load("sounds").pictures}
        reader = SimpleNamespace(
            name=lambda: "NVDA",
            output=lambda text: self._note(text, "reader") or True,
            braille=self.brailled.append,
            takes_braille=lambda: True,
        )
        for name, value in {
            "announcer.goes_direct": lambda mode: mode == "auto",
            "announcer.READERS_QUEUE": True,
            "announcer._SETTLING_MS": 0,
            "outputs.DirectReaders": lambda: reader,
            "voice.system_speech": lambda _parent: Voices(self._note, languages),
            "voice.voice_is_espeak": lambda: False,
            "voice._END_MS": 0,
            "sounds.default_device": lambda: device or None,
        }.items():
            monkeypatch.setattr(f"qtcards.access.{name}", value)
        recite = Sounds.recite

        def noted(sounds, sound, pan=0, **options):
            if played := recite(sounds, sound, pan, **options):
                self._note(f"[{self.names.get(sound, '?')}]", pan)
            return played

        monkeypatch.setattr(Sounds, "recite", noted)
        if device:
            monkeypatch.setattr(Sounds, "_open", lambda _self: Mock())
            monkeypatch.setattr(Sounds, "_feed", lambda _self: None)

    def forget(self):
        self.heard, self.how, self.times = [], [], []

    def _note(self, text, how):
        self.heard.append(text)
        self.how.append(how)
        self.times.append(time.monotonic())
