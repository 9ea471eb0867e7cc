"""The games that are saved by themselves, one file each.

A running copy holds a lock on its game's file, so two copies never write to the same one.
"""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock, FileLock, Timeout

from qtcards import hitotsu
from qtcards.games.hitotsu.storage import saves
from qtcards.storage import files


class RecentGame(NamedTuple):
    """An unfinished game, as far as a menu needs to know it."""

    path: Path
    modified: float
    players: tuple[str, ...]
    moves: int


class Autosaves:
    """The autosaves. `on_trouble` hears of each file that is unreadable, or set aside."""

    def __init__(
        self, folder: Path, on_trouble: Callable[[Path, OSError | hitotsu.InvalidSave], None]
    ) -> None:
        self._folder = folder
        self._finished = folder / "finished"
        self._on_trouble = on_trouble
        self._path: Path | None = None
        self._lock: BaseFileLock | None = None
        self._writer = saves.Writer()

    def resume(self) -> hitotsu.Game | None:
        """Take up the game played last, unless it is finished. Other copies' are passed over."""
        path = next(filter(self._hold, self._since_last_finished()), None)
        return self._take_held(path) if path else None

    def can_resume(self) -> bool:
        """Tell whether `resume` would find a file, before any game is held."""
        found = any(map(self._hold, self._since_last_finished()))
        self.release()
        return found

    def take(self, path: Path) -> hitotsu.Game | None:
        """Take up one of the `recent` games; a copy of it, if it is being played elsewhere."""
        game = self._read(path)
        if game and not self._hold(path):
            self.release()
        return game

    def others(self) -> dict[Path, float]:
        """Map the other games' files to when they were written, the newest first."""
        found = files.by_age(self._folder, "*.json")
        return {path: modified for path, modified in found.items() if path != self._path}

    def recent(self, count: int) -> list[RecentGame]:
        """List the newest of the others. Deals that nobody has played in only fill the list up."""
        played: list[RecentGame] = []
        unplayed: list[RecentGame] = []
        for path, modified in self.others().items():
            if len(played) == count:
                break
            if outline := self._outline(path):
                entry = RecentGame(path, modified, outline.players, outline.moves)
                (played if outline.played else unplayed).append(entry)
        chosen = played + unplayed[: count - len(played)]
        return sorted(chosen, key=lambda each: each.modified, reverse=True)

    def keep(self, game: hitotsu.Game) -> None:
        """Save the game in play, in a new file after a `release`. Raises `OSError`."""
        self._folder.mkdir(parents=True, exist_ok=True)
        if self._path is None:
            name = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}.json"
            self._hold(self._folder / name)
        assert self._path is not None
        self._writer.write(self._path, game)
        if game.over:
            self._finished.mkdir(exist_ok=True)
            files.move(self._path, self._finished / self._path.name)
            self.release()

    def release(self) -> None:
        """Let go of the game in play. Its file stays."""
        if self._lock:
            self._lock.release()
            if self._path and not self._path.exists():
                with suppress(OSError):
                    Path(self._lock.lock_file).unlink()
        self._path = self._lock = None
        self._writer = saves.Writer()

    def _since_last_finished(self) -> list[Path]:
        last_finished = max(files.by_age(self._finished, "*.json").values(), default=0)
        written = files.by_age(self._folder, "*.json")
        return [path for path, modified in written.items() if modified >= last_finished]

    def _take_held(self, path: Path) -> hitotsu.Game | None:
        game = self._read(path)
        if game is None or game.over:
            self.release()
            return None
        return game

    def _hold(self, path: Path) -> bool:
        lock = FileLock(path.with_suffix(".lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return False
        except OSError:
            pass  # A disk that takes no lock takes no save either, which `keep` reports.
        self.release()
        self._path, self._lock = path, lock
        return True

    def _outline(self, path: Path) -> saves.Outline | None:
        """Replay only what has no outline: a short game, or a damaged one, to set it aside."""
        with suppress(OSError):
            if outline := saves.outline_of_long(path):
                return outline
        game = self._read(path)
        return saves.Outline.of(game) if game and not game.over else None

    def _read(self, path: Path) -> hitotsu.Game | None:
        try:
            try:
                return saves.read(path)
            except hitotsu.InvalidSave as damage:
                self._on_trouble(files.set_aside(path), damage)
        except OSError as error:
            self._on_trouble(path, error)
        return None
