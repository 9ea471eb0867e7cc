"""The `qtcards` command. Only the window imports Qt."""

import os
import sys
from collections.abc import Sequence

from qtcards import __version__, hitotsu
from qtcards.cli import arguments, catalog, console, dobble, games, simulate, together, window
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
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit code."""
    console.prepare()
    try:
        _run(arguments.parse(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except console.Failure as failure:
        if failure.args:
            console.warn(str(failure))
        return failure.exit_code
    except hitotsu.InvalidSetup as error:
        console.warn(explain(error))
        return console.UsageError.exit_code
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep Python from complaining as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        from qtcards.storage import log

        console.warn(mishaps.on_the_command_line(log.record(error)))
        return 1
    return 0


def _run(args: arguments.Arguments) -> None:
    if args.help:
        print(help_text())
    elif args.version:
        print(f"qtcards {__version__}")
    elif args.words and args.words[0] in _COMMANDS:
        _COMMANDS[args.words.pop(0)](args)
    else:
        window.open_window(args)
