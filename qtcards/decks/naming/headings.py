"""What the columns of `names.csv` hold. It may be a class list, so a column in doubt is private."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final

from qtcards.decks import kinds
from qtcards.decks.kinds import fold
from qtcards.decks.naming.spreadsheet import TOP, Row
from qtcards.decks.pictures import ANY_LANGUAGE
from qtcards.words import locales, translator

_FILE: Final = re.compile(r"files?|file[ _-]?names?|ファイル名?")
_PICTURE: Final = re.compile(r"(photo|picture|image)s?|写真|画像")
# Of several such columns, the one whose heading comes first here holds the names.
_NAME: Final = (
    "names?|名前|なまえ",
    "(nick|preferred|first|given|fore)[ _-]?name|ニックネーム|呼び名",
    "(full|pupil|student|child)(['’]s)?[ _-]?name|氏名|児童名|生徒名|園児名",
    "pupil|student|child|児童|生徒|園児",
    "word|label|caption|名称|単語|ことば",
)
# Other codes are words or initials too, such as ID, No, My, Is and TA.
_PLAIN_CODE: Final = re.compile(
    "ar|bg|bn|cs|cy|da|de|el|en|es|et|eu|fa|fi|fr|ga|hu|ja|ko|lt|lv|nl|pl|pt|ro|ru|sk|sv|th|tr|uk"
    "|ur|vi|zh"
)
_MEANT: Final = {"en": "en", "eng": "en", "ja": "ja", "jp": "ja", "jpn": "ja"}
_CODE: Final = re.compile(r"(?i)([a-z]{2,3})(?:[-_](?:[a-z]{2}|\d{3}|han[st]|latn|cyrl)){0,2}")
_NAME_IN: Final = re.compile(
    r"(?i)(?:names?|名前)(?: ?\((.+)\)|[ _-](?:in )?(.+))|(.+?)(?:[ _-]names?|名)"
)
_MARK: Final = re.compile(r"[\W\d]+|[A-Za-z]\d*[+*-]?")  # such as 85, B+ or S1


def find(rows: Sequence[Row]) -> tuple[int | None, int] | None:
    """Find the header's row, which a table may lack, and the column of files."""
    top = rows[:TOP]
    if found := _headed(top, _FILE):
        return found
    above = None
    for at, row in enumerate(top):
        if (column := file_in(row)) is not None:
            return above, column
        above = at if sum(map(bool, row)) > 1 else above
    return _headed(top, _PICTURE)


def file_in(row: Row) -> int | None:
    """Return the first cell that is a picture's file, if the row has other cells."""
    found = (n for n, cell in enumerate(row) if "." in cell and kinds.PICTURE.search(cell.strip()))
    return next(found, None) if len(row) > 1 else None


def columns(header: Row, files_at: int, rows: Sequence[Row]) -> dict[int, str]:
    """Map each column of names to its language."""
    headed = {n: cell for n, cell in enumerate(header) if n != files_at and cell.strip()}
    found = {n: code for n, cell in headed.items() if (code := _language(cell))}
    named = [n for kind in _NAME for n, cell in headed.items() if re.fullmatch(kind, fold(cell))]
    for at in named:
        if re.fullmatch(_NAME[0], fold(header[at])) or not _are_marks(rows, at):
            # Beside a column of pupils, "English" may be a subject.
            return {at: ANY_LANGUAGE} | {
                n: code
                for n, code in found.items()
                if header[n] == heading_for(code) or not _are_marks(rows, n)
            }
    return found


def lone_column(files_at: int, rows: Sequence[Row]) -> dict[int, str]:
    """Take a table's only other column, or its only one of words, for names in any language."""
    cells = [(n, cell) for row in rows for n, cell in enumerate(row) if cell and n != files_at]
    worded = {n for n, cell in cells if re.search(r"[^\W\d]", cell)}
    lone = worded or {n for n, cell in cells if cell.strip()}
    return dict.fromkeys(lone, ANY_LANGUAGE) if len(lone) == 1 else {}


def heading_for(language: str) -> str:
    """Return a heading that stands for a language on any computer."""
    if language == ANY_LANGUAGE:
        return "name"
    return language if _PLAIN_CODE.fullmatch(language) else f"name ({language})"


def _headed(rows: Sequence[Row], kind: re.Pattern[str]) -> tuple[int, int] | None:
    for at, row in enumerate(rows):
        found = [n for n, cell in enumerate(row) if cell and kind.fullmatch(fold(cell))]
        if found and file_in(row) is None:
            return at, found[0]
    return None


def _language(heading: str) -> str | None:
    heading = unicodedata.normalize("NFKC", heading).strip()
    if ours := re.fullmatch(r"name \(([a-z]{2,3})\)", heading):
        return _MEANT.get(ours[1], ours[1]) if locales.nearest(ours[1]) else _coded(ours[1])
    if worded := _NAME_IN.fullmatch(heading):
        heading = worded[1] or worded[2] or worded[3]
    return _coded(heading) or locales.language_called(heading)


def _coded(heading: str) -> str | None:
    if not (found := _CODE.fullmatch(heading)):
        return None
    code, installed = found[1], {*map(locales.language_of, translator.languages())}
    if code in installed or _PLAIN_CODE.fullmatch(code):
        return code
    code = code.lower()
    return code if code in installed and _PLAIN_CODE.fullmatch(code) else _MEANT.get(code)


def _are_marks(rows: Sequence[Row], column: int) -> bool:
    """Tell grades, levels and numbers from names: they are no words, or they repeat."""
    cells = [cell for row in rows if len(row) > column and (cell := row[column].strip())]
    return bool(cells) and (all(map(_MARK.fullmatch, cells)) or 2 * len({*cells}) <= len(cells))
