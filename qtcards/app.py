"""Builds the application and its window, and wires them to the stored files."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QLibraryInfo,
    QMessageLogContext,
    QObject,
    QSize,
    QtMsgType,
    QTranslator,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from qtcards.art.cards import icon_svg
from qtcards.storage import files, settings
from qtcards.storage.documents import Document
from qtcards.table.setup import Wish
from qtcards.views import paint
from qtcards.views.window import Window
from qtcards.words import files as file_words
from qtcards.words import translator


class Language(QObject):
    """Keeps our catalog, and that of Qt's own buttons, in the language of the settings."""

    def __init__(self, preferences: settings.Settings) -> None:
        super().__init__()
        self._settings = preferences
        app = QApplication.instance()
        assert app is not None
        self._qt = app.findChild(QTranslator) or QTranslator(app)
        preferences.watch(self._apply, settings.LANGUAGE)
        self._apply()

    def _apply(self) -> None:
        chosen = translator.find_language(self._settings[settings.LANGUAGE])
        language = chosen or translator.system_language()
        QApplication.removeTranslator(self._qt)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt.load(f"qtbase_{language}", folder):
            QApplication.installTranslator(self._qt)
        translator.use(language)


def build_window(wish: Wish = None, **for_this_run: object) -> Window:
    """Make the window. Keywords outrank the settings of those names, unless they are `None`."""
    home = files.home()
    early: list[Callable[[], str]] = []
    window: Window | None = None

    def notify(words: Callable[[], str]) -> None:
        if window:
            window.notices.tell(words())
        else:
            early.append(words)

    def unreadable(path: Path, error: OSError | None) -> None:
        if error:
            notify(lambda: file_words.cannot_read(path, file_words.cause(error)))
        else:
            notify(lambda: file_words.settings_set_aside(path))

    document = Document(home / "settings.json", settings.VERSION, unreadable)
    preferences = settings.Settings(
        document, lambda error: notify(lambda: file_words.cannot_write(document.path, error))
    )
    for key, value in for_this_run.items():
        if value is not None:
            preferences.set(settings.named(key), value, remember=False)
    speaker = Language(preferences)
    window = Window(home, preferences, wish)
    speaker.setParent(window)
    for words in early:
        notify(words)
    return window


def run(wish: Wish, no_display: Callable[[], str], **for_this_run: object) -> None:
    """Show the window until it is closed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Safe at any moment: saves are atomic.
    app = _application(no_display)
    window = build_window(wish, **for_this_run)
    window.show()
    app.exec()


def _application(no_display: Callable[[], str]) -> QApplication:
    def report(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(f"qtcards: {no_display()}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts once this handler returns.
        print(message, file=sys.stderr)

    previous = qInstallMessageHandler(report)
    app = QApplication(["qtcards"])
    app.setApplicationName("QtCards")
    qInstallMessageHandler(previous)
    app.setStyle("Fusion")
    icon = paint.cached("icon", QSize(64, 64), 1, QSvgRenderer(icon_svg().encode()).render)
    app.setWindowIcon(QIcon(icon))
    return app
