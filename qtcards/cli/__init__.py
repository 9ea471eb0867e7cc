"""The `qtcards` command. Only the window imports Qt."""

import os
import sys
from collections.abc import Sequence

from qtcards import __version__, hitotsu
from qtcards.cli import (
    arguments,
    catalog,
    console,
    dobble,
    doctor,
    games,
    simulate,
    together,
    window,
)
from qtcards.cli.help import help_text
from qtcards.words import explain, mishaps

_COMMANDS = {
    "deal": games.deal,
    "play": games.play,
    "check": games.check,
    "simulate": simulate.run,
    "serve": together.serve,
    "join": together.join,
    "catalog": catalog.run,
    "dobble": dobble.run,
    "doctor": doctor.run,
}
# With no console, the failure of anything else is shown in a window. Scripts run these.
_WITHOUT_WINDOW = {*_COMMANDS, "deck", "print", "--computer"} - {"dobble", "join"}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit code."""
    argv, has_console = sys.argv[1:] if argv is None else argv, sys.stderr is not None
    console.prepare()
    code, complaint = _attempt(argv)
    if complaint:
        console.warn(complaint)
        if not has_console and not _WITHOUT_WINDOW & {*argv}:
            from qtcards import app

            app.show_failure(complaint)
    return code


def _attempt(argv: Sequence[str]) -> tuple[int, str]:
    """Return the exit code, and what went wrong if that is still to be said."""
    try:
        _run(arguments.parse(argv))
        sys.stdout.flush()
    except console.Failure as failure:
        return failure.exit_code, str(failure) if failure.args else ""
    except hitotsu.InvalidSetup as error:
        return console.UsageError.exit_code, explain(error)
    except KeyboardInterrupt:
        return 130, ""
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep Python from complaining as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1, ""
    except Exception as error:
        from qtcards.storage import log

        return 1, mishaps.on_the_command_line(log.record(error))
    return 0, ""


def _run(args: arguments.Arguments) -> None:
    if args.help:
        print(help_text())
    elif args.version:
        print(f"qtcards {__version__}")
    elif args.words and args.words[0] in _COMMANDS:
        _COMMANDS[args.words.pop(0)](args)
    else:
        window.open_window(args)
