"""One game's autosaves as the window keeps them. Trouble goes to the window's notices."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Final

from qtcards.table.autosave import Autosaves, CannotGoOn, Resumed
from qtcards.table.engine import Move, Stepping
from qtcards.table.spec import GameSpec
from qtcards.words import files, players
from qtcards.words.phrasing import commas, date_and_time, plain
from qtcards.words.translator import tr, trn

_RECENT: Final = 20


class Saving:
    """Saves the game in play in a profile's `folder`, and lists the other unfinished ones.

    `revive` makes a request of a stored game, and raises as the `check` of `Autosaves` does.
    If the spec names no folder for its `saves`, nothing is stored and nothing is found.
    """

    def __init__(
        self,
        spec: GameSpec,
        folder: Path,
        notify: Callable[[str], object],
        revive: Callable[[Resumed], object],
    ) -> None:
        self._spec, self._folder, self._notify, self._revive = spec, folder, notify, revive
        self._notes: object = None
        self._request: object = None  # of the game that was last taken up
        self._held: Stepping | None = None  # as its file has it, or should
        self._unsaved = False

    def can_resume(self) -> bool:
        """Tell whether `resume` would find a game."""
        return self._has_files and self._files.can_resume()

    def resume(self) -> object:
        """Take up the game that was played last, if it is unfinished, and return its request."""
        return self._request if self._has_files and self._files.resume() else None

    def has_recent(self) -> bool:
        """Tell whether other games are unfinished, without reading them."""
        return self._has_files and bool(self._files.others())

    def recent(self, deal: Callable[[object], object]) -> Iterator[tuple[str, Callable[[], None]]]:
        """List a label for each of the newest other games, and the way back to it."""

        def take(path: Path) -> None:
            if self._files.take(path):
                deal(self._request)

        found = self._files.recent(_RECENT) if self._has_files else []
        for path, modified, names, moves, _ in found:
            # i18n: An item of the recent games menu. {names} is a list of the players.
            label = trn(
                "{when}: {names}, {n} move",
                "{when}: {names}, {n} moves",
                moves,
                when=date_and_time(modified),
                names=plain(commas(players.names(names)), 40),
            )
            yield label, partial(take, path)

    def begin(self, game: Stepping, notes: object = None) -> None:
        """Save another game: in a new file, unless it is the one that was just taken up."""
        if self._held is not None and game is not self._held:
            self._files.release()
        self._notes = notes
        self.keep(None, game)

    def keep(self, move: Move | None, game: Stepping) -> None:
        """Save the game after a move, or with none as a whole."""
        if not self._spec.saves:
            return
        self._held = game
        try:
            self._files.keep(game, move, self._notes)
        except OSError as error:
            if not self._unsaved:
                self._notify(self._cannot_save(error))
            self._unsaved = True
        else:
            if self._unsaved:
                # i18n: Shown and spoken when a full or read-only disk works again.
                self._notify(tr("The game is being saved again."))
            self._unsaved = False

    def close(self) -> None:
        """Leave the game for a later time, or for another running copy."""
        if self._held is None:
            return
        if self._unsaved:
            self.keep(None, self._held)  # There may be room on the disk by now.
        self._files.release()
        self._held = None

    def explain(self, error: Exception) -> str:
        """Say what is wrong with a save, if the game can tell."""
        explained = isinstance(error, self._spec.engine.invalid_save)
        return self._spec.seat_presenter.explain(error) if explained else ""

    @property
    def _has_files(self) -> bool:
        return bool(self._spec.saved_at(self._folder))

    @cached_property
    def _files(self) -> Autosaves:
        folder, save_format = self._folder / self._spec.saves, self._spec.saved_as
        return Autosaves(folder, self._spec.engine, save_format, self._tell_trouble, self._take_up)

    def _take_up(self, found: Resumed) -> None:
        self._request = self._revive(found)
        self._held, self._notes = found

    def _cannot_save(self, error: OSError) -> str:
        reason = files.cause(error)
        if self._spec.fits_in_a_file:
            # i18n: Shown and spoken. {reason} is a whole sentence. "Save as" is in the Game menu.
            return tr(
                "The game is not being saved. {reason} You can play on, and keep it with Save as.",
                reason=reason,
            )
        # i18n: Shown and spoken. {reason} is a whole sentence.
        return tr("The game is not being saved. {reason} You can play on.", reason=reason)

    def _tell_trouble(self, path: Path, error: Exception) -> None:
        if isinstance(error, OSError):
            self._notify(files.cannot_read(path, files.cause(error)))
        elif isinstance(error, CannotGoOn):
            self._notify(str(error))
        else:
            self._notify(files.save_set_aside(path, self.explain(error)))
