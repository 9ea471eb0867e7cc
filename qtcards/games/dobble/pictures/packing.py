"""Writing a deck file."""

import io
import json
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from qtcards.dobble.pictures import (
    ANY_LANGUAGE,
    MAX_IN_DECK,
    Picture,
)
from qtcards.games.dobble.pictures import builtin, names
from qtcards.games.dobble.pictures.deck_file import DETAILS, MAX_BYTES, VERSION, DeckError
from qtcards.games.dobble.words import decks, printing
from qtcards.games.dobble.words.names import NUMBERED, name_from_file, own_name
from qtcards.words import translator

_LANGUAGES: Final = ("en", "ja")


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
    if packed.getbuffer().nbytes > MAX_BYTES:
        raise DeckError(decks.too_large())
    return packed.getvalue()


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
