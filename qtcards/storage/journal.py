"""A file that one running copy holds: a line of JSON, and then a line for each thing added."""

import os
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final, TypeVar

import msgspec
from filelock import FileLock

from qtcards.storage import files

T = TypeVar("T")

_MAX_BYTES: Final = 30_000_000


class Journal:
    """Whatever a method has written when it returns is on the disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), thread_local=False)
        self._behind = True  # The file cannot simply be added to.

    @classmethod
    def new(cls, folder: Path, suffix: str = ".jsonl") -> "Journal":
        """Name a file that does not exist yet."""
        return cls(folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}{suffix}")

    @classmethod
    def free(cls, folder: Path) -> Iterator["Journal"]:
        """Take each file that nobody holds, the newest first. Leave the loop to keep one."""
        for path in files.by_age(folder, "*.jsonl"):
            journal = cls(path)
            try:
                journal._lock.acquire(blocking=False)
            except OSError:
                continue
            yield journal
            journal.release()

    def read(self, head: type[T]) -> tuple[T, list[object]]:
        """Return the first line and the others. Raises `OSError`, or `ValueError` for damage."""
        with files.open_to_read(self.path) as file:
            first, *rest = files.read_text(file, _MAX_BYTES).replace("\r", "\n").split("\n")
        try:
            # What follows the last line end was cut short, and so never acknowledged.
            added = [msgspec.json.decode(line) for line in rest[:-1] if line.strip()]
            return msgspec.json.decode(first, type=head), added
        except (msgspec.DecodeError, RecursionError) as error:
            raise ValueError(error) from None

    def hold(self) -> None:
        """Keep other running copies away. Raises `OSError` if one of them holds it."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire(blocking=False)

    def rewrite(self, *lines: object) -> None:
        """Start the file anew. Raises `OSError`."""
        self._behind = True
        self.hold()
        files.write_atomically(self.path, msgspec.json.Encoder().encode_lines(lines))
        self._behind = False

    def add(self, entry: object, whole: Callable[[], Sequence[object]]) -> None:
        """Add a line, at the same cost however long the file is. Raises `OSError`.

        Where the file may not end as we left it, it is written anew with the lines of `whole`.
        """
        if self._behind or not self.path.exists():
            self.rewrite(*whole())
            return
        self._behind = True
        with files.when_free(self.path, lambda: self.path.open("r+b")) as file:
            file.seek(0, 2)
            file.write(msgspec.json.encode(entry) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        self._behind = False

    def release(self) -> None:
        """Leave the file for the next run."""
        self._lock.release(force=True)
        if not self.path.exists():
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()

    def discard(self) -> None:
        """Delete the file."""
        with suppress(OSError):
            files.remove(self.path)
        self.release()
