"""`qtcards dobble`: the window, a deck as text or JSON, and a deck to print."""

from pathlib import Path
from typing import TYPE_CHECKING, Final

from qtcards import dobble
from qtcards.cli import console, options, window
from qtcards.cli.arguments import Arguments, Subcommand
from qtcards.cli.options import CliOption, one_of, spelled
from qtcards.decks.cli.picture_options import IMAGES, SET, WORD_LANGUAGE, WORDING, WORDS
from qtcards.decks.cli.print_options import SHEETS, sheets_of
from qtcards.decks.kinds import ZIP_SUFFIXES
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import WordCards
from qtcards.decks.words.names import for_a_list, names_of
from qtcards.dobble import deck, steps
from qtcards.dobble.rules import SECONDS
from qtcards.games.dobble import sitting_out
from qtcards.games.dobble.deck_options import PER_CARD, asked_for, check
from qtcards.games.dobble.party.cli import SIMULATE
from qtcards.games.dobble.set_up import DobbleRequest, Round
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
# i18n: Command-line help for --calm. "print" is a command.
CALM: Final = CliOption[bool](("--calm",), lambda: tr("With print: upright pictures of one size"))
STEP: Final = CliOption[str](
    ("--step",),
    # i18n: Command-line help for --step.
    lambda: tr("Dobble: a first step, before whole cards"),
    one_of("STEP", words=spelled([*steps.STEPS, "off"])),
)
_DECK: Final = (IMAGES, SET, PER_CARD, options.SEED)


def play(args: Arguments) -> None:
    """Open the window on Dobble."""
    images = args[IMAGES]
    if args.words and args.words[0].lower().endswith(ZIP_SUFFIXES):
        images = Path(args.words.pop(0))
    check(args)
    if images:
        from qtcards.decks.cli import loading  # Pillow is slow to import.

        loading.check(images)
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
            _step(args),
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
    sheets, (found, _, seed) = sheets_of(args), _pictures(args)
    from qtcards.decks.cli import pdf  # It loads Qt.
    from qtcards.games.dobble.on_paper import paper_deck

    rules = dobble.Rules(size=args[PER_CARD] or deck.USUAL_SIZE)
    words = WordCards(args[WORDS] or "off", args[WORD_LANGUAGE] or "")
    played = Round(rules, seed, found.pictures, bool(args[CALM]))
    pdf.write(output, paper_deck(played, found, words), sheets)


def _step(args: Arguments) -> str | None:
    """Return the step, or "" if whole cards are asked for. Raises `UsageError`."""
    step, whole = args[STEP], args[PER_CARD] or args[TIME] not in (None, "off")
    if step in steps.STEPS and whole:
        # i18n: Command line. --step, --per-card and --time are options.
        raise console.UsageError(tr("--step cannot be combined with --per-card or --time."))
    return "" if whole or step == "off" else step


def _pictures(args: Arguments) -> tuple["Outgoing", list[Picture], int]:
    size = args[PER_CARD] or deck.USUAL_SIZE
    found = asked_for(args, size)
    seed = console.seed_of(args[options.SEED], quiet=args[options.JSON])
    return found, sitting_out.chosen(found.pictures, size, seed), seed


COMMANDS: Final = (
    Subcommand(
        "dobble",
        "",
        # i18n: Command-line help.
        lambda: tr("Open the window on Dobble."),
        play,
        (*_DECK, STEP, TIME, *WORDING, *options.WINDOW),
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
        (*_DECK, options.OUTPUT, *SHEETS, CALM, *WORDING, options.JSON),
    ),
    SIMULATE,
)
