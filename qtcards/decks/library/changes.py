"""Changing several files of a deck at once, so that the change is whole or absent.

It is written into a draft folder, and one rename makes it count. Whoever comes to the deck next
moves the files into place, if a kill kept its maker from doing so.
"""

import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from filelock import FileLock

from qtcards.storage import files

_PATIENCE: Final = 30  # seconds, in which another window can write the largest deck
_DECIDED: Final = ".change"
_NEW: Final = "new"
_GONE: Final = "gone"  # has an empty file for each that is to be deleted


def lock(library: Path, seconds: float = _PATIENCE) -> FileLock:
    """Return what a thread or a running copy holds while it writes to any deck."""
    return FileLock(library / ".lock", timeout=seconds)


@contextmanager
def draft_in(library: Path) -> Iterator[Path]:
    """Yield an unused path that is no deck, and delete whatever is left there. Needs the lock."""
    path = library / f".draft-{secrets.token_hex(4)}"
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


def remove_drafts(library: Path) -> None:
    """Delete the drafts that kills have left. Needs the lock."""
    for path in library.glob(".draft-*"):
        shutil.rmtree(path, ignore_errors=True)


@contextmanager
def changing(deck: Path, gone: Iterable[Path] = ()) -> Iterator[Path]:
    """Yield a folder for the new files, and then make the change. Needs the lock."""
    with draft_in(deck.parent) as draft:
        (draft / _NEW).mkdir(parents=True)
        for path in gone:
            (mark := draft / _GONE / path.relative_to(deck)).parent.mkdir(
                parents=True, exist_ok=True
            )
            mark.touch()
        yield draft / _NEW
        rename(draft, deck / _DECIDED)
    with suppress(OSError):  # The change counts, and the next reader finishes it or says why not.
        finish(deck)


def finish(deck: Path) -> None:
    """Complete a change that counts, if there is one. Needs the lock.

    Those who read meanwhile never find a picture without its name and its tick.
    """
    if not (change := deck / _DECIDED).exists():
        return
    for path in _files_in(change / _GONE):
        files.remove(deck / path)
    for path in sorted(_files_in(change / _NEW), key=lambda it: it.suffix not in (".json", ".csv")):
        (deck / path).parent.mkdir(exist_ok=True)
        files.move(change / _NEW / path, deck / path)
    shutil.rmtree(change)


def settle(deck: Path) -> None:
    """Make a deck fit to be read. Takes the lock only if a change is unfinished."""
    if (deck / _DECIDED).exists():
        with lock(deck.parent):
            finish(deck)


def rename(folder: Path, target: Path) -> Path:
    """Rename a folder. Windows refuses while a virus scanner has any of its files open."""
    inside = folder / next(iter(_files_in(folder)), "")
    return files.when_free(inside, lambda: folder.rename(target))


def _files_in(folder: Path) -> list[Path]:
    return [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
