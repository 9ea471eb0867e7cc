"""A deck as one file: a zip of `deck.json`, `names.csv` and the pictures."""

import hashlib
import io
import json
import zipfile
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Final, NamedTuple

from qtcards.dobble.pictures import (
    ANY_LANGUAGE,
    MAX_DECK_MEGABYTES,
    MAX_IN_DECK,
    Picture,
    PictureSet,
)
from qtcards.games.dobble.pictures import builtin, folder, names, raster
from qtcards.games.dobble.words import decks, printing
from qtcards.games.dobble.words.names import LONGEST_NAME, NUMBERED, name_from_file, own_name
from qtcards.storage import files
from qtcards.words import translator
from qtcards.words.phrasing import plain

VERSION: Final = 1
DETAILS: Final = "deck.json"
_MAX_BYTES: Final = MAX_DECK_MEGABYTES * 10**6
_MAX_ENTRIES: Final = 4 * MAX_IN_DECK  # A zip made on a Mac has a hidden twin of each file.
_LANGUAGES: Final = ("en", "ja")


class DeckError(ValueError):
    """A deck cannot be read or made. Its text says why, as a sentence."""


class Unpacked(NamedTuple):
    """A deck file in memory. `digest` is the same for two copies of one file."""

    path: Path
    name: str
    digest: str
    entries: dict[str, bytes]

    def load(self, progress: folder.Progress = lambda *_: None) -> PictureSet:
        """Read the pictures."""
        listed = (data for file, data in self.entries.items() if file.lower() == names.FILE_NAME)
        table, doubts = folder.read_names(Path(names.FILE_NAME), next(listed, b""))
        sources = filter(
            folder.is_picture, map(folder.InMemory._make, sorted(self.entries.items()))
        )
        found = folder.read_all([(each, table) for each in sources], progress, raster.SIDE)
        return PictureSet(found.pictures, str(self.path), (*doubts, *found.skipped), self.name)


def pack(name: str, pictures: Sequence[Picture]) -> bytes:
    """Make the file, from the pictures as a card shows them. Raises `DeckError`.

    So it holds neither a camera's metadata, nor what was cropped away, nor the files' names.
    """
    if len(pictures) > MAX_IN_DECK:
        raise DeckError(decks.too_many())
    table, entries = names.Names(Path(names.FILE_NAME), b""), {}
    for number, picture in enumerate(pictures, 1):
        data = builtin.source_of(picture) if picture.english else picture.artwork().data
        file = builtin.file_of(picture) if picture.english else f"{number:04}{suffix_of(data)}"
        entries[file] = data
        table.put(file, _in_each_language(picture) if picture.english else names_to_keep(picture))
    credit = {"credit": printing.credit()} if any(each.english for each in pictures) else {}
    details = json.dumps({"v": VERSION, "name": name, **credit}, ensure_ascii=False)
    entries = {
        DETAILS: details.encode(errors="replace"),
        names.FILE_NAME: table.encoded(),
        **entries,
    }
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for file, data in entries.items():
            archive.writestr(zipfile.ZipInfo(file), data)
    if packed.getbuffer().nbytes > _MAX_BYTES:
        raise DeckError(decks.too_large())
    return packed.getvalue()


def unpack(path: Path) -> Unpacked:
    """Read the file into memory, and write nothing. Raises `OSError` or `DeckError`."""
    try:
        with files.open_to_read(path) as file:
            data = files.read_bytes(file, _MAX_BYTES)
    except files.TooLargeError:
        raise DeckError(decks.too_large()) from None
    if not zipfile.is_zipfile(io.BytesIO(data)):
        raise DeckError(decks.damaged() if data.startswith(b"PK") else decks.no_deck())
    if data.count(b"PK\x01\x02") > _MAX_ENTRIES:  # Counted before zipfile lists them all.
        raise DeckError(decks.too_many())
    try:
        entries = _entries(zipfile.ZipFile(io.BytesIO(data)))
    except DeckError:
        raise
    except Exception as error:  # A damaged zip can make its reader raise almost anything.
        raise DeckError(decks.damaged()) from error
    name = _name_in(entries.pop(DETAILS)) or path.stem
    return Unpacked(path, plain(name, LONGEST_NAME), hashlib.sha256(data).hexdigest(), entries)


def suffix_of(data: bytes) -> str:
    """Return the suffix for a bitmap's artwork."""
    return ".png" if data.startswith(b"\x89PNG") else ".jpg"


def names_to_keep(picture: Picture) -> dict[str, str]:
    """Return the names that go with a picture once its file has a number for a name."""
    named = dict(picture.names)
    if all(map(named.get, _LANGUAGES)):
        named.pop(ANY_LANGUAGE, None)  # Nobody sees it any more, so it must not travel.
    elif not (picture.english or NUMBERED.fullmatch(picture.file)):
        named.setdefault(ANY_LANGUAGE, name_from_file(picture.file))
    return named


def _in_each_language(picture: Picture) -> dict[str, str]:
    named = dict(picture.names)
    for language in _LANGUAGES:
        with translator.speaking(language):
            named[language] = own_name(picture)
    return named


def _entries(archive: zipfile.ZipFile) -> dict[str, bytes]:
    """Return the files by their bare names, in whichever folder of the zip they lie."""
    found = {PureWindowsPath(each.filename).name: each for each in archive.infolist()}
    found = {name: each for name, each in found.items() if not (each.is_dir() or name[:1] == ".")}
    if DETAILS not in found:
        raise DeckError(decks.no_deck())
    if sum(folder.is_picture(Path(name)) for name in found) > MAX_IN_DECK:
        raise DeckError(decks.too_many())
    if sum(each.file_size for each in found.values()) > _MAX_BYTES:
        raise DeckError(decks.too_large())
    entries = {}
    for name, each in found.items():
        # Only with these two does zipfile stop unpacking at the size that it is asked for.
        if each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise DeckError(decks.damaged())
        with archive.open(each) as file:
            entries[name] = file.read(each.file_size + 1)
    if any(len(entries[n]) > names.MAX_BYTES for n in entries if not folder.is_picture(Path(n))):
        raise DeckError(decks.damaged())
    return entries


def _name_in(data: bytes) -> str:
    try:
        details = json.loads(files.decode(data)[0])
        version, name = details["v"], details.get("name", "")
    except (ValueError, RecursionError, TypeError, KeyError):
        raise DeckError(decks.damaged()) from None
    if version != VERSION:
        raise DeckError(decks.newer() if isinstance(version, int) else decks.damaged())
    return name.strip() if isinstance(name, str) else ""
