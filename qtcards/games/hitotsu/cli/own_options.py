"""The options that only Hitotsu's commands take."""

from typing import Final

from qtcards.cli.arguments import Arguments, pick
from qtcards.cli.options import COMPUTERS, RULES, CliOption
from qtcards.hitotsu import LEVELS, PRESETS, Rules
from qtcards.hitotsu.view import Level
from qtcards.words.translator import tr

# i18n: Command-line help for --saved. "play" is a command.
SAVED: Final = CliOption[bool](("--saved",), lambda: tr("With play: print only the saved line"))
STDIN: Final = CliOption[bool](
    ("--stdin",),
    # i18n: Command-line help for --stdin. "check" is a command.
    lambda: tr("With check: read the save from standard input"),
)


def rules(args: Arguments) -> Rules | None:
    """Return the rules that were asked for, if any."""
    name = args[RULES]
    return pick(RULES, name, PRESETS) if name else None


def levels(args: Arguments) -> tuple[Level, ...] | None:
    """Return the computers' levels that were asked for, if any."""
    known: dict[str, Level] = {level: level for level in LEVELS}
    return tuple(pick(COMPUTERS, name, known) for name in args[COMPUTERS] or ()) or None
