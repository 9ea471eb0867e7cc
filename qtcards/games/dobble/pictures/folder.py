"""Reading a user's folder of pictures. Nothing in it is changed."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePath
from typing import Final, NamedTuple, TypeAlias

from qtcards.dobble.pictures import (
    MAX_FILES,
    MAX_MEGABYTES,
    Flaw,
    FlawedError,
    Picture,
    PictureSet,
    Skipped,
)
from qtcards.games.dobble.pictures import builtin, names, raster, svg
from qtcards.storage import photos

_READ: Final = re.compile(r"\.(png|jpe?g|jpe|jfif|mpo|webp|gif|bmp|svg)")
_HEIC: Final = re.compile(r"\.(hei[cf]|hif)")
# Pictures that we cannot read. Any other file is a stray one, and not worth a word.
_UNSUPPORTED: Final = re.compile(
    r"\.(avif|tiff?|jxl|jp2|psd|xcf|ico|tga|svgz|ai|eps|raw|dng|cr[23]|nef|arw)"
)
PATTERNS: Final = "*.png *.jpg *.jpeg *.jfif *.mpo *.heic *.heif *.webp *.gif *.bmp *.svg"
_WORKERS: Final = 2  # each may hold a picture at full size


class InMemory(NamedTuple):
    """A picture that was pasted, or unpacked from a deck file."""

    name: str
    data: bytes

    def read_bytes(self) -> bytes:
        """Return its content, as a path does."""
        return self.data


Source: TypeAlias = Path | InMemory
Progress: TypeAlias = Callable[[int, int], None]


class TooManyFilesError(ValueError):
    """A folder has more than `MAX_FILES`."""


def listing(folder: Path) -> list[Path]:
    """List a folder's files, but not hidden ones. Raises `OSError` or `TooManyFilesError`."""
    with os.scandir(folder) as entries:
        shown = (Path(e.path) for e in entries if not e.name.startswith(".") and not e.is_dir())
        found = list(islice(shown, MAX_FILES + 1))
    if len(found) > MAX_FILES:
        raise TooManyFilesError
    return sorted(found, key=lambda path: (names.fold(path.stem), path.name))


def names_file(folder: Path) -> Path:
    """Find the folder's table of names in any letter case, or say where it would be."""
    found = (path for path in listing(folder) if names.fold(path.name) == names.FILE_NAME)
    return next(found, folder / names.FILE_NAME)


def load(folder: Path, progress: Progress = lambda *_: None, side: int = raster.SIDE) -> PictureSet:
    """Read every picture. `progress` gets how many of how many, and may raise to stop the work."""
    table, doubts = read_names(names_file(folder))
    paths = filter(is_picture, listing(folder))
    found = read_all([(path, table) for path in paths], progress, side)
    return PictureSet(found.pictures, str(folder), (*doubts, *found.skipped))


def gather(sources: Iterable[Source], progress: Progress, side: int) -> PictureSet:
    """Read files and whole folders, with the names that lie beside them."""
    chosen: list[Source] = []
    for each in sources:
        if isinstance(each, Path) and each.is_dir():
            chosen += filter(is_picture, listing(each))
        elif names.fold(each.name) != names.FILE_NAME:
            chosen.append(each)
    tables: dict[Path | None, names.Names | None] = {}
    skipped: list[Skipped] = []
    for parent in {each.parent for each in chosen if isinstance(each, Path)}:
        with suppress(OSError, TooManyFilesError):  # Such a folder was not asked for as a whole.
            tables[parent], doubts = read_names(names_file(parent))
            skipped += doubts
    named = [(each, tables.get(getattr(each, "parent", None))) for each in chosen]
    found = read_all(named, progress, side)
    return found._replace(skipped=(*skipped, *found.skipped))


def read_all(
    sources: Sequence[tuple[Source, names.Names | None]], progress: Progress, side: int
) -> PictureSet:
    """Read pictures, each with its table of names, at most `side` pixels across."""
    pictures: dict[str, Picture] = {}
    skipped: list[Skipped] = []
    pool, renderer = ThreadPoolExecutor(_WORKERS), svg.Renderer()
    try:
        results = pool.map(lambda each: _read(each[0], renderer, side), sources)
        for done, ((source, table), result) in enumerate(zip(sources, results, strict=True), 1):
            named = table.of(source.name) if table else {}
            if isinstance(result, Flaw):
                skipped.append(Skipped(source.name, result))
            elif twin := pictures.get(key := result.english or result.artwork().digest):
                skipped.append(Skipped(source.name, Flaw.DUPLICATE, twin.file))
                twin.names = {**named, **twin.names}
            else:
                pictures[key], result.names = result, named
            progress(done, len(sources))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        renderer.close()
        pool.shutdown()
    return PictureSet(list(pictures.values()), skipped=tuple(skipped))


def is_picture(source: Source) -> bool:
    """Tell by its name whether a file is a picture, even one that cannot be read."""
    suffix = PurePath(source.name).suffix.lower()
    return any(kind.fullmatch(suffix) for kind in (_READ, _HEIC, _UNSUPPORTED))


def read_names(path: Path, data: bytes | None = None) -> tuple[names.Names | None, list[Skipped]]:
    """Return a table of names, if it can be read, and what is wrong with it."""
    try:
        table = names.Names(path, data)
    except (OSError, names.UnreadableNamesError):
        return None, [Skipped(path.name, Flaw.BAD_NAMES)]
    return table, [Skipped(path.name, flaw) for flaw in table.doubts]


def _read(source: Source, renderer: svg.Renderer, side: int) -> Picture | Flaw:
    if own := builtin.in_file(source.name):
        return own
    suffix = PurePath(source.name).suffix.lower()
    try:
        if _UNSUPPORTED.fullmatch(suffix) or (_HEIC.fullmatch(suffix) and not photos.READS_HEIC):
            return Flaw.UNSUPPORTED
        if not (size := source.stat().st_size if isinstance(source, Path) else len(source.data)):
            return Flaw.EMPTY
        if size > MAX_MEGABYTES * 10**6:
            return Flaw.TOO_LARGE
        if suffix == ".svg":
            artwork = renderer.read(source.read_bytes())
        else:
            artwork = raster.read(
                source if isinstance(source, Path) else BytesIO(source.data), side
            )
    except FlawedError as error:
        return error.flaw
    except OSError:
        return Flaw.UNREADABLE
    return Picture(source.name, lambda: artwork)
