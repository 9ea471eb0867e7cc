"""The library's deck, as a set-up sees it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from qtcards.decks import builtin
from qtcards.decks.settings import DECK, LEFT_OUT, PICTURE_SET
from qtcards.decks.words import decks
from qtcards.table.spec import GameSpec
from qtcards.views.context import Context
from qtcards.views.frame import Frame

if TYPE_CHECKING:
    from qtcards.decks.editor.pictures_dialog import PicturesDialog
    from qtcards.decks.models.library import Library


def pictures_dialog(
    parent: QWidget, context: Context, spec: GameSpec, library: "Library"
) -> "PicturesDialog":
    """Make the dialog of the decks, for what a game needs."""
    from qtcards.decks.editor.pictures_dialog import PicturesDialog

    return PicturesDialog(parent, context, library, spec.part("needs")(context.settings))


class ChosenDeck:
    """A `PictureDeck`. A built-in one is described without the library, which is slow to import."""

    def __init__(self, frame: Frame, spec: GameSpec) -> None:
        self._frame, self._spec, self._settings = frame, spec, frame.context.settings
        self._library: Library | None = None
        self._watchers: list[Callable[[], None]] = []
        if self._settings[DECK] or self._settings[PICTURE_SET] == "folder":
            self.library()

    @property
    def name(self) -> str:
        """What it is called."""
        if self._library:
            return self._library.name
        return decks.set_names()[self._settings[PICTURE_SET]]

    @property
    def count(self) -> int | None:
        """How many of its pictures are in use, once they have been read."""
        if self._library:
            return None if self._library.reading else len(self._library.in_use())
        files = {each.file for each in builtin.load(self._settings[PICTURE_SET]).pictures}
        return len(files.difference(self._settings[LEFT_OUT].get("", ())))

    def library(self) -> "Library":
        """Return the window's library, and have it read the deck if no game has yet."""
        from qtcards.decks.models.library import Library

        if not self._library:
            self._library = library = Library.of(self._frame)
            if not (library.asked or library.reading):
                once = Qt.ConnectionType.SingleShotConnection
                library.trouble.connect(self._frame.notices.tell, once)
                library.load()
            for changed in self._watchers:
                library.changed.connect(changed)
        return self._library

    def choose(self) -> None:
        """Open the dialog for the decks over the set-up, after the PIN if that is needed."""

        def show() -> None:
            dialog = pictures_dialog(parent, self._frame.context, self._spec, self.library())
            for changed in self._watchers:  # The library is silent about ticks and names.
                dialog.finished.connect(changed)
            dialog.open()

        parent = QApplication.activeModalWidget() or self._frame
        self._frame.lock.ask_first(show)

    def watch(self, changed: Callable[[], None]) -> None:
        """Call a widget's method whenever it has changed, for as long as that widget lives."""
        self._watchers.append(changed)
        if self._library:
            self._library.changed.connect(changed)
