"""The `qtcards` command. Only the window imports Qt."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pkgutil import resolve_name
from typing import Final

from qtcards import __version__, registry
from qtcards.cli import arguments, console, options, window
from qtcards.cli.arguments import Subcommand
from qtcards.cli.starting import not_collecting
from qtcards.exports import later
from qtcards.storage import log
from qtcards.words import error_log

# These import the commands of every game, which most starts can do without.
_all_commands: Final[Callable[[], list[Subcommand]]] = later("qtcards.cli.commands:all_commands")
_help_text: Final[Callable[[str], str]] = later("qtcards.cli.commands:help_text")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit code."""
    argv, has_console = sys.argv[1:] if argv is None else argv, sys.stderr is not None
    console.prepare()
    code, complaint = _attempt(argv)
    if complaint:
        console.warn(complaint)
        if not has_console and not _is_for_a_script(argv):
            window.show_failure(complaint)
    return code


def _is_for_a_script(argv: Sequence[str]) -> bool:
    """Tell whether the arguments, which may be wrong, ask for no window."""
    words = [each.name.split()[-1] for each in _all_commands() if not each.has_window]
    return any(word in argv for word in (*words, *options.COMPUTER.names))


def _attempt(argv: Sequence[str]) -> tuple[int, str]:
    """Return the exit code, and what went wrong if that is still to be said."""
    try:
        with not_collecting():
            library, likely = arguments.choose_language(argv), _likely_commands(argv)
            command, args = arguments.parse(argv, _all_commands, library, likely)
        _run(command, args)
        sys.stdout.flush()
    except console.Failure as failure:
        return failure.exit_code, str(failure) if failure.args else ""
    except KeyboardInterrupt:
        return 130, ""
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep Python from complaining as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1, ""
    except Exception as error:
        return 1, error_log.on_the_command_line(log.record(error))
    return 0, ""


def _likely_commands(argv: Sequence[str]) -> Iterator[Sequence[Subcommand]]:
    """Yield the plain start, the commands of just one game, those of none, and its flags too."""
    yield [Subcommand("", "", str, partial(window.show, None), options.WINDOW, has_window=True)]
    named = next((name for name in registry.GAMES if name in argv), registry.DEFAULT.name)
    yield registry.GAMES[named].part("subcommands") or ()
    yield resolve_name("qtcards.cli.commands:SHARED")
    yield resolve_name("qtcards.cli.commands:shared_for")(named)


def _run(command: Subcommand, args: arguments.Arguments) -> None:
    if args[options.HELP]:
        print(_help_text(command.name))
    elif args[options.VERSION]:
        print(f"qtcards {__version__}")
    else:
        command.run(args)
