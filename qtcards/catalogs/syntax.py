"""Finds the broken entries of a catalog, so that the others can still be read.

The libraries either stop at the first fault, or read a missing quote as a shorter text.
"""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

_STRING: Final = r'"(?:[^"\\]|\\[ntrvbfa\\"])*"'
_LINE: Final = re.compile(rf"(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s*)?{_STRING}")
_COMMENT: Final = re.compile(r"#[.,:]? |#~ (msg|\")|#\| (msgctxt|msgid|msgid_plural|\")")
# What may come after each keyword. All start from "", and may end after a `msgstr`.
_FOLLOWS: Final = {
    "": ("msgctxt", "msgid"),
    "msgctxt": ("msgid",),
    "msgid": ("msgstr", "msgid_plural"),
    "msgid_plural": ("msgstr[0]",),
    **{f"msgstr[{form}]": (f"msgstr[{form + 1}]",) for form in range(9)},
}


class Block(NamedTuple):
    """The lines of one entry, from `first` (counted from 1). `broken` is the line at fault."""

    first: int
    lines: list[str]
    broken: int | None

    @property
    def translated_at(self) -> int:
        """The line where the translation starts."""
        numbered = enumerate(self.lines, self.first)
        return next((number for number, line in numbered if line.startswith("msgstr")), self.first)


def blocks(text: str) -> Iterator[Block]:
    """Split a catalog into entries, with each line in the form that polib expects."""
    lines: list[str] = []
    first, named, translated = 1, False, False
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = _tidy(raw)
        bare = line.removeprefix("#~ ")
        if (translated and bare.startswith("#")) or (named and re.match(r"msg(ctxt|id)\b", bare)):
            yield Block(first, lines, _fault(lines, first))
            first, lines, named, translated = number, [], False, False
        lines.append(line)
        translated |= bare.startswith("msgstr")
        named |= translated or bare.startswith("msgid")
    yield Block(first, lines, _fault(lines, first))


def _tidy(raw: str) -> str:
    line = " ".join(raw.splitlines()).strip().strip("\ufeff\x1a")
    line = re.sub(r"^(#[~,.:|])\s*(?=[^|\s])", r"\1 ", line)
    if line.startswith("#") and not _COMMENT.match(line):
        return f"# {line[1:]}".strip() if line[1:2] not in "~|.,:" else ""
    return re.sub(r'^((?:#~ )?msg[\w\[\]]+)\s*(?=")', r"\1 ", line)


def _fault(lines: list[str], first: int) -> int | None:
    last, at = "", first
    for number, line in enumerate(lines, first):
        if line and not line.startswith("#"):
            found, at = _LINE.fullmatch(line), number
            if found is None or not (found[1] in _FOLLOWS.get(last, ()) if found[1] else last):
                return number
            last = found[1] or last
    return None if not last or last.startswith("msgstr") else at
