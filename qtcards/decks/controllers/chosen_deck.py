"""The library's deck, as a set-up sees it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from qtcards.decks import builtin
from qtcards.decks.settings import DECK, LEFT_OUT, PICTURE_FOLDER, PICTURE_SET
from qtcards.decks.words import decks
from qtcards.table.people import Other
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

    return PicturesDialog(parent, context, library, spec.part("needs")(library.settings))


class _Teller(QObject):
    """Passes on any trouble with the library's next change, and then goes."""

    def __init__(self, library: "Library", tell: Callable[[str], object]) -> None:
        super().__init__(library)
        self._tell = tell
        library.trouble.connect(self._pass_on)
        library.changed.connect(self.deleteLater)

    def _pass_on(self, notice: str) -> None:
        self._tell(notice)


class ChosenDeck:
    """A `PictureDeck`. A built-in one is described without the library, which is slow to import."""

    def __init__(self, frame: Frame, spec: GameSpec, other: Other | None = None) -> None:
        self._frame, self._spec = frame, spec
        self._profile, self._settings = other or (frame.profiles.current, frame.context.settings)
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

    @property
    def key(self) -> str:
        """That of a deck or a built-in set, or the path of a folder."""
        key = self._settings[DECK] or self._settings[PICTURE_SET]
        return self._settings[PICTURE_FOLDER] if key == "folder" else key

    @staticmethod
    def describe(key: str, home: Path) -> tuple[str, Callable[..., None] | None]:
        """Name the deck with a key, and draw one of its pictures."""
        from qtcards.decks.controllers.samples import describe

        return describe(key, home)

    def take(self, key: str, then: Callable[[], object] = lambda: None) -> bool:
        """Change to the deck with a `key`, `then` go on, and tell whether that was at once."""
        library = self.library()
        if library.reading or key != (library.key if library.key != "folder" else self.key):
            _Teller(library, self._frame.notices.tell)
            if Path(key).is_absolute():
                library.read_folder(Path(key))
            else:
                library.choose(key)
        if not library.reading:
            then()
            return True
        library.changed.connect(then, Qt.ConnectionType.SingleShotConnection)
        return False

    def library(self) -> "Library":
        """Return the window's library, and have it read the deck if no game has yet."""
        if not self._library:
            self._library = library = self._library_of_profile()
            if not (library.asked or library.reading):
                _Teller(library, self._frame.notices.tell)
                library.load()
            for changed in self._watchers:
                library.changed.connect(changed)
        return self._library

    def _library_of_profile(self) -> "Library":
        """Give a profile that is not open its own, which lasts as long as this object."""
        from qtcards.decks.models.library import Library

        if self._profile is self._frame.profiles.current:
            return Library.of(self._frame)
        self._owner = QObject()
        return Library(self._owner, self._settings, self._frame.home, self._profile.folder)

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
