"""Writing a table so that a spreadsheet shows it as it is, and runs nothing in it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Final

# A spreadsheet runs a cell that starts so. An apostrophe in front keeps it text.
FORMULA: Final = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")
# It would make a number, a date or a truth value of these.
_CONVERTED: Final = re.compile(r"(?i)\s*([(.$£€¥]?\d|(true|false)\s*\Z)")


def as_text(cell: str) -> str:
    """Keep a name such as 007 or 3-1 from being read as a number or a date."""
    return f"'{cell}" if _CONVERTED.match(cell) else cell


def written(rows: Iterable[Sequence[str]]) -> bytes:
    """Return rows as a file, with the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    guarded = (["'" + cell if FORMULA.match(cell) else cell for cell in row] for row in rows)
    # Quoted throughout, so that splitting at semicolons uncovers no formula either.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(guarded)
    return text.getvalue().encode("utf-8-sig", errors="replace")
