"""The games that are saved by themselves, one file each.

A running copy holds a lock on its game's file, so two copies never write to the same one.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Final, NamedTuple

import msgspec
from filelock import Timeout

from qtcards.storage import files
from qtcards.storage.journal import Journal
from qtcards.table import saves
from qtcards.table.engine import AnyEngine, Move, Stepping

_LONG: Final = 200  # moves, from which a game is not replayed just to list it


class RecentGame(NamedTuple):
    """An unfinished game, as far as a menu needs to know it. A person has `played` a move in it."""

    path: Path
    modified: float
    players: tuple[str, ...]
    moves: int
    played: bool


class _Outline(msgspec.Struct):
    players: tuple[str, ...]
    moves: list[msgspec.Raw]


class Resumed(NamedTuple):
    """A game that is taken up, with the notes that its table left."""

    game: Any
    notes: object


class CannotGoOn(Exception):
    """Says in words why a stored game cannot be played. If it has `ended`, that is for good."""

    def __init__(self, why: str, *, ended: bool) -> None:
        super().__init__(why)
        self.ended = ended


@contextmanager
def _same_age(path: Path) -> Iterator[None]:
    """Keep the time at which a game was last played, while its file is written anew."""
    played_at = path.stat().st_mtime_ns
    yield
    os.utime(path, ns=(played_at, played_at))


class Autosaves:
    """One game's folder. `on_trouble` hears of each file that is unreadable, or set aside.

    `check` sees a game before it is taken up. It raises `CannotGoOn`, or `ValueError` for damage.
    """

    def __init__(
        self,
        folder: Path,
        engine: AnyEngine,
        save_format: saves.SaveFormat[Any, Any],
        on_trouble: Callable[[Path, Exception], None],
        check: Callable[[Resumed], object] = lambda _found: None,
    ) -> None:
        self._folder, self._engine, self._format = folder, engine, save_format
        self._on_trouble, self._check = on_trouble, check
        self._journal: Journal | None = None
        self._unfolded: Callable[[], list[object]] | None = None  # while moves follow its save

    def resume(self) -> Resumed | None:
        """Take up the game played last, unless it is finished. Other copies' are passed over."""
        path = next(filter(self._hold, self._since_last_finished()), None)
        found = self._read(path, to_play=True) if path else None
        if found is None or found.game.over:
            self.release()
            return None
        return found

    def can_resume(self) -> bool:
        """Tell whether `resume` would find a file, before any game is held."""
        found = any(map(self._hold, self._since_last_finished()))
        self.release()
        return found

    def take(self, path: Path) -> Resumed | None:
        """Take up one of the `recent` games; a copy of it, if it is being played elsewhere."""
        found = self._read(path, to_play=True)
        if found is None or found.game.over:
            return None
        if not self._hold(path):
            self.release()
        return found

    def others(self) -> dict[Path, float]:
        """Map the other games' files to when they were written, the newest first."""
        own = self._journal and self._journal.path
        found = files.by_age(self._folder, "*.json")
        return {path: modified for path, modified in found.items() if path != own}

    def recent(self, count: int) -> list[RecentGame]:
        """List the newest of the others. Deals that nobody has played in only fill the list up."""
        played: list[RecentGame] = []
        unplayed: list[RecentGame] = []
        for path, modified in self.others().items():
            if len(played) == count:
                break
            if entry := self._outline(path, modified):
                (played if entry.played else unplayed).append(entry)
        chosen = played + unplayed[: count - len(played)]
        return sorted(chosen, key=lambda each: each.modified, reverse=True)

    def keep(self, game: Stepping, move: Move | None = None, notes: object = None) -> None:
        """Save the game in play, in a new file after a `release`. Raises `OSError`.

        If it is new only by a `move`, that costs the same however long the game is.
        """
        journal = self._journal = self._journal or Journal.new(self._folder, ".json")
        whole = partial(self._lines, game, None if game.over else notes)
        if move is None or game.over:
            self._unfolded = None
            journal.rewrite(*whole())
        else:
            self._unfolded = whole
            journal.add(self._format.write_move(move), whole)
        if game.over:
            self._put_away(journal.path)
            self.release()

    def release(self) -> None:
        """Let go of the game in play. Its file stays, with all its moves inside the save."""
        if journal := self._journal:
            if self._unfolded:
                with suppress(OSError), _same_age(journal.path):  # It can be read as it is.
                    journal.rewrite(*self._unfolded())
            journal.release()
        self._journal = self._unfolded = None

    def _lines(self, game: Stepping, notes: object) -> list[object]:
        saved = msgspec.Raw(self._format.dumps(game))
        if notes is None:
            return [saved]
        # msgspec would refuse the name of a file that is not Unicode.
        return [saved, msgspec.Raw(json.dumps({"v": 1, saves.NOTES: msgspec.to_builtins(notes)}))]

    def _put_away(self, path: Path) -> None:
        (finished := self._folder / saves.FINISHED).mkdir(exist_ok=True)
        files.move(path, finished / path.name)

    def _since_last_finished(self) -> list[Path]:
        last_finished = files.last_written(self._folder / saves.FINISHED, "*.json")
        written = files.by_age(self._folder, "*.json")
        return [path for path, modified in written.items() if modified >= last_finished]

    def _hold(self, path: Path) -> bool:
        try:
            (journal := Journal(path)).hold()
        except Timeout:
            return False
        except OSError:
            pass  # A disk that takes no lock takes no save either, which `keep` reports.
        self.release()
        self._journal = journal
        return True

    def _outline(self, path: Path, modified: float) -> RecentGame | None:
        """Replay only a short game, or a damaged one, to set it aside."""
        with suppress(OSError, ValueError, RecursionError):
            saved, later, _ = saves.Written.at(path)
            outline = msgspec.json.decode(saved, type=_Outline)
            if (count := len(outline.moves) + len(later)) >= _LONG:
                return RecentGame(path, modified, outline.players, count, played=True)
        if (found := self._read(path)) is None or (game := found.game).over:
            return None
        steps = self._engine.history(game)[1:]
        movers = map(self._engine.mover, steps)
        played = any(game.levels[seat] is None for seat in movers if seat is not None)
        return RecentGame(path, modified, game.players, len(steps), played)

    def _read(self, path: Path, *, to_play: bool = False) -> Resumed | None:
        try:
            try:
                saved, moves, notes = saves.Written.at(path)
                found = Resumed(saves.replay(self._format, saved, moves), notes)
                if to_play and not found.game.over:
                    self._check(found)
            except CannotGoOn as obstacle:
                self._on_trouble(path, obstacle)
                if obstacle.ended:
                    with _same_age(path):  # Its notes may name what has been deleted.
                        saves.write(self._format, path, found.game)
                    self._put_away(path)
            except ValueError as damage:
                self._on_trouble(files.set_aside(path), damage)
            else:
                return found
        except OSError as error:
            self._on_trouble(path, error)
        return None
