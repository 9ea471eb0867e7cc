"""Rows of text, from CSV as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Final, NamedTuple, TypeAlias

from qtcards.decks import kinds
from qtcards.decks.limits import MAX_NAMES_ROWS
from qtcards.storage.csv_files import FORMULA
from qtcards.storage.files import TooLargeError

Row: TypeAlias = list[str]

TOP: Final = 200  # lines, among which the header is looked for
_SEPARATORS: Final = ",;\t|"
_MAX_CELLS: Final = 500_000
_MAX_COLUMNS: Final = 16_384  # as in a spreadsheet
_TALLEST_ROW: Final = 40  # lines


class Sheet(NamedTuple):
    """A table, and the first line whose quotation mark was never closed, if there is one."""

    rows: list[Row]
    stray_quote: int | None


def read(text: str, fit: Callable[[list[Row]], tuple[int, int]]) -> Sheet:
    """Split text at the separator whose table `fit`s best. Raises `TooLargeError`, `csv.Error`."""
    declared = re.match(r'(?i)\s*"?sep=(.)"?[^\r\n]*[\r\n]+', text)
    start, separators = (declared.end(), declared[1]) if declared else (0, _SEPARATORS)
    # A spreadsheet may end with a million rows that hold only separators.
    end = re.compile(r"[^\r\n]*\r?\n?").match(text, len(text.rstrip(f"{separators} \r\n")))
    body = text[start : end.end() if end else None]
    lines = list(islice(io.StringIO(body, newline=""), MAX_NAMES_ROWS + 1))
    if len(lines) > MAX_NAMES_ROWS or max(map(body.count, separators)) > _MAX_CELLS:
        raise TooLargeError
    best = max(separators, key=lambda separator: fit(_split(lines[:TOP], separator).rows))
    rows, stray = _split(lines, best)
    return Sheet(rows, stray and stray + text.count("\n", 0, start))


def _split(lines: Sequence[str], separator: str) -> Sheet:
    rows: list[Row] = []
    stray, at = None, 0
    while at < len(lines):
        row, height = _row_at(lines, at, separator)
        if row is None:
            row, stray = lines[at].rstrip("\r\n").replace('"', "").split(separator), stray or at + 1
        if len(row) > _MAX_COLUMNS:
            raise TooLargeError
        rows.append([c[1:] if c[:1] == "'" and FORMULA.match(c) else c for c in row])
        at += height
    return Sheet(rows, stray)


def _row_at(lines: Sequence[str], at: int, separator: str) -> tuple[Row | None, int]:
    """Return a row and its number of lines; no row if a quotation mark would swallow others."""
    reader = csv.reader([lines[at], ""], delimiter=separator, skipinitialspace=True)
    row = next(reader)
    if reader.line_num == 1:
        return row, 1
    ahead = lines[at : at + _TALLEST_ROW]
    reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
    with suppress(csv.Error):
        row = next(reader)
        inner = (line for cell in row for line in cell.splitlines()[1:] if separator in line)
        if not any(kinds.PICTURE.search(c.strip()) for one in inner for c in one.split(separator)):
            return row, reader.line_num
    return None, 1
