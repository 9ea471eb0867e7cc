"""Reading a user's folder of pictures. Nothing in it is changed."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import filterfalse, islice
from pathlib import Path

from qtcards.decks import kinds
from qtcards.decks.images import raster
from qtcards.decks.kinds import fold
from qtcards.decks.limits import MAX_FILES
from qtcards.decks.naming import name_table
from qtcards.decks.pictures import (
    DeckError,
    PictureSet,
    Progress,
    SkippedFile,
    quietly,
)
from qtcards.decks.reading.batches import Batch, Source, read_all
from qtcards.words import files as file_words
from qtcards.words.translator import trn


class TooManyFilesError(ValueError):
    """A folder has more than `MAX_FILES`."""


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turn what keeps a folder from being read into a `DeckError` that names it."""
    try:
        yield
    except OSError as error:
        raise DeckError(file_words.cannot_read(path, file_words.folder_cause(error))) from None
    except TooManyFilesError:
        # i18n: Follows "… cannot be read." {n} is 5000.
        why = trn(
            "The folder has more than {n} file.", "The folder has more than {n} files.", MAX_FILES
        )
        raise DeckError(file_words.cannot_read(path, why)) from None


def listing(folder: Path) -> list[Path]:
    """List a folder's files, but not hidden ones. Raises `OSError` or `TooManyFilesError`."""
    return sorted(
        (Path(each) for each in entries(folder)), key=lambda path: (fold(path.stem), path.name)
    )


def entries(folder: Path) -> list[os.DirEntry[str]]:
    """List the same in any order, which is much quicker."""
    with os.scandir(folder) as everything:
        shown = (each for each in everything if not each.name.startswith("."))
        found = list(islice(filterfalse(_is_folder, shown), MAX_FILES + 1))
    if len(found) > MAX_FILES:
        raise TooManyFilesError
    return found


def names_file(folder: Path) -> Path:
    """Find the folder's table of names in any letter case, or say where it would be."""
    found = (each.name for each in entries(folder) if fold(each.name) == name_table.FILE_NAME)
    return folder / min(found, default=name_table.FILE_NAME)


def names_in(folder: Path) -> tuple[name_table.NameTable | None, list[SkippedFile]]:
    """Return its table of names, if that can be read, and what is wrong with it."""
    return name_table.read(names_file(folder))


def load(folder: Path, progress: Progress = quietly, side: int = raster.SIDE) -> PictureSet:
    """Read every picture. `progress` gets how many of how many, and may raise to stop the work."""
    batch = Batch([], [])
    batch.add(filter(is_picture, listing(folder)), *names_in(folder))
    return read_all(batch, progress, side)._replace(folder=str(folder))


def gather(sources: Iterable[Source | Batch], progress: Progress, side: int) -> PictureSet:
    """Read files, whole folders and batches, with the names that lie beside them."""
    batch = Batch([], [])
    tables: dict[Path, name_table.NameTable | None] = {}

    def table_in(folder: Path) -> name_table.NameTable | None:
        if folder not in tables:
            tables[folder] = None
            with suppress(OSError, TooManyFilesError):  # It was not asked for as a whole.
                tables[folder], doubts = names_in(folder)
                batch.skipped.extend(doubts)
        return tables[folder]

    for each in sources:
        if isinstance(each, Batch):
            batch.sources.extend(each.sources)
            batch.skipped.extend(each.skipped)
        elif not isinstance(each, Path):
            batch.sources.append((each, None))
        elif _is_folder(each):
            batch.add(filter(is_picture, listing(each)), table_in(each), ())
        elif fold(each.name) != name_table.FILE_NAME:
            batch.sources.append((each, table_in(each.parent)))
    return read_all(batch, progress, side)


def is_picture(source: Source | os.DirEntry[str]) -> bool:
    """Tell by its name whether a file is a picture, even one that cannot be read."""
    return bool(kinds.PICTURE.search(source.name))


def _is_folder(path: Path | os.DirEntry[str]) -> bool:
    with suppress(OSError):  # A link may lead in a circle, or where we may not look.
        return path.is_dir()
    return False
