"""The subcommands, the options that each takes, and the help that follows from both."""

from collections.abc import Sequence
from typing import Final

from qtcards.cli import catalog, doctor, options, together, window
from qtcards.cli.arguments import Command, all_options
from qtcards.games.dobble import cli as dobble
from qtcards.games.hitotsu.cli import play as games
from qtcards.games.hitotsu.cli import simulate
from qtcards.words.translator import tr

_WINDOW: Final = (options.PACE, options.SPEECH, options.SWITCH)
_TABLE: Final = (options.PLAYERS, options.RULES, options.SIZE, options.COMPUTERS)
# The original program's `deal` accepts --saved too, and does nothing with it.
_DEAL: Final = (options.SEED, *_TABLE, options.JSON, options.SAVED)
_DECK: Final = (options.IMAGES, options.SET, options.PER_CARD, options.SEED)

COMMANDS: Final = (
    Command(
        "",
        "[FILE]",
        # i18n: Command-line help for the program with no command.
        lambda: tr("Open the window, with a saved game or the last one."),
        window.open_window,
        (options.SEED, *_TABLE, *_WINDOW),
        has_window=True,
    ),
    # i18n: Command-line help.
    Command("deal", "", lambda: tr("Print a deal of Hitotsu."), games.deal, _DEAL),
    Command(
        "play",
        "",
        # i18n: Command-line help.
        lambda: tr("Let the computers play a game, and print its result."),
        games.play,
        _DEAL,
    ),
    Command(
        "check",
        "FILE",
        # i18n: Command-line help.
        lambda: tr("Replay a save, and say how it stands or where it fails."),
        games.check,
        (options.JSON, options.STDIN),
    ),
    Command(
        "simulate",
        "",
        # i18n: Command-line help.
        lambda: tr("Play many games between computers, and print who wins how often."),
        simulate.run,
        (
            options.COMPUTERS,
            options.GAMES,
            options.RULES,
            options.SIZE,
            options.SEED,
            options.JOBS,
            options.SAVES,
            options.JSON,
        ),
    ),
    Command(
        "serve",
        "",
        # i18n: Command-line help.
        lambda: tr("Host a table of Hitotsu, without a window."),
        together.serve,
        (
            options.HOST,
            options.PORT,
            *_TABLE,
            options.WAIT,
            options.TIMER,
            options.PACE,
            options.NAME,
            options.ORIGIN,
            options.NEW,
            options.JSON,
        ),
    ),
    Command(
        "join",
        "URL",
        # i18n: Command-line help.
        lambda: tr("Take a seat at a table that someone hosts."),
        together.join,
        (options.CODE, options.NAME, options.COMPUTER, options.JSON, *_WINDOW),
        has_window=True,
    ),
    Command(
        "catalog",
        "…",
        # i18n: Command-line help.
        lambda: tr("Work on a translation, with one of the next commands."),
        catalog.refuse,
    ),
    Command(
        "catalog new",
        "LANG",
        # i18n: Command-line help.
        lambda: tr("Write an empty catalog for a language."),
        catalog.new,
        (options.OUTPUT,),
    ),
    Command(
        "catalog update",
        "FILE",
        # i18n: Command-line help.
        lambda: tr("Add this release's new messages to a catalog."),
        catalog.update,
        (options.OUTPUT,),
    ),
    Command(
        "catalog check",
        "FILE",
        # i18n: Command-line help.
        lambda: tr("List a catalog's errors, and how much is translated."),
        catalog.check,
        (options.JSON,),
    ),
    Command(
        "catalog preview",
        "FILE",
        # i18n: Command-line help.
        lambda: tr("Write a page with every screen in that translation."),
        catalog.preview,
        (options.OUTPUT,),
    ),
    Command(
        "doctor",
        "",
        # i18n: Command-line help.
        lambda: tr("Print the screen reader, voices and versions, for a bug report."),
        doctor.run,
        (options.SPEECH,),
    ),
    Command(
        "dobble",
        "",
        # i18n: Command-line help.
        lambda: tr("Open the window on Dobble."),
        dobble.play,
        (*_DECK, options.TIME, *_WINDOW),
        has_window=True,
    ),
    Command(
        "dobble deck",
        "",
        # i18n: Command-line help.
        lambda: tr("Print the pictures of a Dobble deck."),
        dobble.list_deck,
        (*_DECK, options.JSON),
    ),
    Command(
        "dobble print",
        "",
        # i18n: Command-line help.
        lambda: tr("Write a Dobble deck to cut out, as a PDF."),
        dobble.print_deck,
        (*_DECK, options.OUTPUT, options.PAPER, options.CARD_SIZE, options.CALM, options.JSON),
    ),
)


def help_text(name: str) -> str:
    """Describe a command and those below it, such as all of `dobble`. With no name, all."""
    under = [each for each in COMMANDS if f"{each.name} ".startswith(f"{name} ".lstrip())]
    parts = sections(under).items()
    return "\n\n".join("\n".join([heading, *_rows(entries)]) for heading, entries in parts)


def sections(commands: Sequence[Command] = COMMANDS) -> dict[str, dict[str, str]]:
    """Return each heading's entries, for the help and the manual page."""
    described = {}
    for option in all_options(commands):
        spelling, about = ", ".join(option.names), option.purpose()
        if values := option.values:
            spelling += f" {values.placeholder}"
            # i18n: Command-line help: what an option is for, and the values that it takes.
            about = tr("{purpose} ({allowed})", purpose=about, allowed=values.allowed())
        described[spelling] = about
    # i18n: A heading in the command-line help.
    first = tr("Commands:")
    # i18n: A heading in the command-line help.
    return {first: {each.usage: each.purpose() for each in commands}, tr("Options:"): described}


def _rows(entries: dict[str, str]) -> list[str]:
    width = max(map(len, entries))
    return [f"  {name:{width}}  {about}" for name, about in entries.items()]
