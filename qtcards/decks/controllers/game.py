"""A game whose table plays with the window's deck."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from typing_extensions import override

from qtcards.controllers.game import GameController
from qtcards.decks.controllers.chosen_deck import pictures_dialog
from qtcards.decks.pictures import DeckError, Picture
from qtcards.decks.word_cards import forget_names
from qtcards.decks.words import decks, printing
from qtcards.views.widgets.table.notice_bar import Offer

if TYPE_CHECKING:  # It is slow to import, and so are the dialogs.
    from qtcards.decks.models.library import Library
    from qtcards.decks.printable import PrintJob


class DeckController(GameController):
    """Chooses, prints and takes in pictures, and deals `again` once other ones are in use."""

    library: "Library"
    _choosing = False  # The dialog of the pictures is open.
    _behind = False  # The pictures have changed while another table was in sight.
    _offered_for = ""  # the folder whose pictures the user has been offered to name

    @override
    def open(self, request: object = None) -> Self:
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

    def choose_pictures(self, *, to_name: bool = False) -> None:
        """Show the pictures; deal again afterwards, if they have changed."""
        dialog = pictures_dialog(self.frame, self.context, self.spec, self.open().library)
        self._choosing = True
        dialog.finished.connect(self._pictures_chosen)
        dialog.open()
        if to_name:
            dialog.name_them()

    def print_deck(self) -> None:
        """Offer to print the deal on the table."""
        from qtcards.decks.printing.print_dialog import PrintDialog

        try:
            dialog = PrintDialog(self.frame, self.context, self.open()._print_job(), self.library)
        except DeckError as error:
            self.notify(str(error))
            return
        dialog.printed.connect(self._printed)
        dialog.failed.connect(self.notify)
        dialog.open()

    def take_pictures(self, path: Path) -> None:
        """Play with a folder or a deck file."""
        self.open()._read(path)

    # What a game must say

    def _print_job(self) -> "PrintJob":
        raise NotImplementedError

    def _pictures_in_play(self) -> tuple[Picture, ...]:
        """Return those that were in use when the game on the table was dealt."""
        raise NotImplementedError

    # What it may override

    def _show_reading(self, progress: str) -> None:
        """Show how the reading of a deck goes; with no `progress`, the game again."""

    @override
    def _set_up(self, request: Any) -> None:
        self._follow_library()
        super()._set_up(request)
        self.library.load()

    @override
    def _set_up_closed(self, dealt: int) -> None:
        """Take up a deck that was chosen in the set-up."""
        super()._set_up_closed(dealt)
        if dealt:
            self._behind = False
        elif self._behind and self.frame.controller is self:
            self.open()

    def _follow_library(self) -> None:
        from qtcards.decks.models.library import Library

        self.library = Library.of(self.frame)
        self.library.progressed.connect(self._show_progress)
        self.library.changed.connect(self._pictures_changed)
        self.library.trouble.connect(self._library_trouble)

    def _read(self, path: Path) -> None:
        from qtcards.decks.models import making

        if path.is_dir():
            self.library.read_folder(path)
        else:
            making.open_file(self.library, path)

    def _printed(self, path: Path) -> None:
        from PySide6.QtCore import QUrl
        from PySide6.QtGui import QDesktopServices

        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path))
        self.notify(printing.printed(path), Offer(printing.open_it(), "", show))

    def _show_progress(self) -> None:
        if (reading := self.library.reading) and not self._choosing:
            self._show_reading(decks.progress(*reading.progress))

    def _pictures_changed(self) -> None:
        if self._choosing:
            return
        if self._is_out_of_sight():
            self._behind = True
            return
        if self.library.news:
            self.notify(self.library.news)
            self.library.news = ""
        if self._can_stay():
            self._show_reading("")
        else:
            self.again()
        self._offer_names()

    def _offer_names(self) -> None:
        """Offer once for each set to name the pictures that a game would call by numbers."""
        if (unnamed := self.library.unnamed()) and self._offered_for != self.library.set.folder:
            self._offered_for = self.library.set.folder
            run = partial(self.frame.lock.ask_first, partial(self.choose_pictures, to_name=True))
            offer = Offer(decks.name_them(), "", run, needs_pin=True)
            self.notify(decks.unnamed(len(unnamed)), offer)

    def _can_stay(self) -> bool:
        """Tell whether the game on the table outlasts a reading: no other pictures have come."""
        return self.library.in_use() == self._pictures_in_play()

    def _library_trouble(self, notice: str) -> None:
        if not (self._choosing or self._is_out_of_sight()):
            self.notify(notice)

    def _is_out_of_sight(self) -> bool:
        return self.opened and (self.setting_up or self.frame.controller is not self)

    def _pictures_chosen(self) -> None:
        self._choosing = False
        forget_names()
        self._show_progress()
        self.table.refresh()
        if self.library.in_use() != self._pictures_in_play() and not self.library.reading:
            self.again()
