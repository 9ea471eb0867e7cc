"""The options of the command line, each declared once: its names, its help and its values."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Generic, NamedTuple, TypeVar

from qtcards import registry
from qtcards.exports import later
from qtcards.storage.settings import DWELL_TIMES, MAX_PACE, SPEECH_MODES
from qtcards.table.engine import AnyEngine
from qtcards.table.set_up import MAX_TABLES, SEEDS
from qtcards.table.spec import GameSpec
from qtcards.words import translator
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr

T = TypeVar("T")

SEATS: Final = range(2, 9)
SIZES: Final = range(1, 10_001)


class Values(NamedTuple):
    """What an option takes: its placeholder in the help, a reader, and the allowed values."""

    placeholder: str
    read: Callable[[str], object | None]
    allowed: Callable[[], str]


@dataclass(frozen=True, eq=False)
class CliOption(Generic[T]):
    """An option that gives a `T`: its spellings and its help. Without `values` it is a flag."""

    names: tuple[str, ...]
    purpose: Callable[[], str]
    values: Values | None = None

    @property
    def spelling(self) -> str:
        """How it is typed, such as "-s, --seed N"."""
        return ", ".join(self.names) + (f" {self.values.placeholder}" if self.values else "")

    @property
    def is_toggle(self) -> bool:
        """Whether its first name turns off what its second turns on."""
        return self.names[0] == f"--no-{self.names[-1][2:]}"


def one_of(
    placeholder: str, numbers: range = range(0), words: Mapping[str, object] | None = None
) -> Values:
    """Take a whole number or a word."""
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


def spelled(words: Sequence[str]) -> dict[str, str]:
    """Let each word stand for itself."""
    return {word: word for word in words}


def path(placeholder: str) -> Values:
    """Take the name of a file or a folder."""
    # i18n: Command line. What an option takes: the name of a file or a folder.
    return Values(placeholder, lambda text: Path(text) if text else None, lambda: tr("a path"))


def free_text(placeholder: str) -> Values:
    """Take any text."""
    # i18n: Command line. What an option takes: a name, an address or a code.
    return Values(placeholder, lambda text: text.strip() or None, lambda: tr("text"))


def several(values: Values) -> Values:
    """Take a value for each seat, or the like, with commas between."""

    def read(text: str) -> tuple[object, ...] | None:
        found = tuple(values.read(each.strip()) for each in text.split(","))
        return None if None in found or len(found) > SEATS[-1] else found

    return values._replace(read=read)


def _of_games(placeholder: str, words: Callable[[AnyEngine], Iterable[str]]) -> Values:
    """Take a word that any game has. Whether the game in play has it is checked later."""

    def values(games: Iterable[GameSpec]) -> Values:
        known = [word for game in games for word in words(game.engine)]
        return one_of(placeholder, words=spelled(known))

    def read(text: str) -> object | None:
        """Stop at the first game that has the word, as each is slow to load."""
        found = (values([game]).read(text) for game in registry.shared_games().values())
        return next(filter(None, found), None)

    return Values(placeholder, read, lambda: values(registry.shared_games().values()).allowed())


GAME: Final = CliOption[str](
    ("--game",),
    # i18n: Command-line help for --game.
    lambda: tr("The game to open, host or simulate"),
    Values(
        "GAME",
        lambda text: text.lower() if text.lower() in registry.shared_games() else None,
        lambda: commas(registry.shared_games()),
    ),
)
LANG: Final = CliOption[str](
    ("--lang",),
    # i18n: Command-line help for --lang.
    lambda: tr("Language"),
    Values("L", translator.find_language, lambda: commas(translator.languages())),
)
CATALOG: Final = CliOption[Path](
    ("--catalog",),
    # i18n: Command-line help for --catalog. .po is the ending of a file's name.
    lambda: tr("Use this .po file, and reload it whenever it is saved"),
    path("FILE"),
)
# i18n: Command-line help for --seed.
SEED: Final = CliOption[int](("-s", "--seed"), lambda: tr("The deal's number"), one_of("N", SEEDS))
PLAYERS: Final = CliOption[int](
    ("-p", "--players"),
    # i18n: Command-line help for --players.
    lambda: tr("How many play"),
    one_of("N", SEATS),
)
ANYWHERE: Final = CliOption[bool](
    ("--anywhere",),
    # i18n: Command-line help for --anywhere. "serve" is a command.
    lambda: tr("With serve: also print an invitation for friends far away"),
)
RELAY: Final = CliOption[str](
    ("--relay",),
    # i18n: Command-line help for --relay. A relay is a server; "off" is typed as it is.
    lambda: tr("For an invitation: use this relay in place of the public ones, or none with off"),
    Values("URL", later("qtcards.net.far.relays:read"), lambda: commas(["off", "https://…"])),
)
TABLES: Final = CliOption[int](
    ("--tables",),
    # i18n: Command-line help for --tables. "serve" is a command.
    lambda: tr("With serve: how many tables to fill, one after another"),
    one_of("N", range(1, MAX_TABLES + 1)),
)
OPEN: Final = CliOption[bool](
    ("--open",),
    # i18n: Command-line help for --open. "serve" is a command.
    lambda: tr("With serve: let the guests open tables of any game"),
)
RULES: Final = CliOption[str](
    ("--rules",),
    # i18n: Command-line help for --rules.
    lambda: tr("Rules"),
    _of_games("R", lambda engine: engine.presets),
)
SIZE: Final = CliOption[int](
    ("--size",),
    # i18n: Command-line help for --size.
    lambda: tr("One hand, or the score to reach"),
    one_of("N", SIZES),
)
COMPUTERS: Final = CliOption[tuple[str, ...]](
    ("--computers",),
    # i18n: Command-line help for --computers.
    lambda: tr("The computers' levels, with commas between"),
    several(_of_games("LEVELS", lambda engine: engine.levels)),
)
GAMES: Final = CliOption[int](
    ("--games",),
    # i18n: Command-line help for --games. "simulate" is a command.
    lambda: tr("With simulate: how many games"),
    one_of("N", range(1, 10**9 + 1)),
)
JOBS: Final = CliOption[int](
    ("--jobs",),
    # i18n: Command-line help for --jobs. "simulate" is a command.
    lambda: tr("With simulate: how many processes"),
    one_of("N", range(1, 61)),
)
SAVES: Final = CliOption[Path](
    ("--saves",),
    # i18n: Command-line help for --saves. "simulate" is a command.
    lambda: tr("With simulate: a file for the games, one a line"),
    path("FILE"),
)
PACE: Final = CliOption[int | str](
    ("--pace",),
    # i18n: Command-line help for --pace.
    lambda: tr("Milliseconds before a computer moves"),
    one_of("MS", range(MAX_PACE + 1), spelled(["auto", "wait"])),
)
SPEECH: Final = CliOption[str](
    ("--speech",),
    # i18n: Command-line help for --speech.
    lambda: tr("Who speaks"),
    one_of("MODE", words=spelled(SPEECH_MODES)),
)
# i18n: Command-line help for --kana.
KANA: Final = CliOption[bool](("--kana",), lambda: tr("Speak Japanese in kana"))
SWITCH: Final = CliOption[int](
    ("--switch",),
    # i18n: Command-line help for --switch.
    lambda: tr("Play with one or two switches"),
    one_of("N", words={"1": 1, "2": 2, "off": 0}),
)


def _dwell_ms(text: str) -> int | None:
    """Read seconds, with a point or a comma, as the nearest time that can be set."""
    if text.lower() in ("off", "0"):
        return 0
    if not re.fullmatch(r"[0-9]{1,9}([.,][0-9]{0,9})?|[.,][0-9]{1,9}", text):
        return None
    wanted = round(float(text.replace(",", ".")) * 1000)
    nearest = min(DWELL_TIMES, key=lambda each: abs(each - wanted))
    return nearest if DWELL_TIMES[0] <= wanted <= DWELL_TIMES[-1] else None


def _dwell_times() -> str:
    low, high = (f"{each / 1000:g}" for each in (DWELL_TIMES[0], DWELL_TIMES[-1]))
    return commas([tr("{low} to {high}", low=low, high=high), "off"])


DWELL: Final = CliOption[int](
    ("--dwell",),
    # i18n: Command-line help for --dwell.
    lambda: tr("Choose by resting the pointer this long"),
    Values("SECONDS", _dwell_ms, _dwell_times),
)
PROFILE: Final = CliOption[str](
    ("--profile",),
    # i18n: Command-line help for --profile.
    lambda: tr("Who is playing; a new name makes a profile"),
    free_text("NAME"),
)
OUTPUT: Final = CliOption[Path](
    ("-o", "--output"),
    # i18n: Command-line help for --output.
    lambda: tr("The file or folder to write"),
    path("FILE"),
)
HOST: Final = CliOption[str](
    ("--host",),
    # i18n: Command-line help for --host. "serve" is a command.
    lambda: tr("With serve: the address to listen on"),
    free_text("H"),
)
PORT: Final = CliOption[int](
    ("--port",),
    # i18n: Command-line help for --port. "serve" is a command.
    lambda: tr("With serve: the port, or 0 for a free one"),
    one_of("P", range(2**16)),
)
WAIT: Final = CliOption[int | str](
    ("--wait",),
    # i18n: Command-line help for --wait. "serve" is a command.
    lambda: tr("With serve: the time before a computer keeps an absent guest's seat"),
    one_of("SECONDS", range(3601), spelled(["off"])),
)
TIMER: Final = CliOption[tuple[int, ...]](
    ("--timer",),
    # i18n: Command-line help for --timer. "serve" is a command.
    lambda: tr("With serve: each seat's time for a turn, with commas between"),
    several(one_of("SECONDS", range(1, 3601), {"off": 0})),
)
ORIGIN: Final = CliOption[tuple[str, ...]](
    ("--origin",),
    # i18n: Command-line help for --origin. "serve" is a command.
    lambda: tr("With serve: the page's address behind a proxy"),
    several(free_text("URL")),
)
CHAT: Final = CliOption[str](
    ("--chat",),
    # i18n: Command-line help for --chat. "serve" is a command.
    lambda: tr("With serve: what guests may say to each other"),
    one_of("MODE", words=spelled(["phrases", "text", "off"])),
)
CERT: Final = CliOption[Path](
    ("--cert",),
    # i18n: Command-line help for --cert. "serve" is a command; TLS and PEM stay as they are.
    lambda: tr("With serve: the certificate for TLS, as a PEM file"),
    path("FILE"),
)
KEY: Final = CliOption[Path](
    ("--key",),
    # i18n: Command-line help for --key. "serve" is a command.
    lambda: tr("With serve: that certificate's private key"),
    path("FILE"),
)
# i18n: Command-line help for --watch. "join" is a command.
WATCH: Final = CliOption[bool](("--watch",), lambda: tr("With join: watch, and take no seat"))
CODE: Final = CliOption[str](
    ("--code",),
    # i18n: Command-line help for --code. "join" is a command.
    lambda: tr("With join: the table's code"),
    free_text("CODE"),
)
NAME: Final = CliOption[str](
    ("--name",),
    # i18n: Command-line help for --name. "join" and "serve" are commands.
    lambda: tr("With join or serve: the name that others see"),
    free_text("NAME"),
)
COMPUTER: Final = CliOption[str](
    ("--computer",),
    # i18n: Command-line help for --computer. "join" is a command.
    lambda: tr("With join: let a computer play the seat"),
    _of_games("LEVEL", lambda engine: engine.levels),
)
NEW: Final = CliOption[bool](
    ("--new",),
    # i18n: Command-line help for --new. "serve" is a command.
    lambda: tr("With serve: do not take up an unfinished game"),
)
# i18n: Command-line help for --json.
JSON: Final = CliOption[bool](("-j", "--json"), lambda: tr("Print the result as JSON"))
# i18n: Command-line help for --help.
HELP: Final = CliOption[bool](("-h", "--help"), lambda: tr("Show this help"))
# i18n: Command-line help for --version.
VERSION: Final = CliOption[bool](("-v", "--version"), lambda: tr("Show the version"))

WINDOW: Final = (PROFILE, PACE, SPEECH, KANA, SWITCH, DWELL)
TABLE: Final = (PLAYERS, RULES, SIZE, COMPUTERS)
