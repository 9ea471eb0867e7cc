"""`names.csv`: what the pictures of a folder are called, as any spreadsheet saves it."""

import csv
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Final, NamedTuple, Self

from qtcards.decks import kinds
from qtcards.decks.kinds import fold
from qtcards.decks.limits import MAX_NAMES_MEGABYTES
from qtcards.decks.naming import headings, spreadsheet
from qtcards.decks.naming.spreadsheet import Row, Sheet
from qtcards.decks.pictures import ANY_LANGUAGE, Flaw, SkippedFile
from qtcards.decks.words.names import shown_language
from qtcards.storage import csv_files, files
from qtcards.words import locales, translator

FILE_NAME: Final = "names.csv"
MAX_BYTES: Final = MAX_NAMES_MEGABYTES * 10**6


class UnreadableNamesError(ValueError):
    """The file is too large, or is no table with a column of files."""

    def __init__(self, flaw: Flaw = Flaw.BAD_NAMES) -> None:
        super().__init__(flaw)
        self.flaw = flaw


class _PathParts(NamedTuple):
    """The parts of a path that tell which picture is meant."""

    folder: str
    name: str
    stem: str

    @classmethod
    def at(cls, path: str) -> Self:
        folder, name = ["", *re.split(r"[\\/]", fold(path))][-2:]
        return cls(folder, name, kinds.PICTURE.sub("", kinds.PICTURE.sub("", name)))


class NameTable:
    """The table of one folder. Rows and columns that we have no use for are kept, but not told."""

    def __init__(self, path: Path, data: bytes | None = None, beside: Iterable[str] = ()) -> None:
        """Read any file, or else `data` that came with the files `beside` it.

        Raises `OSError` or `UnreadableNamesError`.
        """
        self.path, self._beside = path, None if data is None else beside
        self._original = _read(path) if data is None else data
        code_pages = locales.code_pages(translator.current().language)
        text, self._is_unicode = files.decode(self._original, code_pages)
        self._rows, self._stray_quote = _sheet(text.lstrip("\ufeff"))
        at, self._files = headings.find(self._rows) or (None, 0)
        if at is None:
            self._rows.insert(0, self._usual_header())
        self._header = self._rows[at or 0]
        listed = [row for row in self._rows[(at or 0) + 1 :] if _cell(row, self._files)]
        self._by_stem: defaultdict[str, list[tuple[_PathParts, Row]]] = defaultdict(list)
        for row in listed:
            self._index(row)
        self._columns = headings.columns(self._header, self._files, listed)
        # A file that we wrote has had its names shown and edited, whatever their heading.
        if not self._columns and self.encoded() == self._original:
            self._columns = headings.lone_column(self._files, listed)
        self._is_clear = bool(self._columns) or not listed

    @property
    def doubts(self) -> list[SkippedFile]:
        """Why the names may be wrong."""
        sure = {Flaw.NAMES_NOT_UNICODE: self._is_unicode, Flaw.NAMES_UNCLEAR: self._is_clear}
        found = [SkippedFile(self.path.name, flaw) for flaw in sure if not sure[flaw]]
        if self._stray_quote:
            found.append(SkippedFile(self.path.name, Flaw.STRAY_QUOTE, self._stray_quote))
        return found

    def of(self, file: str) -> dict[str, str]:
        """Return a picture's name in each language. A lone column of names serves them all."""
        return self._names_in(self._own_row(file) or self._lent_row(file) or [])

    def lists(self, file: str) -> bool:
        """Tell whether a row is about a picture."""
        return bool(self._own_row(file) or self._lent_row(file))

    @property
    def is_empty(self) -> bool:
        """Whether no row is about any picture."""
        return not self._by_stem

    @property
    def has_spare_rows(self) -> bool:
        """Whether a row is about a picture that is not there."""
        return not self._by_stem.keys() <= {each.stem for each in self._neighbours}

    def rename(self, file: str, names: Mapping[str, str]) -> None:
        """Change a picture's names in some languages, and write the file. Raises `OSError`."""
        self.put(file, names)
        self.save()

    def put(self, file: str, names: Mapping[str, str]) -> None:
        """Change them without writing."""
        for language, name in names.items():
            column = self._column_for(language)
            _put(self._own_row(file) or self._new_row(file), column, name)

    def forget(self, file: str) -> None:
        """Take a picture's rows out."""
        wanted = _PathParts.at(file)
        listed = self._by_stem.pop(wanted.stem, [])
        gone = {id(row) for each, row in listed if each.name == wanted.name}
        self._rows = [row for row in self._rows if id(row) not in gone]
        for _, row in listed:
            if id(row) not in gone:
                self._index(row)

    def encoded(self) -> bytes:
        """Return the table as a file."""
        return csv_files.written(self._rows)

    def save(self) -> None:
        """Write the file, after a copy of one that we may have misread. Raises `OSError`."""
        if not self._is_unicode or self._stray_quote:
            files.write_atomically(files.unused_name(self.path, "original"), self._original)
            self._is_unicode, self._stray_quote = True, None
        files.write_atomically(self.path, self.encoded())

    def _usual_header(self) -> Row:
        """Make a header for a table that has none. Of several columns, any might be private."""
        if not self._rows:
            return ["file", "en", "ja"]
        header: Row = []
        _put(header, self._files, "file")
        for column in headings.lone_column(self._files, self._rows):
            _put(header, column, headings.heading_for(ANY_LANGUAGE))
        return header

    @cached_property
    def _neighbours(self) -> set[_PathParts]:
        if self._beside is not None:
            return {*map(_PathParts.at, self._beside)}
        with suppress(OSError):
            return {_PathParts.at(each.name) for each in self.path.parent.iterdir()}
        return set()

    def _index(self, row: Row) -> None:
        file = _PathParts.at(row[self._files])
        self._by_stem[file.stem].append((file, row))

    def _rows_about(self, wanted: _PathParts) -> list[tuple[_PathParts, Row]]:
        """List the rows for a picture in any format, the last first."""
        return [
            (file, row)
            for file, row in reversed(self._by_stem.get(wanted.stem, []))
            if file.folder == wanted.folder or not (file.folder and wanted.folder)
        ]

    def _own_row(self, file: str) -> Row | None:
        listed = self._rows_about(wanted := _PathParts.at(file))
        names = (wanted.name, wanted.stem)
        return next((row for name in names for each, row in listed if each.name == name), None)

    def _lent_row(self, file: str) -> Row | None:
        """Find the row of a picture's other format, unless that is another picture beside it."""
        for each, row in self._rows_about(_PathParts.at(file)):
            if kinds.HEIC.search(each.name) or each._replace(folder="") not in self._neighbours:
                return row
        return None

    def _new_row(self, file: str) -> Row:
        row, lent = [""] * self._files + [file], self._lent_row(file) or []
        for column in self._columns if lent else ():
            _put(row, column, _cell(lent, column))
        self._rows.append(row)
        self._index(row)
        return row

    def _names_in(self, row: Row) -> dict[str, str]:
        found = {code: name for at, code in self._columns.items() if (name := _cell(row, at))}
        if len(self._columns) == 1 and found:
            found[ANY_LANGUAGE] = next(iter(found.values()))
        return found

    def _column_for(self, language: str) -> int:
        """Find a language's column, or add one. That starts with the names that are shown now."""
        at = {code: column for column, code in self._columns.items()}
        if language in at:
            return at[language]
        if [*at] == [ANY_LANGUAGE]:
            if language == shown_language():
                return at[ANY_LANGUAGE]
            if not headings.columns(self._header, self._files, []):
                _put(self._header, at[ANY_LANGUAGE], headings.heading_for(ANY_LANGUAGE))
        column = max(map(len, self._rows))
        for listed in self._by_stem.values():
            for _, row in listed:
                if shown := self._names_in(row).get(ANY_LANGUAGE):
                    _put(row, column, shown)
        _put(self._header, column, headings.heading_for(language))
        self._columns[column] = language
        return column


def read(
    path: Path, data: bytes | None = None, beside: Iterable[str] = ()
) -> tuple[NameTable | None, list[SkippedFile]]:
    """Return a table of names, if it can be read, and what is wrong with it."""
    try:
        table = NameTable(path, data, beside)
    except OSError:
        return None, [SkippedFile(path.name, Flaw.UNREADABLE)]
    except UnreadableNamesError as error:
        return None, [SkippedFile(path.name, error.flaw)]
    return table, table.doubts


def _cell(row: Row, column: int) -> str:
    return row[column].strip() if column < len(row) else ""


def _put(row: Row, column: int, text: str) -> None:
    row += [""] * (column + 1 - len(row))
    row[column] = text


def _read(path: Path) -> bytes:
    if not os.path.lexists(path):
        return b""
    try:
        with files.open_to_read(path) as file:
            return files.read_bytes(file, MAX_BYTES)
    except files.TooLargeError:
        raise UnreadableNamesError(Flaw.NAMES_TOO_LARGE) from None


def _sheet(text: str) -> Sheet:
    try:
        sheet = spreadsheet.read(text, _fit)
    except files.TooLargeError:
        raise UnreadableNamesError(Flaw.NAMES_TOO_LARGE) from None
    except (ValueError, csv.Error):
        raise UnreadableNamesError from None
    if not any(map(any, sheet.rows)):
        return Sheet([], None)
    if not headings.find(sheet.rows):
        raise UnreadableNamesError
    return sheet


def _fit(rows: list[Row]) -> tuple[int, int]:
    """Say how much like a table of names some rows are: by the header, and then by the files."""
    header = (headings.find(rows) or [None])[0]
    width = 0 if header is None else len(rows[header])
    return width, sum(headings.file_in(row) is not None for row in rows)
