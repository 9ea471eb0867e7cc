"""Finding where the copies that version 1 of a stored table kept are from."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Final

from PIL import Image, ImageChops, ImageStat

from qtcards.decks.images import pixels
from qtcards.decks.library.store import Store
from qtcards.decks.pictures import Picture
from qtcards.decks.reading import folder
from qtcards.decks.settings import PICTURE_FOLDER
from qtcards.decks.sharing.origins import Origin, within
from qtcards.storage import profiles, settings
from qtcards.storage.documents import Document

_GLANCE: Final = 16  # pixels across the copies that are compared
_NOISE: Final = 8  # of 255: the most by which sending a picture changes its copy, on average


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
                return Origin(within(home, place), files)
    return None


def _known_places(home: Path) -> Iterator[Path]:
    yield from Store(home).folders()
    for profile in profiles.folders(home):
        with suppress(OSError, ValueError):
            stored = Document(profile / "settings.json", settings.VERSION, lambda *_: None).peek()
            if path := stored.get(PICTURE_FOLDER.key):
                yield Path(str(path))


def _glance(picture: Picture) -> Image.Image:
    card = pixels.on_white(pixels.decoded(picture.artwork().data))
    return card.resize((_GLANCE, _GLANCE), Image.Resampling.BILINEAR)


def _take_nearest(look: Image.Image | str, there: dict[str, Image.Image | str]) -> str:
    def distance(file: str) -> float:
        if isinstance(other := there[file], str) or isinstance(look, str):
            return 0 if look == other else 255
        return max(ImageStat.Stat(ImageChops.difference(look, other)).mean)

    if not there or distance(file := min(there, key=distance)) > _NOISE:
        return ""
    del there[file]
    return file
