"""Dobble's games as the window keeps them: set up from the settings, scored and printed."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qtcards import dobble
from qtcards.dobble import deck
from qtcards.dobble.pictures import Picture
from qtcards.games.dobble import scores
from qtcards.games.dobble import settings as own_settings
from qtcards.games.dobble.models.library import Library
from qtcards.games.dobble.models.session import Round
from qtcards.games.dobble.pictures import builtin
from qtcards.games.dobble.views.new_game import NewGameDialog
from qtcards.games.dobble.views.pictures import PicturesDialog
from qtcards.games.dobble.views.printing import PrintDialog
from qtcards.games.dobble.views.table import DobbleTable
from qtcards.games.dobble.words import folders, play
from qtcards.storage.documents import Document
from qtcards.table.setup import DobbleRequest, random_seed
from qtcards.views.context import Context
from qtcards.words import files
from qtcards.words.phrasing import commas, date_and_time, points_won, sentences
from qtcards.words.standing import Standing
from qtcards.words.translator import tr


class DobbleController(QObject):
    """Owns the table and the pictures. Trouble goes to `notify`."""

    def __init__(
        self,
        window: QWidget,
        context: Context,
        home: Path,
        notify: Callable[[str], None],
        request: DobbleRequest | None,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._context = context
        self._notify = notify
        self._scores = scores.BestScores(
            Document(home / "scores.json", scores.VERSION, self._scores_trouble)
        )
        self._best: tuple[list[scores.Best], scores.Best | None] = [], None
        self._seed = request.seed if request else None
        self._choosing = False
        self._remember(request or DobbleRequest())
        self.library = Library(self, context.settings)
        self.table = DobbleTable(
            context, Round(dobble.Rules(), 1, tuple(self.library.set.pictures))
        )
        self.table.again.connect(self.again)
        self.table.gave_up.connect(self.library.cancel)
        self.table.ended.connect(self._record)
        self.library.progressed.connect(self._show_progress)
        self.library.changed.connect(self._pictures_changed)
        self.library.trouble.connect(self._library_trouble)
        context.changed.connect(self._show_best)
        self.library.load()

    def title(self) -> str:
        """Name the window."""
        # i18n: The window's title.
        return tr("Dobble – QtCards")

    def close(self) -> None:
        """Stop the clock, and the reading of a folder."""
        self.table.hold("closed", held=True)
        self.library.stop()

    def new(self) -> None:
        """Ask for the settings, and deal."""
        dialog = NewGameDialog(self._window, self._context, len(self.library.in_use()))
        dialog.dealt.connect(self._deal_seed)
        dialog.open()

    def again(self) -> None:
        """Deal by the settings; with too few pictures, the nearest game that can be played."""
        if self.library.reading:
            self._context.announcer.say(self.table.where_we_are())
            return
        stored, (pictures, size, excuse) = self._context.settings, self._playable()
        cards = stored[own_settings.CARDS]
        rules = dobble.Rules(
            size=size,
            cards=cards and min(cards, dobble.pictures_needed(size)),
            seconds=stored[own_settings.SECONDS],
            lives=dobble.Rules().lives if stored[own_settings.LIVES] else None,
            rival=stored[own_settings.RIVAL],
        )
        seed, self._seed = self._seed or random_seed(), None
        calm, by_ear = stored[own_settings.CALM], stored[own_settings.BY_EAR]
        self.table.deal(Round(rules, seed, pictures, calm, by_ear))
        if excuse:
            self._notify(excuse)
        self._context.announcer.say(self.table.where_we_are())

    def choose_pictures(self) -> None:
        """Show the pictures; deal again afterwards, if they have changed."""
        dialog = PicturesDialog(self._window, self._context, self.library)
        self._choosing = True
        dialog.finished.connect(self._pictures_chosen)
        dialog.open()

    def ask_to_print(self) -> None:
        """Ask how and where to write the deck on the table."""
        dialog = PrintDialog(self._window, self._context, self.table.session)
        dialog.printed.connect(self.table.answer)
        dialog.failed.connect(self._notify)
        dialog.open()

    def _remember(self, request: DobbleRequest) -> None:
        stored = self._context.settings
        if request.size:
            stored.set(own_settings.SIZE, request.size)
        if request.folder:
            stored.set(own_settings.PICTURE_FOLDER, request.folder)
        if request.folder or request.theme:
            stored.set(own_settings.PICTURE_SET, request.theme or "folder")
        if request.seconds:
            seconds = request.seconds if isinstance(request.seconds, int) else None
            stored.set(own_settings.SECONDS, seconds, remember=False)

    def _playable(self) -> tuple[tuple[Picture, ...], int, str]:
        pictures, size = self.library.in_use(), self._context.settings[own_settings.SIZE]
        sizes = deck.sizes_for(len(pictures))
        if size in sizes:
            return pictures, size, ""
        lack = folders.too_few(len(pictures), size)
        if sizes:
            return pictures, sizes[-1], sentences(lack, folders.playing_smaller(sizes[-1]))
        return tuple(builtin.load().pictures), size, sentences(lack, folders.using_builtin())

    def _deal_seed(self, seed: int) -> None:
        self._seed = seed
        self.again()

    def _show_progress(self) -> None:
        if (reading := self.library.reading) and not self._choosing:
            self.table.wait_for_pictures(folders.progress(*reading.progress))

    def _pictures_changed(self) -> None:
        if self._choosing:
            return
        session = self.table.session
        if session.table.started and self.library.in_use() == session.round.pictures:
            self.table.wait_for_pictures("")  # No other pictures came, so the game stays.
        else:
            self.again()

    def _library_trouble(self, notice: str) -> None:
        if not self._choosing:
            self._notify(notice)

    def _pictures_chosen(self) -> None:
        self._choosing = False
        self.table.session.renamed()
        if self.library.in_use() != self.table.session.round.pictures and not self.library.reading:
            self.again()

    def _record(self) -> None:
        game, played = self.table.game, self.table.session.round
        key = scores.key_for(game, by_ear=played.by_ear, calm=played.calm)
        entries, new = self._best = self._scores.ranked(key, game.score)
        self._show_best()
        place = next((n for n, entry in enumerate(entries, 1) if entry is new), 0)
        rank = play.rank(place) if place and game.score else ""
        self._context.announcer.say(
            sentences(play.tell(game.events, game, self.table.session.name_of), rank)
        )
        try:
            self._scores.store(key, entries)
        except OSError as error:
            self._notify(files.cannot_write(self._scores.document.path, error))

    def _show_best(self) -> None:
        entries, new = self._best
        lines = [
            (date_and_time(entry.when), points_won(entry.score), entry is new) for entry in entries
        ]
        self.table.best.refresh(
            [
                Standing(when, points, commas([points, when]), is_new)
                for when, points, is_new in lines
            ]
        )

    def _scores_trouble(self, path: Path, error: OSError | None) -> None:
        self._notify(files.unreadable(path, error, files.scores_set_aside))
