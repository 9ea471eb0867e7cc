"""Hands polib one entry at a time, so that a broken entry costs no other.

polib refuses some layouts that `msgfmt` accepts, and reads a missing quote as a shorter text.
So each string is checked here, and given a line of its own.
"""

import re
from collections.abc import Iterator
from typing import Final

import polib

_TOKEN: Final = re.compile(
    r"""(?P<obsolete>\#~[ \t]*)?
        (?:(?P<keyword>msgctxt|msgid|msgid_plural|msgstr(?:\ *\[\ *\d\ *\])?)\s*(?:\#~\s*)?)?
        (?P<string>"(?:[^"\\\n]|\\[abfnrtv\\"0-7\n]|\\x[0-9A-Fa-f])*")
      | \#[~.:].*
      | \#(?P<flags>[,|]?)(?P<comment>.*)
      | (?P<stray>[^\s\ufeff\x1a].*)""",
    re.VERBOSE,
)
_QUOTED: Final = r'"(?:[^"\\]|\\.)*"'
# The message that a fuzzy translation was made for. polib would refuse the entry for a fault here.
_PREVIOUS: Final = re.compile(rf"(msgctxt|msgid|msgid_plural)((?:\s*{_QUOTED})+)")
_BYTE: Final = r"\\([0-7]{1,3})|\\x([0-9A-Fa-f]{1,2})"


def entries(text: str, encoding: str) -> Iterator[polib.POFile | int]:
    """Yield each entry as a file of its own, with its `linenum`; or the line where it is broken."""
    lines: list[tuple[int, str]] = []
    number, end, named, finished = 1, 0, False, False
    for token in _TOKEN.finditer(text):
        number, end = number + text.count("\n", end, token.start()), token.start()
        keyword = (token["keyword"] or "").replace(" ", "")
        if token["string"]:
            mark = "#~ " if token["obsolete"] else ""
            line = f"{mark}{keyword} {_unescaped(token['string'], encoding)}"
        elif token["comment"] is not None:
            line = f"#{token['flags']} {token['comment'].strip()}"
        elif token["stray"]:
            line = "broken"
        else:
            continue  # A comment that the template supplies.
        if (named and keyword in ("msgctxt", "msgid")) or (
            finished and token["comment"] is not None
        ):
            yield _parsed(lines)
            lines, named, finished = [], False, False
        lines.append((number, " ".join(line.splitlines())))
        finished |= keyword.startswith("msgstr") or bool(token["stray"])
        named |= finished or keyword == "msgid"
    yield _parsed(lines)


def _parsed(lines: list[tuple[int, str]]) -> polib.POFile | int:
    previous = " ".join(line[2:] for _, line in lines if line.startswith("#|"))
    lines = [each for each in lines if not each[1].startswith("#|")]
    # The added entry makes polib notice if ours stops short.
    text = "".join(f"{line}\n" for _, line in lines) + 'msgid "end"\nmsgstr ""\n'
    try:
        found = polib.pofile(text, encoding="utf-8")
    except OSError as error:
        return lines[min(int(re.findall(r"\d+", str(error))[0]), len(lines)) - 1][0]
    found.pop()
    for entry in found:
        entry.linenum = at = next(n for n, line in lines if re.match("(#~)? ?msgstr", line))
        forms = [*entry.msgstr_plural]
        if forms != [*range(len(forms))] or bool(forms) != bool(entry.msgid_plural):
            return at
        for keyword, strings in _PREVIOUS.findall(previous):
            joined = "".join(each[1:-1] for each in re.findall(_QUOTED, strings))
            setattr(entry, f"previous_{keyword}", polib.unescape(joined))
    return found


def _unescaped(string: str, encoding: str) -> str:
    """Replace octal and hex escapes, which stand for bytes, and join a continued line."""

    def spelt(run: re.Match[str]) -> str:
        numbers = (int(o, 8) if o else int(x, 16) for o, x in re.findall(_BYTE, run[0]))
        return polib.escape(bytes(n % 256 for n in numbers).decode(encoding, errors="replace"))

    return re.sub(rf"(\\\\)|\\\n|(?:{_BYTE})+", lambda run: run[1] or spelt(run), string)
