"""`names.csv`: what the pictures of a folder are called, as any spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import Final

from qtcards.dobble.pictures import ANY_LANGUAGE, Flaw
from qtcards.storage import files
from qtcards.words import locales, translator

FILE_NAME: Final = "names.csv"
MAX_BYTES: Final = 5_000_000

_SEPARATORS: Final = ",;\t|"
_FILE_HEADING: Final = re.compile(r"files?|file[ _-]?names?|ファイル名?")
_NAME_HEADING: Final = re.compile(r"names?|名前|なまえ")
_MEANT: Final = {"jp": "ja", "jpn": "ja", "eng": "en"}
# A spreadsheet runs a cell that starts so. An apostrophe in front keeps it text.
_FORMULA: Final = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


class UnreadableNamesError(ValueError):
    """The file is too large, or is no table with a column of files."""


def fold(text: str) -> str:
    """Make file names and headings equal whatever their case, width or composition."""
    return unicodedata.normalize("NFKC", text).strip().casefold()


class Names:
    """The table of one folder. Rows and columns that we have no use for are kept."""

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        """Read `data`, or else any file. Raises `OSError` or `UnreadableNamesError`."""
        self.path = path
        self._original = _read(path) if data is None else data
        spoken = (translator.current().language, *locales.preferred())
        text, self._is_unicode = files.decode(self._original, map(locales.code_page, spoken))
        self._rows = _table(text.lstrip("\ufeff"))
        found = _header(self._rows)
        at, self._files = found or (0, 0)
        if not found:
            lone = max((len(row) for row in self._rows if _file_in(row) == 0), default=0) == 2
            self._rows.insert(0, ["file", "name"] if lone else ["file", "en", "ja"])
        self._header, listed = self._rows[at], self._rows[at + 1 :]
        listed = [row for row in listed if len(row) > self._files]
        self._by_file = {fold(PureWindowsPath(row[self._files]).name): row for row in listed}
        self._columns = _columns(self._header, self._files, listed)
        guessed = not found and len(self._columns) > 1
        self._is_clear = not listed or (bool(self._columns) and not guessed)

    @property
    def doubts(self) -> list[Flaw]:
        """Why the names may be wrong."""
        sure = {Flaw.NAMES_NOT_UNICODE: self._is_unicode, Flaw.NAMES_UNCLEAR: self._is_clear}
        return [flaw for flaw in sure if not sure[flaw]]

    def of(self, file: str) -> dict[str, str]:
        """Return a picture's name in each language. A lone column of names serves them all."""
        cells = dict(enumerate(map(str.strip, self._row(file) or [])))
        found = {code: cells[at] for at, code in self._columns.items() if cells.get(at)}
        if len(self._columns) == 1 and found:
            found[ANY_LANGUAGE] = next(iter(found.values()))
        return found

    def rename(self, file: str, language: str, name: str) -> None:
        """Change one name, and write the file. Raises `OSError`."""
        self.put(file, {locales.language_of(language): name})
        self.save()

    def put(self, file: str, names: Mapping[str, str]) -> None:
        """Change a picture's names in some languages."""
        for language, name in names.items():
            column, row = self._column_for(language), self._row(file)
            if row is None:
                row = self._by_file[fold(file)] = [""] * self._files + [file]
                self._rows.append(row)
            _put(row, column, name)

    def forget(self, file: str) -> None:
        """Take a picture's row out."""
        gone = self._by_file.pop(fold(file), None)
        self._rows = [row for row in self._rows if row is not gone]

    def encoded(self) -> bytes:
        """Return the table as a file."""
        text = io.StringIO()
        guarded = (
            ["'" + cell if _FORMULA.match(cell) else cell for cell in row] for row in self._rows
        )
        # Quoted throughout, so that splitting at semicolons uncovers no formula either.
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(guarded)
        return text.getvalue().encode("utf-8-sig", errors="replace")

    def save(self) -> None:
        """Write the file, after a copy of one that was not Unicode. Raises `OSError`."""
        if not self._is_unicode:
            files.write_atomically(files.unused_name(self.path, "original"), self._original)
            self._is_unicode = True
        files.write_atomically(self.path, self.encoded())

    def _row(self, file: str) -> list[str] | None:
        return self._by_file.get(fold(file)) or self._by_file.get(fold(Path(file).stem))

    def _column_for(self, language: str) -> int:
        """Find a language's column, or add one. That starts with the names that are shown now."""
        at = {code: column for column, code in self._columns.items()}
        if language in at:
            return at[language]
        if [*at] == [ANY_LANGUAGE]:
            if language == locales.language_of(translator.current().language):
                return at[ANY_LANGUAGE]
            _put(self._header, at[ANY_LANGUAGE], "name")  # Any heading did while it was alone.
        column = max(map(len, self._rows))
        for file, row in self._by_file.items():
            if shown := self.of(file).get(ANY_LANGUAGE):
                _put(row, column, shown)
        _put(self._header, column, "name" if language == ANY_LANGUAGE else language)
        self._columns[column] = language
        return column


def _put(row: list[str], column: int, text: str) -> None:
    row += [""] * (column + 1 - len(row))
    row[column] = text


def _read(path: Path) -> bytes:
    if not path.exists():
        return b""
    try:
        with files.open_to_read(path) as file:
            return files.read_bytes(file, MAX_BYTES)
    except files.TooLargeError:
        raise UnreadableNamesError from None


def _table(text: str) -> list[list[str]]:
    """Split the text at the separator that makes a table of it."""
    declared = re.match(r'(?i)\s*"?sep=(.)"?[^\r\n]*[\r\n]+', text)
    body, separators = (text[declared.end() :], declared[1]) if declared else (text, _SEPARATORS)
    try:
        tables = [_split(body, separator) for separator in separators]
    except (ValueError, csv.Error):
        raise UnreadableNamesError from None

    def fit(rows: list[list[str]]) -> tuple[int, int]:
        found = _header(rows)
        return len(rows[found[0]]) if found else 0, sum(_file_in(row) == 0 for row in rows)

    best = max(tables, key=fit)
    if not any(map(any, best)):
        return []
    if not any(fit(best)):
        raise UnreadableNamesError
    return best


def _split(text: str, separator: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return [[c[1:] if c[:1] == "'" and _FORMULA.match(c) else c for c in row] for row in rows]


def _header(rows: list[list[str]]) -> tuple[int, int] | None:
    """Find the header's row and the column of files: by its heading, or else by what is below."""
    for at, row in enumerate(rows):
        headings = [n for n, cell in enumerate(row) if _FILE_HEADING.fullmatch(fold(cell))]
        if headings and _file_in(row) is None:
            return at, headings[0]
    above = None
    for at, row in enumerate(rows):
        if (column := _file_in(row)) is not None:
            return (
                (above, column) if above is not None and any(map(_language, rows[above])) else None
            )
        above = at if sum(map(bool, row)) > 1 else above
    return None


def _file_in(row: list[str]) -> int | None:
    """Return the first cell that is a file's name, if the row has other cells."""
    names = (n for n, cell in enumerate(row) if re.search(r"\.\w{3,4}\s*$", cell))
    return next(names, None) if len(row) > 1 else None


def _columns(header: list[str], files_at: int, rows: list[list[str]]) -> dict[int, str]:
    """Map each column of names to its language. A lone one needs no particular heading."""
    filled = {n for row in rows for n, cell in enumerate(row) if cell.strip()} - {files_at}
    worded = {n for row in rows for n, cell in enumerate(row) if re.search(r"[^\W\d]", cell)}
    found = {
        n: code for n, cell in enumerate(header) if n != files_at and (code := _language(cell))
    }
    # "No" and "ID" are codes of languages too, but above numbers they mean what they say.
    found = {
        n: code for n, code in found.items() if code not in ("no", "id") or n not in filled - worded
    }
    lone = filled & worded or filled
    return found or (dict.fromkeys(lone, ANY_LANGUAGE) if len(lone) == 1 else {})


def _language(heading: str) -> str | None:
    if _NAME_HEADING.fullmatch(heading := fold(heading)):
        return ANY_LANGUAGE
    code = locales.code_of(heading) or locales.code_of(re.split(r"[-_ (]|名", heading)[0]) or ""
    language = _MEANT.get(code) or locales.language_of(code)
    return language if locales.nearest(language) or code in translator.languages() else None
