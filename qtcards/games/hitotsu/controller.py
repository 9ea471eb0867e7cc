"""Hitotsu's games as the window keeps them: dealt, autosaved, opened, saved, copied and pasted."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from qtcards import hitotsu
from qtcards.games.hitotsu import settings as own_settings
from qtcards.games.hitotsu.storage import saves, statistics
from qtcards.games.hitotsu.storage.autosave import Autosaves
from qtcards.games.hitotsu.views.statistics import statistics_dialog
from qtcards.games.hitotsu.views.table import HitotsuTable
from qtcards.games.hitotsu.words import learning, stages
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.storage.documents import Document
from qtcards.table import setup
from qtcards.table.setup import Deal
from qtcards.views.context import Context
from qtcards.views.widgets.file_dialog import file_dialog
from qtcards.words import files
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

_RECENT: Final = 20


class HitotsuController(QObject):
    """Owns the table, and saves its game after every move. Trouble goes to `notify`."""

    def __init__(
        self,
        window: QWidget,
        context: Context,
        home: Path,
        notify: Callable[[str], None],
        request: hitotsu.Game | Deal | None,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._context = context
        self._notify = notify
        self._autosaves = Autosaves(home / "games", self._autosave_trouble)
        counts = Document(home / "statistics.json", statistics.VERSION, self._file_trouble)
        self._statistics = statistics.Statistics(counts)
        self._unsaved = self._resuming = False
        first = request.game() if isinstance(request, Deal) else request
        self.table = HitotsuTable(
            first or self._autosaves.resume() or self._usual_game(), context=context
        )
        self.table.started.connect(self._started)
        self.table.moved.connect(self._autosave)
        self.table.moved.connect(self._count)
        self.table.undone.connect(self._autosave)
        self._autosave()

    def title(self) -> str:
        """Name the window."""
        # i18n: The window's title.
        return tr("Hitotsu – QtCards")

    def again(self) -> None:
        """Deal new cards to the same players."""
        self.table.play_again()

    def close(self) -> None:
        """Leave the game for the next start, or for another running copy."""
        self.table.hold("closed", held=True)
        self.table.thinker.close()
        if self._unsaved:
            self._autosave()  # There may be room on the disk by now.
        self._autosaves.release()

    def new(self) -> None:
        """Ask for a set-up, and deal."""
        from qtcards.games.hitotsu.views.new_game import (
            NewGameDialog,  # not needed for the first frame
        )

        dialog = NewGameDialog(self._window, self._context, self.table.game)
        dialog.dealt.connect(self._deal)
        dialog.open()

    def deal_of_the_day(self) -> None:
        """Deal the game that everyone gets today."""
        today = date.today()
        self.table.start(setup.deal_of(today), greeting=learning.deal_of(today))

    def show_statistics(self) -> None:
        """Show how the games against computers have gone."""
        statistics_dialog(self._window, self._context, self._statistics).open()

    def recent(self) -> Iterator[tuple[str, Callable[[], None]]]:
        """Yield a label for each of the newest unfinished games, and the way back to it."""
        for path, modified, players, moves in self._autosaves.recent(_RECENT):
            yield stages.recent_game(players, moves, modified), partial(self._resume, path)

    def has_recent(self) -> bool:
        """Tell whether any other game is unfinished."""
        return bool(self._autosaves.others())

    def ask_to_open(self) -> None:
        """Ask for a file, and open it."""
        # i18n: The title of a file dialog.
        dialog = self._file_dialog(tr("Open a game"), self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def ask_to_save(self) -> None:
        """Ask for a file's name, and save under it."""
        # i18n: The title of a file dialog.
        dialog = self._file_dialog(tr("Save the game"), self.save)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("hitotsu")
        dialog.selectFile(f"{self.table.game.seed}.hitotsu")
        dialog.open()

    def open(self, path: Path) -> None:
        """Play on from a file, which stays as it is."""
        try:
            self.table.start(saves.read(path))
        except OSError as error:
            self._notify(files.cannot_read(path, files.cause(error)))
        except hitotsu.InvalidSave as error:
            self._notify(files.cannot_read(path, explain(error)))

    def save(self, path: Path) -> None:
        """Write the game to a file."""
        try:
            saves.write(path, self.table.game)
        except OSError as error:
            self._notify(files.cannot_write(path, error))
        else:
            self.table.answer(files.saved_as(Path(path.name)))

    def copy(self) -> None:
        """Put the saved line on the clipboard."""
        QGuiApplication.clipboard().setText(hitotsu.dumps(self.table.game))
        # i18n: Shown and spoken after "Copy game".
        self.table.answer(tr("The game is on the clipboard."))

    def paste(self) -> None:
        """Play on from the saved line on the clipboard."""
        try:
            self.table.start(hitotsu.loads(QGuiApplication.clipboard().text()))
        except hitotsu.InvalidSave as error:
            # i18n: Shown and spoken after "Paste game". The reason follows.
            self._notify(sentences(tr("The clipboard holds no game to open."), explain(error)))

    def _file_dialog(self, title: str, use: Callable[[Path], None]) -> QFileDialog:
        # i18n: A kind of file in a file dialog.
        kinds = {tr("Saved games"): "*.hitotsu *.json"}
        # i18n: A kind of file in a file dialog.
        kinds[tr("All files")] = "*"
        return file_dialog(self._window, title, kinds, use)

    def _usual_game(self) -> hitotsu.Game:
        with suppress(hitotsu.InvalidSave):
            return setup.again(hitotsu.loads(self._context.settings[own_settings.SETUP]))
        return Deal().game()

    def _deal(self, game: hitotsu.Game) -> None:
        self.table.start(game)
        self._context.settings.set(own_settings.SETUP, hitotsu.dumps(game))

    def _resume(self, path: Path) -> None:
        if game := self._autosaves.take(path):
            self._resuming = True
            self.table.start(game)

    def _started(self) -> None:
        if not self._resuming:
            self._autosaves.release()
        self._resuming = False
        self._autosave()

    def _autosave(self) -> None:
        try:
            self._autosaves.keep(self.table.game)
        except OSError as error:
            if not self._unsaved:
                self._notify(files.cannot_autosave(error))
            self._unsaved = True
        else:
            if self._unsaved:
                # i18n: Shown and spoken when a full or read-only disk works again.
                self._notify(tr("The game is being saved again."))
            self._unsaved = False

    def _count(self) -> None:
        try:
            self._statistics.count(self.table.game)
        except OSError as error:
            self._notify(files.cannot_write(self._statistics.document.path, error))

    def _file_trouble(self, path: Path, error: OSError | None) -> None:
        self._notify(files.unreadable(path, error, files.statistics_set_aside))

    def _autosave_trouble(self, path: Path, error: OSError | hitotsu.InvalidSave) -> None:
        if isinstance(error, OSError):
            self._notify(files.cannot_read(path, files.cause(error)))
        else:
            self._notify(files.save_set_aside(path, explain(error)))
