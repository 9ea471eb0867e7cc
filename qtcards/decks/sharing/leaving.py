"""What of a set of pictures may leave this computer: in a deck file, on paper or to a guest."""

import io
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

import msgspec
from PIL import Image

from qtcards.decks.library import changes
from qtcards.decks.pictures import ANY_LANGUAGE, Artwork, DeckError, Picture, PictureSet
from qtcards.decks.reading import deck_file, folder, fresh
from qtcards.decks.settings import LEFT_OUT
from qtcards.decks.words import decks, flaws
from qtcards.decks.words.names import LONGEST_NAME, NUMBERED, name_from_file
from qtcards.storage import profiles, settings
from qtcards.storage.documents import Document
from qtcards.words import files as file_words
from qtcards.words import locales, translator
from qtcards.words.phrasing import plain

T = TypeVar("T")

LANGUAGES: Final = ("en", "ja")  # The editor has a field for these, and for the interface's.
CAMERAS_NAME: Final = re.compile(r"\d{3}")


class Outgoing(NamedTuple):
    """`pictures` and `name` may leave. The rest stays here, and says where they are from."""

    name: str
    pictures: tuple[Picture, ...]
    sources: PictureSet  # has the same pictures in the same order, as this computer knows them
    home: Path
    profile: Path | None

    def standing_for(self, own: Iterable[Picture]) -> tuple[Picture, ...]:
        """Return what leaves for some of the pictures that this computer knows."""
        files = {each.file for each in own}
        pairs = zip(self.sources.pictures, self.pictures, strict=True)
        return tuple(bare for source, bare in pairs if source.file in files)


def what_may_leave(found: PictureSet, home: Path, profile: Path | None = None) -> Outgoing:
    """Return the ticked pictures as a card shows them, under the names that they were given.

    The disk decides, whatever was read earlier. A deck has its own ticks. Those of any other
    folder are the `profile`'s, or else everyone's in the data folder `home`. Raises `DeckError`.
    """
    place = Path(found.folder)
    if found.folder and not place.is_file():
        with folder.explaining(place):
            changes.settle(place)
            name, left_out = _details(place)
            for each in [profile] if profile else profiles.folders(home):
                left_out |= left_out_by(each, place)
            ticked = [each for each in found.pictures if each.file not in left_out]
            found = fresh.as_stored(found._replace(pictures=ticked, name=name or found.name))
    pictures = tuple(_bare(each, number) for number, each in enumerate(found.pictures, 1))
    return Outgoing(decks.name_of(found), pictures, found, home, profile)


def given_names(picture: Picture) -> dict[str, str]:
    """Return the names that go with a picture. Its file's does so only while it has no other."""
    named = {language: name[: LONGEST_NAME + 1] for language, name in picture.names.items() if name}
    common = named.pop(ANY_LANGUAGE, "")
    if picture.english:
        return named
    if NUMBERED.fullmatch(picture.file):
        # A deck keeps the file's name as the common one, and a new column starts as a copy of that.
        named = {code: name for code, name in named.items() if not _is_copy(code, name, common)}
    elif named and common not in ("", name_from_file(picture.file), *named.values()):
        named = dict.fromkeys(LANGUAGES, common) | named
    return named or {ANY_LANGUAGE: common or plain(name_from_file(picture.file), LONGEST_NAME)}


def left_out_by(profile: Path, place: Path) -> set[str]:
    """Return the files of a folder that a profile has unticked. Raises `DeckError`."""
    stored = _entries(profile / "settings.json", settings.VERSION, _Ticks).left_out
    same = (files for path, files in stored.items() if path and _is_same(Path(path), place))
    return {file for files in same for file in files}


class _Ticks(msgspec.Struct):
    left_out: dict[str, list[str]] = msgspec.field(default_factory=dict, name=LEFT_OUT.key)


class _Details(msgspec.Struct):
    name: str = ""
    left_out: list[str] = []


def _details(place: Path) -> tuple[str, set[str]]:
    details = _entries(place / deck_file.DETAILS, deck_file.VERSION, _Details)
    return details.name, set(details.left_out)


def _entries(path: Path, version: int, kind: type[T]) -> T:
    try:
        return msgspec.convert(Document(path, version, lambda *_: None).peek(), kind)
    except OSError as error:
        raise DeckError(file_words.cannot_read(path, file_words.cause(error))) from None
    except ValueError:
        raise DeckError(file_words.cannot_read(path, flaws.ticks_unknown())) from None


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False


def _is_copy(language: str, name: str, common: str) -> bool:
    if language in LANGUAGES:  # These columns are there from the start.
        return False
    if common:
        return name == common
    # Renaming has cleared a camera's name from the common column alone.
    is_shown = language == locales.language_of(translator.current().language)
    return not is_shown and bool(CAMERAS_NAME.search(name))


def _bare(picture: Picture, number: int) -> Picture:
    if picture.english:
        return replace(picture, names=given_names(picture))
    artwork = cache(partial(_as_shown, picture.artwork))
    return Picture(f"{number:04}.png", artwork, given_names(picture))


def _as_shown(read: Callable[[], Artwork]) -> Artwork:
    """Wipe the colour that a clear pixel keeps, which may be a whole erased background."""
    image = Image.open(io.BytesIO((artwork := read()).data))
    if not image.has_transparency_data:
        return artwork
    wiped = image.convert("RGBA").convert("RGBa").convert("RGBA")
    wiped.info = {}
    wiped.save(encoded := io.BytesIO(), "PNG", compress_level=1)
    return artwork._replace(data=encoded.getvalue())
