"""Saved games as files."""

from pathlib import Path
from typing import BinaryIO

from qtcards import hitotsu
from qtcards.hitotsu.saves import MAX_BYTES
from qtcards.storage import files


def read_stream(file: BinaryIO) -> hitotsu.Game:
    """Read a save in any common encoding. Raises `InvalidSave`."""
    try:
        return hitotsu.loads(files.read_text(file, MAX_BYTES))
    except files.TooLargeError:
        raise hitotsu.InvalidSave(hitotsu.Problem.TOO_LARGE) from None


def read(path: Path) -> hitotsu.Game:
    """Read a saved game. Raises `OSError` or `InvalidSave`."""
    with files.open_to_read(path) as file:
        return read_stream(file)


def write(path: Path, game: hitotsu.Game) -> None:
    """Write a saved game. Raises `OSError`, and then leaves an existing file as it was."""
    files.write_atomically(path, f"{hitotsu.dumps(game)}\n".encode())
