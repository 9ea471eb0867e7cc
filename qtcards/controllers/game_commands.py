"""The window's commands that act on a game: statistics, files, the clipboard and the deck."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import is_zipfile

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from qtcards import registry
from qtcards.controllers.games import Games
from qtcards.controllers.in_window import InWindow
from qtcards.storage.files import TooLargeError
from qtcards.table import saves
from qtcards.table.commands import Command
from qtcards.table.engine import Game
from qtcards.table.spec import GameSpec
from qtcards.views import dialogs
from qtcards.views.busy import busy
from qtcards.views.frame import Frame
from qtcards.views.widgets.forms.file_dialog import file_dialog
from qtcards.words import files
from qtcards.words.phrasing import any_of, sentences
from qtcards.words.translator import tr, trn

if TYPE_CHECKING:
    from qtcards.controllers.game import GameController


def _with_files() -> list[GameSpec]:
    return [spec for spec in registry.GAMES.values() if spec.fits_in_a_file]


def _with_decks() -> list[GameSpec]:
    return [spec for spec in registry.GAMES.values() if spec.needs]


class GameCommands(InWindow):
    """Each acts on the game that was last in sight if it can, and else on the first that can."""

    def __init__(self, frame: Frame, games: Games) -> None:
        self.frame, self._games, self._notify = frame, games, frame.notices.tell

    def take_drop(self, path: Path) -> None:
        """Use a folder or a zip for its pictures, and open any other file as a save."""
        if path.is_dir() or is_zipfile(path):
            self._deck_game().take_pictures(path)
        else:
            self._read(path)

    def _not_in_sight(self) -> str:
        game = self._games.last
        if self.frame.controller is game and game.spec.fits_in_a_file:
            return ""
        names = any_of([spec.shown_name for spec in _with_files()])
        # i18n: Shown and spoken for "Save as" and "Copy game". {game} is "Hitotsu or Hearts".
        why = tr("Only a game of {game} can be saved as a file or copied.", game=names)
        return self.not_local() or why

    # i18n: Game menu, and the name of the chart in its dialog.
    @Command("Ctrl+T", lambda: tr("Statistics"), "game", InWindow.not_local)
    def _statistics(self) -> None:
        game = self._games[self._games.last.spec.name]
        dialogs.statistics_dialog(self.frame, game.context, game.counting, game.statistics).open()

    @Command(
        "Ctrl+I",
        # i18n: Game menu. Opens the dialog for choosing the pictures.
        lambda: tr("Choose the pictures…"),
        "games",
        InWindow.not_local,
        needs_pin=True,
    )
    def _pictures(self) -> None:
        with busy():  # A large deck is compared with its files.
            self._deck_game().choose_pictures()

    @Command(
        "Ctrl+P",
        # i18n: Game menu. Writes a PDF.
        lambda: tr("Print a deck…"),
        "games",
        InWindow.not_local,
        needs_pin=True,
    )
    def _print(self) -> None:
        with busy():
            self._deck_game().print_deck()

    # i18n: Game menu.
    @Command("Ctrl+O", lambda: tr("Open…"), "file", InWindow.not_local)
    def _open(self) -> None:
        # i18n: The title of a file dialog.
        dialog = self._file_dialog(tr("Open a game"), self._read)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    # i18n: Game menu.
    @Command("Ctrl+S", lambda: tr("Save as…"), "file", _not_in_sight)
    def _save(self) -> None:
        suffix, game = self._games.last.spec.name, self._games.last.table.game
        # i18n: The title of a file dialog.
        dialog = self._file_dialog(tr("Save the game"), self._write)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(f"{getattr(game, 'seed', 'QtCards')}.{suffix}")
        dialog.open()

    # i18n: Game menu. The saved line goes to the clipboard.
    @Command("Ctrl+C", lambda: tr("Copy game"), "file", _not_in_sight)
    def _copy(self) -> None:
        game = self._games.last
        QGuiApplication.clipboard().setText(game.spec.saved_as.dumps(game.table.game))
        # i18n: Shown and spoken after "Copy game".
        self.answer(tr("The game is on the clipboard."))

    # i18n: Game menu. Opens the saved line that is on the clipboard.
    @Command("Ctrl+V", lambda: tr("Paste game"), "file", InWindow.not_local)
    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        if why := self._play(lambda save_format: save_format.loads(text)):
            # i18n: Shown and spoken after "Paste game". The reason follows.
            self._notify(sentences(tr("The clipboard holds no game to open."), why))

    def _read(self, path: Path) -> None:
        """Play on from a file, which stays as it is."""
        try:
            why = self._play(partial(saves.read, path=path))
        except OSError as error:
            why = files.cause(error)
        if why:
            self._notify(files.cannot_read(path, why))

    def _write(self, path: Path) -> None:
        game = self._games.last
        try:
            saves.write(game.spec.saved_as, path, game.table.game)
        except OSError as error:
            self._notify(files.cannot_write(path, error))
        else:
            self.answer(files.saved_as(Path(path.name)))

    def _play(self, read: Callable[[saves.SaveFormat], Game]) -> str:
        """Play a save in whichever game can `read` it, or return why the likeliest cannot."""
        reasons = []
        for game in self._likeliest_first(_with_files()):
            try:
                saved = read(game.spec.saved_as)
            except TooLargeError:
                limit = saves.MAX_SAVE_BYTES // 10**6
                return trn(
                    "The save is larger than {n} MB.", "The save is larger than {n} MB.", limit
                )
            except ValueError as error:
                # i18n: A file is refused, often after "… cannot be read." {game} is a name.
                unknown = tr("It is not a saved game of {game}.", game=game.spec.shown_name)
                reasons.append(game.saving.explain(error) or unknown)
            else:
                game.deal(saved)
                return ""
        return reasons[0]

    def _likeliest_first(self, specs: list[GameSpec]) -> list["GameController"]:
        last = self._games.last.spec.name
        return [self._games[it.name] for it in sorted(specs, key=lambda it: it.name != last)]

    def _deck_game(self) -> Any:  # noqa: ANN401
        """Return a `DeckController`, which lies above this layer."""
        return self._likeliest_first(_with_decks())[0].chosen_for(None)

    def _file_dialog(self, title: str, use: Callable[[Path], None]) -> QFileDialog:
        patterns = [f"*.{spec.name}" for spec in _with_files()]
        # i18n: A kind of file in a file dialog.
        kinds = {tr("Saved games"): " ".join([*patterns, "*.json"])}
        # i18n: A kind of file in a file dialog.
        kinds[tr("All files")] = "*"
        return file_dialog(self.frame, title, kinds, use)
