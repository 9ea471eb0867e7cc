"""The PIN of the lock. It keeps a child to the games, and is no defence against anyone else."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Final

from qtcards.storage import files
from qtcards.storage.documents import Document

VERSION: Final = 1
DIGITS: Final = 4


class StoredPin:
    """The file `lock.json`. Deleting it opens the lock, also while the program runs."""

    def __init__(self, home: Path, on_unreadable: Callable[[Path, OSError | None], None]) -> None:
        self.path = home / "lock.json"
        self._document = Document(self.path, VERSION, on_unreadable)

    @property
    def is_set(self) -> bool:
        """Whether the lock is closed."""
        return bool(self._stored())

    def matches(self, pin: str) -> bool:
        """Tell whether `pin` opens the lock."""
        return self._stored() in ("", _digest(pin))

    def set(self, pin: str) -> None:
        """Close the lock. Raises `OSError`."""
        self._document.update({"sha256": _digest(pin)})

    def clear(self) -> None:
        """Open the lock. Raises `OSError`."""
        files.remove(self.path)

    def _stored(self) -> str:
        return self._document.read(lambda _key: str).get("sha256", "")


def _digest(pin: str) -> str:
    """Keep the PIN from a glance at the file, since it may be used elsewhere too."""
    return hashlib.sha256(pin.encode()).hexdigest()
