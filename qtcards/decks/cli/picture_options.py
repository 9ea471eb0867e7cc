"""The options that choose pictures and their words, for any command that needs some."""

from pathlib import Path
from typing import Final

from qtcards.cli import console, options
from qtcards.cli.arguments import Arguments
from qtcards.cli.options import CliOption, one_of, path, spelled
from qtcards.decks.settings import STYLES, THEMES
from qtcards.words import translator
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr

IMAGES: Final = CliOption[Path](
    ("-i", "--images"),
    # i18n: Command-line help for --images.
    lambda: tr("Pictures: a folder or a zip of your own, or a deck file"),
    path("PATH"),
)
SET: Final = CliOption[str](
    ("--set",),
    # i18n: Command-line help for --set.
    lambda: tr("Pictures: a built-in set"),
    one_of("NAME", words=spelled(THEMES)),
)
WORDS: Final = CliOption[str](
    ("--words",),
    # i18n: Command-line help for --words.
    lambda: tr("Word cards: names under the pictures, or pictures mixed with words"),
    one_of("STYLE", words=spelled(STYLES)),
)
WORD_LANGUAGE: Final = CliOption[str](
    ("--word-language",),
    # i18n: Command-line help for --word-language.
    lambda: tr("Word cards: the language of the words"),
    options.Values("CODE", translator.find_language, lambda: commas(translator.languages())),
)
WORDING: Final = (WORDS, WORD_LANGUAGE)


def check(args: Arguments) -> None:
    """Refuse two sets at once. Raises `UsageError`."""
    if args[IMAGES] and args[SET]:
        # i18n: Command line. Both are options.
        raise console.UsageError(tr("Give either --images or --set, not both."))
