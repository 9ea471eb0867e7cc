"""`qtcards dobble`: the window, a deck as text or JSON, and a deck to print."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Final

from qtcards import dobble
from qtcards.cli import console, options, window
from qtcards.cli.arguments import Arguments, Subcommand
from qtcards.cli.options import CliOption, one_of, spelled
from qtcards.decks.pictures import ZIP_SUFFIXES, Picture
from qtcards.decks.sheets import CARD_SIZES, MARGINS, PAPERS, SHAPES, Sheets
from qtcards.decks.word_cards import WordCards
from qtcards.decks.words import flaws, printing
from qtcards.decks.words.names import for_a_list, names_of
from qtcards.dobble import deck
from qtcards.dobble.rules import SECONDS
from qtcards.games.dobble import sitting_out
from qtcards.games.dobble.deck_options import (
    IMAGES,
    PER_CARD,
    SET,
    WORD_LANGUAGE,
    WORDING,
    WORDS,
    check,
    unpack,
    unreadable,
)
from qtcards.games.dobble.party.cli import SIMULATE
from qtcards.games.dobble.set_up import DobbleRequest, Round
from qtcards.storage import files
from qtcards.words import files as file_words
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.decks.sharing.leaving import Outgoing

TIME: Final = CliOption[int | str](
    ("--time",),
    # i18n: Command-line help for --time.
    lambda: tr("Dobble: the time limit"),
    one_of("SECONDS", SECONDS, spelled(["off"])),
)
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
# i18n: Command-line help for --calm. "print" is a command.
CALM: Final = CliOption[bool](("--calm",), lambda: tr("With print: upright pictures of one size"))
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
_SHEETS: Final = (PAPER, CARD_SIZE, SHAPE, MARGIN, BACKS, RULES_SHEET, NO_CUT_LINES, CALM)
_DECK: Final = (IMAGES, SET, PER_CARD, options.SEED)


def play(args: Arguments) -> None:
    """Open the window on Dobble."""
    images = args[IMAGES]
    if args.words and args.words[0].lower().endswith(ZIP_SUFFIXES):
        images = Path(args.words.pop(0))
    check(args)
    if images and images.is_file():
        unpack(images)  # A file that will not open is refused before the window does.
    elif images:
        try:
            os.scandir(images).close()
        except OSError as error:
            raise unreadable(images, file_words.folder_cause(error)) from None
    folder = str(images.resolve()) if images else None
    window.show(
        DobbleRequest(
            args[options.SEED],
            args[PER_CARD],
            folder,
            args[SET],
            args[TIME],
            args[WORDS],
            args[WORD_LANGUAGE],
        ),
        args,
    )


def list_deck(args: Arguments) -> None:
    """Print the pictures of each card."""
    check(args)
    size, (found, pictures, seed) = args[PER_CARD] or deck.USUAL_SIZE, _pictures(args)
    named, cards = names_of(found.pictures), dobble.deal(size, seed)
    names = [named[picture] for picture in pictures]
    if args[options.JSON]:
        print(console.to_json({"pictures": names, "cards": cards}))
    else:
        print(*(commas(for_a_list(names[picture] for picture in card)) for card in cards), sep="\n")


def print_deck(args: Arguments) -> None:
    """Write a deck as a PDF."""
    check(args)
    if (output := args[options.OUTPUT]) is None:
        # i18n: Command line. "dobble print" is a command, and -o an option.
        raise console.UsageError(tr("dobble print needs -o and the name of a PDF file."))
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
    found, _, seed = _pictures(args)
    window.start_qt_without_window()
    from qtcards.decks.printing.printout import Printout

    rules = dobble.Rules(size=args[PER_CARD] or deck.USUAL_SIZE)
    words = WordCards(args[WORDS] or "off", args[WORD_LANGUAGE] or "")
    played = Round(rules, seed, found.pictures, bool(args[CALM]), words=words)
    if resting := played.cards().resting_names():
        console.warn(flaws.sitting_out(resting, most=len(resting)))
    try:
        files.write_atomically(output, Printout(played, found.name, sheets).pdf())
    except OSError as error:
        raise console.Failure(file_words.cannot_write(output, error)) from None


def _pictures(args: Arguments) -> tuple["Outgoing", list[Picture], int]:
    from qtcards.decks.cli import loading

    size = args[PER_CARD] or deck.USUAL_SIZE
    found = loading.asked_for(args, size)
    seed = console.seed_of(args[options.SEED], quiet=args[options.JSON])
    return found, sitting_out.chosen(found.pictures, size, seed), seed


COMMANDS: Final = (
    Subcommand(
        "dobble",
        "",
        # i18n: Command-line help.
        lambda: tr("Open the window on Dobble."),
        play,
        (*_DECK, TIME, *WORDING, *options.WINDOW),
        has_window=True,
        opens=ZIP_SUFFIXES,
    ),
    Subcommand(
        "dobble deck",
        "",
        # i18n: Command-line help.
        lambda: tr("Print the pictures of a Dobble deck."),
        list_deck,
        (*_DECK, options.JSON),
    ),
    Subcommand(
        "dobble print",
        "",
        # i18n: Command-line help.
        lambda: tr("Write a Dobble deck to cut out, as a PDF."),
        print_deck,
        (*_DECK, options.OUTPUT, *_SHEETS, *WORDING, options.JSON),
    ),
    SIMULATE,
)
