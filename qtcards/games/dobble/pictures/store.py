"""The library of decks. Each is a folder of small pictures, with larger ones to crop them from."""

import io
import secrets
import shutil
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Final, NamedTuple

import msgspec

from qtcards.dobble.pictures import MAX_IN_DECK, Flaw, Picture, PictureSet, Skipped
from qtcards.games.dobble.pictures import builtin, crop, deck_file, folder, names, packing, raster
from qtcards.games.dobble.words import decks, folders
from qtcards.games.dobble.words.names import NUMBERED, own_name
from qtcards.storage import files
from qtcards.storage.documents import Document

VERSION: Final = 1
ORIGINAL_SIDE: Final = 1600  # pixels, which is enough to crop one face from a group

_WRITING: Final = Lock()  # A job that was cancelled may still be finishing.


class Details(msgspec.Struct, frozen=True):
    """The entries of `deck.json`. `source` is the digest of the deck file that it came from."""

    name: str = ""
    made: float = 0
    source: str = ""
    left_out: list[str] = []
    crops: dict[str, crop.Crop] = {}


class Ready(NamedTuple):
    """A picture, and the file that a deck will hold for it."""

    picture: Picture
    data: bytes


def prepare(pictures: Sequence[Picture], progress: folder.Progress) -> list[Ready]:
    """Do the slow part of adding pictures, which writes nothing. Raises `DeckError`."""
    if len(pictures) > MAX_IN_DECK:
        raise deck_file.DeckError(decks.too_many())
    ready = []
    for done, picture in enumerate(pictures, 1):
        data = builtin.source_of(picture) if picture.english else picture.artwork().data
        ready.append(Ready(picture, data if picture.english else crop.cut(data, crop.Crop())))
        progress(done, len(pictures))
    return ready


class Deck:
    """One deck. Whatever changes it raises `OSError`."""

    def __init__(self, path: Path, on_trouble: Callable[[Path, OSError | None], None]) -> None:
        self.folder = path
        self._document = Document(path / deck_file.DETAILS, VERSION, on_trouble)
        stored = self._document.read(lambda key: Details.__annotations__.get(key, object))
        self.details = msgspec.convert(stored, Details)

    @property
    def name(self) -> str:
        """What it is called."""
        return self.details.name or decks.usual_name()

    def files(self) -> list[Path]:
        """List its pictures."""
        return sorted(filter(folder.is_picture, self.folder.glob("*")))

    def load(self, progress: folder.Progress) -> PictureSet:
        """Read its pictures."""
        with _WRITING:
            return folder.load(self.folder, progress)._replace(name=self.name)

    def change(self, **changes: object) -> None:
        """Store some of the details."""
        self._document.update(changes)
        self.details = msgspec.structs.replace(self.details, **changes)

    def add(self, ready: Sequence[Ready], left_out: Collection[str] = ()) -> list[Skipped]:
        """Write pictures, and return those that it had already. Raises `DeckError` too.

        Those whose own files are `left_out` stay so.
        """
        with _WRITING:
            present = {path.read_bytes(): path.name for path in self.files()}
            new = [each for each in ready if each.data not in present]
            if len(present) + len(new) > MAX_IN_DECK:
                raise deck_file.DeckError(decks.too_many())
            taken = [int(found[1]) for file in present.values() if (found := NUMBERED.match(file))]
            numbers, table = count(max(taken, default=0) + 1), self._names()
            places = {
                builtin.file_of(each.picture)
                if each.picture.english
                else f"{next(numbers):04}.png": each
                for each in new
            }
            for file, each in places.items():
                table.put(file, packing.names_to_keep(each.picture))
            out = [file for file, each in places.items() if each.picture.file in left_out]
            self.change(source="", left_out=sorted({*self.details.left_out, *out}))
            table.save()
            for file, (picture, data) in places.items():
                if not picture.english:
                    self._keep_original(file, picture.artwork().data)
                files.write_atomically(self.folder / file, data)
        twins = ((each.picture, present[each.data]) for each in ready if each.data in present)
        return [
            Skipped(
                picture.file,
                Flaw.DUPLICATE,
                own_name(Picture(twin, picture.artwork, table.of(twin))),
            )
            for picture, twin in twins
            if not picture.english
        ]

    def original(self, picture: Picture) -> bytes:
        """Return the whole of a picture. Raises `FlawedError` too."""
        kept = self._originals(picture.file)
        return raster.read(kept[0], ORIGINAL_SIDE).data if kept else picture.artwork().data

    def crop(self, picture: Picture, frame: crop.Crop) -> Picture:
        """Cut a picture anew from its original. Raises `FlawedError` too."""
        data = crop.cut(original := self.original(picture), frame)
        artwork = raster.read(io.BytesIO(data))
        if not self._originals(picture.file):
            self._keep_original(picture.file, original)
        files.write_atomically(self.folder / picture.file, data)
        self.change(source="", crops={**self.details.crops, picture.file: frame})
        return Picture(picture.file, lambda: artwork, picture.names)

    def remove(self, file: str) -> None:
        """Delete a picture, with its original and its names. Raises `DeckError` too."""
        table = self._names()
        for path in (self.folder / file, *self._originals(file)):
            files.remove(path)
        table.forget(file)
        table.save()
        left_out = [each for each in self.details.left_out if each != file]
        crops = {each: frame for each, frame in self.details.crops.items() if each != file}
        self.change(source="", left_out=left_out, crops=crops)

    def delete(self) -> None:
        """Delete all of it."""
        with _WRITING:
            shutil.rmtree(self.folder)

    def _names(self) -> names.Names:
        try:
            return names.Names(self.folder / names.FILE_NAME)
        except names.UnreadableNamesError:
            raise deck_file.DeckError(folders.names_left_alone(names.FILE_NAME)) from None

    def _originals(self, file: str) -> list[Path]:
        stem = self.folder / "originals" / Path(file).stem
        return [path for kind in (".jpg", ".png") if (path := Path(f"{stem}{kind}")).exists()]

    def _keep_original(self, file: str, data: bytes) -> None:
        (self.folder / "originals").mkdir(exist_ok=True)
        name = Path(file).stem + packing.suffix_of(data)
        files.write_atomically(self.folder / "originals" / name, data)


class Store:
    """The decks in the data folder `home`, which all profiles share."""

    def __init__(self, home: Path, on_trouble: Callable[[Path, OSError | None], None]) -> None:
        self.folder = home / "decks"
        self._open = partial(Deck, on_trouble=on_trouble)

    def decks(self) -> list[Deck]:
        """List them, the oldest first."""
        found = map(self._open, filter(Path.is_dir, files.by_age(self.folder, "*")))
        return sorted(found, key=lambda deck: deck.details.made)

    def unused_name(self, name: str) -> str:
        """Return a name, with a number if a deck has it already."""
        taken = {deck.name for deck in self.decks()}
        tried = (decks.numbered(name, number) if number > 1 else name for number in count(1))
        return next(each for each in tried if each not in taken)

    def create(self, name: str, ready: Sequence[Ready], left_out: Collection[str] = ()) -> Deck:
        """Make a deck, whole or not at all. Raises `OSError` or `DeckError`."""
        name, deck = self.unused_name(name), self._open(self.folder / secrets.token_hex(4))
        try:
            deck.change(name=name, made=time.time())
            deck.add(ready, left_out)
        except (OSError, deck_file.DeckError):
            with suppress(OSError):
                deck.delete()
            raise
        return deck
