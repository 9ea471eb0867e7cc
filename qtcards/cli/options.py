"""The options of the command line, each declared once: its names, its help and its values."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Generic, NamedTuple, TypeVar

from qtcards import dobble
from qtcards.dobble.printing import CARD_SIZES, PAPERS
from qtcards.dobble.rules import SECONDS
from qtcards.games.dobble.settings import PICTURE_THEMES
from qtcards.hitotsu import LEVELS, PRESETS, Rules
from qtcards.hitotsu.rules import SEAT_COUNTS, SIZES
from qtcards.hitotsu.view import Level
from qtcards.storage.settings import MAX_PACE, SPEECH_MODES
from qtcards.table.setup import SEEDS
from qtcards.words import translator
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr

T = TypeVar("T")


class Values(NamedTuple):
    """What an option takes: its placeholder in the help, a reader, and the allowed values."""

    placeholder: str
    read: Callable[[str], object | None]
    allowed: Callable[[], str]


@dataclass(frozen=True, eq=False)
class Option(Generic[T]):
    """An option that gives a `T`: its spellings and its help. Without `values` it is a flag."""

    names: tuple[str, ...]
    purpose: Callable[[], str]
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


LANG: Final = Option[str](
    ("--lang",),
    # i18n: Command-line help for --lang.
    lambda: tr("The language"),
    Values("L", translator.find_language, lambda: commas(translator.languages())),
)
CATALOG: Final = Option[Path](
    ("--catalog",),
    # i18n: Command-line help for --catalog. .po is the ending of a file's name.
    lambda: tr("Use this .po file, and reload it whenever it is saved"),
    _path("FILE"),
)
# i18n: Command-line help for --seed.
SEED: Final = Option[int](("-s", "--seed"), lambda: tr("The deal's number"), _values("N", SEEDS))
PLAYERS: Final = Option[int](
    ("-p", "--players"),
    # i18n: Command-line help for --players.
    lambda: tr("How many play"),
    _values("N", SEAT_COUNTS),
)
# i18n: Command-line help for --rules.
RULES: Final = Option[Rules](("--rules",), lambda: tr("The rules"), _values("R", words=PRESETS))
SIZE: Final = Option[int](
    ("--size",),
    # i18n: Command-line help for --size.
    lambda: tr("One hand, or the score to reach"),
    _values("N", SIZES),
)
COMPUTERS: Final = Option[tuple[Level, ...]](
    ("--computers",),
    # i18n: Command-line help for --computers.
    lambda: tr("The computers' levels, with commas between"),
    _several(_values("LEVELS", words=_same(tuple(LEVELS)))),
)
GAMES: Final = Option[int](
    ("--games",),
    # i18n: Command-line help for --games. "simulate" is a command.
    lambda: tr("With simulate: how many games"),
    _values("N", range(1, 10**9 + 1)),
)
JOBS: Final = Option[int](
    ("--jobs",),
    # i18n: Command-line help for --jobs. "simulate" is a command.
    lambda: tr("With simulate: how many processes"),
    _values("N", range(1, 61)),
)
SAVES: Final = Option[Path](
    ("--saves",),
    # i18n: Command-line help for --saves. "simulate" is a command.
    lambda: tr("With simulate: a file for the games, one a line"),
    _path("FILE"),
)
PACE: Final = Option[int | str](
    ("--pace",),
    # i18n: Command-line help for --pace.
    lambda: tr("Milliseconds before a computer moves"),
    _values("MS", range(MAX_PACE + 1), _same(["auto", "wait"])),
)
SPEECH: Final = Option[str](
    ("--speech",),
    # i18n: Command-line help for --speech.
    lambda: tr("Who speaks"),
    _values("MODE", words=_same(SPEECH_MODES)),
)
SWITCH: Final = Option[int](
    ("--switch",),
    # i18n: Command-line help for --switch.
    lambda: tr("Play with one or two switches"),
    _values("N", words={"1": 1, "2": 2, "off": 0}),
)
IMAGES: Final = Option[Path](
    ("-i", "--images"),
    # i18n: Command-line help for --images.
    lambda: tr("Dobble: a folder of your own pictures"),
    _path("DIR"),
)
SET: Final = Option[str](
    ("--set",),
    # i18n: Command-line help for --set.
    lambda: tr("Dobble: built-in pictures"),
    _values("NAME", words=_same(PICTURE_THEMES)),
)
PER_CARD: Final = Option[int](
    ("-c", "--per-card"),
    # i18n: Command-line help for --per-card.
    lambda: tr("Dobble: pictures per card"),
    _values("N", range(1000))._replace(allowed=lambda: commas(map(str, dobble.SIZES))),
)
TIME: Final = Option[int | str](
    ("--time",),
    # i18n: Command-line help for --time.
    lambda: tr("Dobble: the time limit"),
    _values("SECONDS", SECONDS, _same(["off"])),
)
OUTPUT: Final = Option[Path](
    ("-o", "--output"),
    # i18n: Command-line help for --output.
    lambda: tr("The file or folder to write"),
    _path("FILE"),
)
PAPER: Final = Option[str](
    ("--paper",),
    # i18n: Command-line help for --paper. "print" is a command.
    lambda: tr("With print: the paper"),
    _values("P", words=_same(PAPERS)),
)
CARD_SIZE: Final = Option[int](
    ("--card-size",),
    # i18n: Command-line help for --card-size. "print" is a command.
    lambda: tr("With print: a card's diameter in millimetres"),
    _values("MM", CARD_SIZES),
)
HOST: Final = Option[str](
    ("--host",),
    # i18n: Command-line help for --host. "serve" is a command.
    lambda: tr("With serve: the address to listen on"),
    _text("H"),
)
PORT: Final = Option[int](
    ("--port",),
    # i18n: Command-line help for --port. "serve" is a command.
    lambda: tr("With serve: the port, or 0 for a free one"),
    _values("P", range(2**16)),
)
WAIT: Final = Option[int | str](
    ("--wait",),
    # i18n: Command-line help for --wait. "serve" is a command.
    lambda: tr("With serve: the time before a computer keeps an absent guest's seat"),
    _values("SECONDS", range(3601), _same(["off"])),
)
TIMER: Final = Option[tuple[int, ...]](
    ("--timer",),
    # i18n: Command-line help for --timer. "serve" is a command.
    lambda: tr("With serve: each seat's time for a turn, with commas between"),
    _several(_values("SECONDS", range(1, 3601), {"off": 0})),
)
ORIGIN: Final = Option[tuple[str, ...]](
    ("--origin",),
    # i18n: Command-line help for --origin. "serve" is a command.
    lambda: tr("With serve: the page's address behind a proxy"),
    _several(_text("URL")),
)
# i18n: Command-line help for --code. "join" is a command.
CODE: Final = Option[str](("--code",), lambda: tr("With join: the table's code"), _text("CODE"))
NAME: Final = Option[str](
    ("--name",),
    # i18n: Command-line help for --name. "join" and "serve" are commands.
    lambda: tr("With join or serve: the name that others see"),
    _text("NAME"),
)
COMPUTER: Final = Option[Level](
    ("--computer",),
    # i18n: Command-line help for --computer. "join" is a command.
    lambda: tr("With join: let a computer play the seat"),
    _values("LEVEL", words=_same(tuple(LEVELS))),
)
# i18n: Command-line help for --new. "serve" is a command.
NEW: Final = Option[bool](("--new",), lambda: tr("With serve: do not take up an unfinished game"))
# i18n: Command-line help for --calm. "print" is a command.
CALM: Final = Option[bool](("--calm",), lambda: tr("With print: upright pictures of one size"))
# i18n: Command-line help for --saved. "play" is a command.
SAVED: Final = Option[bool](("--saved",), lambda: tr("With play: print only the saved line"))
# i18n: Command-line help for --json.
JSON: Final = Option[bool](("-j", "--json"), lambda: tr("Print the result as JSON"))
STDIN: Final = Option[bool](
    ("--stdin",),
    # i18n: Command-line help for --stdin. "check" is a command.
    lambda: tr("With check: read the save from standard input"),
)
# i18n: Command-line help for --help.
HELP: Final = Option[bool](("-h", "--help"), lambda: tr("Show this help"))
# i18n: Command-line help for --version.
VERSION: Final = Option[bool](("-v", "--version"), lambda: tr("Show the version"))
