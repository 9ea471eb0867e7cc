"""`names.csv`: what the pictures of a folder are called, as any spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from pathlib import Path, PureWindowsPath
from typing import Final

from qtcards.storage import files

FILE_NAME: Final = "names.csv"
MAX_BYTES: Final = 5_000_000

_SEPARATORS: Final = ",;\t|"
# A spreadsheet runs a cell that starts so. An apostrophe in front keeps it text.
_FORMULA: Final = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


class UnreadableNamesError(ValueError):
    """The file is too large, or is no table with a column of files."""


def fold(text: str) -> str:
    """Make file names and headings equal whatever their case, width or composition."""
    return unicodedata.normalize("NFKC", text).strip().casefold()


class Names:
    """The table of one folder. Rows and columns that we have no use for are kept."""

    def __init__(self, path: Path) -> None:
        """Read the file, if there is one. Raises `OSError` or `UnreadableNamesError`."""
        self.path = path
        rows = _read(path) if path.exists() else []
        self._rows = rows if any(map(any, rows)) else [["file", "en", "ja"]]
        self._header = _header(self._rows)
        if self._header is None:
            self._rows.insert(0, ["file", "en", "ja"])
            self._header = self._rows[0]
        self._files = [fold(cell) for cell in self._header].index("file")
        first = next(n for n, row in enumerate(self._rows) if row is self._header) + 1
        listed = (row for row in self._rows[first:] if len(row) > self._files)
        self._by_file = {fold(PureWindowsPath(row[self._files]).name): row for row in listed}

    def of(self, file: str) -> dict[str, str]:
        """Return a picture's name in each language that it has one in."""
        cells = zip(self._languages(), self._row(file) or [], strict=False)
        return {code: name.strip() for code, name in cells if name.strip() and code != "file"}

    def rename(self, file: str, language: str, name: str) -> None:
        """Change one name, and write the file. Raises `OSError`."""
        assert self._header is not None
        if language not in self._languages():
            self._header += [""] * (max(map(len, self._rows)) - len(self._header)) + [language]
        row = self._row(file)
        if row is None:
            row = self._by_file[fold(file)] = [""] * self._files + [file]
            self._rows.append(row)
        row += [""] * (len(self._header) - len(row))
        row[self._languages().index(language)] = name
        text = io.StringIO()
        guarded = (
            ["'" + cell if _FORMULA.match(cell) else cell for cell in row] for row in self._rows
        )
        # Quoted throughout, so that splitting at semicolons uncovers no formula either.
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(guarded)
        files.write_atomically(self.path, text.getvalue().encode("utf-8-sig", errors="replace"))

    def _row(self, file: str) -> list[str] | None:
        return self._by_file.get(fold(file)) or self._by_file.get(fold(Path(file).stem))

    def _languages(self) -> list[str]:
        return [re.split("[-_]", fold(cell))[0] for cell in self._header or []]


def _read(path: Path) -> list[list[str]]:
    try:
        with files.open_to_read(path) as file:
            text = files.read_text(file, MAX_BYTES).lstrip("\ufeff")
        declared = re.match(r'(?i)\s*"?sep=(.)"?[^\r\n]*[\r\n]+', text)
        body = text[declared.end() :] if declared else text
        tables = [
            _split(body, separator) for separator in (declared[1] if declared else _SEPARATORS)
        ]
    except (ValueError, csv.Error):
        raise UnreadableNamesError from None
    best = max(tables, key=lambda rows: (len(_header(rows) or []), _count_files(rows)))
    if any(map(any, best)) and not (_header(best) or _count_files(best)):
        raise UnreadableNamesError
    return best


def _split(text: str, separator: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return [[c[1:] if c[:1] == "'" and _FORMULA.match(c) else c for c in row] for row in rows]


def _header(rows: list[list[str]]) -> list[str] | None:
    return next((row for row in rows if "file" in map(fold, row)), None)


def _count_files(rows: list[list[str]]) -> int:
    """Count the rows that start with a file's name, as those of a table with no header do."""
    return sum(len(row) > 1 and bool(re.search(r"\.\w{3,4}\s*$", row[0])) for row in rows)
