"""`qtcards dobble`: the window, a deck as text or JSON, and a deck to print."""

import os
from pathlib import Path
from typing import Final

from qtcards import dobble
from qtcards.cli import console, options, window
from qtcards.cli.arguments import Arguments, Command, no_more_words
from qtcards.cli.options import Option, one_of, path, spelled
from qtcards.dobble import deck
from qtcards.dobble.pictures import Picture, PictureSet
from qtcards.dobble.printing import CARD_SIZES, MARGINS, PAPERS, SHAPES, Sheets
from qtcards.dobble.rules import SECONDS
from qtcards.games.dobble import sitting_out
from qtcards.games.dobble.pictures import builtin
from qtcards.games.dobble.settings import PICTURE_THEMES
from qtcards.games.dobble.setup import DobbleRequest, Round
from qtcards.games.dobble.word_cards import STYLES, WordCards
from qtcards.games.dobble.words import folders, printing
from qtcards.games.dobble.words.names import names_of
from qtcards.storage import files
from qtcards.words import files as file_words
from qtcards.words import translator
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr

IMAGES: Final = Option[Path](
    ("-i", "--images"),
    # i18n: Command-line help for --images.
    lambda: tr("Dobble: a folder of your own pictures"),
    path("DIR"),
)
SET: Final = Option[str](
    ("--set",),
    # i18n: Command-line help for --set.
    lambda: tr("Dobble: built-in pictures"),
    one_of("NAME", words=spelled(PICTURE_THEMES)),
)
PER_CARD: Final = Option[int](
    ("-c", "--per-card"),
    # i18n: Command-line help for --per-card.
    lambda: tr("Dobble: pictures per card"),
    one_of("N", range(1000))._replace(allowed=lambda: commas(map(str, dobble.SIZES))),
)
TIME: Final = Option[int | str](
    ("--time",),
    # i18n: Command-line help for --time.
    lambda: tr("Dobble: the time limit"),
    one_of("SECONDS", SECONDS, spelled(["off"])),
)
PAPER: Final = Option[str](
    ("--paper",),
    # i18n: Command-line help for --paper. "print" is a command.
    lambda: tr("With print: the paper"),
    one_of("P", words=spelled(PAPERS)),
)
CARD_SIZE: Final = Option[int](
    ("--card-size",),
    # i18n: Command-line help for --card-size. "print" is a command.
    lambda: tr("With print: a card's diameter in millimetres"),
    one_of("MM", CARD_SIZES),
)
# i18n: Command-line help for --calm. "print" is a command.
CALM: Final = Option[bool](("--calm",), lambda: tr("With print: upright pictures of one size"))
WORDS: Final = Option[str](
    ("--words",),
    # i18n: Command-line help for --words.
    lambda: tr("Dobble: names under the pictures, or pictures mixed with words"),
    one_of("STYLE", words=spelled(STYLES)),
)
WORD_LANGUAGE: Final = Option[str](
    ("--word-language",),
    # i18n: Command-line help for --word-language.
    lambda: tr("Dobble: the language of those words"),
    options.Values("CODE", translator.find_language, lambda: commas(translator.languages())),
)
SHAPE: Final = Option[str](
    ("--shape",),
    # i18n: Command-line help for --shape. "print" is a command.
    lambda: tr("With print: the cards' shape"),
    one_of("SHAPE", words=spelled(SHAPES)),
)
MARGIN: Final = Option[int](
    ("--margin",),
    # i18n: Command-line help for --margin. "print" is a command.
    lambda: tr("With print: the paper's margins in millimetres"),
    one_of("MM", MARGINS),
)
# i18n: Command-line help for --backs. "print" is a command.
BACKS: Final = Option[bool](("--backs",), lambda: tr("With print: a page of backs after each page"))
# i18n: Command-line help for --rules-sheet. "print" is a command.
RULES_SHEET: Final = Option[bool](("--rules-sheet",), lambda: tr("With print: a page of rules"))
# i18n: Command-line help for --no-cut-lines. "print" is a command.
NO_CUT_LINES: Final = Option[bool](("--no-cut-lines",), lambda: tr("With print: no dashed lines"))
_SHEETS: Final = (PAPER, CARD_SIZE, SHAPE, MARGIN, BACKS, RULES_SHEET, NO_CUT_LINES, CALM)
_DECK: Final = (IMAGES, SET, PER_CARD, options.SEED)


def play(args: Arguments) -> None:
    """Open the window on Dobble."""
    _check(args)
    if images := args[IMAGES]:
        try:
            os.scandir(images).close()
        except OSError as error:
            raise _unreadable(images, file_words.folder_cause(error)) from None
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
    _check(args)
    size, (found, pictures, seed) = args[PER_CARD] or deck.USUAL_SIZE, _pictures(args)
    named, cards = names_of(found.pictures), dobble.deal(size, seed)
    names = [named[picture] for picture in pictures]
    if args[options.JSON]:
        print(console.to_json({"pictures": names, "cards": cards}))
    else:
        print(*(commas(names[picture] for picture in card) for card in cards), sep="\n")


def print_deck(args: Arguments) -> None:
    """Write a deck as a PDF."""
    _check(args)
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
    from qtcards.games.dobble.pictures.sheets import Printout

    rules = dobble.Rules(size=args[PER_CARD] or deck.USUAL_SIZE)
    words = WordCards(args[WORDS] or "off", args[WORD_LANGUAGE] or "")
    played = Round(rules, seed, tuple(found.pictures), bool(args[CALM]), words=words)
    if resting := played.cards().resting_names():
        console.warn(folders.sitting_out(resting, most=len(resting)))
    try:
        files.write_atomically(output, Printout(played, folders.name_of(found), sheets).pdf())
    except OSError as error:
        raise console.Failure(file_words.cannot_write(output, error)) from None


def _check(args: Arguments) -> None:
    if (size := args[PER_CARD]) is not None and size not in dobble.SIZES:
        raise console.UsageError(folders.no_such_size(size))
    if args[IMAGES] and args[SET]:
        # i18n: Command line. Both are options.
        raise console.UsageError(tr("Give either --images or --set, not both."))
    no_more_words(args.words)


def _pictures(args: Arguments) -> tuple[PictureSet, list[Picture], int]:
    found = _load(images) if (images := args[IMAGES]) else builtin.load(args[SET] or "all")
    size = args[PER_CARD] or deck.USUAL_SIZE
    if len(found.pictures) < dobble.pictures_needed(size):
        raise console.Failure(folders.too_few(len(found.pictures), size))
    seed = console.seed_of(args[options.SEED], quiet=args[options.JSON])
    return found, sitting_out.chosen(found.pictures, size, seed), seed


def _load(path: Path) -> PictureSet:
    window.start_qt_without_window()
    from qtcards.games.dobble.pictures import folder

    try:
        found = folder.load(path)
    except OSError as error:
        raise _unreadable(path, file_words.folder_cause(error)) from None
    except folder.TooManyFilesError:
        raise _unreadable(path, folders.too_many_files()) from None
    for skipped in found.skipped:
        console.warn(folders.skipped_file(skipped))
    return found


def _unreadable(path: Path, why: str) -> console.Failure:
    return console.Failure(file_words.cannot_read(path, why))


COMMANDS: Final = (
    Command(
        "dobble",
        "",
        # i18n: Command-line help.
        lambda: tr("Open the window on Dobble."),
        play,
        (*_DECK, TIME, WORDS, WORD_LANGUAGE, *options.WINDOW),
        has_window=True,
    ),
    Command(
        "dobble deck",
        "",
        # i18n: Command-line help.
        lambda: tr("Print the pictures of a Dobble deck."),
        list_deck,
        (*_DECK, options.JSON),
    ),
    Command(
        "dobble print",
        "",
        # i18n: Command-line help.
        lambda: tr("Write a Dobble deck to cut out, as a PDF."),
        print_deck,
        (*_DECK, options.OUTPUT, *_SHEETS, WORDS, WORD_LANGUAGE, options.JSON),
    ),
)
