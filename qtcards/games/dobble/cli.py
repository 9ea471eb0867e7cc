"""`qtcards dobble`: the window, a deck as text or JSON, and a deck to print."""

import os
from pathlib import Path

from qtcards import dobble
from qtcards.cli import console, options, window
from qtcards.cli.arguments import Arguments, no_more_words
from qtcards.dobble import deck
from qtcards.dobble.pictures import Picture, PictureSet
from qtcards.dobble.printing import Sheets
from qtcards.games.dobble.pictures import builtin
from qtcards.games.dobble.words import folders
from qtcards.games.dobble.words.names import names_of
from qtcards.hitotsu.notation import to_json
from qtcards.storage import files
from qtcards.table.setup import DobbleRequest
from qtcards.words import files as file_words
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr


def play(args: Arguments) -> None:
    """Open the window on Dobble."""
    _check(args)
    if images := args[options.IMAGES]:
        try:
            os.scandir(images).close()
        except OSError as error:
            raise _unreadable(images, file_words.folder_cause(error)) from None
    folder = str(images.resolve()) if images else None
    window.show(
        DobbleRequest(
            args[options.SEED],
            args[options.PER_CARD],
            folder,
            args[options.SET],
            args[options.TIME],
        ),
        args,
    )


def list_deck(args: Arguments) -> None:
    """Print the pictures of each card."""
    _check(args)
    size, (found, pictures, seed) = args[options.PER_CARD] or deck.USUAL_SIZE, _pictures(args)
    named, cards = names_of(found.pictures), dobble.deal(size, seed)
    names = [named[picture] for picture in pictures]
    if args[options.JSON]:
        print(to_json({"pictures": names, "cards": cards}))
    else:
        print(*(commas(names[picture] for picture in card) for card in cards), sep="\n")


def print_deck(args: Arguments) -> None:
    """Write a deck as a PDF."""
    _check(args)
    if (output := args[options.OUTPUT]) is None:
        # i18n: Command line. "dobble print" is a command, and -o an option.
        raise console.UsageError(tr("dobble print needs -o and the name of a PDF file."))
    _, pictures, seed = _pictures(args)
    window.start_qt_without_window()
    from qtcards.games.dobble.pictures import sheets

    usual, rules = Sheets(), dobble.Rules(size=args[options.PER_CARD] or deck.USUAL_SIZE)
    chosen = Sheets(
        args[options.PAPER] or usual.paper,
        args[options.CARD_SIZE] or usual.card,
        bool(args[options.CALM]),
    )
    try:
        files.write_atomically(output, sheets.pdf(pictures, rules, seed, chosen))
    except OSError as error:
        raise console.Failure(file_words.cannot_write(output, error)) from None


def _check(args: Arguments) -> None:
    if (size := args[options.PER_CARD]) is not None and size not in dobble.SIZES:
        raise console.UsageError(folders.no_such_size(size))
    if args[options.IMAGES] and args[options.SET]:
        # i18n: Command line. Both are options.
        raise console.UsageError(tr("Give either --images or --set, not both."))
    no_more_words(args.words)


def _pictures(args: Arguments) -> tuple[PictureSet, list[Picture], int]:
    found = (
        _load(images)
        if (images := args[options.IMAGES])
        else builtin.load(args[options.SET] or "all")
    )
    size = args[options.PER_CARD] or deck.USUAL_SIZE
    if len(found.pictures) < dobble.pictures_needed(size):
        raise console.Failure(folders.too_few(len(found.pictures), size))
    seed = console.seed_of(args[options.SEED], quiet=args[options.JSON])
    return found, deck.choose(found.pictures, size, seed), seed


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
