"""The set of pictures in use. A folder is read off the interface's thread."""

from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event
from typing import Final

from PySide6.QtCore import QObject, QTimer, Signal

from qtcards.dobble.pictures import Picture, PictureSet
from qtcards.games.dobble import settings as own_settings
from qtcards.games.dobble.pictures import builtin, folder, names
from qtcards.games.dobble.sitting_out import Rotation
from qtcards.games.dobble.words import folders
from qtcards.storage import settings
from qtcards.words import files, translator
from qtcards.words.phrasing import sentences

_GLANCE_MS: Final = 50


class Reading:
    """One reading of a folder, on a thread that touches nothing of Qt's but pictures."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.progress = (0, 0)
        self.stop = Event()
        pool = ThreadPoolExecutor(1)
        self.result: Future[PictureSet] = pool.submit(folder.load, path, self._note)
        pool.shutdown(wait=False)

    def _note(self, done: int, total: int) -> None:
        self.progress = done, total
        if self.stop.is_set():
            raise CancelledError


class Library(QObject):
    """Follows the settings. Emits `changed` when a set is ready, and `trouble` with a notice."""

    changed = Signal()
    progressed = Signal()
    trouble = Signal(str)

    def __init__(self, parent: QObject, preferences: settings.Settings) -> None:
        super().__init__(parent)
        self._settings = preferences
        self._timer = QTimer(self, interval=_GLANCE_MS)
        self._timer.timeout.connect(self._glance)
        self.reading: Reading | None = None
        self.set = builtin.load()

    @property
    def left_out(self) -> set[str]:
        """The files of the set that are not to be used."""
        return set(self._settings[own_settings.LEFT_OUT].get(self.set.folder, ()))

    @property
    def name(self) -> str:
        """What the set is called."""
        return folders.name_of(self.set)

    @property
    def rotation(self) -> Rotation:
        """Whose turn it is to sit out."""
        return Rotation(self._settings, self.set.folder)

    def in_use(self) -> tuple[Picture, ...]:
        """Return the pictures that a deck may draw on."""
        left_out = self.left_out
        return tuple(picture for picture in self.set.pictures if picture.file not in left_out)

    def load(self) -> None:
        """Load the set that the settings name."""
        theme, path = (
            self._settings[own_settings.PICTURE_SET],
            self._settings[own_settings.PICTURE_FOLDER],
        )
        if theme == "folder" and path:
            self.read_folder(Path(path))
        else:
            self.stop()
            self._use(builtin.load("all" if theme == "folder" else theme))

    def choose(self, theme: str) -> None:
        """Change to a built-in set, or back to the remembered folder."""
        self._settings.set(own_settings.PICTURE_SET, theme)
        self.load()

    def read_folder(self, path: Path) -> None:
        """Start reading a folder. It is remembered once it has been read."""
        self.stop()
        self.reading = Reading(path)
        self._timer.start()
        self.progressed.emit()

    def stop(self) -> None:
        """Stop reading a folder."""
        if self.reading:
            self.reading.stop.set()
        self.reading = None
        self._timer.stop()

    def cancel(self) -> None:
        """Stop reading a folder, and stay with the set from before."""
        self.stop()
        self.changed.emit()

    def leave_out(self, picture: Picture, *, out: bool) -> None:
        """Leave a picture out of the decks, or put it back."""
        chosen = self.left_out | {picture.file} if out else self.left_out - {picture.file}
        everywhere = {**self._settings[own_settings.LEFT_OUT], self.set.folder: sorted(chosen)}
        self._settings.set(own_settings.LEFT_OUT, everywhere)

    def rename(self, picture: Picture, name: str) -> str:
        """Rename a folder's picture in the language in use. Return what went wrong, if anything."""
        path = Path(self.set.folder, names.FILE_NAME)
        try:
            table = names.Names(path := folder.names_file(path.parent))
            table.rename(picture.file, translator.current().language, name)
        except OSError as error:
            return files.cannot_write(path, error)
        except (names.UnreadableNamesError, folder.TooManyFilesError):
            return folders.names_left_alone(path.name)
        picture.names = table.of(picture.file)
        return ""

    def _glance(self) -> None:
        reading = self.reading
        if reading is None or not reading.result.done():
            self.progressed.emit()
            return
        self.stop()
        try:
            found = reading.result.result()
        except OSError as error:
            self._fail(reading.path, files.folder_cause(error))
        except folder.TooManyFilesError:
            self._fail(reading.path, folders.too_many_files())
        else:
            self._settings.set(own_settings.PICTURE_FOLDER, found.folder)
            self._settings.set(own_settings.PICTURE_SET, "folder")
            self._use(found)
            if found.skipped:
                self.trouble.emit(folders.skipped_files(found.skipped))

    def _fail(self, path: Path, why: str) -> None:
        instead = "" if self.set.folder else folders.using_builtin()
        self.changed.emit()
        self.trouble.emit(sentences(files.cannot_read(path, why), instead))

    def _use(self, found: PictureSet) -> None:
        self.set = found
        self.changed.emit()
