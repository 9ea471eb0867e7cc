"""Hitotsu's subcommands."""

from collections.abc import Callable
from typing import Final

from qtcards import hitotsu
from qtcards.cli import options
from qtcards.cli.arguments import Arguments, Subcommand
from qtcards.cli.console import UsageError
from qtcards.exports import later
from qtcards.games.hitotsu.cli import own_options as own
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.words.translator import tr

_PLAY: Final = f"{__package__}.play"  # imported when one of these commands runs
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
        _dealing(later(f"{_PLAY}:open_window")),
        (options.GAME, options.SEED, *options.TABLE, *options.WINDOW),
        has_window=True,
    ),
    Subcommand(
        "deal",
        "",
        # i18n: Command-line help.
        lambda: tr("Print a deal of Hitotsu."),
        _dealing(later(f"{_PLAY}:deal")),
        _DEAL,
    ),
    Subcommand(
        "play",
        "",
        # i18n: Command-line help.
        lambda: tr("Let the computers play a game, and print its result."),
        _dealing(later(f"{_PLAY}:play")),
        _DEAL,
    ),
    Subcommand(
        "check",
        "FILE",
        # i18n: Command-line help.
        lambda: tr("Replay a save, and say how it stands or where it fails."),
        later(f"{_PLAY}:check"),
        (options.JSON, own.STDIN),
    ),
)
