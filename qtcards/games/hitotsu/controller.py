"""Hitotsu's games as the window keeps them: dealt, opened, saved, copied and pasted."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from zipfile import is_zipfile

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog
from typing_extensions import override

from qtcards import hitotsu
from qtcards.controllers.game import GameController
from qtcards.games.hitotsu import set_up
from qtcards.games.hitotsu import settings as own_settings
from qtcards.games.hitotsu.guide import Guide
from qtcards.games.hitotsu.set_up import Deal
from qtcards.games.hitotsu.storage import saves, statistics
from qtcards.games.hitotsu.views.table import HitotsuTable
from qtcards.games.hitotsu.words import guide, learning
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.storage import settings
from qtcards.storage.documents import Document
from qtcards.table.commands import Command
from qtcards.table.people import shown_name
from qtcards.views.widgets.forms.file_dialog import file_dialog
from qtcards.views.widgets.table.notice_bar import Offer
from qtcards.words import files
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr


class HitotsuController(GameController):
    """Trouble goes to the window's notices."""

    table: HitotsuTable

    @override
    def takes(self, request: object) -> bool:
        return isinstance(request, hitotsu.Game | Deal) or super().takes(request)

    @override
    def play(self) -> None:
        self._deal(self._usual_game())
        self.welcome()

    @override
    def welcome(self) -> None:
        first_steps = self.table.game.rules == hitotsu.FIRST_STEPS
        if not (first_steps or self.context.settings[own_settings.GUIDE_OFFERED]):
            self.context.settings.set(own_settings.GUIDE_OFFERED, True)
            commands = self.frame.commands
            offer = Offer(commands.label("guide"), commands.key_of("guide"), commands["guide"].run)
            mute = "" if self.context.settings[settings.SOUND] else commands.key_of("mute")
            words = sentences(guide.offer(offer.key), guide.mention_sounds(mute))
            self.frame.notices.tell(words, offer)

    @override
    def take_drop(self, path: Path) -> bool:
        if may_be_save := not (path.is_dir() or is_zipfile(path)):
            self.open().read(path)
        return may_be_save

    def read(self, path: Path) -> None:
        """Play on from a file, which stays as it is."""
        try:
            self.table.start(saves.read(path))
        except OSError as error:
            self._notify(files.cannot_read(path, files.cause(error)))
        except hitotsu.InvalidSave as error:
            self._notify(files.cannot_read(path, explain(error)))

    def write(self, path: Path) -> None:
        """Write the game to a file."""
        try:
            saves.write(path, self.table.game)
        except OSError as error:
            self._notify(files.cannot_write(path, error))
        else:
            self.answer(files.saved_as(Path(path.name)))

    # i18n: Game menu. Starts a game of Hitotsu with the same cards for everyone on that day.
    @Command("Ctrl+D", lambda: tr("Deal of the day"), "game", GameController.not_local)
    def _daily(self) -> None:
        today = date.today()
        self.open().table.start(
            set_up.deal_of(today, shown_name(self.profile)), greeting=learning.deal_of(today)
        )

    @Command(
        "Ctrl+T",
        # i18n: Game menu, and the title of its dialog.
        lambda: tr("Statistics"),
        "game",
        GameController.not_local,
        name="statistics",
    )
    def _show_statistics(self) -> None:
        from qtcards.games.hitotsu.views.statistics import statistics_dialog

        statistics_dialog(self.frame, self.context, self._statistics()).open()

    # i18n: Game menu.
    @Command("Ctrl+O", lambda: tr("Open…"), "file", GameController.not_local)
    def _open(self) -> None:
        # i18n: The title of a file dialog.
        dialog = self._file_dialog(tr("Open a game"), self.open().read)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def _not_in_sight(self) -> str:
        if self.frame.controller is self:
            return ""
        # i18n: Shown and spoken for "Save as" and "Copy game" during Dobble.
        return self.not_local() or tr("Only a game of Hitotsu can be saved as a file or copied.")

    # i18n: Game menu.
    @Command("Ctrl+S", lambda: tr("Save as…"), "file", _not_in_sight)
    def _save(self) -> None:
        # i18n: The title of a file dialog.
        dialog = self._file_dialog(tr("Save the game"), self.write)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("hitotsu")
        dialog.selectFile(f"{self.table.game.seed}.hitotsu")
        dialog.open()

    # i18n: Game menu. The saved line goes to the clipboard.
    @Command("Ctrl+C", lambda: tr("Copy game"), "file", _not_in_sight)
    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(hitotsu.dumps(self.table.game))
        # i18n: Shown and spoken after "Copy game".
        self.answer(tr("The game is on the clipboard."))

    # i18n: Game menu. Opens the saved line that is on the clipboard.
    @Command("Ctrl+V", lambda: tr("Paste game"), "file", GameController.not_local)
    def _paste(self) -> None:
        try:
            self.open().table.start(hitotsu.loads(QGuiApplication.clipboard().text()))
        except hitotsu.InvalidSave as error:
            # i18n: Shown and spoken after "Paste game". The reason follows.
            self._notify(sentences(tr("The clipboard holds no game to open."), explain(error)))

    @Command(
        "F2",
        # i18n: Help menu, and a button: a short game with tips.
        lambda: tr("Guided first round"),
        "guides",
        GameController.not_local,
        by_switch=True,
    )
    def _guide(self) -> None:
        self.frame.notices.dismiss()
        Guide(self.open().table, self.frame.notices)

    @override
    def _set_up(self, request: hitotsu.Game | Deal | None) -> None:
        self._notify, self._voice_offered = self.frame.notices.tell, False
        first = request.game(shown_name(self.profile)) if isinstance(request, Deal) else request
        self.table = HitotsuTable(
            first or self._stored_game() or self._usual_game(), context=self.context
        )
        self._save_each_step(self.table)
        self.table.started.connect(self._offer_voice)
        QTimer.singleShot(0, self.table, self._offer_voice)  # once the table is in the window
        self.table.moved.connect(self._count)
        assert self.saving is not None
        self.saving.begin(self.table.game)

    def _offer_voice(self) -> None:
        """First steps is for players who may not read, so point to the voice once."""
        wanted = self.table.game.rules == hitotsu.FIRST_STEPS and not self.table.speaks_itself
        if wanted and not self._voice_offered:
            self._voice_offered, commands = True, self.frame.commands
            offer = Offer(guide.voice_button(), commands.key_of("voice"), commands["voice"].run)
            self.frame.notices.tell(guide.offer_voice(), offer)

    def _file_dialog(self, title: str, use: Callable[[Path], None]) -> QFileDialog:
        # i18n: A kind of file in a file dialog.
        kinds = {tr("Saved games"): "*.hitotsu *.json"}
        # i18n: A kind of file in a file dialog.
        kinds[tr("All files")] = "*"
        return file_dialog(self.frame, title, kinds, use)

    @override
    def _usual_rules(self) -> hitotsu.Rules:
        return self._usual_game().rules

    def _usual_game(self) -> hitotsu.Game:
        with suppress(hitotsu.InvalidSave):
            return set_up.again(hitotsu.loads(self.context.settings[own_settings.SETUP]))
        return Deal().game(shown_name(self.profile))

    @override
    def _last_played(self) -> hitotsu.Game:
        return self.table.game if self.opened else self._usual_game()

    def _statistics(self) -> statistics.Statistics:
        path = self.profile.folder / "statistics.json"
        return statistics.Statistics(Document(path, statistics.VERSION, self._file_trouble))

    def _count(self) -> None:
        counts = self._statistics()
        try:
            counts.count(self.table.game)
        except OSError as error:
            self._notify(files.cannot_write(counts.document.path, error))

    def _file_trouble(self, path: Path, error: OSError | None) -> None:
        self.frame.notices.tell(files.unreadable(path, error, files.statistics_set_aside))
