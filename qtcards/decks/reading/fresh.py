"""Bringing pictures that were read earlier up to date, since another window may change them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from qtcards.decks.images import raster
from qtcards.decks.pictures import Artwork, Flaw, Picture, PictureSet, Progress, quietly
from qtcards.decks.reading import folder
from qtcards.decks.recordings import stored

Stamp: TypeAlias = tuple[int, int, int]  # differs once a file has been replaced


@dataclass(frozen=True)
class _AsRead:
    """A picture's artwork, and the stamp that its file had just before it was read."""

    artwork: Callable[[], Artwork]
    stamp: Stamp | None

    def __call__(self) -> Artwork:
        return self.artwork()


def stamps(place: Path) -> dict[str, Stamp]:
    """Note how each picture's file stands. Raises `OSError` or `TooManyFilesError`."""
    found = {}
    for path in filter(folder.is_picture, folder.entries(place)):
        with suppress(OSError):
            status = Path(path).stat()  # On Windows, the entry's own has no `st_ino`.
            found[path.name] = status.st_ino, status.st_mtime_ns, status.st_size
    return found


def stamped(pictures: Iterable[Picture], known: Mapping[str, Stamp]) -> list[Picture]:
    """Return pictures that know which version of their files they show."""
    return [replace(each, artwork=_AsRead(each.artwork, known.get(each.file))) for each in pictures]


def load(place: Path, progress: Progress = quietly) -> PictureSet:
    """Read a folder, so that `as_stored` can tell later which of its files have changed."""
    known, found = stamps(place), folder.load(place, progress)
    return found._replace(pictures=stamped(found.pictures, known))


def as_stored(found: PictureSet) -> PictureSet:
    """Return those of a folder's pictures that it still has, as they now look, sound and are named.

    One that has not changed is the same object. Raises `OSError` or `TooManyFilesError`.
    """
    place = Path(found.folder)
    now = stamps(place)
    table, _ = folder.names_in(place)
    pictures, twins = [], defaultdict(list)
    for file, flaw, kept in found.skipped:
        if flaw is Flaw.DUPLICATE:
            twins[kept].append(file)
    for picture in _current(place, found.pictures, now):
        named = dict(picture.names)
        if table:
            rows = map(table.of, [*reversed(twins[picture.file]), picture.file])
            named = {language: name for row in rows for language, name in row.items()}
        recording = b""
        with suppress(OSError, ValueError):  # It is named when the deck is next loaded.
            recording = stored.read(place / picture.file)
        same = (named, recording) == (picture.names, picture.recording)
        pictures.append(picture if same else replace(picture, names=named, recording=recording))
    return found._replace(pictures=pictures)


def read(place: Path, files: Iterable[str]) -> list[Picture]:
    """Read some files of a folder. Those that cannot be read are left out."""
    return folder.gather([place / file for file in files], quietly, raster.SIDE).pictures


def _current(place: Path, pictures: list[Picture], now: Mapping[str, Stamp]) -> Iterator[Picture]:
    for each in pictures:
        if each.file not in now:
            continue
        if isinstance(each.artwork, _AsRead) and each.artwork.stamp != now[each.file]:
            yield from stamped(read(place, [each.file]), now)
        else:
            yield each
