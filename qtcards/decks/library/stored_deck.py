"""A deck of the library: a folder of small pictures, with larger ones to crop them from."""

import errno
import io
import os
import shutil
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Final, NamedTuple, TypeAlias

import msgspec

from qtcards.decks import builtin
from qtcards.decks.images import crop, pixels, raster
from qtcards.decks.kinds import DETAILS, NUMBERED
from qtcards.decks.library import changes
from qtcards.decks.limits import MAX_IN_DECK
from qtcards.decks.naming import name_table
from qtcards.decks.naming.given import given_names
from qtcards.decks.pictures import (
    DeckError,
    Flaw,
    Picture,
    PictureSet,
    Progress,
    SkippedFile,
    quietly,
)
from qtcards.decks.reading import deck_file, folder, fresh
from qtcards.decks.reading.deck_file import ORIGINALS
from qtcards.decks.recordings import stored
from qtcards.decks.words import decks, flaws
from qtcards.decks.words.names import own_name
from qtcards.storage import files
from qtcards.storage.documents import Document

ORIGINAL_SIDE: Final = 1600  # pixels, which is enough to crop one face from a group
_LAST_NUMBER: Final = 9999

# Gets a `deck.json` that cannot be read, or with no error where a damaged one is kept.
OnTrouble: TypeAlias = Callable[[Path, OSError | None], None]


class DeckDetails(msgspec.Struct, frozen=True):
    """The entries of `deck.json`. `source` is the digest of the deck file that it came from."""

    name: str = ""
    made: float = 0
    source: str = ""
    left_out: list[str] = []
    crops: dict[str, crop.Crop] = {}
    # No number is used twice, so that a file's name means one picture to every window.
    last_number: Annotated[int, msgspec.Meta(ge=0, le=_LAST_NUMBER)] = 0


class Prepared(NamedTuple):
    """A picture, and the file that a deck will hold for it."""

    picture: Picture
    data: bytes


def prepare(pictures: Sequence[Picture], progress: Progress) -> list[Prepared]:
    """Do the slow part of adding pictures, which writes nothing. Raises `DeckError`."""
    if len(pictures) > MAX_IN_DECK:
        raise DeckError(flaws.too_many())
    ready = []
    for done, picture in enumerate(pictures, 1):
        if picture.is_built_in:
            ready.append(Prepared(picture, builtin.source_of(picture)))
        else:
            ready.append(Prepared(picture, crop.cut(picture.artwork().data, crop.Crop())))
        progress(done, len(pictures))
    return ready


class Deck:
    """One deck. A change starts from what is on the disk, is whole or absent, and raises `OSError`.

    `details` are as they were last read.
    """

    def __init__(self, path: Path, on_trouble: OnTrouble) -> None:
        self.folder, self._on_trouble = path, on_trouble
        self.details = DeckDetails()
        with suppress(OSError):  # `load` reports it.
            changes.settle(path)
        self._read_details()

    @property
    def name(self) -> str:
        """What it is called."""
        return self.details.name or decks.usual_name()

    def files(self) -> list[Path]:
        """List its pictures."""
        return sorted(filter(folder.is_picture, self.folder.glob("*")))

    def load(self, progress: Progress = quietly) -> PictureSet:
        """Read its pictures."""
        changes.settle(self.folder)
        return self.catch_up(fresh.load(self.folder, progress))

    def catch_up(self, found: PictureSet) -> PictureSet:
        """Take up what has been changed since the pictures were read."""
        changes.settle(self.folder)
        self._read_details()
        known = {each.file for each in found.pictures} | {each.file for each in found.skipped}
        stamps = fresh.stamps(self.folder)
        new = fresh.read(self.folder, [file for file in sorted(stamps) if file not in known])
        pictures = [*found.pictures, *fresh.stamped(new, stamps)]
        return fresh.as_stored(found._replace(pictures=pictures, name=self.name))

    def change(self, **changed: object) -> None:
        """Store some of the details."""
        with self._held():
            self.details = self._write_details(self.folder, **changed)

    def leave_out(self, some: Collection[str], *, out: bool) -> None:
        """Take the ticks from some files, or give them back."""
        with self._held():
            before = set(self.details.left_out)
            after = before.union(some) if out else before.difference(some)
            self.details = self._write_details(self.folder, left_out=sorted(after))

    def rename(self, file: str, named: Mapping[str, str]) -> name_table.NameTable:
        """Change a picture's names in some languages, and return all. Raises `DeckError` too."""
        with self._held(file):
            (table := self._names()).rename(file, named)
        return table

    def add(self, ready: Sequence[Prepared], left_out: Collection[str] = ()) -> list[SkippedFile]:
        """Write pictures, and return those that it had already. Raises `DeckError` too.

        Those whose own files are `left_out` stay so.
        """
        with self._held():
            self.drop_strays()
            present = {path.read_bytes(): path.name for path in self.files()}
            new = [each for each in ready if each.data not in present]
            with self._changing() as draft:
                table = self.write_pictures(draft, new, left_out)
        twins = ((each.picture, present[each.data]) for each in ready if each.data in present)
        return [
            SkippedFile(
                picture.file,
                Flaw.DUPLICATE,
                own_name(Picture(twin, picture.artwork, table.of(twin))),
            )
            for picture, twin in twins
            if not picture.is_built_in
        ]

    def original(self, picture: Picture) -> bytes:
        """Return the whole of a picture. Raises `FlawedError` too."""
        changes.settle(self.folder)
        kept = self._originals(picture.file)
        return raster.read(kept[0], ORIGINAL_SIDE).data if kept else picture.artwork().data

    def crop(self, picture: Picture, frame: crop.Crop) -> None:
        """Cut a picture anew from its original. Raises `FlawedError` too."""
        data = crop.cut(original := self.original(picture), frame)
        raster.read(io.BytesIO(data))  # It refuses a frame in which nothing shows.
        with self._held(picture.file), self._changing() as draft:
            if not self._originals(picture.file):
                _keep_original(draft, picture.file, original)
            files.write_atomically(draft / picture.file, data)
            self._write_details(draft, source="", crops={**self.details.crops, picture.file: frame})

    def record(self, file: str, samples: bytes) -> None:
        """Give a picture a recording; with no `samples`, delete the one that it has."""
        gone = [] if samples else [stored.path_for(self.folder / file)]
        with self._held(file), self._changing([*gone, *_spares(gone)]) as draft:
            if samples:
                stored.write(draft / file, samples)
            self._write_details(draft, source="")

    def remove(self, file: str) -> None:
        """Delete a picture, with its original, names and recording. Raises `DeckError` too."""
        with self._held():
            self._remove({file}, source="")

    def delete(self) -> None:
        """Delete all of it."""
        with changes.lock(self.folder.parent), changes.draft_in(self.folder.parent) as draft:
            if self.folder.exists():
                changes.rename(self.folder, draft)
                shutil.rmtree(draft)

    def write_pictures(
        self, draft: Path, new: Sequence[Prepared], left_out: Collection[str]
    ) -> name_table.NameTable:
        """Write new pictures into a draft of the deck, and return its names. Needs the lock."""
        number, table, out = self._last_number(), self._names(), set(self.details.left_out)
        if len(self.files()) + len(new) > MAX_IN_DECK or number + len(new) > _LAST_NUMBER:
            raise DeckError(flaws.too_many())
        for picture, data in new:
            if picture.is_built_in:
                file = builtin.file_of(picture)
            else:
                file = f"{(number := number + 1):04}.png"
                _keep_original(draft, file, picture.artwork().data)
            files.write_atomically(draft / file, data)
            if picture.recording:
                stored.write(draft / file, picture.recording)
            if picture.names or not NUMBERED.fullmatch(picture.file):
                table.put(file, given_names(picture))
            out = out | {file} if picture.file in left_out else out - {file}
        _write_names(draft, table)
        self._write_details(draft, source="", left_out=sorted(out), last_number=number)
        return table

    def drop_strays(self) -> None:
        """Delete the names, originals, recordings and drafts of no picture. Needs the lock."""
        for pattern in (".*.tmp", f"{ORIGINALS}/.*.tmp"):
            for path in self.folder.glob(pattern):
                files.remove(path)
        table, present = self._names(), {path.stem for path in self.files()}
        for path in self.folder.glob(f"{stored.FOLDER}/*.wav"):
            if path.stem not in present:
                files.remove(path)
        possible = (f"{number:04}" for number in range(1, self._last_number() + MAX_IN_DECK + 1))
        kept = {path.stem for path in self.folder.glob(f"{ORIGINALS}/*")}
        absent = (stem for stem in possible if stem not in present)
        if strays := {f"{it}.png" for it in absent if it in kept or table.of(f"{it}.png")}:
            self._remove(strays)

    @contextmanager
    def _held(self, file: str = "") -> Iterator[None]:
        """Keep other writers away, and check that none has deleted the deck, or that file of it."""
        with changes.lock(self.folder.parent):
            changes.finish(self.folder)
            if not (path := self.folder / file).exists():
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
            self._read_details()
            yield

    @contextmanager
    def _changing(self, gone: Collection[Path] = ()) -> Iterator[Path]:
        with changes.changing(self.folder, gone) as draft:
            yield draft
        self._read_details()

    def _remove(self, some: set[str], **changed: object) -> None:
        table, details = self._names(), self.details
        paths = [path for file in some for path in (self.folder / file, *self._originals(file))]
        paths += [stored.path_for(self.folder / file) for file in some]
        with self._changing([*paths, *_spares([*paths, table.path])]) as draft:
            for file in some:
                table.forget(file)
            _write_names(draft, table)
            self._write_details(
                draft,
                left_out=[file for file in details.left_out if file not in some],
                crops={file: frame for file, frame in details.crops.items() if file not in some},
                last_number=self._last_number(),
                **changed,
            )

    def _last_number(self) -> int:
        taken = (int(found[1]) for path in self.files() if (found := NUMBERED.match(path.name)))
        return max(0, self.details.last_number, *taken)

    def _read_details(self) -> None:
        """Keep what was known of any entry that cannot be read, so that no tick comes back."""
        document = Document(self.folder / DETAILS, deck_file.VERSION, self._on_trouble)
        stored = document.read(lambda key: DeckDetails.__annotations__.get(key, object))
        known = {key: stored[key] for key in stored.keys() & DeckDetails.__struct_fields__}
        self.details = msgspec.structs.replace(self.details, **known)

    def _write_details(self, place: Path, **changed: object) -> DeckDetails:
        details = msgspec.structs.replace(self.details, **changed)
        document = Document(place / DETAILS, deck_file.VERSION, self._on_trouble)
        document.update(msgspec.structs.asdict(details))
        return details

    def _names(self) -> name_table.NameTable:
        try:
            return name_table.NameTable(self.folder / name_table.FILE_NAME)
        except name_table.UnreadableNamesError:
            raise DeckError(flaws.names_left_alone(name_table.FILE_NAME)) from None

    def _originals(self, file: str) -> list[Path]:
        stem = self.folder / ORIGINALS / Path(file).stem
        return [path for kind in (".jpg", ".png") if (path := Path(f"{stem}{kind}")).exists()]


def _spares(paths: Sequence[Path]) -> list[Path]:
    return [spare for path in paths if (spare := Path(f"{path}.spare")).exists()]


def _keep_original(draft: Path, file: str, data: bytes) -> None:
    (draft / ORIGINALS).mkdir(exist_ok=True)
    files.write_atomically(draft / ORIGINALS / (Path(file).stem + pixels.suffix_of(data)), data)


def _write_names(draft: Path, table: name_table.NameTable) -> None:
    table.path = draft / name_table.FILE_NAME
    table.save()
