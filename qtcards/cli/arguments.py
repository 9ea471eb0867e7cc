"""Reading the command line. argparse splits it; the complaints are ours, so that they translate."""

import argparse
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from qtcards.catalogs.library import Library
from qtcards.cli.console import Failure, UsageError, warn
from qtcards.cli.options import OPTIONS, Option
from qtcards.hitotsu import Rules
from qtcards.hitotsu.view import Level
from qtcards.words import translator
from qtcards.words.phrasing import plain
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
