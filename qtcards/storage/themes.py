"""The themes that a user has added: files in `themes/`, among the stored files."""

from pathlib import Path
from typing import Final

from qtcards.storage import files

MAX_BYTES: Final = 100_000


def added(folder: Path | None) -> dict[str, Path]:
    """Map each added theme's name in the settings, which is its file's, to that file."""
    try:
        paths = sorted(folder.iterdir()) if folder else []
    except OSError:
        return {}
    return {p.name: p for p in paths if p.suffix.lower() == ".toml" and not p.name.startswith(".")}


def read(path: Path) -> str:
    """Return a theme's text. Raises `OSError` or `TooLargeError`."""
    with files.open_to_read(path) as file:
        return files.read_text(file, MAX_BYTES)
