"""Which pictures are unticked, as the disk has it now. In doubt, nothing may leave."""

from pathlib import Path
from typing import TypeVar

import msgspec

from qtcards.decks.kinds import DETAILS
from qtcards.decks.pictures import DeckError
from qtcards.decks.reading import deck_file
from qtcards.decks.settings import LEFT_OUT
from qtcards.storage import settings
from qtcards.storage.documents import Document
from qtcards.words import files as file_words
from qtcards.words.translator import tr

T = TypeVar("T")


class _Ticks(msgspec.Struct):
    left_out: dict[str, list[str]] = msgspec.field(default_factory=dict, name=LEFT_OUT.key)


class _Details(msgspec.Struct):
    name: str = ""
    left_out: list[str] = []


def of_deck(place: Path) -> tuple[str, set[str]]:
    """Return a deck's name and its unticked files, if a folder is one. Raises `DeckError`."""
    try:
        details = _entries(place / DETAILS, deck_file.VERSION, _Details)
    except DeckError:  # It may be a deck file that has been unpacked.
        details = _entries(place / DETAILS, deck_file.WITH_RECORDINGS, _Details)
    return details.name, set(details.left_out)


def left_out_by(profile: Path, place: Path) -> set[str]:
    """Return the files of a folder that a profile has unticked. Raises `DeckError`."""
    stored = _entries(profile / "settings.json", settings.VERSION, _Ticks).left_out
    same = (files for path, files in stored.items() if path and _is_same(Path(path), place))
    return {file for files in same for file in files}


def _entries(path: Path, version: int, kind: type[T]) -> T:
    try:
        return msgspec.convert(Document(path, version, lambda *_: None).peek(), kind)
    except OSError as error:
        raise DeckError(file_words.cannot_read(path, file_words.cause(error))) from None
    except ValueError:
        # i18n: Follows "… cannot be read." The file says which pictures of a deck are left out.
        why = tr("It is damaged, so it is not known which pictures are ticked.")
        raise DeckError(file_words.cannot_read(path, why)) from None


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False
