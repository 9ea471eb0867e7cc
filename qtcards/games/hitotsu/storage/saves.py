"""Saved games as files."""

from pathlib import Path
from typing import Any, BinaryIO, Final

from qtcards import hitotsu
from qtcards.hitotsu import notation
from qtcards.storage import files
from qtcards.table import saves


class HitotsuSaves:
    """A `SaveFormat` whose whole games are the documented line."""

    def dumps(self, game: hitotsu.Game) -> str:
        """Write a whole game."""
        return hitotsu.dumps(game)

    def loads(self, text: str) -> hitotsu.Game:
        """Read a whole game."""
        return hitotsu.loads(text)

    def write_move(self, move: hitotsu.Move) -> dict[str, Any]:
        """Write a move."""
        return notation.write_move(move)

    def read_move(self, data: object) -> hitotsu.Move:
        """Read a move."""
        if (move := notation.read_move(data)) is None:
            raise ValueError(data)
        return move


FORMAT: Final = HitotsuSaves()


def read_stream(file: BinaryIO) -> hitotsu.Game:
    """Read a save in any common encoding, or an autosave with its moves. Raises `InvalidSave`."""
    try:
        game = saves.read_stream(FORMAT, file)
    except files.TooLargeError:
        raise hitotsu.InvalidSave(hitotsu.Problem.TOO_LARGE) from None
    return game


def read(path: Path) -> hitotsu.Game:
    """Read a saved game. Raises `OSError` or `InvalidSave`."""
    with files.open_to_read(path) as file:
        return read_stream(file)


def write(path: Path, game: hitotsu.Game) -> None:
    """Write a saved game. Raises `OSError`, and then leaves an existing file as it was."""
    saves.write(FORMAT, path, game)
