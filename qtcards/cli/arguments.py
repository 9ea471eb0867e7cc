"""Reading the command line. argparse splits it; the complaints are ours, so that they translate."""

import argparse
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, NamedTuple, NoReturn

from qtcards import dobble
from qtcards.catalogs.library import Library
from qtcards.cli.console import Failure, UsageError, warn
from qtcards.dobble.printing import CARD_SIZES, PAPERS
from qtcards.dobble.rules import SECONDS
from qtcards.hitotsu import LEVELS, PRESETS, Rules
from qtcards.hitotsu.rules import SEAT_COUNTS, SIZES
from qtcards.hitotsu.view import Level
from qtcards.storage.settings import MAX_PACE, PICTURE_THEMES, SPEECH_MODES
from qtcards.table.setup import SEEDS
from qtcards.words import translator
from qtcards.words.phrasing import commas, plain
from qtcards.words.translator import tr


@dataclass
class Arguments:
    """The options that were given, and the other words."""

    words: list[str]
    library: Library
    catalog: Path | None = None
    seed: int | None = None
    players: int | None = None
    rules: Rules | None = None
    size: int | None = None
    computers: tuple[Level, ...] | None = None
    games: int | None = None
    jobs: int | None = None
    saves: Path | None = None
    lang: str | None = None
    pace: int | str | None = None
    speech: str | None = None
    switch: int | None = None
    images: Path | None = None
    set: str | None = None
    per_card: int | None = None
    time: int | str | None = None
    output: Path | None = None
    paper: str | None = None
    card_size: int | None = None
    host: str | None = None
    port: int | None = None
    wait: int | str | None = None
    timer: tuple[int, ...] | None = None
    origin: tuple[str, ...] | None = None
    code: str | None = None
    name: str | None = None
    computer: Level | None = None
    new: bool = False
    calm: bool = False
    saved: bool = False
    json: bool = False
    stdin: bool = False
    help: bool = False
    version: bool = False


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


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise argparse.ArgumentError(None, message)


def parse(argv: Sequence[str]) -> Arguments:
    """Read the arguments, and start speaking their language. Raises `UsageError`."""
    library = _choose_language(argv)
    found, words = _split(argv, OPTIONS)
    for word in words[: words.index("--")] if "--" in words else words:
        if re.match("--?[^-0-9]", word):
            # i18n: Command line.
            raise UsageError(tr("There is no option {option}.", option=plain(word, 60)))
    given: dict[str, Any] = {key: _read(OPTIONS[key], text) for key, text in vars(found).items()}
    if library.given_language:
        given["lang"] = library.given_language
    return Arguments([word for word in words if word != "--"], library, **given)


def _choose_language(argv: Sequence[str]) -> Library:
    found, _ = _split(argv, {key: OPTIONS[key] for key in ("lang", "catalog")})
    given = getattr(found, "catalog", "")
    library = Library(Path(given) if given else None)
    library.refresh()
    asked = library.given_language or translator.find_language(getattr(found, "lang", ""))
    translator.use(asked or translator.system_language())
    troubles = library.take_troubles()
    if given and not library.given_language:
        raise Failure(troubles[-1])
    for trouble in troubles:
        warn(trouble)
    return library


def _split(
    argv: Sequence[str], options: Mapping[str, Option]
) -> tuple[argparse.Namespace, list[str]]:
    parser = _Parser(
        add_help=False, allow_abbrev=False, exit_on_error=False, argument_default=argparse.SUPPRESS
    )
    for key, option in options.items():
        parser.add_argument(
            *option.names, dest=key, action="store" if option.values else "store_true"
        )
    try:
        return parser.parse_known_args(argv)
    except argparse.ArgumentError as error:
        name = (error.argument_name or "").rpartition("/")[2]
        if any(option.values and name in option.names for option in options.values()):
            # i18n: Command line.
            raise UsageError(tr("{option} needs a value.", option=name)) from None
        # i18n: Command line.
        raise UsageError(tr("{option} takes no value.", option=name)) from None


def _read(option: Option, text: str) -> object:
    if option.values is None:
        return True
    value = option.values.read(text)
    if value is None:
        raise UsageError(
            # i18n: Command line. {allowed} is a list or a range.
            tr(
                "{option} cannot be “{value}”. It takes: {allowed}.",
                option=option.names[-1],
                value=plain(text, 60),
                allowed=option.values.allowed(),
            )
        )
    return value


def no_more_words(words: Sequence[str]) -> None:
    """Refuse words that a command has no use for."""
    if words:
        # i18n: Command line. There is one word too many.
        raise UsageError(tr("“{word}” is not expected here.", word=plain(words[0], 60)))
