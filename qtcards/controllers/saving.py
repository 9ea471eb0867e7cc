"""One game's autosaves as the window keeps them. Trouble goes to the window's notices."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Final

from qtcards.table.autosave import Autosaves, Resumed
from qtcards.table.engine import Game, Move
from qtcards.table.spec import GameSpec
from qtcards.words import files, players
from qtcards.words.phrasing import commas, date_and_time, plain
from qtcards.words.translator import tr, trn

_RECENT: Final = 20


class Saving:
    """Saves the game in play in a profile's `folder`, and lists the other unfinished ones."""

    def __init__(self, spec: GameSpec, folder: Path, notify: Callable[[str], object]) -> None:
        self._spec, self._notify = spec, notify
        save_format = spec.part("save_format" if spec.save_format else "codec")
        self.files = Autosaves(folder / spec.saves, spec.engine, save_format, self._tell_trouble)
        self._notes: object = None
        self._taken_up: Game | None = None
        self._unsaved: Game | None = None

    def resume(self) -> Resumed | None:
        """Take up the game that was played last, if it is unfinished."""
        return self._note(self.files.resume())

    def recent(
        self, go_on: Callable[[Resumed], object]
    ) -> Iterator[tuple[str, Callable[[], None]]]:
        """List a label for each of the newest other games, and the way back to it."""

        def take(path: Path) -> None:
            if found := self._note(self.files.take(path)):
                go_on(found)

        for path, modified, names, moves, _ in self.files.recent(_RECENT):
            # i18n: An item of the recent games menu. {names} is a list of the players.
            label = trn(
                "{when}: {names}, {n} move",
                "{when}: {names}, {n} moves",
                moves,
                when=date_and_time(modified),
                names=plain(commas(players.names(names)), 40),
            )
            yield label, partial(take, path)

    def begin(self, game: Game, notes: object = None) -> None:
        """Save another game: in a new file, unless it is the one that was just taken up."""
        if game is not self._taken_up:
            self.files.release()
        self._notes, self._taken_up = notes, None
        self.keep(None, game)

    def keep(self, move: Move | None, game: Game) -> None:
        """Save the game after a move, or with none as a whole."""
        try:
            self.files.keep(game, move, self._notes)
        except OSError as error:
            if self._unsaved is None:
                self._notify(files.cannot_autosave(error))
            self._unsaved = game
        else:
            if self._unsaved is not None:
                # i18n: Shown and spoken when a full or read-only disk works again.
                self._notify(tr("The game is being saved again."))
            self._unsaved = None

    def close(self) -> None:
        """Leave the game for the next start, or for another running copy."""
        if self._unsaved is not None:
            self.keep(None, self._unsaved)  # There may be room on the disk by now.
        self.files.release()

    def _note(self, found: Resumed | None) -> Resumed | None:
        self._taken_up = found and found.game
        return found

    def _tell_trouble(self, path: Path, error: OSError | ValueError) -> None:
        if isinstance(error, OSError):
            self._notify(files.cannot_read(path, files.cause(error)))
        else:
            explained = isinstance(error, self._spec.engine.invalid_save)
            why = self._spec.seat_presenter.explain(error) if explained else ""
            self._notify(files.save_set_aside(path, why))
