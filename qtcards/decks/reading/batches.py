"""Reading many pictures at once, wherever they come from."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final, NamedTuple, TypeAlias

from qtcards.decks import builtin, kinds
from qtcards.decks.images import raster, svg
from qtcards.decks.images.twins import Twins
from qtcards.decks.kinds import NUMBERED
from qtcards.decks.limits import MAX_JPEG_MEGABYTES, MAX_MEGABYTES
from qtcards.decks.naming import name_table
from qtcards.decks.pictures import (
    Artwork,
    Flaw,
    FlawedError,
    Picture,
    PictureSet,
    Progress,
    SkippedFile,
)
from qtcards.decks.recordings import stored
from qtcards.storage import audio, photos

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
    """A file in a zip. A picture of a deck may have its `recording` there too."""

    name: str
    size: int
    read_bytes: Callable[[], bytes]
    recording: "Packed | None" = None


Source: TypeAlias = Path | InMemory | Packed


class Batch(NamedTuple):
    """Pictures to read, each with its table of names, and the files that were passed over."""

    sources: list[tuple[Source, name_table.NameTable | None]]
    skipped: list[SkippedFile]

    def add(
        self,
        sources: Iterable[Source],
        table: name_table.NameTable | None,
        doubts: Iterable[SkippedFile],
    ) -> None:
        """Add the pictures that share a table."""
        self.sources.extend((each, table) for each in sources)
        self.skipped.extend(doubts)


def read_all(batch: Batch, progress: Progress, side: int) -> PictureSet:
    """Read pictures, at most `side` pixels across."""
    kept: dict[Picture, name_table.NameTable | None] = {}
    skipped: list[SkippedFile] = []
    pool, renderer, twins = ThreadPoolExecutor(_WORKERS), svg.Renderer(), Twins()
    try:
        results = pool.map(lambda each: _read(each[0], renderer, side), batch.sources)
        for done, ((source, table), result) in enumerate(zip(batch.sources, results, strict=True)):
            named = table.of(source.name) if table else {}
            if isinstance(result, SkippedFile):
                skipped.append(result)
            elif twin := twins.keep(result):
                skipped.append(SkippedFile(source.name, Flaw.DUPLICATE, twin.file))
                twin.names = {**named, **twin.names}
            else:
                kept[result], result.names = table, named
                skipped.extend(_add_recording(result, source))
            progress(done + 1, len(batch.sources))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        renderer.close()
        pool.shutdown()
    # What is wrong with a table comes first, and the files that are no pictures last.
    strays = [each for each in batch.skipped if each.flaw in _STRAY]
    doubts = [each for each in batch.skipped if each.flaw not in _STRAY]
    return PictureSet([*kept], skipped=(*doubts, *skipped, *_without_rows(kept), *strays))


def _without_rows(kept: dict[Picture, name_table.NameTable | None]) -> Iterator[SkippedFile]:
    """Name the pictures that a table was meant to name, but does not."""
    for table in filter(None, dict.fromkeys(kept.values())):
        own = [each for each, its in kept.items() if its is table and not each.is_built_in]
        missed = [each.file for each in own if not (each.names or table.lists(each.file))]
        if table.is_empty or not missed:
            continue
        if not table.has_spare_rows:
            # A table may name only a few, and leave the rest to files that have real names.
            missed = [f for f in missed if re.search(r"\d{3}", f) and not NUMBERED.fullmatch(f)]
        elif len(missed) == len(own) > 1:
            yield SkippedFile(table.path.name, Flaw.NAMES_UNMATCHED)
            continue
        yield from (SkippedFile(file, Flaw.NO_ROW, table.path.name) for file in missed)


def _add_recording(picture: Picture, source: Source) -> list[SkippedFile]:
    """Give a picture its recording. If that cannot be read, name it."""
    try:
        if isinstance(source, Path):
            picture.recording = stored.read(source)
        elif isinstance(source, Packed) and (packed := source.recording):
            if packed.size > stored.MAX_FILE_BYTES:
                raise ValueError(packed.size)
            picture.recording = stored.checked(audio.from_wav(packed.read_bytes()))
    except (OSError, ValueError):
        return [SkippedFile(stored.path_for(Path(source.name)).name, Flaw.BAD_RECORDING)]
    return []


def _read(source: Source, renderer: svg.Renderer, side: int) -> Picture | SkippedFile:
    if own := builtin.in_file(source.name):
        return own
    try:
        artwork = _artwork(source, renderer, side)
    except FlawedError as error:
        return SkippedFile(source.name, error.flaw, error.limit or "")
    except OSError:
        return SkippedFile(source.name, Flaw.UNREADABLE)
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
    return raster.read(io.BytesIO(data), side)
