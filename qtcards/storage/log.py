"""The log of unexpected errors. It stays on this machine."""

import platform
import threading
import time
import traceback
from pathlib import Path
from typing import Final

from qtcards import __version__
from qtcards.storage import files

_KEPT: Final = 100_000  # characters; the newest entry comes first
_WRITING: Final = threading.RLock()


def path() -> Path:
    """Return where the log lies."""
    return files.home() / "errors.log"


def read() -> str:
    """Return the log, or nothing if there is none."""
    try:
        with path().open(encoding="utf-8", errors="replace") as file:
            return file.read(_KEPT)
    except OSError:
        return ""


def record(error: BaseException) -> Path | None:
    """Add an error, and return the log's path if that worked."""
    system = f"Python {platform.python_version()}, {platform.platform()}"
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} QtCards {__version__}, {system}\n"
    entry = "".join([heading, *traceback.format_exception(error), "\n"])
    try:
        with _WRITING:
            path().parent.mkdir(parents=True, exist_ok=True)
            files.write_atomically(path(), (entry + read())[:_KEPT].encode(errors="replace"))
    except OSError:
        return None
    return path()
