"""Starting Qt for a command, with or without the window."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial

from qtcards.cli import options
from qtcards.cli.arguments import Arguments
from qtcards.cli.console import Failure
from qtcards.cli.starting import not_collecting, unhook_imports
from qtcards.table.people import ProfileError
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr


def show(request: object, args: Arguments) -> None:
    """Run the window until it is closed."""
    require_display(args)
    with not_collecting():
        with needing_qt():
            import PySide6.QtCore  # noqa: F401

            unhook_imports()
            from qtcards import app

        try:
            window = app.open_window(
                request,
                partial(_no_display, args),
                args.library,
                args[options.PROFILE],
                language=args[options.LANG],
                pace=args[options.PACE],
                speech=args[options.SPEECH],
                kana="on" if args[options.KANA] else None,
                switches=args[options.SWITCH],
                dwell_ms=args[options.DWELL],
            )
        except ProfileError as error:
            raise Failure(str(error)) from None
    app.run(window)


def show_failure(message: str) -> None:
    """Say in a dialog what went wrong, where there is no console to say it on."""
    from qtcards import app

    app.show_failure(message)


@contextmanager
def needing_qt() -> Iterator[None]:
    """Fail in words if Qt cannot be imported."""
    try:
        yield
    except ImportError as error:
        # i18n: Command line. {message} is the system's own, and names what is missing.
        raise Failure(tr("A library that Qt needs is missing: {message}", message=error)) from None


def do_without_display() -> None:
    """Let Qt draw with no display. Only Linux needs that; on Windows it would have no fonts."""
    if sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"


@cache
def start_qt_without_window() -> object:
    """Start enough of Qt to draw SVG and text."""
    with needing_qt():
        from PySide6.QtCore import QLoggingCategory
        from PySide6.QtGui import QGuiApplication

    # We say ourselves what is wrong with a picture, a voice or the sound.
    QLoggingCategory.setFilterRules("qt.svg*=false\nqt.speech*=false\nqt.multimedia*=false")
    do_without_display()
    return QGuiApplication.instance() or QGuiApplication(["qtcards"])


def require_display(args: Arguments) -> None:
    """Fail in words where Qt would abort."""
    ways = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, ways)):
        raise Failure(_no_display(args))


def _no_display(args: Arguments) -> str:
    names = (f"qtcards {each.name}" for each in args.commands() if not each.has_window)
    # i18n: Command line. {commands} is a list, such as "qtcards deal, qtcards play".
    return tr(
        "There is no display to open the window on. These commands need none: {commands}.",
        commands=commas(names),
    )
