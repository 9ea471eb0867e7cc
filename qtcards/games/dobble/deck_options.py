"""The options that choose a deck, for every command that needs one."""

from pathlib import Path
from typing import TYPE_CHECKING, Final

from qtcards import dobble
from qtcards.cli import console, options, window
from qtcards.cli.arguments import Arguments, no_more_words
from qtcards.cli.options import CliOption, one_of, path, spelled
from qtcards.decks import builtin
from qtcards.decks.pictures import PictureSet
from qtcards.decks.word_cards import STYLES
from qtcards.decks.words import flaws
from qtcards.games.dobble.settings import PICTURE_THEMES
from qtcards.words import files as file_words
from qtcards.words import translator
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.decks.reading.deck_file import Unpacked

IMAGES: Final = CliOption[Path](
    ("-i", "--images"),
    # i18n: Command-line help for --images.
    lambda: tr("Dobble: a folder or a zip of your own pictures, or a deck file"),
    path("PATH"),
)
SET: Final = CliOption[str](
    ("--set",),
    # i18n: Command-line help for --set.
    lambda: tr("Dobble: built-in pictures"),
    one_of("NAME", words=spelled(PICTURE_THEMES)),
)
PER_CARD: Final = CliOption[int](
    ("-c", "--per-card"),
    # i18n: Command-line help for --per-card.
    lambda: tr("Dobble: pictures per card"),
    one_of("N", range(1000))._replace(allowed=lambda: commas(map(str, dobble.SIZES))),
)
WORDS: Final = CliOption[str](
    ("--words",),
    # i18n: Command-line help for --words.
    lambda: tr("Dobble: names under the pictures, or pictures mixed with words"),
    one_of("STYLE", words=spelled(STYLES)),
)
WORD_LANGUAGE: Final = CliOption[str](
    ("--word-language",),
    # i18n: Command-line help for --word-language.
    lambda: tr("Dobble: the language of those words"),
    options.Values("CODE", translator.find_language, lambda: commas(translator.languages())),
)
WORDING: Final = (WORDS, WORD_LANGUAGE)


def check(args: Arguments) -> None:
    """Refuse what no deck can be made from. Raises `UsageError`."""
    if (size := args[PER_CARD]) is not None and size not in dobble.SIZES:
        raise console.UsageError(flaws.no_such_size(size))
    if args[IMAGES] and args[SET]:
        # i18n: Command line. Both are options.
        raise console.UsageError(tr("Give either --images or --set, not both."))
    no_more_words(args.words)


def enough_pictures(args: Arguments, size: int) -> PictureSet:
    """Load the pictures that were asked for. Raises `Failure` if they are too few."""
    found = _load(images) if (images := args[IMAGES]) else builtin.load(args[SET] or "all")
    if len(found.pictures) < dobble.pictures_needed(size):
        raise console.Failure(flaws.too_few(len(found.pictures), size))
    return found


def _load(path: Path) -> PictureSet:
    window.start_qt_without_window()
    from qtcards.decks.reading import folder

    try:
        found = unpack(path).load() if path.is_file() else folder.load(path)
    except OSError as error:
        raise unreadable(path, file_words.folder_cause(error)) from None
    except folder.TooManyFilesError:
        raise unreadable(path, flaws.too_many_files()) from None
    for skipped in found.skipped:
        console.warn(flaws.skipped_file(skipped))
    return found


def unpack(path: Path) -> "Unpacked":
    """Open a deck file or a zip. Raises `Failure`."""
    from qtcards.decks.reading import deck_file

    try:
        return deck_file.unpack(path)
    except OSError as error:
        raise unreadable(path, file_words.cause(error)) from None
    except deck_file.DeckError as error:
        raise unreadable(path, str(error)) from None


def unreadable(path: Path, why: str) -> console.Failure:
    """Make the complaint about a folder or a deck file."""
    return console.Failure(file_words.cannot_read(path, why))
