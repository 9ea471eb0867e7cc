"""Reading and writing whole files so that nothing is lost."""

import errno
import fnmatch
import os
import secrets
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import BinaryIO, Final, TypeVar

from platformdirs import user_data_path

T = TypeVar("T")

_BRIEF_WAIT: Final = 0.2  # seconds, where there is another way
_LONG_WAIT: Final = 3.0
_DRAFT_SECONDS: Final = 10
_UNICODE: Final = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
_CODE_PAGES: Final = ("cp932", "cp1252")


class TooLargeError(ValueError):
    """A file is past its stated limit."""


class InUseError(OSError):
    """Another program has a file open, and Windows will not let us at it."""


def home() -> Path:
    """Return the folder of all stored files."""
    moved = os.environ.get("QTCARDS_HOME")
    return Path(moved).expanduser() if moved else user_data_path("qtcards", appauthor=False)


def read_bytes(file: BinaryIO, limit: int) -> bytes:
    """Read a whole file. Raises `TooLargeError` past `limit` bytes."""
    data = file.read(limit + 1)
    if len(data) > limit:
        raise TooLargeError
    return data


def read_text(file: BinaryIO, limit: int) -> str:
    """Read text however an editor saved it. Raises `TooLargeError` past `limit` bytes."""
    return decode(read_bytes(file, limit))[0]


def decode(
    data: bytes, code_pages: Iterable[str] = _CODE_PAGES, *, one_language: bool = False
) -> tuple[str, bool]:
    """Return the text, and whether it was Unicode rather than in one of `code_pages`.

    Its language is a clue only if it is in `one_language`. Most have names among English keys.
    """
    # Our own files are never left to a guess, which would garble names of mixed scripts.
    with suppress(UnicodeDecodeError):
        if b"\0" not in data[:64]:
            return data.decode("utf-8-sig"), True
    from charset_normalizer import from_bytes

    found = from_bytes(
        data,
        cp_isolation=[*_UNICODE, *code_pages],
        threshold=1,
        language_threshold=0.1 if one_language else 1,
    ).best()
    if found is None:
        return data.decode(errors="replace"), False
    return str(found), found.encoding in _UNICODE


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` in one step: whenever the process dies, it is wholly old or wholly new.

    Windows cannot replace a file that another program keeps open. That one is written over, and
    until that has worked the new version lies complete beside it, as `NAME.spare`.
    """
    path = path.resolve()
    if path.exists():
        # A rename would go through a read-only file; opening it makes the system object.
        when_free(path, lambda: path.open("ab").close())
    _remove_old_drafts(path.parent)
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            _write_through(file, data)
        with suppress(FileNotFoundError):
            draft.chmod(path.stat().st_mode)
        try:
            when_free(path, lambda: draft.replace(path), _BRIEF_WAIT)
        except InUseError:
            with when_free(path, lambda: path.open("r+b")) as file:
                spare = draft.replace(path.with_name(f"{path.name}.spare"))
                _write_through(file, data)
            draft = spare
    finally:
        with suppress(OSError):
            remove(draft)


@cache
def _remove_old_drafts(folder: Path) -> None:
    """Remove what kills have left, once in each run. A new draft may be another copy's."""
    for draft, written in by_age(folder, f".{'[0-9a-f]' * 16}.tmp").items():
        if time.time() - written > _DRAFT_SECONDS:
            with suppress(OSError):
                draft.unlink()


def _write_through(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.truncate()
    file.flush()
    os.fsync(file.fileno())


def move(path: Path, target: Path) -> Path:
    """Rename a file, and return `target`. One that another program keeps open is copied."""
    try:
        when_free(path, lambda: path.replace(target), _BRIEF_WAIT)
    except InUseError:
        write_atomically(target, when_free(path, path.read_bytes))
    return target


def remove(path: Path) -> None:
    """Delete a file, if there is one."""
    when_free(path, lambda: path.unlink(missing_ok=True))


def when_free(path: Path, action: Callable[[], T], seconds: float = _LONG_WAIT) -> T:
    """Do something to a file that a virus scanner or a sync tool may have open for a moment.

    Only Windows refuses then, as if the file were read-only. Raises `InUseError` after `seconds`.
    """
    try:
        return action()
    except PermissionError:
        if sys.platform != "win32" or not (path.is_file() and os.access(path, os.W_OK)):
            raise
    import tenacity

    trying = tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(PermissionError),
        wait=tenacity.wait_fixed(0.02),
        stop=tenacity.stop_after_delay(seconds),
    )
    try:
        return trying(action)
    except tenacity.RetryError:
        raise InUseError(errno.EBUSY, os.strerror(errno.EBUSY), str(path)) from None


def open_to_read(path: Path) -> BinaryIO:
    """Open a file, once no other program keeps it to itself."""
    return when_free(path, lambda: path.open("rb"))


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name that nothing reads or overwrites, and return that."""
    return move(path, unused_name(path, "damaged"))


def unused_name(path: Path, label: str) -> Path:
    """Return the first of `NAME.label-1`, `NAME.label-2` and so on that no file has."""
    names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def by_age(folder: Path, pattern: str) -> dict[Path, float]:
    """Map each such file in `folder` to when it was written, the newest first."""
    return {folder / name: at for at, name in sorted(_written(folder, pattern), reverse=True)}


def last_written(folder: Path, pattern: str) -> float:
    """Return when the newest such file was written, or 0. It is quick for thousands."""
    return max(_written(folder, pattern), default=(0, ""))[0]


def _written(folder: Path, pattern: str) -> Iterator[tuple[float, str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        by_name = {entry.name: entry for entry in entries}
        for name in fnmatch.filter(by_name, pattern):
            with suppress(OSError):
                yield by_name[name].stat().st_mtime, name
