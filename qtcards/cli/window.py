"""`qtcards` with no command: the window."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from qtcards import hitotsu
from qtcards.cli import options
from qtcards.cli.arguments import Arguments, no_more_words
from qtcards.cli.console import Failure, UsageError
from qtcards.games.hitotsu.cli import play as games
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.table.setup import Deal, StartRequest
from qtcards.words import files
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr


def open_window(args: Arguments) -> None:
    """Open the window on a file, a new deal or the last game."""
    deal = Deal(
        args[options.SEED],
        args[options.PLAYERS],
        args[options.RULES],
        args[options.SIZE],
        args[options.COMPUTERS],
    )
    if args.words:
        show(_named_game(args.words), args)
    else:
        deal.game()  # A set-up that cannot work is refused before the window opens.
        show(deal if any(deal) else None, args)


def show(request: StartRequest, args: Arguments) -> None:
    """Run the window until it is closed."""
    require_display()
    with needing_qt():
        from qtcards import app

    app.run(
        request,
        _no_display,
        args.library,
        language=args[options.LANG],
        pace=args[options.PACE],
        speech=args[options.SPEECH],
        switches=args[options.SWITCH],
    )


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


def require_display() -> None:
    """Fail in words where Qt would abort."""
    ways = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, ways)):
        raise Failure(_no_display())


def _no_display() -> str:
    # i18n: Command line. The last words are commands, and stay as they are.
    return tr(
        "There is no display to open the window on. These commands need none: qtcards deal, "
        "qtcards play, qtcards check, qtcards simulate, qtcards serve, qtcards catalog, qtcards "
        "dobble deck, qtcards dobble print."
    )


def _named_game(words: list[str]) -> hitotsu.Game:
    if not os.path.lexists(words[0]):
        # i18n: Command line.
        raise UsageError(tr("“{word}” is neither a command nor a file.", word=plain(words[0], 200)))
    no_more_words(words[1:])
    try:
        return games.read_file(words[0])
    except hitotsu.InvalidSave as error:
        raise Failure(files.cannot_read(Path(words[0]), explain(error))) from None
