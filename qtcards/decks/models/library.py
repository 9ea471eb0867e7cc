"""The set of pictures in use: a built-in one, a folder, or a deck of the library."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Final

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from qtcards.decks import builtin
from qtcards.decks import settings as deck_settings
from qtcards.decks.library.store import Store
from qtcards.decks.models.background import Loaded, Reading, Work
from qtcards.decks.naming import cameras
from qtcards.decks.needs import Needs
from qtcards.decks.pictures import DeckError, Picture
from qtcards.decks.reading import folder, fresh
from qtcards.decks.sharing import leaving, ticks
from qtcards.decks.taking_turns import Rotation
from qtcards.decks.words import decks, flaws
from qtcards.storage.settings import Settings
from qtcards.words import files
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.views.frame import Frame

_GLANCE_MS: Final = 50


class Library(QObject):
    """Follows the settings. Emits `changed` when a set is ready, and `trouble` with a notice."""

    changed = Signal()
    progressed = Signal()
    trouble = Signal(str)

    def __init__(self, parent: QObject, preferences: Settings, home: Path, profile: Path) -> None:
        super().__init__(parent)
        self.settings, self.home, self._profile = preferences, home, profile
        self._damaged: list[str] = []  # noted on any thread, and told on this one
        self.store = Store(home, self._note_damage)
        self._timer = QTimer(self, interval=_GLANCE_MS)
        self._timer.timeout.connect(self._glance)
        self.reading: Reading | None = None
        self.asked = False  # whether the set that the settings name has been asked for
        self.set, self.deck, self.news = Loaded(builtin.load())

    @classmethod
    def of(cls, frame: "Frame") -> "Library":
        """Return the one that a window's games share. Each profile gets its own."""
        name = str(frame.profiles.current.folder)
        for other in frame.findChildren(cls):
            if other.objectName() == name:
                return other
            other.stop()
            other.setObjectName("")
            other.deleteLater()
        library = cls(frame, frame.context.settings, frame.home, frame.profiles.current.folder)
        library.store.tidy()
        library.tidy_stored_games()
        library.setObjectName(name)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(library.stop)
        return library

    @property
    def left_out(self) -> set[str]:
        """The files of the set that are not to be used."""
        if self.deck:
            return set(self.deck.details.left_out)
        return set(self.settings[deck_settings.LEFT_OUT].get(self.set.folder, ()))

    @property
    def name(self) -> str:
        """What the set is called."""
        return decks.name_of(self.set)

    @property
    def key(self) -> str:
        """What `choose` knows the set by."""
        return (
            self.deck.folder.name if self.deck else "folder" if self.set.folder else self.set.name
        )

    @property
    def rotation(self) -> Rotation:
        """Whose turn it is to sit out."""
        return Rotation(self.settings, self.key if self.deck else self.set.folder)

    def in_use(self) -> tuple[Picture, ...]:
        """Return the pictures that a deck may draw on."""
        left_out = self.left_out
        return tuple(picture for picture in self.set.pictures if picture.file not in left_out)

    def unnamed(self) -> list[Picture]:
        """List those of them that have only a camera's name."""
        return cameras.unnamed(self.in_use())

    def outgoing(self, pictures: Iterable[Picture] | None = None) -> leaving.Outgoing:
        """Return what may leave of the pictures in use, or of others. Raises `DeckError`."""
        chosen = [*(self.in_use() if pictures is None else pictures)]
        if {*chosen} <= {*self.set.pictures}:
            found = self.set._replace(pictures=chosen)
        else:  # Built-in ones stand in for a set that is too small.
            found = builtin.load()._replace(pictures=[each for each in chosen if each.is_built_in])
        return leaving.what_may_leave(found, self.home, self._profile)

    def catch_up(self) -> None:
        """Take up what another window has changed of the set. It emits nothing."""
        if self.reading or not self.set.folder:
            return
        # What has gone or cannot be read is reported when it is next chosen or changed.
        with suppress(OSError, DeckError, folder.TooManyFilesError):
            if self.deck:
                self.set = self.deck.catch_up(self.set)
                return
            self.set = fresh.as_stored(self.set)
            if out := ticks.left_out_by(self._profile, Path(self.set.folder)) - self.left_out:
                self.leave_out((each for each in self.set.pictures if each.file in out), out=True)

    def is_in_a_stored_game(self, file: str = "") -> bool:
        """Tell whether a hosted game has pictures of the deck, or that one file of it."""
        from qtcards.decks.sharing import stored_games  # Most windows need no network.

        return bool(self.deck and stored_games.uses(self.home, self.deck.folder, file))

    def tidy_stored_games(self) -> None:
        """End the hosted games whose pictures have been deleted."""
        if (self.home / "tables").is_dir():
            from qtcards.decks.sharing import stored_games

            stored_games.tidy(self.home)

    def resting(self, needs: Needs) -> tuple[Picture, ...]:
        """Return those that sit out of the next game."""
        needed = needs.uses(len(pictures := self.in_use()))
        return self.rotation.next_out(pictures, needed=needed) if needed else ()

    def load(self) -> None:
        """Load the set that the settings name."""
        stored, self.asked = self.settings, True
        self.choose(stored[deck_settings.DECK] or stored[deck_settings.PICTURE_SET])

    def choose(self, key: str) -> None:
        """Change to a built-in set, the remembered folder, or a deck by its folder's name."""
        path = self.settings[deck_settings.PICTURE_FOLDER]
        if key == "folder" and path:
            self.read_folder(Path(path))
        elif key in (*deck_settings.THEMES, "folder"):
            self.stop()
            self.use(Loaded(builtin.load(key.replace("folder", "all"))))
        elif deck := next((each for each in self.store.decks() if each.folder.name == key), None):
            self.start(deck.folder, lambda progress: Loaded(deck.load(progress), deck))
        else:
            self.choose("all")
            # i18n: A notice, shown and spoken.
            gone = tr("The deck that you last played with has been deleted.")
            self.trouble.emit(sentences(gone, decks.using_builtin()))

    def read_folder(self, path: Path) -> None:
        """Start reading a folder. It is remembered once it has been read."""
        if deck := self.store.deck_at(path):
            self.choose(deck.folder.name)
        else:
            self.start(path, lambda progress: Loaded(folder.load(path, progress)))

    def start(self, path: Path, work: Work, *, writes: bool = False) -> None:
        """Start some work that ends with a set to use. If it fails, `path` is named."""
        self.stop()
        self.reading = Reading(path, work, writes=writes)
        self._timer.start()
        self.progressed.emit()

    def stop(self) -> None:
        """Stop reading."""
        if self.reading:
            self.reading.stop.set()
        self.reading = None
        self._timer.stop()

    def cancel(self) -> None:
        """Stop reading, and stay with the set from before."""
        if self.reading and self.reading.writes and self.deck:
            self.choose(self.key)  # The new pictures may have been written already.
        else:
            self.stop()
            self.news = ""
            self.changed.emit()

    def use(self, loaded: Loaded) -> None:
        """Change to a set, and remember it."""
        self.set, self.deck, self.news = loaded
        wanted = {deck_settings.DECK: self.key if self.deck else ""}
        if not self.deck:
            wanted[deck_settings.PICTURE_SET] = self.key
        if self.key == "folder":
            wanted[deck_settings.PICTURE_FOLDER] = self.set.folder
        for setting, value in wanted.items():
            if self.settings[setting] != value:
                self.settings.set(setting, value)
        self.changed.emit()
        while self._damaged:
            self.trouble.emit(self._damaged.pop())

    def leave_out(self, pictures: Iterable[Picture], *, out: bool) -> None:
        """Leave some pictures out of the decks, or put them back."""
        some = {picture.file for picture in pictures}
        if not self.deck:
            chosen = sorted(self.left_out | some if out else self.left_out - some)
            everywhere = {**self.settings[deck_settings.LEFT_OUT], self.set.folder: chosen}
            self.settings.set(deck_settings.LEFT_OUT, everywhere)
            return
        try:
            self.deck.leave_out(some, out=out)
        except OSError as error:
            self.trouble.emit(files.cannot_write(self.deck.folder, error))

    def _glance(self) -> None:
        reading = self.reading
        if reading is None or not reading.result.done():
            self.progressed.emit()
            return
        self.stop()
        try:
            with folder.explaining(reading.path):
                loaded = reading.result.result()
        except DeckError as error:
            self._fail(str(error))
        else:
            self.use(loaded)
            if loaded.found.skipped:
                self.trouble.emit(flaws.skipped_files(loaded.found.skipped))

    def _fail(self, why: str) -> None:
        instead, self.news = "" if self.set.folder else decks.using_builtin(), ""
        self.changed.emit()
        self.trouble.emit(sentences(why, instead))

    def _note_damage(self, path: Path, error: OSError | None) -> None:
        self._damaged.append(files.unreadable(path, error, flaws.set_aside))
