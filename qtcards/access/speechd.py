"""Speech on Linux that stops only itself. Qt's own engine cancels the speech of every program."""

import ctypes
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import count, takewhile
from typing import Any, Final

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

from qtcards.models.safety import qt_override

_THREADED: Final = 1
_MESSAGE: Final = 2  # the priority at which texts wait for each other
_BEGIN, _END, _CANCEL = 1, 2, 8  # the events that can be asked for
_Callback = ctypes.CFUNCTYPE(None, ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int)


class _Connection(ctypes.Structure):
    """The public start of libspeechd's `SPDConnection`."""

    _fields_ = (("begin", _Callback), ("end", _Callback), ("cancel", _Callback))


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL("libspeechd.so.2")
    library.spd_open.restype = ctypes.POINTER(_Connection)
    library.spd_list_modules.restype = ctypes.POINTER(ctypes.c_char_p)
    # A voice is a structure that starts with its name.
    library.spd_list_synthesis_voices.restype = ctypes.POINTER(ctypes.POINTER(ctypes.c_char_p))
    return library


def _until_null(array: Any) -> Iterator[Any]:  # noqa: ANN401
    return takewhile(bool, map(array.__getitem__, count())) if array else iter(())


class SpeechDispatcher(QTextToSpeech):
    """Qt lists the voices and keeps the settings. The texts go over a connection of our own."""

    _reported = Signal(int, bool)  # from libspeechd's thread: a text's number, and whether it began

    def __init__(self, parent: QObject | None) -> None:
        super().__init__("speechd", parent)
        self._speaking = 0
        self._reported.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    @qt_override
    def say(self, text: str) -> None:
        """Say `text` in the voice that is set."""
        library, line, voice = _library(), self._line, self.voice().name().encode()
        if line:
            module = self._modules.get(voice)  # Looking for it changes the module, the first time.
            library.spd_set_language(line, self.locale().name().partition("_")[0].encode())
            if module:  # Setting a language goes back to its default module.
                library.spd_set_output_module(line, module)
            if voice:
                library.spd_set_synthesis_voice(line, voice)
            library.spd_set_voice_rate(line, round(100 * self.rate()))
            self._speaking = library.spd_say(line, _MESSAGE, text.encode(errors="replace"))
        if self._speaking <= 0:
            self.stateChanged.emit(self.State.Error)

    @qt_override
    def stop(self, *_boundary: object) -> None:
        """Cancel our own texts."""
        self._speaking = 0
        if self._line:
            _library().spd_cancel(self._line)

    @cached_property
    def _line(self) -> Any:  # noqa: ANN401
        library = _library()
        line = library.spd_open(b"qtcards", b"voice", None, _THREADED)
        if line:
            began, ended = (_Callback(partial(self._report, each)) for each in (True, False))
            line.contents.begin, line.contents.end, line.contents.cancel = began, ended, ended
            for event in (_BEGIN, _END, _CANCEL):
                library.spd_set_notification_on(line, event)
            # The functions must live until the connection is closed.
            self.destroyed.connect(lambda _=None, _kept=(began, ended): _close(line))
        return line

    @cached_property
    def _modules(self) -> dict[bytes, bytes]:
        """Find each voice's module, which Qt knows but does not tell."""
        library, found = _library(), dict[bytes, bytes]()
        modules = library.spd_list_modules(self._line)
        for module in _until_null(modules):
            library.spd_set_output_module(self._line, module)
            voices = library.spd_list_synthesis_voices(self._line)
            found |= {voice[0]: module for voice in _until_null(voices)}
            if voices:
                library.free_spd_voices(voices)
        if modules:
            library.free_spd_modules(modules)
        return found

    def _report(self, began: bool, text: int, *_client_and_event: int) -> None:
        with suppress(RuntimeError):  # Qt may be deleting this object.
            self._reported.emit(text, began)

    def _follow(self, text: int, began: bool) -> None:
        if text == self._speaking:
            self.stateChanged.emit(self.State.Speaking if began else self.State.Ready)


def _close(line: Any) -> None:  # noqa: ANN401
    _library().spd_cancel(line)
    _library().spd_close(line)
