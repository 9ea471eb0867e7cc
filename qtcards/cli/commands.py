"""The subcommands, the options that each takes, and the help that follows from both."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, Final

from qtcards import registry
from qtcards.cli import options
from qtcards.cli.arguments import Subcommand, all_options
from qtcards.exports import later
from qtcards.words.translator import tr

_WIDEST: Final = 28  # letters in the first column of the help. A longer entry juts out.


def _flags_of_games() -> Iterable[options.CliOption[Any]]:
    return chain(*(game.flags().all() for game in registry.shared_games().values()))


# Each one's module is imported when it runs.
SHARED: Final = (
    Subcommand(
        "simulate",
        "",
        # i18n: Command-line help.
        lambda: tr("Play many games between computers, and print who wins how often."),
        later("qtcards.cli.simulate:run"),
        (
            options.GAME,
            options.COMPUTERS,
            options.GAMES,
            options.SEED,
            options.JOBS,
            options.SAVES,
            options.JSON,
        ),
        declared=_flags_of_games,
    ),
    Subcommand(
        "serve",
        "",
        # i18n: Command-line help.
        lambda: tr("Host a table, without a window."),
        later("qtcards.cli.serve:serve"),
        (
            options.HOST,
            options.PORT,
            options.GAME,
            options.TABLES,
            options.OPEN,
            options.PLAYERS,
            options.COMPUTERS,
            options.WAIT,
            options.TIMER,
            options.PACE,
            options.NAME,
            options.CHAT,
            options.KANA,
            options.CERT,
            options.KEY,
            options.ORIGIN,
            options.ANYWHERE,
            options.RELAY,
            options.NEW,
            options.JSON,
        ),
        declared=_flags_of_games,
    ),
    Subcommand(
        "join",
        "URL",
        # i18n: Command-line help.
        lambda: tr("Take a seat at a table that someone hosts."),
        later("qtcards.cli.join:join"),
        (
            options.CODE,
            options.RELAY,
            options.NAME,
            options.COMPUTER,
            options.WATCH,
            options.JSON,
            *options.WINDOW,
        ),
        has_window=True,
    ),
    Subcommand(
        "catalog",
        "…",
        # i18n: Command-line help.
        lambda: tr("Work on a translation, with one of the next commands."),
        later("qtcards.cli.catalog:refuse"),
    ),
    Subcommand(
        "catalog new",
        "LANG",
        # i18n: Command-line help.
        lambda: tr("Write an empty catalog for a language."),
        later("qtcards.cli.catalog:new"),
        (options.OUTPUT,),
    ),
    Subcommand(
        "catalog update",
        "FILE",
        # i18n: Command-line help.
        lambda: tr("Add this release's new messages to a catalog."),
        later("qtcards.cli.catalog:update"),
        (options.OUTPUT,),
    ),
    Subcommand(
        "catalog check",
        "FILE",
        # i18n: Command-line help.
        lambda: tr("List a catalog's errors, and how much is translated."),
        later("qtcards.cli.catalog:check"),
        (options.JSON,),
    ),
    Subcommand(
        "catalog preview",
        "FILE",
        # i18n: Command-line help.
        lambda: tr("Write a page with every screen in that translation."),
        later("qtcards.cli.catalog:preview"),
        (options.OUTPUT,),
    ),
    Subcommand(
        "doctor",
        "",
        # i18n: Command-line help.
        lambda: tr("Print the screen reader, voices and versions, for a bug report."),
        later("qtcards.cli.doctor:run"),
        (options.SPEECH,),
    ),
)


def all_commands() -> list[Subcommand]:
    """List the games' commands, and then those that all games share."""
    own = (game.part("subcommands") or () for game in registry.GAMES.values())
    return [
        each._replace(options=(*each.options, *each.declared())) for each in chain(*own, SHARED)
    ]


def shared_for(game: str) -> list[Subcommand]:
    """List the commands that take a game's flags, with those of just this game."""
    spec = registry.shared_games().get(game)
    flags = spec.flags().all() if spec else ()
    taking = (each for each in SHARED if each.declared is _flags_of_games)
    return [each._replace(options=(*each.options, *flags)) for each in taking]


def help_text(name: str) -> str:
    """Describe a command and those below it, such as all of `dobble`. With no name, all."""
    under = [each for each in all_commands() if f"{each.name} ".startswith(f"{name} ".lstrip())]
    parts = sections(under).items()
    return "\n\n".join("\n".join([heading, *_rows(entries)]) for heading, entries in parts)


def sections(commands: Sequence[Subcommand]) -> dict[str, dict[str, str]]:
    """Return each heading's entries, for the help and the manual page."""
    described = {}
    for option in all_options(commands):
        about = option.purpose()
        if values := option.values:
            # i18n: Command-line help: what an option is for, and the values that it takes.
            about = tr("{purpose} ({allowed})", purpose=about, allowed=values.allowed())
        described[option.spelling] = about
    # i18n: A heading in the command-line help.
    first = tr("Commands:")
    # i18n: A heading in the command-line help.
    return {first: {each.usage: each.purpose() for each in commands}, tr("Options:"): described}


def _rows(entries: dict[str, str]) -> list[str]:
    width = min(_WIDEST, max(map(len, entries)))
    return [f"  {name:{width}}  {about}" for name, about in entries.items()]
