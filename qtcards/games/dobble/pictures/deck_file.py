"""Reading a deck file: a zip of `deck.json`, `names.csv` and the pictures."""

import hashlib
import io
import json
import zipfile
from pathlib import Path, PureWindowsPath
from typing import Final, NamedTuple

from qtcards.dobble.pictures import (
    MAX_DECK_MEGABYTES,
    MAX_IN_DECK,
    PictureSet,
)
from qtcards.games.dobble.pictures import folder, names, raster
from qtcards.games.dobble.words import decks
from qtcards.games.dobble.words.names import LONGEST_NAME
from qtcards.storage import files
from qtcards.words.phrasing import plain

VERSION: Final = 1
DETAILS: Final = "deck.json"
MAX_BYTES: Final = MAX_DECK_MEGABYTES * 10**6
_MAX_ENTRIES: Final = 4 * MAX_IN_DECK  # A zip made on a Mac has a hidden twin of each file.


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


def unpack(path: Path) -> Unpacked:
    """Read the file into memory, and write nothing. Raises `OSError` or `DeckError`."""
    try:
        with files.open_to_read(path) as file:
            data = files.read_bytes(file, MAX_BYTES)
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


def _entries(archive: zipfile.ZipFile) -> dict[str, bytes]:
    """Return the files by their bare names, in whichever folder of the zip they lie."""
    found = {PureWindowsPath(each.filename).name: each for each in archive.infolist()}
    found = {name: each for name, each in found.items() if not (each.is_dir() or name[:1] == ".")}
    if DETAILS not in found:
        raise DeckError(decks.no_deck())
    if sum(folder.is_picture(Path(name)) for name in found) > MAX_IN_DECK:
        raise DeckError(decks.too_many())
    if sum(each.file_size for each in found.values()) > MAX_BYTES:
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
