"""`qtcards dobble`: the window, a deck as text or JSON, and a deck to print."""

import os
from pathlib import Path

from qtcards import dobble
from qtcards.cli import console, window
from qtcards.cli.arguments import Arguments, no_more_words
from qtcards.dobble import deck
from qtcards.dobble.pictures import Picture, PictureSet
from qtcards.dobble.printing import Sheets
from qtcards.hitotsu.notation import to_json
from qtcards.pictures import builtin
from qtcards.storage import files
from qtcards.table.setup import DobbleWish
from qtcards.words import files as file_words
from qtcards.words.dobble import folders
from qtcards.words.dobble.names import names_of
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr


def run(args: Arguments) -> None:
    """Do what the word after `dobble` says."""
    if args.per_card is not None and args.per_card not in dobble.SIZES:
        raise console.UsageError(folders.no_such_size(args.per_card))
    if args.images is not None and args.set is not None:
        # i18n: Command line. Both are options.
        raise console.UsageError(tr("Give either --images or --set, not both."))
    commands = {"deck": _list_deck, "print": _print_deck}
    command = commands[args.words.pop(0)] if args.words and args.words[0] in commands else _play
    no_more_words(args.words)
    command(args)


def _play(args: Arguments) -> None:
    if args.images is not None:
        try:
            os.scandir(args.images).close()
        except OSError as error:
            raise _unreadable(args.images, file_words.folder_cause(error)) from None
    folder = str(args.images.resolve()) if args.images else None
    window.show(DobbleWish(args.seed, args.per_card, folder, args.set, args.time), args)


def _list_deck(args: Arguments) -> None:
    size, (found, pictures, seed) = args.per_card or deck.USUAL_SIZE, _pictures(args)
    named, cards = names_of(found.pictures), dobble.deal(size, seed)
    names = [named[picture] for picture in pictures]
    if args.json:
        print(to_json({"pictures": names, "cards": cards}))
    else:
        print(*(commas(names[picture] for picture in card) for card in cards), sep="\n")


def _print_deck(args: Arguments) -> None:
    if args.output is None:
        # i18n: Command line. "dobble print" is a command, and -o an option.
        raise console.UsageError(tr("dobble print needs -o and the name of a PDF file."))
    _, pictures, seed = _pictures(args)
    window.start_qt_without_window()
    from qtcards.pictures import sheets

    usual, rules = Sheets(), dobble.Rules(size=args.per_card or deck.USUAL_SIZE)
    chosen = Sheets(args.paper or usual.paper, args.card_size or usual.card, args.calm)
    try:
        files.write_atomically(args.output, sheets.pdf(pictures, rules, seed, chosen))
    except OSError as error:
        raise console.Failure(file_words.cannot_write(args.output, error)) from None


def _pictures(args: Arguments) -> tuple[PictureSet, list[Picture], int]:
    found = _load(args.images) if args.images else builtin.load(args.set or "all")
    size = args.per_card or deck.USUAL_SIZE
    if len(found.pictures) < dobble.pictures_needed(size):
        raise console.Failure(folders.too_few(len(found.pictures), size))
    seed = console.seed_of(args.seed, quiet=args.json)
    return found, deck.choose(found.pictures, size, seed), seed


def _load(path: Path) -> PictureSet:
    window.start_qt_without_window()
    from qtcards.pictures import folder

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
