"""Reading a user's folder of pictures. Nothing in it is changed."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import filterfalse, islice
from pathlib import Path
from typing import Final, NamedTuple, TypeAlias

from qtcards.decks import builtin, kinds
from qtcards.decks.images import raster, svg
from qtcards.decks.images.twins import Twins
from qtcards.decks.naming import name_table
from qtcards.decks.pictures import (
    MAX_FILES,
    MAX_JPEG_MEGABYTES,
    MAX_MEGABYTES,
    Artwork,
    DeckError,
    Flaw,
    FlawedError,
    Picture,
    PictureSet,
    Progress,
    Skipped,
    quietly,
)
from qtcards.decks.words import flaws
from qtcards.decks.words.names import NUMBERED
from qtcards.storage import photos
from qtcards.words import files as file_words

_HEIC_START: Final = re.compile(rb"(?s)....ftyphe[iv]")
_STRAY: Final = (Flaw.NO_PICTURE, Flaw.LEFT_OUT)
_WORKERS: Final = 2  # each may hold a picture at full size


class InMemory(NamedTuple):
    """A picture that was pasted."""

    name: str
    data: bytes

    @property
    def size(self) -> int:
        """How many bytes it has."""
        return len(self.data)

    def read_bytes(self) -> bytes:
        """Return its content, as a path does."""
        return self.data


class Packed(NamedTuple):
    """A picture in a zip."""

    name: str
    size: int
    read_bytes: Callable[[], bytes]


Source: TypeAlias = Path | InMemory | Packed


class Batch(NamedTuple):
    """Pictures to read, each with its table of names, and the files that were passed over."""

    sources: list[tuple[Source, name_table.NameTable | None]]
    skipped: list[Skipped]

    def add(
        self,
        sources: Iterable[Source],
        table: name_table.NameTable | None,
        doubts: Iterable[Skipped],
    ) -> None:
        """Add the pictures that share a table."""
        self.sources.extend((each, table) for each in sources)
        self.skipped.extend(doubts)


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
        raise DeckError(file_words.cannot_read(path, flaws.too_many_files())) from None


def listing(folder: Path) -> list[Path]:
    """List a folder's files, but not hidden ones. Raises `OSError` or `TooManyFilesError`."""
    with os.scandir(folder) as entries:
        shown = (Path(each.path) for each in entries if not each.name.startswith("."))
        found = list(islice(filterfalse(_is_folder, shown), MAX_FILES + 1))
    if len(found) > MAX_FILES:
        raise TooManyFilesError
    return sorted(found, key=lambda path: (name_table.fold(path.stem), path.name))


def names_file(folder: Path) -> Path:
    """Find the folder's table of names in any letter case, or say where it would be."""
    found = (path for path in listing(folder) if name_table.fold(path.name) == name_table.FILE_NAME)
    return next(found, folder / name_table.FILE_NAME)


def load(folder: Path, progress: Progress = quietly, side: int = raster.SIDE) -> PictureSet:
    """Read every picture. `progress` gets how many of how many, and may raise to stop the work."""
    batch = Batch([], [])
    batch.add(filter(is_picture, listing(folder)), *read_names(names_file(folder)))
    return read_all(batch, progress, side)._replace(folder=str(folder))


def gather(sources: Iterable[Source | Batch], progress: Progress, side: int) -> PictureSet:
    """Read files, whole folders and batches, with the names that lie beside them."""
    batch = Batch([], [])
    tables: dict[Path, name_table.NameTable | None] = {}

    def table_in(folder: Path) -> name_table.NameTable | None:
        if folder not in tables:
            tables[folder] = None
            with suppress(OSError, TooManyFilesError):  # It was not asked for as a whole.
                tables[folder], doubts = read_names(names_file(folder))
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
        elif name_table.fold(each.name) != name_table.FILE_NAME:
            batch.sources.append((each, table_in(each.parent)))
    return read_all(batch, progress, side)


def read_all(batch: Batch, progress: Progress, side: int) -> PictureSet:
    """Read pictures, at most `side` pixels across."""
    kept: dict[Picture, name_table.NameTable | None] = {}
    skipped: list[Skipped] = []
    pool, renderer, twins = ThreadPoolExecutor(_WORKERS), svg.Renderer(), Twins()
    try:
        results = pool.map(lambda each: _read(each[0], renderer, side), batch.sources)
        for done, ((source, table), result) in enumerate(zip(batch.sources, results, strict=True)):
            named = table.of(source.name) if table else {}
            if isinstance(result, Skipped):
                skipped.append(result)
            elif twin := twins.keep(result):
                skipped.append(Skipped(source.name, Flaw.DUPLICATE, twin.file))
                twin.names = {**named, **twin.names}
            else:
                kept[result], result.names = table, named
            progress(done + 1, len(batch.sources))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        renderer.close()
        pool.shutdown()
    # What is wrong with a table comes first, and the files that are no pictures last.
    strays = [each for each in batch.skipped if each.flaw in _STRAY]
    doubts = [each for each in batch.skipped if each.flaw not in _STRAY]
    return PictureSet([*kept], skipped=(*doubts, *skipped, *_without_rows(kept), *strays))


def is_picture(source: Source) -> bool:
    """Tell by its name whether a file is a picture, even one that cannot be read."""
    return bool(kinds.PICTURE.search(source.name))


def read_names(
    path: Path, data: bytes | None = None, beside: Iterable[str] = ()
) -> tuple[name_table.NameTable | None, list[Skipped]]:
    """Return a table of names, if it can be read, and what is wrong with it."""
    try:
        table = name_table.NameTable(path, data, beside)
    except OSError:
        return None, [Skipped(path.name, Flaw.UNREADABLE)]
    except name_table.UnreadableNamesError as error:
        return None, [Skipped(path.name, error.flaw)]
    return table, table.doubts


def _is_folder(path: Path) -> bool:
    with suppress(OSError):  # A link may lead in a circle, or where we may not look.
        return path.is_dir()
    return False


def _without_rows(kept: dict[Picture, name_table.NameTable | None]) -> Iterator[Skipped]:
    """Name the pictures that a table was meant to name, but does not."""
    for table in filter(None, dict.fromkeys(kept.values())):
        own = [each for each, its in kept.items() if its is table and not each.english]
        missed = [each.file for each in own if not (each.names or table.lists(each.file))]
        if table.is_empty or not missed:
            continue
        if not table.has_spare_rows:
            # A table may name only a few, and leave the rest to files that have real names.
            missed = [f for f in missed if re.search(r"\d{3}", f) and not NUMBERED.fullmatch(f)]
        elif len(missed) == len(own) > 1:
            yield Skipped(table.path.name, Flaw.NAMES_UNMATCHED)
            continue
        yield from (Skipped(file, Flaw.NO_ROW, table.path.name) for file in missed)


def _read(source: Source, renderer: svg.Renderer, side: int) -> Picture | Skipped:
    if own := builtin.in_file(source.name):
        return own
    try:
        artwork = _artwork(source, renderer, side)
    except FlawedError as error:
        return Skipped(source.name, error.flaw, error.limit or "")
    except OSError:
        return Skipped(source.name, Flaw.UNREADABLE)
    return Picture(source.name, lambda: artwork)


def _artwork(source: Source, renderer: svg.Renderer, side: int) -> Artwork:
    no_decoder = kinds.HEIC.search(source.name) and not photos.READS_HEIC
    if kinds.UNSUPPORTED.search(source.name) or no_decoder:
        raise FlawedError(Flaw.UNSUPPORTED)
    if not (size := source.stat().st_size if isinstance(source, Path) else source.size):
        raise FlawedError(Flaw.EMPTY)
    limit = MAX_JPEG_MEGABYTES if kinds.JPEG.search(source.name) else MAX_MEGABYTES
    if size > limit * 10**6:
        raise FlawedError(Flaw.TOO_LARGE, limit)
    if source.name.lower().endswith(".svg"):
        return renderer.read(source.read_bytes())
    if isinstance(source, Path):
        return raster.read(source, side)
    if _HEIC_START.match(data := source.read_bytes()):
        raise FlawedError(Flaw.HEIC_IN_ZIP)
    return raster.read(BytesIO(data), side)
