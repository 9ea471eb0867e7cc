"""Keeps the window in the language of the settings, and in step with the user's catalogs."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Final

from PySide6.QtCore import (
    QFileSystemWatcher,
    QLibraryInfo,
    QObject,
    Qt,
    QTimer,
    QTranslator,
    QUrl,
    Signal,
)
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from qtcards.catalogs.library import CatalogLibrary
from qtcards.models.safety import watch
from qtcards.storage import settings
from qtcards.words import translator

_SAVING_MS: Final = 200  # An editor saves in several steps.


class Language(QObject):
    """Emits `reloaded` when a catalog in use has been saved, and `trouble` with a notice."""

    reloaded = Signal()
    trouble = Signal(str)

    def __init__(self, preferences: settings.Settings, library: CatalogLibrary) -> None:
        super().__init__()
        self._settings, self._library = preferences, library
        app = QApplication.instance()
        assert app is not None
        self._qt = app.findChild(QTranslator) or QTranslator(app)
        self._quiet = QTimer(self, singleShot=True, interval=_SAVING_MS)
        self._quiet.timeout.connect(self._look_again)
        self._watcher = QFileSystemWatcher(self)
        for changed in (self._watcher.fileChanged, self._watcher.directoryChanged):
            changed.connect(lambda _path: self._quiet.start())
        self._stamps = self._watch()
        watch(preferences, self._apply, settings.LANGUAGE, settings.KANA_SHOWN)
        self._apply()

    def open_folder(self) -> Path | None:
        """Show the language folder in the file manager. If there is none, return the path."""
        self._watch()
        shown = QDesktopServices.openUrl(QUrl.fromLocalFile(self._library.folder))
        return None if shown else self._library.folder

    def _apply(self) -> None:
        chosen = translator.find_language(self._settings[settings.LANGUAGE])
        language = chosen or translator.system_language()
        QApplication.removeTranslator(self._qt)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt.load(f"qtbase_{language}", folder):  # for Qt's own file dialog and menus
            QApplication.installTranslator(self._qt)
        way, mirrored = Qt.LayoutDirection, translator.load(language).right_to_left
        QApplication.setLayoutDirection(way.RightToLeft if mirrored else way.LeftToRight)
        translator.use(language, kana=self._settings[settings.KANA_SHOWN])
        QTimer.singleShot(0, self, self._report)

    def _report(self) -> None:
        for trouble in self._library.take_troubles():
            self.trouble.emit(trouble)

    def _watch(self) -> dict[Path, tuple[int, int]]:
        """Watch the files, and their folders, since an editor may put a new file in their place."""
        library, stamps = self._library, {}
        with suppress(OSError):
            library.folder.mkdir(parents=True, exist_ok=True)
        for path in library.paths():
            with suppress(OSError):
                stamps[path] = path.stat().st_mtime_ns, path.stat().st_size
        for path in {library.folder, *stamps, *(each.parent for each in library.paths())}:
            if os.access(path, os.R_OK):
                self._watcher.addPath(str(path.absolute()))
        return stamps

    def _look_again(self) -> None:
        before, self._stamps = self._stamps, self._watch()
        if before != self._stamps:
            self._library.refresh()
            self._apply()
            if self._library.is_in_use():
                self.reloaded.emit()
