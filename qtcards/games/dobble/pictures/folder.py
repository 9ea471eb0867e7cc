"""Reading a user's folder of pictures. Nothing in it is changed."""

import os
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import Final

from qtcards.dobble.pictures import (
    MAX_FILES,
    MAX_MEGABYTES,
    Artwork,
    Flaw,
    FlawedError,
    Picture,
    PictureSet,
    Skipped,
)
from qtcards.games.dobble.pictures import names, raster, svg
from qtcards.storage import photos

_READ: Final = re.compile(r"\.(png|jpe?g|jpe|jfif|mpo|webp|gif|bmp|svg)")
_HEIC: Final = re.compile(r"\.(hei[cf]|hif)")
# Pictures that we cannot read. Any other file is a stray one, and not worth a word.
_UNSUPPORTED: Final = re.compile(
    r"\.(avif|tiff?|jxl|jp2|psd|xcf|ico|tga|svgz|ai|eps|raw|dng|cr[23]|nef|arw)"
)
_WORKERS: Final = 2  # each may hold a picture at full size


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


def load(folder: Path, progress: Callable[[int, int], None] = lambda *_: None) -> PictureSet:
    """Read every picture. `progress` gets how many of how many, and may raise to stop the work."""
    paths = [path for path in listing(folder) if _is_picture(path)]
    table, skipped = _read_names(folder)
    pictures: dict[str, Picture] = {}
    pool, renderer = ThreadPoolExecutor(_WORKERS), svg.Renderer()
    try:
        results = pool.map(lambda path: _read(path, renderer), paths)
        for done, (path, result) in enumerate(zip(paths, results, strict=True), 1):
            if isinstance(result, Flaw):
                skipped.append(Skipped(path.name, result))
            elif twin := pictures.get(result.digest):
                skipped.append(Skipped(path.name, Flaw.DUPLICATE, twin.file))
                twin.names = {**(table.of(path.name) if table else {}), **twin.names}
            else:
                pictures[result.digest] = _picture(path, result, table)
            progress(done, len(paths))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        renderer.close()
        pool.shutdown()
    return PictureSet(list(pictures.values()), str(folder), tuple(skipped))


def _picture(path: Path, artwork: Artwork, table: names.Names | None) -> Picture:
    return Picture(path.name, lambda: artwork, table.of(path.name) if table else {})


def _is_picture(path: Path) -> bool:
    return any(kind.fullmatch(path.suffix.lower()) for kind in (_READ, _HEIC, _UNSUPPORTED))


def _read_names(folder: Path) -> tuple[names.Names | None, list[Skipped]]:
    path = names_file(folder)
    try:
        table = names.Names(path)
    except (OSError, names.UnreadableNamesError):
        return None, [Skipped(path.name, Flaw.BAD_NAMES)]
    return table, [Skipped(path.name, flaw) for flaw in table.doubts]


def _read(path: Path, renderer: svg.Renderer) -> Artwork | Flaw:
    suffix = path.suffix.lower()
    try:
        if _UNSUPPORTED.fullmatch(suffix) or (_HEIC.fullmatch(suffix) and not photos.READS_HEIC):
            return Flaw.UNSUPPORTED
        if not (size := path.stat().st_size):
            return Flaw.EMPTY
        if size > MAX_MEGABYTES * 10**6:
            return Flaw.TOO_LARGE
        return renderer.read(path.read_bytes()) if suffix == ".svg" else raster.read(path)
    except FlawedError as error:
        return error.flaw
    except OSError:
        return Flaw.UNREADABLE
