"""A small versioned JSON file that running copies share, such as the settings."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Final, TypeVar

import msgspec

from qtcards.storage import files

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")

MAX_BYTES: Final = 1_000_000


class Document:
    """One JSON object whose `v` is `version`.

    `on_trouble` hears of a damaged file, by the name it is kept under, or of the system's error.
    """

    def __init__(
        self, path: Path, version: int, on_trouble: Callable[[Path, OSError | None], object]
    ) -> None:
        self.path = path
        self._version = version
        self._on_trouble = on_trouble

    def read(self, type_of: Callable[[str], "TypeForm[T]"]) -> dict[str, T]:
        """Return the entries that have their key's type.

        If any has not, it is dropped, and a copy of the file is kept as it was.
        """
        valid: dict[str, T] = {}
        try:
            stored = self._load()
            for key, value in stored.items():
                with suppress(msgspec.ValidationError, UnicodeError):
                    valid[key] = msgspec.convert(value, type_of(key))
            if len(valid) < len(stored):
                self._on_trouble(files.set_aside(self.path), None)
                self._store(valid)
        except OSError as error:
            self._on_trouble(self.path, error)
        return valid

    def update(self, changes: Mapping[str, object]) -> None:
        """Change some entries, and keep the others as the file has them now. Raises `OSError`."""
        with self.editing() as stored:
            stored.update(changes)

    @contextmanager
    def editing(self) -> Iterator[dict[str, object]]:
        """Yield the entries as the file has them now, and then store them. Raises `OSError`."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        yield (stored := self._load())
        self._store(stored)

    def peek(self) -> dict[str, object]:
        """Return the entries, and leave even a damaged file alone.

        Raises `OSError`, or `ValueError` for damage.
        """
        try:
            with files.open_to_read(self.path) as file:
                stored = json.loads(files.read_text(file, MAX_BYTES))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except RecursionError as error:
            raise ValueError(self.path) from error
        if isinstance(stored, dict) and stored.pop("v", None) == self._version:
            return stored
        raise ValueError(self.path)

    def _load(self) -> dict[str, object]:
        try:
            return self.peek()
        except ValueError:
            self._on_trouble(files.set_aside(self.path), None)
            return {}

    def _store(self, entries: Mapping[str, object]) -> None:
        text = json.dumps(
            msgspec.to_builtins({"v": self._version, **entries}), indent=2, ensure_ascii=False
        )
        files.write_atomically(self.path, f"{text}\n".encode(errors="backslashreplace"))
