"""Writing a deck file."""

import io
import json
import zipfile
from pathlib import Path

from qtcards.decks import builtin
from qtcards.decks.images import pixels
from qtcards.decks.kinds import DETAILS
from qtcards.decks.limits import MAX_IN_DECK
from qtcards.decks.naming import name_table
from qtcards.decks.pictures import DeckError, Picture
from qtcards.decks.reading.deck_file import MAX_BYTES, VERSION, WITH_RECORDINGS
from qtcards.decks.recordings import stored
from qtcards.decks.sharing.leaving import Outgoing
from qtcards.decks.words import flaws
from qtcards.decks.words.names import LANGUAGES, own_name
from qtcards.storage import audio
from qtcards.words import about, translator


def pack(outgoing: Outgoing) -> bytes:
    """Make the file. Raises `DeckError`."""
    if len(pictures := outgoing.pictures) > MAX_IN_DECK:
        raise DeckError(flaws.too_many())
    table, entries = name_table.NameTable(Path(name_table.FILE_NAME), b""), {}
    for number, picture in enumerate(pictures, 1):
        if picture.is_built_in:
            file, data = builtin.file_of(picture), builtin.source_of(picture)
            table.put(file, _in_each_language(picture))
        else:
            data = picture.artwork().data
            table.put(file := f"{number:04}{pixels.suffix_of(data)}", picture.names)
        entries[file] = data
        if picture.recording:
            entries[stored.path_for(Path(file)).as_posix()] = audio.to_wav(picture.recording)
    credit = (
        {"credit": about.picture_credit()} if any(each.is_built_in for each in pictures) else {}
    )
    version = WITH_RECORDINGS if any(each.recording for each in pictures) else VERSION
    details = json.dumps({"v": version, "name": outgoing.name, **credit}, ensure_ascii=False)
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


def _in_each_language(picture: Picture) -> dict[str, str]:
    named = dict(picture.names)
    for language in LANGUAGES:
        with translator.speaking(language):
            named[language] = own_name(picture)
    return named
