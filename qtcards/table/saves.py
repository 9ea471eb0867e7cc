"""A game in a journal, at one screen or at a shared table: a save, and then each later move."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, Final, NamedTuple, Protocol

from qtcards.storage import files
from qtcards.storage.journal import Journal
from qtcards.table.engine import G, M

FINISHED: Final = "finished"  # the folder of finished games, beside the unfinished ones
NOTES: Final = "notes"
MAX_SAVE_BYTES: Final = 10_000_000  # of a file that a user opens
_MAX_BYTES: Final = 30_000_000


class SaveFormat(Protocol[G, M]):
    """How a game is written. Reading raises `ValueError` for nonsense."""

    def dumps(self, game: G) -> str:
        """Write a whole game as one line of JSON that has its `players` and its `moves`."""

    def loads(self, text: str) -> G:
        """Read a whole game."""

    def write_move(self, move: M) -> dict[str, Any]:
        """Write a move."""

    def read_move(self, data: object) -> M:
        """Read a move."""


class Written(NamedTuple):
    """A file that has not been replayed. The `notes` hold what else its table needs."""

    saved: str
    moves: list[object]
    notes: object = None

    @classmethod
    def at(cls, path: Path) -> "Written":
        """Read a file. Raises `OSError`, or `ValueError` for damage."""
        with files.open_to_read(path) as file:
            return cls.of(files.read_text(file, _MAX_BYTES))

    @classmethod
    def of(cls, text: str) -> "Written":
        """Split a file's text. Raises `ValueError`."""
        first, *rest = text.replace("\r", "\n").split("\n")
        if not first.rstrip().endswith("}"):  # An editor has spread a save over many lines.
            return cls(text, [])
        try:
            lines = [json.loads(line) for line in rest[:-1] if line.strip()]
            # An editor may drop the last line end. A line that a crash cut short is not JSON.
            with suppress(ValueError):
                lines += map(json.loads, rest[-1:])
        except RecursionError as error:
            raise ValueError(error) from None
        if lines and isinstance(lines[0], dict) and NOTES in lines[0]:
            return cls(first, lines[1:], lines[0][NOTES])
        return cls(first, lines)


def replay(save_format: SaveFormat[G, M], saved: str, moves: Iterable[object]) -> G:
    """Return the game after the moves that follow its save. Raises `ValueError`."""
    game = save_format.loads(saved)
    for move in moves:
        game = game.play(save_format.read_move(move))
    return game


def read_stream(save_format: SaveFormat[G, M], file: BinaryIO) -> G:
    """Read a save in any common encoding, or an autosave with its moves. Raises `ValueError`."""
    text = files.read_text(file, MAX_SAVE_BYTES)
    with suppress(ValueError):  # The format names what is wrong with the file.
        if (written := Written.of(text)).moves:
            return replay(save_format, written.saved, written.moves)
    return save_format.loads(text)


def read(save_format: SaveFormat[G, M], path: Path) -> G:
    """Read a saved game. Raises `OSError` or `ValueError`."""
    with files.open_to_read(path) as file:
        return read_stream(save_format, file)


def write(save_format: SaveFormat[G, M], path: Path, game: G) -> None:
    """Write a saved game. Raises `OSError`, and then leaves an existing file as it was."""
    files.write_atomically(path, f"{save_format.dumps(game)}\n".encode())


def put_away(save_format: SaveFormat[G, M], game: G, folder: Path) -> None:
    """File a finished game of a folder. Raises `OSError`."""
    (folder / FINISHED).mkdir(exist_ok=True)
    write(save_format, Journal.new(folder / FINISHED, ".json").path, game)
