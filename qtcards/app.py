"""Builds the application and its window, and wires them to the stored files."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QMessageLogContext,
    QSize,
    Qt,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QMessageBox

from qtcards.art.marks import icon_svg
from qtcards.bundled import APP_ID
from qtcards.catalogs.library import CatalogLibrary
from qtcards.controllers.ahead import load_ahead
from qtcards.controllers.window import Window
from qtcards.storage import files, settings
from qtcards.storage.profiles import Profiles
from qtcards.table import people
from qtcards.views import paint
from qtcards.views.error_hook import ErrorHook
from qtcards.views.language import Language
from qtcards.words import files as file_words
from qtcards.words import players
from qtcards.words import profiles as profile_words
from qtcards.words.translator import tr


def build_window(
    request: object = None,
    library: CatalogLibrary | None = None,
    home: Path | None = None,
    profile: str | None = None,
    **for_this_run: object,
) -> Window:
    """Make the window. Keywords outrank the settings of those names, unless they are `None`.

    Raises `ProfileError` if there is no such `profile`, and it cannot be made.
    """
    early: list[Callable[[], str]] = []
    window: Window | None = None

    def notify(words: Callable[[], str]) -> None:
        if window:
            window.notices.tell(words())
        else:
            early.append(words)

    def unreadable(path: Path, error: OSError | None) -> None:
        is_settings = path.name.startswith("settings")
        set_aside = file_words.settings_set_aside if is_settings else profile_words.set_aside
        notify(lambda: file_words.unreadable(path, error, set_aside))

    def unsaved(path: Path, error: OSError) -> None:
        notify(lambda: file_words.cannot_write(path, error))

    profiles = Profiles(home or files.home(), players.person_name, unreadable, unsaved)
    if profile is not None:
        people.open_named(profiles, profile)
    preferences = profiles.settings_of(profiles.current)
    for key, value in for_this_run.items():
        if value is not None:
            preferences.set(settings.named(key), value, remember=False)
    if library is None:
        (library := CatalogLibrary()).refresh()
    language = Language(preferences, library)
    window = Window(profiles, preferences, language, request, knows_player=profile is not None)
    for words in early:
        notify(words)
    return window


def open_window(
    request: object,
    no_display: Callable[[], str],
    library: CatalogLibrary,
    profile: str | None = None,
    **for_this_run: object,
) -> Window:
    """Start Qt, and show the window."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Safe at any moment: saves are atomic.
    _start_on_display(no_display)
    window = build_window(request, library, None, profile, **for_this_run)
    ErrorHook(window, window.notices.tell)
    window.show()
    if window.profiles.is_first_start:
        window.offer_voice()
    gc.freeze()  # Nearly all of it lasts as long as the program, so no collection need see it.
    return window


def run(window: Window) -> None:
    """Work until the window is closed. What its first frame did without is loaded after that."""
    window.first_painted.connect(partial(load_ahead, window))
    QApplication.exec()


def show_failure(message: str) -> None:
    """Say why the window cannot open, where there is no console to say it on."""
    if QApplication.instance() is None:
        application()
    box = QMessageBox(QMessageBox.Icon.Warning, "QtCards", message)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.addButton(tr("Close"), QMessageBox.ButtonRole.RejectRole)
    box.exec()


def application() -> QApplication:
    """Start Qt."""
    app = QApplication(["qtcards"])
    app.setApplicationName("QtCards")
    app.setDesktopFileName(APP_ID)
    app.setStyle("Fusion")
    icon = paint.cached("icon", QSize(64, 64), 1, QSvgRenderer(icon_svg().encode()).render)
    app.setWindowIcon(QIcon(icon))
    return app


def _start_on_display(no_display: Callable[[], str]) -> None:
    def report(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(f"qtcards: {no_display()}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts once this handler returns.
        print(message, file=sys.stderr)

    previous = qInstallMessageHandler(report)
    application()
    qInstallMessageHandler(previous)
