"""Reading a zip of pictures. A deck file is one that has a `deck.json` and a `names.csv` too."""

import hashlib
import io
import json
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path, PurePosixPath
from typing import BinaryIO, Final, NamedTuple

from qtcards.decks import kinds
from qtcards.decks.images import raster
from qtcards.decks.kinds import DETAILS, ZIP_SUFFIXES, fold
from qtcards.decks.limits import MAX_DECK_MEGABYTES, MAX_IN_DECK, MAX_ZIP_MEGABYTES
from qtcards.decks.naming import name_table
from qtcards.decks.pictures import (
    DeckError,
    Flaw,
    FlawedError,
    PictureSet,
    Progress,
    SkippedFile,
    quietly,
)
from qtcards.decks.reading.archive import Archive
from qtcards.decks.reading.batches import Batch, Packed, read_all
from qtcards.decks.recordings import stored
from qtcards.decks.words import flaws
from qtcards.decks.words.names import LONGEST_NAME
from qtcards.storage import files
from qtcards.words import files as file_words
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr

VERSION: Final = 1  # of a deck in the library, and of a deck file that has no recording
WITH_RECORDINGS: Final = 2
ORIGINALS: Final = "originals"  # the folder of what a deck's pictures are cropped from
MAX_BYTES: Final = MAX_DECK_MEGABYTES * 10**6
MAX_ZIP_BYTES: Final = MAX_ZIP_MEGABYTES * 10**6
# A picture may have an original and a recording, and a Mac adds a hidden twin of each file.
_MAX_ENTRIES: Final = 7 * MAX_IN_DECK
_ENTRY_MARK: Final = b"PK\x01\x02"


class Unpacked(NamedTuple):
    """A zip that may be read. `digest` is the same for two copies of one file.

    `left_out` are the paths that its maker did not mean to be played.
    """

    path: Path
    name: str
    digest: str
    entries: Archive
    left_out: frozenset[str] = frozenset()

    def load(self, progress: Progress = quietly) -> PictureSet:
        """Read the pictures."""
        found = read_all(self.batch(), progress, raster.SIDE)
        return found._replace(folder=str(self.path), name=self.name)

    def batch(self) -> Batch:
        """List the pictures, each with the nearest table of names, and name every other file."""
        paths = sorted(map(PurePosixPath, self.entries), key=lambda path: (path.name, path))
        wanted = [p for p in paths if kinds.PICTURE.search(p.name) and str(p) not in self.left_out]
        tables = {p.parent: p for p in paths if fold(p.name) == name_table.FILE_NAME}
        uses = Counter(fold(path.name) for path in wanted)
        recordings = {path: found for path in wanted if (found := self._recording_of(path))}
        served: defaultdict[PurePosixPath | None, list[Packed]] = defaultdict(list)
        for path in wanted:
            name = path.name if uses[fold(path.name)] == 1 else str(path)
            table = next((tables[each] for each in path.parents if each in tables), None)
            served[table].append(self._packed(path, name)._replace(recording=recordings.get(path)))
        if len(tables) == 1 and [*served] == [None]:  # The one table lies in another folder.
            served[tables.popitem()[1]] = served.pop(None)
        batch = Batch([], [])
        for table, sources in served.items():
            batch.add(sources, *(self._names(table, sources) if table else (None, [])))
        for path in sorted({*paths} - {*wanted, *served, *map(stored.path_for, recordings)}):
            if path.name != DETAILS:
                flaw = Flaw.LEFT_OUT if str(path) in self.left_out else Flaw.NO_PICTURE
                batch.skipped.append(SkippedFile(str(path), flaw))
        return batch

    def _packed(self, path: PurePosixPath, name: str) -> Packed:
        return Packed(
            name, self.entries.size(str(path)), partial(self.entries.__getitem__, str(path))
        )

    def _recording_of(self, picture: PurePosixPath) -> Packed | None:
        path = stored.path_for(picture)
        is_there = str(path) in self.entries and str(picture.with_name(DETAILS)) in self.entries
        return self._packed(path, path.name) if is_there else None

    def _names(
        self, path: PurePosixPath, sources: list[Packed]
    ) -> tuple[name_table.NameTable | None, list[SkippedFile]]:
        if self.entries.size(str(path)) > name_table.MAX_BYTES:
            return None, [SkippedFile(path.name, Flaw.NAMES_TOO_LARGE)]
        try:
            data = self.entries[str(path)]
        except FlawedError:
            return None, [SkippedFile(path.name, Flaw.UNREADABLE)]
        return name_table.read(Path(path.name), data, [each.name for each in sources])


def unpack(path: Path) -> Unpacked:
    """List and check what the file holds, and write nothing. Raises `OSError` or `DeckError`."""
    with files.open_to_read(path) as file:
        if path.stat().st_size > MAX_ZIP_BYTES:
            raise DeckError(flaws.zip_too_large())
        digest, entries = _digest(file), _listed(path, path)
    if len(entries) == 1 and (inner := next(iter(entries))).lower().endswith(ZIP_SUFFIXES):
        # A deck file that was itself zipped.
        if entries.size(inner) > MAX_BYTES:
            raise DeckError(flaws.too_large())
        data = _whole(entries, inner)
        digest, entries = _digest(io.BytesIO(data)), _listed(data, path)
    pictures = sum(bool(kinds.PICTURE.search(each)) for each in entries)
    if pictures > MAX_IN_DECK:
        raise DeckError(flaws.too_many())
    size = sum(map(entries.size, entries))
    found = Unpacked(path, plain(path.stem, LONGEST_NAME), digest, entries)
    if details := [each for each in entries if PurePosixPath(each).name == DETAILS]:
        if size > MAX_BYTES:
            raise DeckError(flaws.too_large())
        return _as_deck(found, details)
    if size > MAX_ZIP_BYTES:
        raise DeckError(flaws.zip_too_large())
    if not pictures:
        # i18n: Follows "… cannot be read."
        raise DeckError(tr("The zip holds no picture."))
    return found


def open_zip(path: Path) -> Unpacked:
    """Do the same, and raise only a `DeckError`, which names the file."""
    try:
        return unpack(path)
    except (OSError, DeckError) as error:
        why = file_words.cause(error) if isinstance(error, OSError) else str(error)
        raise DeckError(file_words.cannot_read(path, why)) from None


def _digest(file: BinaryIO) -> str:
    """Sum up a zip. Its files are counted meanwhile, since zipfile would list any number."""
    if (start := file.read(2)) != b"PK":
        # i18n: Follows "… cannot be read."
        raise DeckError(tr("It is not a folder or a deck file."))
    total, entries = hashlib.sha256(start), 0
    while chunk := file.read(2**20):
        total.update(chunk)
        if (entries := entries + chunk.count(_ENTRY_MARK)) > _MAX_ENTRIES:
            raise DeckError(flaws.too_many())
    return total.hexdigest()


def _listed(source: Path | bytes, path: Path) -> Archive:
    try:
        return Archive(source)
    except Exception as error:  # A damaged zip can make its reader raise almost anything.
        is_plain = path.suffix.lower() == ".zip"
        # i18n: Follows "… cannot be read."
        raise DeckError(tr("The zip is damaged.") if is_plain else flaws.damaged()) from error


def _whole(entries: Archive, path: str) -> bytes:
    """Return a file without which there is no deck."""
    try:
        return entries[path]
    except FlawedError as error:
        if error.flaw is not Flaw.SEALED:
            raise DeckError(flaws.damaged()) from None
        # i18n: Follows "… cannot be read."
        why = tr("It has a password, or is packed in an unusual way. Unpack the zip first.")
        raise DeckError(why) from None


def _as_deck(found: Unpacked, details: list[str]) -> Unpacked:
    """Apply each `deck.json`. One from the library keeps unticked and uncropped pictures back."""
    left_out: set[str] = set()
    for path in details:
        if found.entries.size(path) > name_table.MAX_BYTES:
            raise DeckError(flaws.damaged())
        name, unticked = _details(_whole(found.entries, path))
        home = PurePosixPath(path).parent
        left_out |= {str(home / file) for file in unticked}
        left_out |= {str(stored.path_for(home / file)) for file in unticked}
        left_out |= {p for p in found.entries if PurePosixPath(p).parent == home / ORIGINALS}
    name = plain(name, LONGEST_NAME) if len(details) == 1 else ""
    return found._replace(name=name or found.name, left_out=frozenset(left_out))


def _details(data: bytes) -> tuple[str, list[str]]:
    try:
        details = json.loads(files.decode(data)[0])
        version, name = details["v"], details.get("name", "")
        unticked = [*map(str, details.get("left_out", []))][:MAX_IN_DECK]
    except (ValueError, RecursionError, TypeError, KeyError):
        raise DeckError(flaws.damaged()) from None
    if version not in (VERSION, WITH_RECORDINGS):
        # i18n: Follows "… cannot be read."
        newer = tr("The deck file needs a newer QtCards.")
        raise DeckError(newer if isinstance(version, int) else flaws.damaged())
    return name.strip() if isinstance(name, str) else "", unticked
