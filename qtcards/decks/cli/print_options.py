"""The options for the paper that a deck is printed on."""

from typing import Final

from qtcards.cli import console
from qtcards.cli.arguments import Arguments
from qtcards.cli.options import CliOption, one_of, spelled
from qtcards.decks.sheets import CARD_SIZES, MARGINS, PAPERS, SHAPES, Sheets
from qtcards.decks.words import printing
from qtcards.words.translator import tr

PAPER: Final = CliOption[str](
    ("--paper",),
    # i18n: Command-line help for --paper. "print" is a command.
    lambda: tr("With print: the paper"),
    one_of("P", words=spelled(PAPERS)),
)
CARD_SIZE: Final = CliOption[int](
    ("--card-size",),
    # i18n: Command-line help for --card-size. "print" is a command.
    lambda: tr("With print: a card's diameter in millimetres"),
    one_of("MM", CARD_SIZES),
)
SHAPE: Final = CliOption[str](
    ("--shape",),
    # i18n: Command-line help for --shape. "print" is a command.
    lambda: tr("With print: the cards' shape"),
    one_of("SHAPE", words=spelled(SHAPES)),
)
MARGIN: Final = CliOption[int](
    ("--margin",),
    # i18n: Command-line help for --margin. "print" is a command.
    lambda: tr("With print: the paper's margins in millimetres"),
    one_of("MM", MARGINS),
)
BACKS: Final = CliOption[bool](
    ("--backs",),
    # i18n: Command-line help for --backs. "print" is a command.
    lambda: tr("With print: a page of backs after each page"),
)
# i18n: Command-line help for --rules-sheet. "print" is a command.
RULES_SHEET: Final = CliOption[bool](("--rules-sheet",), lambda: tr("With print: a page of rules"))
NO_CUT_LINES: Final = CliOption[bool](
    ("--no-cut-lines",),
    # i18n: Command-line help for --no-cut-lines. "print" is a command.
    lambda: tr("With print: no dashed lines"),
)
SHEETS: Final = (PAPER, CARD_SIZE, SHAPE, MARGIN, BACKS, RULES_SHEET, NO_CUT_LINES)


def sheets_of(args: Arguments) -> Sheets:
    """Return what they ask for. Raises `UsageError` if no card fits."""
    usual, margin = Sheets(), args[MARGIN]
    sheets = Sheets(
        args[PAPER] or usual.paper,
        args[CARD_SIZE] or usual.card,
        args[SHAPE] or usual.shape,
        usual.margin if margin is None else margin,
        cut_lines=not args[NO_CUT_LINES],
        backs=bool(args[BACKS]),
        rules=bool(args[RULES_SHEET]),
    )
    if not sheets.centres():
        raise console.UsageError(printing.no_room(sheets))
    return sheets
