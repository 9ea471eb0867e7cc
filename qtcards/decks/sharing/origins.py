"""Where a stored table's pictures are from. It keeps no copy, so it can send only what is there."""

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Final

import msgspec
from PIL import Image, ImageChops, ImageStat

from qtcards.decks import builtin
from qtcards.decks.library import changes
from qtcards.decks.library.store import Store
from qtcards.decks.pictures import Artwork, DeckError, Picture, PictureSet
from qtcards.decks.reading import folder, fresh
from qtcards.decks.settings import PICTURE_FOLDER
from qtcards.decks.sharing import leaving
from qtcards.decks.sharing.leaving import Outgoing
from qtcards.decks.words import decks
from qtcards.net.protocol.attachments import Withdrawn
from qtcards.storage import profiles, settings
from qtcards.storage.documents import Document

_GLANCE: Final = 16  # pixels across the copies that are compared
_NOISE: Final = 8  # of 255: the most by which sending a picture changes its copy, on average


class Origin(msgspec.Struct, frozen=True):
    """A folder's `files` in a table's order. Paths within the data folder are relative to that."""

    folder: str
    files: list[str]
    profile: str | None = None  # whose ticks count; `None` for everyone's

    def is_gone(self, home: Path) -> bool:
        """Tell whether a deck has lost one of them. A folder of the user's own may come back."""
        if (place := home / self.folder).parent != _store(home).folder:
            return False
        try:
            changes.settle(place)
            for file in self.files:
                (place / file).stat()
        except OSError as error:
            return isinstance(error, FileNotFoundError)
        return False


def of(outgoing: Outgoing) -> Origin | None:
    """Say where some pictures are from, unless they are built in."""
    _, _, found, home, profile = outgoing
    if not found.folder:
        return None
    files = [each.file for each in found.pictures]
    whose = _within(home, profile) if profile else None
    return Origin(_within(home, Path(found.folder)), files, whose)


def recall(origin: Origin, home: Path) -> Outgoing:
    """Find the pictures again. They are read when one is first needed. Raises `Withdrawn`."""
    place = home / origin.folder
    try:
        changes.settle(place)
        stamps, (table, _) = fresh.stamps(place), folder.read_names(folder.names_file(place))
    except (OSError, folder.TooManyFilesError):
        table = None
    if table is None:  # Without their names they would go by their files'.
        raise _withdrawn(origin, home)

    @cache
    def read() -> dict[str, Picture]:
        return {each.file: each for each in fresh.read(place, origin.files)}

    def artwork(file: str) -> Artwork:
        if file not in read():
            raise _withdrawn(origin, home)
        return read()[file].artwork()

    pictures = (builtin.in_file(it) or Picture(it, partial(artwork, it)) for it in origin.files)
    found = PictureSet(fresh.stamped(pictures, stamps), str(place))
    profile = None if origin.profile is None else home / origin.profile
    return renewed(Outgoing("", (), found, home, profile))


def renewed(before: Outgoing) -> Outgoing:
    """Ask again what may leave. Raises `Withdrawn` unless all of the pictures still may."""
    if (origin := of(before)) is None:
        return before
    with suppress(DeckError):
        now = leaving.what_may_leave(before.sources, before.home, before.profile)
        if len(now.pictures) == len(origin.files):
            return now
    raise _withdrawn(origin, before.home)


def trace(copies: Sequence[Picture], home: Path) -> Origin | None:
    """Find the deck or the remembered folder that has these pictures, by how they look."""
    wanted = [each.english or _glance(each) for each in copies]
    for place in _known_places(home):
        with suppress(OSError, folder.TooManyFilesError):
            there = {
                each.file: each.english or _glance(each) for each in folder.load(place).pictures
            }
            files = [file for look in wanted if (file := _take_nearest(look, there))]
            if len(files) == len(wanted):
                return Origin(_within(home, place), files)
    return None


def _known_places(home: Path) -> Iterator[Path]:
    yield from _store(home).folders()
    for profile in profiles.folders(home):
        with suppress(OSError, ValueError):
            stored = Document(profile / "settings.json", settings.VERSION, _ignore).peek()
            if path := stored.get(PICTURE_FOLDER.key):
                yield Path(str(path))


def _glance(picture: Picture) -> Image.Image:
    image = Image.open(io.BytesIO(picture.artwork().data)).convert("RGBA")
    card = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return card.convert("RGB").resize((_GLANCE, _GLANCE), Image.Resampling.BILINEAR)


def _take_nearest(look: Image.Image | str, there: dict[str, Image.Image | str]) -> str:
    def distance(file: str) -> float:
        if isinstance(other := there[file], str) or isinstance(look, str):
            return 0 if look == other else 255
        return max(ImageStat.Stat(ImageChops.difference(look, other)).mean)

    if not there or distance(file := min(there, key=distance)) > _NOISE:
        return ""
    del there[file]
    return file


def _withdrawn(origin: Origin, home: Path) -> Withdrawn:
    return Withdrawn(decks.game_ended() if origin.is_gone(home) else "")


def _within(home: Path, path: Path) -> str:
    home, path = home.resolve(), path.resolve()
    return path.relative_to(home).as_posix() if path.is_relative_to(home) else str(path)


def _store(home: Path) -> Store:
    return Store(home, _ignore)


def _ignore(_path: Path, _error: OSError | None) -> None:
    """Nothing here sets a file aside."""
