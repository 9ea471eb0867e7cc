"""A `.po` file, however its editor saved it."""

import codecs
import re
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple, TypeAlias

import polib

from qtcards.catalogs import syntax
from qtcards.storage import files
from qtcards.words import files as file_words
from qtcards.words import locales
from qtcards.words.translator import tr

MAX_BYTES: Final = 5_000_000
UNNAMED: Final = "und"  # the code of a language that nobody has named
# Editors write the Windows supersets of these under the older names.
_MEANT: Final = {"shift_jis": "cp932", "iso8859-1": "cp1252", "gb2312": "gbk", "euc_kr": "cp949"}

Key: TypeAlias = tuple[str | None, str]


class Unreadable(Exception):
    """A file is no catalog at all. The message is for the user."""


class Catalog(NamedTuple):
    """The entries that could be read, each with its `linenum`, and the lines that are `broken`."""

    path: Path
    language: str
    entries: polib.POFile
    broken: list[int]
    plural_line: int


def key_of(entry: polib.POEntry) -> Key:
    """Return what tells a message from all others."""
    return entry.msgctxt, entry.msgid


def forms_of(entry: polib.POEntry) -> list[str]:
    """Return an entry's translation, or its plural forms."""
    return [*entry.msgstr_plural.values()] if entry.msgid_plural else [entry.msgstr]


def read(path: Path) -> Catalog:
    """Read a catalog. Raises `Unreadable`."""
    text, entries, broken = text_of(path), polib.POFile(), []
    for found in syntax.entries(text, _declared_encoding(text)):
        if isinstance(found, int):
            broken.append(found)
            continue
        if found.metadata and not entries.metadata:
            entries.metadata, entries.header = found.metadata, found.header
        for entry in filter(lambda entry: entry.msgid, found):
            # To polib, the comments that begin a text are its header.
            entry.tcomment = entry.tcomment or found.header
            entries.append(entry)
    before = re.split("(?i)plural-forms:", text)
    plural_line = before[0].count("\n") + 1 if before[1:] else 1
    return Catalog(path, language_of(path, text), entries, broken, plural_line)


def header(catalog: Catalog, name: str) -> str:
    """Return a field of the header, in whatever case it is written."""
    fields = {key.lower(): value for key, value in catalog.entries.metadata.items()}
    return fields.get(name.lower(), "")


def language_of(path: Path, text: str) -> str:
    """Return the language that a catalog's header names, or else its file's name."""
    declared = re.search(r'(?i)(?:"|\\n)Language:\s*([\w@.-]+)', text)
    return (declared and locales.tidy(declared[1])) or locales.tidy(path.stem) or UNNAMED


def text_of(path: Path) -> str:
    """Decode a catalog. Raises `Unreadable`."""
    try:
        with files.open_to_read(path) as file:
            data = files.read_bytes(file, MAX_BYTES)
    except OSError as error:
        raise Unreadable(file_words.cannot_read(path, file_words.cause(error))) from None
    except files.TooLargeError:
        why = file_words.too_large(MAX_BYTES // 10**6)
        raise Unreadable(file_words.cannot_read(path, why)) from None
    text, is_unicode = files.decode(data)
    # Unicode outranks the header, which a text editor leaves as it was.
    if not is_unicode:
        with suppress(UnicodeError):
            text = data.decode(_declared_encoding(text))
    if "\0" in text or not re.search("(?i)msgid", text):
        # i18n: Follows "… cannot be read." .po is the ending of a file's name.
        raise Unreadable(file_words.cannot_read(path, tr("It is not a catalog in the .po format.")))
    return re.sub(r"\r\n?", "\n", text)


def _declared_encoding(text: str) -> str:
    with suppress(LookupError, UnicodeError):
        name = codecs.lookup(re.findall(r"(?i)charset=([\w-]+)", text)[0]).name
        if b"msgid".decode(name, errors="replace") == "msgid":
            return _MEANT.get(name, name)
    return "utf-8"
