"""Dobble's games as the window keeps them: set up from the settings, scored and printed."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self
from zipfile import is_zipfile

from typing_extensions import override

from qtcards import dobble
from qtcards.controllers.game import GameController
from qtcards.decks import builtin
from qtcards.decks import settings as deck_settings
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import WordCards, forget_names
from qtcards.decks.words import decks, printing
from qtcards.dobble import deck
from qtcards.games.dobble import scores
from qtcards.games.dobble import settings as own_settings
from qtcards.games.dobble.set_up import DobbleRequest, Round
from qtcards.games.dobble.words import play
from qtcards.games.dobble.words import sizes as size_words
from qtcards.storage.documents import Document
from qtcards.table.commands import Command
from qtcards.table.set_up import random_seed
from qtcards.views.widgets.table.notice_bar import Offer
from qtcards.words import files
from qtcards.words.phrasing import commas, date_and_time, points_won, sentences
from qtcards.words.translator import tr
from qtcards.words.turns import Standing

if TYPE_CHECKING:
    from qtcards.decks.models.library import Library
    from qtcards.games.dobble.solo import SoloPresenter
    from qtcards.views.scene_table import SceneTable


class DobbleController(GameController):
    """Keeps the table and the pictures. Their code is imported when Dobble is first played."""

    table: "SceneTable[SoloPresenter]"
    library: "Library"
    _seed: int | None
    _behind = False  # The pictures have changed while another table was in sight.

    @override
    def takes(self, request: object) -> bool:
        return isinstance(request, DobbleRequest) or super().takes(request)

    @override
    def take_drop(self, path: Path) -> bool:
        if path.is_dir():
            self.open().library.read_folder(path)
        elif is_zipfile(path):
            self.open()._open_file(path)
        else:
            return False
        return True

    @override
    def open(self, request: DobbleRequest | None = None) -> Self:
        super().open(request)
        if self._behind:
            self._behind = False
            self._pictures_changed()
        return self

    @override
    def close(self) -> None:
        super().close()
        self.library.stop()
        self.library.disconnect(self)

    @override
    def again(self) -> None:
        """Deal by the settings; with too few pictures, the nearest game that can be played."""
        if self.library.reading:
            self.context.announcer.say(self.table.presenter.where_we_are())
            return
        stored, (pictures, size, excuse) = self.context.settings, self._playable()
        rules = self._rules(size)
        needed = deck.pictures_needed(size)
        resting = None if self._seed else self.library.rotation.next_out(pictures, needed=needed)
        seed, self._seed = self._seed or random_seed(), None
        calm, by_ear = stored[own_settings.CALM], stored[own_settings.BY_EAR]
        words = WordCards(stored[deck_settings.WORDS], stored[deck_settings.WORD_LANGUAGE])
        self.table.deal(Round(rules, seed, pictures, calm, by_ear, words=words, resting=resting))
        if excuse:
            self._notify(excuse)
        self.context.announcer.say(self.table.presenter.where_we_are())

    @Command(
        "Ctrl+I",
        # i18n: Game menu. Opens the dialog for choosing Dobble's pictures.
        lambda: tr("Pictures for Dobble…"),
        "games",
        GameController.not_local,
        needs_pin=True,
    )
    def _pictures(self) -> None:
        """Show the pictures; deal again afterwards, if they have changed."""
        from qtcards.decks.editor.pictures_dialog import PicturesDialog
        from qtcards.games.dobble.needs import DobbleNeeds

        needs = DobbleNeeds(self.context.settings)
        dialog = PicturesDialog(self.frame, self.context, self.open().library, needs)
        self._choosing = True
        dialog.finished.connect(self._pictures_chosen)
        dialog.open()

    @Command(
        "Ctrl+P",
        # i18n: Game menu. Writes a PDF.
        lambda: tr("Print a Dobble deck…"),
        "games",
        GameController.not_local,
        needs_pin=True,
    )
    def _print(self) -> None:
        from qtcards.decks.pictures import DeckError
        from qtcards.decks.printing.print_dialog import PrintDialog
        from qtcards.games.dobble.on_paper import print_job

        played = self.open().table.presenter.round
        try:
            dialog = PrintDialog(self.frame, self.context, print_job(played), self.library)
        except DeckError as error:
            self._notify(str(error))
            return
        dialog.printed.connect(self._printed)
        dialog.failed.connect(self._notify)
        dialog.open()

    @override
    def _set_up(self, request: DobbleRequest | None) -> None:
        from qtcards.decks.models.library import Library

        self._notify = self.frame.notices.tell
        self._scores = scores.BestScores(
            Document(self.profile.folder / "scores.json", scores.VERSION, self._scores_trouble)
        )
        self._best: tuple[list[scores.Best], scores.Best | None] = [], None
        self._seed = request.seed if request else None
        self._choosing = False
        self._remember(request or DobbleRequest())
        self.library = Library.of(self.frame)
        first = Round(dobble.Rules(), 1, tuple(self.library.set.pictures))
        self.table = self.spec.part("table").without_game(self.spec.part("presenter"), self.context)
        self.table.deal(first)
        self.table.presenter.await_listener()
        self.table.presenter.stop_waiting = self.library.cancel
        self.table.again.connect(self.again)
        self.table.presenter.record = self._record
        self.table.presenter.best = self._best_scores
        self.table.presenter.on_start = self._note_who_sits_out
        self.library.progressed.connect(self._show_progress)
        self.library.changed.connect(self._pictures_changed)
        self.library.trouble.connect(self._library_trouble)
        if request and request.folder and Path(request.folder).is_file():
            self._open_file(Path(request.folder))
        else:
            self.library.load()

    def _open_file(self, path: Path) -> None:
        from qtcards.decks.models import making

        making.open_file(self.library, path)

    def _printed(self, path: Path) -> None:
        from PySide6.QtCore import QUrl
        from PySide6.QtGui import QDesktopServices

        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path))
        self._notify(printing.printed(path), Offer(printing.open_it(), "", show))

    def _remember(self, request: DobbleRequest) -> None:
        stored = self.context.settings
        if request.size:
            stored.set(own_settings.SIZE, request.size)
        folder = request.folder if request.folder and not Path(request.folder).is_file() else ""
        if folder:
            stored.set(deck_settings.PICTURE_FOLDER, folder)
        if folder or request.theme:
            stored.set(deck_settings.DECK, "")
            stored.set(deck_settings.PICTURE_SET, request.theme or "folder")
        if request.words:
            stored.set(deck_settings.WORDS, request.words, remember=False)
        if request.word_language:
            stored.set(deck_settings.WORD_LANGUAGE, request.word_language, remember=False)
        if request.seconds:
            seconds = request.seconds if isinstance(request.seconds, int) else None
            stored.set(own_settings.SECONDS, seconds, remember=False)

    @override
    def _usual_rules(self) -> dobble.Rules:
        return self._rules(self.context.settings[own_settings.SIZE])

    def _rules(self, size: int) -> dobble.Rules:
        stored = self.context.settings
        cards = stored[own_settings.CARDS]
        return dobble.Rules(
            size=size,
            cards=cards and min(cards, dobble.pictures_needed(size)),
            seconds=stored[own_settings.SECONDS],
            lives=dobble.Rules().lives if stored[own_settings.LIVES] else None,
            rival=stored[own_settings.RIVAL],
            forgiving=True,
            speed_scores=bool(stored[own_settings.SECONDS] or stored[own_settings.RIVAL]),
        )

    def _playable(self) -> tuple[tuple[Picture, ...], int, str]:
        pictures, size = self.library.in_use(), self.context.settings[own_settings.SIZE]
        sizes = deck.sizes_for(len(pictures))
        if size in sizes:
            return pictures, size, ""
        lack = size_words.too_few(len(pictures), size)
        if sizes:
            return pictures, sizes[-1], sentences(lack, size_words.playing_smaller(sizes[-1]))
        return tuple(builtin.load().pictures), size, sentences(lack, decks.using_builtin())

    @override
    def _last_played(self) -> None:
        return None

    @override
    def _set_up_closed(self, dealt: int) -> None:
        """Take up a deck that was chosen in the set-up."""
        super()._set_up_closed(dealt)
        if dealt:
            self._behind = False
        elif self._behind and self.frame.controller is self:
            self.open()

    @override
    def _start(self, request: DobbleRequest) -> None:
        self._seed = request.seed
        forget_names()
        self.again()

    def _note_who_sits_out(self) -> None:
        if not self.table.presenter.round.guided:
            self.library.rotation.note(self.table.presenter.cards.resting)

    def _show_progress(self) -> None:
        if (reading := self.library.reading) and not self._choosing:
            self.table.presenter.wait_for_pictures(decks.progress(*reading.progress))

    def _pictures_changed(self) -> None:
        if self._choosing:
            return
        if self._is_out_of_sight():
            self._behind = True
            return
        if self.library.news:
            self._notify(self.library.news)
            self.library.news = ""
        presenter = self.table.presenter
        if presenter.started and self.library.in_use() == presenter.round.pictures:
            self.table.presenter.wait_for_pictures("")  # No other pictures came, so the game stays.
        else:
            self.again()

    def _library_trouble(self, notice: str) -> None:
        if not (self._choosing or self._is_out_of_sight()):
            self._notify(notice)

    def _is_out_of_sight(self) -> bool:
        return self.opened and (self.setting_up or self.frame.controller is not self)

    def _pictures_chosen(self) -> None:
        self._choosing = False
        forget_names()
        self._show_progress()
        self.table.refresh()
        if (
            self.library.in_use() != self.table.presenter.round.pictures
            and not self.library.reading
        ):
            self.again()

    def _record(self) -> str:
        """Keep the score, and say where it comes among the best."""
        game, presenter = self.table.game, self.table.presenter
        played = presenter.round
        key = scores.key_for(game, by_ear=presenter.by_ear, calm=played.calm, words=played.words)
        entries, new = self._best = self._scores.ranked(key, game.score)
        try:
            self._scores.store(key, entries)
        except OSError as error:
            self._notify(files.cannot_write(self._scores.document.path, error))
        place = next((n for n, entry in enumerate(entries, 1) if entry is new), 0)
        if place == 1 and game.ending == "time" and game.score and not game.rules.rival:
            self.table.celebrate()  # A large deck cannot be finished in time, so this is its win.
        return play.rank(place) if place and game.score else ""

    def _best_scores(self) -> list[Standing]:
        entries, new = self._best
        lines = [
            (date_and_time(entry.when), points_won(entry.score), entry is new) for entry in entries
        ]
        return [
            Standing(when, points, commas([points, when]), mark) for when, points, mark in lines
        ]

    def _scores_trouble(self, path: Path, error: OSError | None) -> None:
        self._notify(files.unreadable(path, error, files.scores_set_aside))
