"""Saved games as files."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Final, NamedTuple

from qtcards import hitotsu
from qtcards.hitotsu.events import mover
from qtcards.hitotsu.game import move_between, move_count
from qtcards.hitotsu.notation import to_json, write_move
from qtcards.hitotsu.saves import MAX_BYTES
from qtcards.storage import files

_LONG: Final = 200  # moves, from which a game is neither rewritten nor replayed without need
_SPACE: Final = 16_384  # bytes for further moves
_SECTOR: Final = 512  # A disk writes this much whole or not at all.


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


class Writer:
    """Keeps one file up to date with a game, at the same cost however long the game is.

    A long game's list of moves ends in spaces, and each new move is written over some of them. So
    the file is a whole save at every moment.
    """

    def __init__(self) -> None:
        self._written: hitotsu.Game | None = None
        self._free = range(0)  # where the spaces are

    def write(self, path: Path, game: hitotsu.Game) -> None:
        """Save the game. Raises `OSError`, and then leaves the file whole."""
        before, self._written = self._written, None
        move = before and not game.over and move_between(before, game)
        if not (move and self._add(path, f",{to_json(write_move(move))}".encode())):
            moves, end, _ = hitotsu.dumps(game).encode().rpartition(b"]}")
            space = _SPACE if move_count(game) >= _LONG and not game.over else 0
            files.write_atomically(path, b"".join([moves, b" " * space, end, b"\n"]))
            self._free = range(len(moves), len(moves) + space)
        self._written = game

    def _add(self, path: Path, data: bytes) -> bool:
        start = self._free.start
        if start % _SECTOR + len(data) > _SECTOR:
            start += -start % _SECTOR
        if start + len(data) > self._free.stop:
            return False
        with suppress(OSError), path.open("r+b", buffering=0) as file:
            file.seek(start)
            untouched = file.read(len(data)) == b" " * len(data)
            file.seek(start)
            if untouched and file.write(data) == len(data):
                os.fsync(file.fileno())
                self._free = range(start + len(data), self._free.stop)
                return True
        return False


class Outline(NamedTuple):
    """Who plays a game, how many moves it has, and whether a person has `played` any."""

    players: tuple[str, ...]
    moves: int
    played: bool

    @classmethod
    def of(cls, game: hitotsu.Game) -> "Outline":
        """Outline a game."""
        movers = {mover(events) for events in game.history[1:]}
        played = any(seat is not None and not game.computers[seat] for seat in movers)
        return cls(game.players, move_count(game), played)


def outline_of_long(path: Path) -> Outline | None:
    """Outline a long game that we wrote, without replaying it. Raises `OSError`."""
    with files.open_to_read(path) as file:
        setup, _, moves = file.read(MAX_BYTES).partition(b',"moves":[')
    if (count := moves.count(b"{")) < _LONG:
        return None
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        return Outline(tuple(map(str, json.loads(setup + b"}")["players"])), count, played=True)
    return None
