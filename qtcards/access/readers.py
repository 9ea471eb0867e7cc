"""The screen readers that prismatoid speaks to, on Windows and macOS."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Final

from qtcards.storage import log

if TYPE_CHECKING:
    import prism

# Only readers are asked for: prismatoid's own choice would fall back to a system voice.
_READERS: Final = ("NVDA", "JAWS", "PC_TALKER", "VOICE_OVER")


@cache
def load_failure() -> Exception | None:
    """Load prismatoid. If that fails, log the error, once, and return it."""
    try:
        import prism  # noqa: F401
    except (ImportError, OSError) as error:
        log.record(error)
        return error
    return None


class DirectReaders:
    """Finds the one that is running."""

    def __init__(self) -> None:
        self._context: prism.Context | None = None
        self._last: prism.Backend | None = None

    def name(self) -> str:
        """Name the reader, if one is running."""
        return next((reader.name for reader in self._running()), "")

    def takes_braille(self) -> bool:
        """Tell whether the one that is running has a call for braille alone."""
        return next((reader.features.supports_braille for reader in self._running()), False)

    def output(self, text: str) -> bool:
        """Speak and braille `text`, and tell whether a reader spoke it."""
        for reader in self._running():
            with suppress(*_errors()):
                reader.speak(text, interrupt=False)
                with suppress(*_errors()):  # There may be no display, or no way to reach it.
                    reader.braille(text)
                return True
        return False

    def braille(self, text: str) -> None:
        """Show `text` on the braille display of the reader that spoke last, without speech."""
        if self._last:
            with suppress(*_errors()):
                self._last.braille(text)

    def _running(self) -> "Iterator[prism.Backend]":
        """Yield each that runs, starting with the one that did last time."""
        if load_failure():
            return
        import prism

        for name in ("", *_READERS):
            with suppress(*_errors()):
                if name:
                    self._context = self._context or prism.Context()
                    self._last = self._context.create(prism.BackendId[name])
                if self._last and self._last.features.is_supported_at_runtime:
                    yield self._last
            self._last = None


def _errors() -> tuple[type[Exception], ...]:
    import prism

    return prism.PrismError, ValueError, RuntimeError
