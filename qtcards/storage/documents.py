"""A small versioned JSON file that running copies share, such as the settings."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from qtcards.storage import files

MAX_BYTES: Final = 1_000_000


class Document:
    """One JSON object whose `v` is `version`.

    `on_trouble` hears of a damaged file, by the name it is kept under, or of the system's error.
    """

    def __init__(
        self, path: Path, version: int, on_trouble: Callable[[Path, OSError | None], None]
    ) -> None:
        self.path = path
        self._version = version
        self._on_trouble = on_trouble

    def read(self, is_sound: Callable[[str, object], bool]) -> dict[str, object]:
        """Return the entries. One that is not sound is dropped, and the file kept as it was."""
        sound: dict[str, object] = {}
        try:
            stored = self._load()
            sound = {key: value for key, value in stored.items() if is_sound(key, value)}
            if len(sound) < len(stored):
                self._on_trouble(files.set_aside(self.path), None)
                self._store(sound)
        except OSError as error:
            self._on_trouble(self.path, error)
        return sound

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

    def _load(self) -> dict[str, object]:
        try:
            with files.open_to_read(self.path) as file:
                stored = json.loads(files.read_text(file, MAX_BYTES))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (ValueError, RecursionError):
            stored = None
        if isinstance(stored, dict) and stored.pop("v", None) == self._version:
            return stored
        self._on_trouble(files.set_aside(self.path), None)
        return {}

    def _store(self, entries: Mapping[str, object]) -> None:
        text = json.dumps({"v": self._version, **entries}, indent=2, ensure_ascii=False)
        files.write_atomically(self.path, f"{text}\n".encode(errors="backslashreplace"))
