"""Naming the pictures of a stored game later, although it holds neither their names nor pixels."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Final, Literal

import msgspec

from qtcards.decks import builtin, picture_keys
from qtcards.decks.library.store import Store
from qtcards.decks.pictures import Artwork, DeckError, Picture
from qtcards.decks.reading import folder, fresh
from qtcards.decks.settings import THEMES
from qtcards.storage import files

_MAX_BYTES: Final = 1_000_000


class Legend(msgspec.Struct, frozen=True, kw_only=True):
    """The marks of a set's pictures, in their order."""

    v: Literal[1] = 1
    marks: tuple[str, ...]


def mark(deck: str, key: str) -> str:
    """Join a deck's key and a picture's. A built-in picture is the same in every deck."""
    return key if key in _built_in() else f"{deck}/{key}"


def marks_of(home: Path, place: str, pictures: Iterable[Picture]) -> tuple[str, ...]:
    """Mark the pictures of the folder `place`, or built-in ones."""
    deck = deck_key(home, place)
    return tuple(mark(deck, picture_keys.key_of(each)) for each in pictures)


def deck_key(home: Path, place: Path | str) -> str:
    """Return the key of a deck in the library, and for any other folder a digest of its path."""
    if not place:  # The pictures are built in.
        return ""
    place = Path(place).resolve()
    return place.name if place.parent == Store(home).folder.resolve() else _digest(str(place))


def keep(home: Path, name: str, marks: Sequence[str]) -> None:
    """Note the marks of the set that a game's rules know by a `name`, if the disk allows."""
    with suppress(OSError):
        if not (path := _path(home, name)).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            files.write_atomically(path, msgspec.json.encode(Legend(marks=tuple(marks))))


def stand_ins(home: Path, name: str) -> list[Picture]:
    """Return that set with each mark as a file's name. They can be dealt, but not drawn."""
    if name in THEMES:
        return builtin.load(name).pictures
    with suppress(OSError, ValueError), files.open_to_read(_path(home, name)) as file:
        marks = msgspec.json.decode(files.read_text(file, _MAX_BYTES), type=Legend).marks
        return [_built_in().get(each) or Picture(each, _no_artwork) for each in marks]
    return []


def look_up(marks: Collection[str], home: Path, folders: Iterable[Path]) -> dict[str, Picture]:
    """Find pictures among the built-in ones, in the library, and in some other `folders`."""
    found = {each: _built_in()[each] for each in marks if each in _built_in()}
    decks = {each.partition("/")[0] for each in marks}
    for place in (*Store(home).folders(), *folders):
        if (deck := deck_key(home, place)) in decks:
            with suppress(OSError, folder.TooManyFilesError):
                found |= {it: picture for it, picture in _listed(deck, place) if it in marks}
    return found


def _listed(deck: str, place: Path) -> Iterator[tuple[str, Picture]]:
    """Name a folder's pictures. Each is read when it is first drawn."""
    table, _ = folder.names_in(place)
    for file in fresh.stamps(place):
        picture = Picture(file, cache(partial(_read, place, file)), table.of(file) if table else {})
        yield mark(deck, picture_keys.key_of(picture)), picture


def _read(place: Path, file: str) -> Artwork:
    return found[0].artwork() if (found := fresh.read(place, [file])) else _no_artwork()


def _no_artwork() -> Artwork:
    raise DeckError


@cache
def _built_in() -> dict[str, Picture]:
    return picture_keys.by_key(())


def _path(home: Path, name: str) -> Path:
    return home / "legends" / f"{_digest(name)}.json"


def _digest(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]
