"""The `qtcards` command. Only the window imports Qt."""

import os
import sys
from collections.abc import Sequence

from qtcards import __version__
from qtcards.cli import arguments, commands, console, options
from qtcards.words import error_log


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit code."""
    argv, has_console = sys.argv[1:] if argv is None else argv, sys.stderr is not None
    console.prepare()
    code, complaint = _attempt(argv)
    if complaint:
        console.warn(complaint)
        if not has_console and not _is_for_a_script(argv):
            from qtcards import app

            app.show_failure(complaint)
    return code


def _is_for_a_script(argv: Sequence[str]) -> bool:
    """Tell whether the arguments, which may be wrong, ask for no window."""
    words = [each.name.split()[-1] for each in commands.all_commands() if not each.has_window]
    return any(word in argv for word in (*words, *options.COMPUTER.names))


def _attempt(argv: Sequence[str]) -> tuple[int, str]:
    """Return the exit code, and what went wrong if that is still to be said."""
    try:
        _run(*arguments.parse(argv, commands.all_commands(), arguments.choose_language(argv)))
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
        from qtcards.storage import log

        return 1, error_log.on_the_command_line(log.record(error))
    return 0, ""


def _run(command: arguments.Subcommand, args: arguments.Arguments) -> None:
    if args[options.HELP]:
        print(commands.help_text(command.name))
    elif args[options.VERSION]:
        print(f"qtcards {__version__}")
    else:
        command.run(args)
