"""The table's sounds. They repeat what is shown and said, or stand in for a picture's name."""

from array import array
from functools import cache, lru_cache
from math import cos, pi, sin
from operator import add
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QIODevice, QObject, QTimer, Signal
from shiboken6 import isValid

from qtcards.bundled import RESOURCES
from qtcards.storage import audio, log, settings
from qtcards.storage.audio import GAP, RATE

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioDevice, QAudioSink

_FEED_MS: Final = 20
_PATIENCE_MS: Final = 3000  # with a device that takes nothing; a wireless one is slow to wake


@cache
def samples(name: str) -> "array[int]":
    """Read a sound, which is 16-bit mono."""
    return array("h", audio.from_wav((RESOURCES / "sounds" / f"{name}.wav").read_bytes()))


def stereo(name: str, pan: float) -> bytes:
    """Place one of the table's sounds."""
    return placed(samples(name).tobytes(), pan)


@lru_cache(maxsize=128)
def placed(sound: bytes, pan: float) -> bytes:
    """Place a sound between left (-1) and right (1), equally loud everywhere."""
    angle, mono = (pan + 1) * pi / 4, array("h", sound)
    frames = array("h", bytes(4 * (len(mono) + int(GAP * RATE))))
    for channel, gain in enumerate((cos(angle), sin(angle))):
        frames[channel : 2 * len(mono) : 2] = array("h", [int(gain * s) for s in mono])
    return frames.tobytes()


def mixed(old: "array[int]", new: "array[int]") -> "array[int]":
    """Lay a sound over what is left of others; in their place, if the sum would be too loud."""
    try:
        return array("h", map(add, old, new)) + old[len(new) :] + new[len(old) :]
    except OverflowError:
        return new


def default_device() -> "QAudioDevice | None":
    """Return where the system plays sounds, if anywhere."""
    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError as error:
        log.record(error)
        return None
    device = QMediaDevices.defaultAudioOutput()
    return None if device.isNull() else device


class Sounds(QObject):
    """Plays sounds once they are turned on. Emits `unavailable` once, if it cannot.

    All go through one stream, which stays open. Qt aborts the process if a stream is started
    after PulseAudio has gone, and gives no sign that it has.
    """

    played = Signal(str, float)
    unavailable = Signal()

    def __init__(self, parent: QObject, preferences: settings.Settings) -> None:
        super().__init__(parent)
        self._settings = preferences
        self._device: QAudioDevice | None = None
        self._sink: QAudioSink | None = None
        self._stream: QIODevice | None = None
        self._waiting, self._recited = array("h"), array("h")
        self._stalls = 0
        self._feeder = QTimer(self, interval=_FEED_MS)
        self._feeder.timeout.connect(self._feed)
        self._failed = False

    @property
    def audible(self) -> bool:
        """Whether sounds are on and there is a device for them, so that they can replace names."""
        return self._settings[settings.SOUND] and not self._failed and bool(default_device())

    def play(self, *cues: tuple[str, float], anyway: bool = False) -> None:
        """Play names with their pans, one after another; if `anyway`, even while sounds are off."""
        if not cues or not (anyway or self._settings[settings.SOUND]):
            return
        for cue in cues:
            self.played.emit(*cue)
        if self._is_ready(anyway=anyway):
            new = array("h", b"".join(stereo(*cue) for cue in cues))
            self._waiting = mixed(self._waiting, new)
            self._feed()

    def recite(self, sound: bytes, pan: float = 0, *, anyway: bool = False) -> bool:
        """Play a picture's sound after any others of its kind, and tell whether it is played."""
        if not ((anyway or self._settings[settings.SOUND]) and self._is_ready(anyway=anyway)):
            return False
        self._recited.frombytes(placed(sound, pan))
        self._feed()
        return True

    def hush(self) -> None:
        """Cut off the pictures' sounds, as speech is cut off."""
        del self._recited[:]

    def _is_ready(self, *, anyway: bool) -> bool:
        if self._failed and not anyway:
            return False
        self._failed = False
        if sink := self._open():
            sink.setVolume(self._settings[settings.VOLUME] / 100)
            self._feeder.start()
        else:
            self._fail()
        return not self._failed

    def _feed(self) -> None:
        written = 0
        if self._sink and self._stream and isValid(self._stream):
            free = self._sink.bytesFree() // 4 * 2
            both = mixed(self._waiting[:free], self._recited[:free])
            written = max(0, self._stream.write(both.tobytes()))
        del self._waiting[: written // 2], self._recited[: written // 2]
        self._stalls = 0 if written else self._stalls + 1
        if not (self._waiting or self._recited):
            self._feeder.stop()
        elif self._stalls * _FEED_MS > _PATIENCE_MS:
            self._fail()

    def _fail(self) -> None:
        self._feeder.stop()
        self.hush()
        self._waiting, self._stalls, self._failed = array("h"), 0, True
        self.unavailable.emit()

    def _open(self) -> "QAudioSink | None":
        """Return the open stream's sink; a new one if it has stopped or the device has changed."""
        device = default_device()
        if self._sink:
            if device == self._device and self._sink.state().name != "StoppedState":
                return self._sink
            self._sink.reset()
            self._sink.deleteLater()
            self._sink = self._stream = None
        if device is None:
            return None
        from PySide6.QtMultimedia import QAudioFormat, QAudioSink

        form = QAudioFormat()
        form.setSampleRate(RATE)
        form.setChannelCount(2)
        form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._device, self._sink = device, QAudioSink(device, form, self)
        self._stream = self._sink.start()
        return self._sink if self._stream else None
