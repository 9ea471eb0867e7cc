"""Writing a deck file."""

import io
import json
import zipfile
from pathlib import Path

from qtcards.decks import builtin
from qtcards.decks.naming import name_table
from qtcards.decks.pictures import MAX_IN_DECK, DeckError, Picture
from qtcards.decks.reading.deck_file import DETAILS, MAX_BYTES, VERSION
from qtcards.decks.sharing.leaving import LANGUAGES, Outgoing
from qtcards.decks.words import flaws
from qtcards.decks.words.names import own_name
from qtcards.words import about, translator


def pack(outgoing: Outgoing) -> bytes:
    """Make the file. Raises `DeckError`."""
    if len(pictures := outgoing.pictures) > MAX_IN_DECK:
        raise DeckError(flaws.too_many())
    table, entries = name_table.NameTable(Path(name_table.FILE_NAME), b""), {}
    for number, picture in enumerate(pictures, 1):
        data = builtin.source_of(picture) if picture.english else picture.artwork().data
        file = builtin.file_of(picture) if picture.english else f"{number:04}{suffix_of(data)}"
        entries[file] = data
        table.put(file, _in_each_language(picture) if picture.english else picture.names)
    credit = {"credit": about.picture_credit()} if any(each.english for each in pictures) else {}
    details = json.dumps({"v": VERSION, "name": outgoing.name, **credit}, ensure_ascii=False)
    entries = {
        DETAILS: details.encode(errors="replace"),
        name_table.FILE_NAME: table.encoded(),
        **entries,
    }
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for file, data in entries.items():
            archive.writestr(zipfile.ZipInfo(file), data)
    if packed.getbuffer().nbytes > MAX_BYTES:
        raise DeckError(flaws.too_large())
    return packed.getvalue()


def suffix_of(data: bytes) -> str:
    """Return the suffix for a bitmap's artwork."""
    return ".png" if data.startswith(b"\x89PNG") else ".jpg"


def _in_each_language(picture: Picture) -> dict[str, str]:
    named = dict(picture.names)
    for language in LANGUAGES:
        with translator.speaking(language):
            named[language] = own_name(picture)
    return named
