"""Hitotsu's subcommands."""

from collections.abc import Callable
from typing import Final

from qtcards import hitotsu
from qtcards.cli import options
from qtcards.cli.arguments import Arguments, Subcommand
from qtcards.cli.console import UsageError
from qtcards.games.hitotsu.cli import own_options as own
from qtcards.games.hitotsu.cli import play
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.words.translator import tr

# The original program's `deal` accepts --saved too, and does nothing with it.
_DEAL: Final = (options.SEED, *options.TABLE, options.JSON, own.SAVED)


def _dealing(run: Callable[[Arguments], None]) -> Callable[[Arguments], None]:
    """Have a command refuse in words a set-up that cannot work."""

    def checked(args: Arguments) -> None:
        try:
            run(args)
        except hitotsu.InvalidSetup as error:
            raise UsageError(explain(error)) from None

    return checked


COMMANDS: Final = (
    Subcommand(
        "",
        "[FILE]",
        # i18n: Command-line help for the program with no command.
        lambda: tr("Open the window, with a saved game or the last one."),
        _dealing(play.open_window),
        (options.SEED, *options.TABLE, *options.WINDOW),
        has_window=True,
    ),
    # i18n: Command-line help.
    Subcommand("deal", "", lambda: tr("Print a deal of Hitotsu."), _dealing(play.deal), _DEAL),
    Subcommand(
        "play",
        "",
        # i18n: Command-line help.
        lambda: tr("Let the computers play a game, and print its result."),
        _dealing(play.play),
        _DEAL,
    ),
    Subcommand(
        "check",
        "FILE",
        # i18n: Command-line help.
        lambda: tr("Replay a save, and say how it stands or where it fails."),
        play.check,
        (options.JSON, own.STDIN),
    ),
)
