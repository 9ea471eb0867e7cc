"""Listening for one short sound. Qt Multimedia is loaded only when that is asked for."""

from array import array
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QIODevice, QObject, QTimer, Signal
from shiboken6 import isValid

from qtcards.decks.limits import MAX_RECORDING_SECONDS
from qtcards.decks.recordings import taking
from qtcards.storage import audio, log

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioDevice, QAudioSource

_GLANCE_MS: Final = 100
_PATIENCE_MS: Final = 10_000
_SHORTEST: Final = 0.12  # seconds. Anything shorter may be the click of a key.
_PAUSE: Final = 0.8  # seconds of quiet, after which the sound is taken to have ended
_FORMATS: Final = {
    "UInt8": "UNSIGNED8",
    "Int16": "SIGNED16",
    "Int32": "SIGNED32",
    "Float": "FLOAT32",
}


def default_device() -> "QAudioDevice | None":
    """Return the system's microphone, if it has one."""
    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError as error:
        log.record(error)
        return None
    device = QMediaDevices.defaultAudioInput()
    return None if device.isNull() else device


class Microphone(QObject):
    """Emits the samples that it has `heard`, once the sound has ended or is as long as may be."""

    heard = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._source: QAudioSource | None = None
        self._stream: QIODevice | None = None
        self._data = b""
        self._glances = 0
        self._timer = QTimer(self, interval=_GLANCE_MS)
        self._timer.timeout.connect(self._glance)

    @property
    def is_open(self) -> bool:
        """Whether it is listening."""
        return self._source is not None

    def open(self, device: "QAudioDevice") -> None:
        """Start listening. A device that will not open gives no samples."""
        from PySide6.QtMultimedia import QAudioSource

        self._source = QAudioSource(device, device.preferredFormat(), self)
        self._stream, self._data, self._glances = self._source.start(), b"", 0
        self._timer.start()

    def finish(self) -> None:
        """Stop now, and emit what there is."""
        samples = self._samples()
        self.close()
        start = taking.heard_within(samples).start
        self.heard.emit(samples[: start + MAX_RECORDING_SECONDS * audio.RATE])

    def close(self) -> None:
        """Stop, and keep nothing."""
        self._timer.stop()
        if self._source:
            self._source.reset()
            self._source.deleteLater()
        self._source, self._stream, self._data = None, None, b""

    def _glance(self) -> None:
        self._glances += 1
        samples = self._samples()
        sound = taking.heard_within(samples)
        length, quiet = len(sound) / audio.RATE, (len(samples) - sound.stop) / audio.RATE
        ended = length >= MAX_RECORDING_SECONDS or (length > _SHORTEST and quiet > _PAUSE)
        if ended or not self._stream or self._glances * _GLANCE_MS > _PATIENCE_MS:
            self.finish()

    def _samples(self) -> "array[int]":
        """Return all that has come so far, in our own form."""
        import miniaudio

        if self._stream and isValid(self._stream):
            self._data += bytes(self._stream.readAll().data())
        if not (self._source and self._data):
            return array("h")
        form, kinds = self._source.format(), miniaudio.SampleFormat
        given = kinds[_FORMATS[form.sampleFormat().name]], form.channelCount(), form.sampleRate()
        wanted = kinds.SIGNED16, 1, audio.RATE
        return array("h", miniaudio.convert_frames(*given, self._data, *wanted))
