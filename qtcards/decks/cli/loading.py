"""The pictures that a command may list, print or send."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from qtcards.cli import console, window
from qtcards.cli.arguments import Arguments
from qtcards.decks import builtin
from qtcards.decks.cli.picture_options import IMAGES, SET
from qtcards.decks.library import changes
from qtcards.decks.library.store import Store
from qtcards.decks.pictures import DeckError, PictureSet
from qtcards.decks.reading import deck_file, folder, fresh
from qtcards.decks.sharing import leaving
from qtcards.decks.words import decks, flaws
from qtcards.storage import files
from qtcards.words import files as file_words
from qtcards.words.phrasing import sentences


def check(path: Path) -> None:
    """Refuse a file or a folder that will not open, before the window does. Raises `Failure`."""
    with _failing(), folder.explaining(path):
        if path.is_file():
            deck_file.open_zip(path)
        else:
            os.scandir(path).close()


def asked_for(args: Arguments, needed: int, too_few: Callable[[int], str]) -> leaving.Outgoing:
    """Load the pictures, and keep those that may leave.

    Raises `Failure` if they are fewer than `needed`, in the words that `too_few` has for a count.
    """
    with _failing():
        found = _read(path) if (path := args[IMAGES]) else builtin.load(args[SET] or "all")
        outgoing = leaving.what_may_leave(found, files.home())
    if (count := len(outgoing.pictures)) < needed:
        ticked = decks.ticked(count) if count < len(found.pictures) else ""
        raise console.Failure(sentences(ticked, too_few(count)))
    return outgoing


def _read(path: Path) -> PictureSet:
    window.start_qt_without_window()
    with folder.explaining(path), console.progress() as progress:
        if path.is_file():
            unpacked = deck_file.open_zip(path)
            # The window would open this deck for the file, and it may have fewer ticks.
            if deck := Store(files.home(), _warn).opened_from(unpacked.digest):
                return deck.load(progress)
            found = unpacked.load(progress)
        else:
            changes.settle(path)
            found = fresh.load(path, progress)
    for skipped in found.skipped:
        console.warn(flaws.skipped_file(skipped))
    return found


@contextmanager
def _failing() -> Iterator[None]:
    try:
        yield
    except DeckError as error:
        raise console.Failure(str(error)) from None


def _warn(path: Path, error: OSError | None) -> None:
    console.warn(file_words.unreadable(path, error, flaws.set_aside))
