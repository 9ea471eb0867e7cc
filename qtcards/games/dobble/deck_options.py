"""What Dobble adds to the options that choose pictures: how many are on a card."""

from functools import partial
from typing import TYPE_CHECKING, Final

from qtcards import dobble
from qtcards.cli import console
from qtcards.cli.arguments import Arguments, no_more_words
from qtcards.cli.options import CliOption, one_of
from qtcards.decks.cli import picture_options
from qtcards.games.dobble.words import sizes
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr

if TYPE_CHECKING:
    from qtcards.decks.sharing.leaving import Outgoing

PER_CARD: Final = CliOption[int](
    ("-c", "--per-card"),
    # i18n: Command-line help for --per-card.
    lambda: tr("Dobble: pictures per card"),
    one_of("N", range(1000))._replace(allowed=lambda: commas(map(str, dobble.SIZES))),
)


def check(args: Arguments) -> None:
    """Refuse what no deck can be made from. Raises `UsageError`."""
    if (size := args[PER_CARD]) is not None and size not in dobble.SIZES:
        raise console.UsageError(sizes.no_such_size(size))
    picture_options.check(args)
    no_more_words(args.words)


def asked_for(args: Arguments, size: int) -> "Outgoing":
    """Return what may leave of the pictures. Raises `Failure` if they are too few for the size."""
    from qtcards.decks.cli import loading  # Pillow is slow to import.

    return loading.asked_for(args, dobble.pictures_needed(size), partial(sizes.too_few, size=size))
