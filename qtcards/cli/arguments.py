"""Reading the command line. argparse splits it; the complaints are ours, so that they translate."""

import argparse
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, NamedTuple, NoReturn, TypeVar, cast

from typing_extensions import override

from qtcards.catalogs.library import CatalogLibrary
from qtcards.cli import options
from qtcards.cli.console import Failure, UsageError, warn
from qtcards.cli.options import CliOption
from qtcards.words import translator
from qtcards.words.phrasing import commas, plain
from qtcards.words.translator import tr

T = TypeVar("T")

EVERYWHERE: Final = (options.LANG, options.CATALOG, options.HELP, options.VERSION)


@dataclass
class Arguments:
    """The options that were given, and the words that follow the command."""

    words: list[str]
    library: CatalogLibrary
    given: Mapping[str, object]  # by each option's spelling
    commands: Callable[[], Sequence["Subcommand"]]  # lists all that there are

    def __getitem__(self, option: CliOption[T]) -> T | None:
        return cast(T | None, self.given.get(option.spelling))


class Subcommand(NamedTuple):
    """A subcommand, such as `dobble print`. The one with no name opens the window."""

    name: str
    operands: str
    purpose: Callable[[], str]
    run: Callable[[Arguments], None]
    options: tuple[CliOption[Any], ...] = ()
    has_window: bool = False
    # The suffixes of files that it gets when no command is named, as by a double click.
    opens: tuple[str, ...] = ()
    # Lists further options, which follow from a game's set-up and so are slow to load.
    declared: Callable[[], Iterable[CliOption[Any]]] = tuple

    @property
    def usage(self) -> str:
        """How it is typed, without its options."""
        return " ".join(filter(None, ["qtcards", self.name, self.operands]))


class _Parser(argparse.ArgumentParser):
    @override
    def error(self, message: str) -> NoReturn:
        raise argparse.ArgumentError(None, message)


def choose_language(argv: Sequence[str]) -> CatalogLibrary:
    """Start speaking the language that the arguments ask for, so that complaints are in it."""
    found, _ = _split(argv, (options.LANG, options.CATALOG))
    given = found.get(options.CATALOG, "")
    library = CatalogLibrary(Path(given) if given else None)
    library.refresh()
    asked = library.given_language or translator.find_language(found.get(options.LANG, ""))
    translator.use(asked or translator.system_language())
    troubles = library.take_troubles()
    if given and not library.given_language:
        raise Failure(troubles[-1])
    for trouble in troubles:
        warn(trouble)
    return library


def parse(
    argv: Sequence[str],
    all_commands: Callable[[], Sequence[Subcommand]],
    library: CatalogLibrary,
    likely: Iterable[Sequence[Subcommand]] = (),
) -> tuple[Subcommand, Arguments]:
    """Find the command, before or after which its options may stand. Raises `UsageError`.

    It looks no further than the first of the `likely` lists that knows all of the arguments.
    """
    commands = next((each for each in likely if _knows(each, argv)), None) or all_commands()
    found, words = _split(argv, all_options(commands))
    for word in words[: words.index("--")] if "--" in words else words:
        if re.match("--?[^-0-9]", word):
            # i18n: Command line.
            raise UsageError(tr("There is no option {option}.", option=plain(word, 60)))
    words = [word for word in words if word != "--"]
    for each in commands:
        if each.opens and words and words[0].lower().endswith(each.opens):
            words = [*each.name.split(), *words]
    named = (each for each in commands if words[: len(each.name.split())] == each.name.split())
    command = max(named, key=lambda each: len(each.name))
    own = {option.names: option for option in command.options}  # Two may have the same names.
    typed = {own.get(option.names, option): text for option, text in found.items()}
    given = {option.spelling: _read(option, text, command) for option, text in typed.items()}
    if library.given_language:
        given[options.LANG.spelling] = library.given_language
    return command, Arguments(words[len(command.name.split()) :], library, given, all_commands)


def _knows(commands: Sequence[Subcommand], argv: Sequence[str]) -> bool:
    _, words = _split(argv, all_options(commands))
    is_named = any(each.name.split()[:1] == words[:1] for each in commands)
    return is_named and not any(word.startswith("-") for word in words)


def all_options(commands: Iterable[Subcommand]) -> list[CliOption[Any]]:
    """List the options of any of the commands, each once."""
    own = (option for each in commands for option in each.options)
    return [*dict.fromkeys([*own, *EVERYWHERE])]


def _split(
    argv: Sequence[str], known: Iterable[CliOption[Any]]
) -> tuple[dict[CliOption[Any], str], list[str]]:
    # Subparsers are not used, because an option may stand before its command.
    parser = _Parser(
        add_help=False, allow_abbrev=False, exit_on_error=False, argument_default=argparse.SUPPRESS
    )
    by_name = {option.names[-1]: option for option in known}
    for name, option in by_name.items():
        if option.is_toggle:
            parser.add_argument(name, dest=name, action=argparse.BooleanOptionalAction)
        else:
            action = "store" if option.values else "store_true"
            parser.add_argument(*option.names, dest=name, action=action)
    try:
        found, words = parser.parse_known_args(argv)
    except argparse.ArgumentError as error:
        name = next((it for it in (error.argument_name or "").split("/") if it in by_name), "")
        if name and by_name[name].values:
            # i18n: Command line.
            raise UsageError(tr("{option} needs a value.", option=name)) from None
        # i18n: Command line.
        raise UsageError(tr("{option} takes no value.", option=name)) from None
    return {by_name[name]: text for name, text in vars(found).items()}, words


def _read(option: CliOption[Any], text: str, command: Subcommand) -> object:
    if option not in (*command.options, *EVERYWHERE):
        name = f"qtcards {command.name}".strip()
        raise UsageError(
            # i18n: Command line. {command} is one such as "qtcards deal", and {option} is --port.
            tr(
                "“{command}” does not take {option}.",
                command=name,
                option=option.names[-1],
            )
        )
    if option.values is None:
        return bool(text)
    value = option.values.read(text)
    if value is None:
        raise _not_allowed(option, text, option.values.allowed())
    return value


def pick(option: CliOption[Any], word: str, known: Mapping[str, T]) -> T:
    """Look up an option's word among those of the game in play. Raises `UsageError`."""
    if word not in known:
        raise _not_allowed(option, word, commas(known))
    return known[word]


def _not_allowed(option: CliOption[Any], text: str, allowed: str) -> UsageError:
    return UsageError(
        # i18n: Command line. {allowed} is a list or a range.
        tr(
            "{option} cannot be “{value}”. It takes: {allowed}.",
            option=option.names[-1],
            value=plain(text, 60),
            allowed=allowed,
        )
    )


def no_more_words(words: Sequence[str]) -> None:
    """Refuse words that a command has no use for."""
    if words:
        # i18n: Command line. There is one word too many.
        raise UsageError(tr("“{word}” is not expected here.", word=plain(words[0], 60)))
