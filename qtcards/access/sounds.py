"""The table's sounds. They only ever repeat what is also shown and said."""

import wave
from array import array
from functools import cache
from math import cos, pi, sin
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QBuffer, QObject, Signal

from qtcards.bundled import RESOURCES
from qtcards.storage import settings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioSink

RATE: Final = 22_050
_GAP: Final = 0.04  # seconds between the sounds of one move


@cache
def samples(name: str) -> "array[int]":
    """Read a sound, which is 16-bit mono."""
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


@cache
def stereo(name: str, pan: float) -> bytes:
    """Place a sound between left (-1) and right (1), equally loud everywhere."""
    angle = (pan + 1) * pi / 4
    frames = array("h", bytes(4 * (len(samples(name)) + int(_GAP * RATE))))
    for channel, gain in enumerate((cos(angle), sin(angle))):
        frames[channel : 2 * len(samples(name)) : 2] = array(
            "h", [int(gain * s) for s in samples(name)]
        )
    return frames.tobytes()


class Sounds(QObject):
    """Plays sounds once they are turned on. Emits `unavailable` once, if it cannot."""

    played = Signal(str, float)
    unavailable = Signal()

    def __init__(self, parent: QObject, preferences: settings.Settings) -> None:
        super().__init__(parent)
        self._settings = preferences
        self._playing: list[QAudioSink] = []
        self._failed = False

    def play(self, *cues: tuple[str, float], anyway: bool = False) -> None:
        """Play names with their pans, one after another; if `anyway`, even while sounds are off."""
        if not cues or not (anyway or self._settings[settings.SOUND]):
            return
        for cue in cues:
            self.played.emit(*cue)
        sink = self._open() if anyway or not self._failed else None
        if sink is None:
            if anyway or not self._failed:
                self.unavailable.emit()
            self._failed = True
            return
        self._failed = False
        source = QBuffer(sink)
        source.setData(b"".join(stereo(*cue) for cue in cues))
        source.open(QBuffer.OpenModeFlag.ReadOnly)
        sink.setVolume(self._settings[settings.VOLUME] / 100)
        sink.start(source)
        self._playing.append(sink)
        for old in self._playing[:-3]:
            old.reset()
            old.deleteLater()
        del self._playing[:-3]

    def _open(self) -> "QAudioSink | None":
        try:
            from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices
        except ImportError:
            return None
        device, form = QMediaDevices.defaultAudioOutput(), QAudioFormat()
        form.setSampleRate(RATE)
        form.setChannelCount(2)
        form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        return None if device.isNull() else QAudioSink(device, form, self)
