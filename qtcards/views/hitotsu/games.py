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
from qtcards.storage import saves, settings, statistics
from qtcards.storage.documents import Document
from qtcards.storage.shelf import Shelf
from qtcards.table import setup
from qtcards.table.setup import Deal
from qtcards.views.hitotsu.statistics import statistics_dialog
from qtcards.views.hitotsu.table import HitotsuTable
from qtcards.views.room import Room
from qtcards.views.widgets.file_dialog import file_dialog
from qtcards.words import explain, files
from qtcards.words.hitotsu import learning, stages
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

_RECENT: Final = 20


class HitotsuGames(QObject):
    """Owns the table, and keeps its game on the shelf. Trouble goes to `notify`."""

    def __init__(
        self,
        window: QWidget,
        room: Room,
        home: Path,
        notify: Callable[[str], None],
        wish: hitotsu.Game | Deal | None,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._room = room
        self._notify = notify
        self._shelf = Shelf(home / "games", self._shelf_trouble)
        counts = Document(home / "statistics.json", statistics.VERSION, self._file_trouble)
        self._statistics = statistics.Statistics(counts)
        self._unsaved = self._resuming = False
        first = wish.game() if isinstance(wish, Deal) else wish
        self.table = HitotsuTable(first or self._shelf.resume() or self._usual_game(), room=room)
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
        self._shelf.release()

    def new(self) -> None:
        """Ask for a set-up, and deal."""
        from qtcards.views.hitotsu.new_game import NewGameDialog  # not needed for the first frame

        dialog = NewGameDialog(self._window, self._room, self.table.game)
        dialog.dealt.connect(self._deal)
        dialog.open()

    def deal_of_the_day(self) -> None:
        """Deal the game that everyone gets today."""
        today = date.today()
        self.table.start(setup.deal_of(today), greeting=learning.deal_of(today))

    def show_statistics(self) -> None:
        """Show how the games against computers have gone."""
        statistics_dialog(self._window, self._room, self._statistics).open()

    def recent(self) -> Iterator[tuple[str, Callable[[], None]]]:
        """Yield a label for each of the newest unfinished games, and the way back to it."""
        for path, modified, players, moves in self._shelf.recent(_RECENT):
            yield stages.recent_game(players, moves, modified), partial(self._resume, path)

    def has_recent(self) -> bool:
        """Tell whether any other game is unfinished."""
        return bool(self._shelf.others())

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
            return setup.again(hitotsu.loads(self._room.settings[settings.SETUP]))
        return Deal().game()

    def _deal(self, game: hitotsu.Game) -> None:
        self.table.start(game)
        self._room.settings.set(settings.SETUP, hitotsu.dumps(game))

    def _resume(self, path: Path) -> None:
        if game := self._shelf.take(path):
            self._resuming = True
            self.table.start(game)

    def _started(self) -> None:
        if not self._resuming:
            self._shelf.release()
        self._resuming = False
        self._autosave()

    def _autosave(self) -> None:
        try:
            self._shelf.keep(self.table.game)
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

    def _shelf_trouble(self, path: Path, error: OSError | hitotsu.InvalidSave) -> None:
        if isinstance(error, OSError):
            self._notify(files.cannot_read(path, files.cause(error)))
        else:
            self._notify(files.save_set_aside(path, explain(error)))
