"""The options of the command line, and the values that each takes."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from qtcards import dobble
from qtcards.dobble.printing import CARD_SIZES, PAPERS
from qtcards.dobble.rules import SECONDS
from qtcards.hitotsu import LEVELS, PRESETS
from qtcards.hitotsu.rules import SEAT_COUNTS, SIZES
from qtcards.storage.settings import MAX_PACE, PICTURE_THEMES, SPEECH_MODES
from qtcards.table.setup import SEEDS
from qtcards.words import translator
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr


class Values(NamedTuple):
    """What an option takes: its placeholder in the help, a reader, and the allowed values."""

    placeholder: str
    read: Callable[[str], object | None]
    allowed: Callable[[], str]


class Option(NamedTuple):
    """An option's spellings; without `values` it is a flag."""

    names: tuple[str, ...]
    values: Values | None = None


def _values(
    placeholder: str, numbers: range = range(0), words: Mapping[str, object] | None = None
) -> Values:
    known = words or {}

    def read(text: str) -> object | None:
        if digits := re.fullmatch("0*([0-9]{1,20})", text):
            text = digits[1]
            if int(text) in numbers:
                return int(text)
        return known.get(text.lower())

    def allowed() -> str:
        spans = (
            # i18n: Command line. A range of whole numbers that an option takes.
            [tr("{low} to {high}", low=str(numbers[0]), high=str(numbers[-1]))] if numbers else []
        )
        return commas([*spans, *known])

    return Values(placeholder, read, allowed)


def _same(words: Sequence[str]) -> dict[str, str]:
    return {word: word for word in words}


def _path(placeholder: str) -> Values:
    # i18n: Command line. What an option takes: the name of a file or a folder.
    return Values(placeholder, lambda text: Path(text) if text else None, lambda: tr("a path"))


def _text(placeholder: str) -> Values:
    # i18n: Command line. What an option takes: a name, an address or a code.
    return Values(placeholder, lambda text: text.strip() or None, lambda: tr("text"))


def _several(values: Values) -> Values:
    """Take a value for each seat, or the like, with commas between."""

    def read(text: str) -> tuple[object, ...] | None:
        found = tuple(values.read(each.strip()) for each in text.split(","))
        return None if None in found or len(found) > SEAT_COUNTS[-1] else found

    return values._replace(read=read)


OPTIONS: Final = {
    "lang": Option(
        ("--lang",), Values("L", translator.find_language, lambda: commas(translator.languages()))
    ),
    "catalog": Option(("--catalog",), _path("FILE")),
    "seed": Option(("-s", "--seed"), _values("N", SEEDS)),
    "players": Option(("-p", "--players"), _values("N", SEAT_COUNTS)),
    "rules": Option(("--rules",), _values("R", words=PRESETS)),
    "size": Option(("--size",), _values("N", SIZES)),
    "computers": Option(("--computers",), _several(_values("LEVELS", words=_same(tuple(LEVELS))))),
    "games": Option(("--games",), _values("N", range(1, 10**9 + 1))),
    "jobs": Option(("--jobs",), _values("N", range(1, 61))),
    "saves": Option(("--saves",), _path("FILE")),
    "pace": Option(("--pace",), _values("MS", range(MAX_PACE + 1), _same(["auto", "wait"]))),
    "speech": Option(("--speech",), _values("MODE", words=_same(SPEECH_MODES))),
    "switch": Option(("--switch",), _values("N", words={"1": 1, "2": 2, "off": 0})),
    "images": Option(("-i", "--images"), _path("DIR")),
    "set": Option(("--set",), _values("NAME", words=_same(PICTURE_THEMES))),
    "per_card": Option(
        ("-c", "--per-card"),
        _values("N", range(1000))._replace(allowed=lambda: commas(map(str, dobble.SIZES))),
    ),
    "time": Option(("--time",), _values("SECONDS", SECONDS, _same(["off"]))),
    "output": Option(("-o", "--output"), _path("FILE")),
    "paper": Option(("--paper",), _values("P", words=_same(PAPERS))),
    "card_size": Option(("--card-size",), _values("MM", CARD_SIZES)),
    "host": Option(("--host",), _text("H")),
    "port": Option(("--port",), _values("P", range(2**16))),
    "wait": Option(("--wait",), _values("SECONDS", range(3601), _same(["off"]))),
    "timer": Option(("--timer",), _several(_values("SECONDS", range(1, 3601), {"off": 0}))),
    "origin": Option(("--origin",), _several(_text("URL"))),
    "code": Option(("--code",), _text("CODE")),
    "name": Option(("--name",), _text("NAME")),
    "computer": Option(("--computer",), _values("LEVEL", words=_same(tuple(LEVELS)))),
    "new": Option(("--new",)),
    "calm": Option(("--calm",)),
    "saved": Option(("--saved",)),
    "json": Option(("-j", "--json")),
    "stdin": Option(("--stdin",)),
    "help": Option(("-h", "--help")),
    "version": Option(("-v", "--version")),
}
