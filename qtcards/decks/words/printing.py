"""What is said about a printed deck, outside its dialog."""

from pathlib import Path

from qtcards.decks.sheets import Sheets
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr


def no_room(sheets: Sheets) -> str:
    """Refuse cards that are too large for the margins."""
    # i18n: In the print dialog, and on the command line. Both placeholders are millimetres.
    return tr(
        "A card of {card} mm does not fit inside margins of {margin} mm.",
        card=sheets.card,
        margin=sheets.margin,
    )


def printed(path: Path) -> str:
    """Say where a PDF is."""
    # i18n: Shown and spoken after a deck is written as a PDF. {file} is a path.
    return tr("The deck is saved as {file}. Print it at its actual size.", file=plain(str(path)))


def open_it() -> str:
    """Offer to show the PDF."""
    # i18n: A button beside the notice that a deck is saved as a PDF.
    return tr("Open the PDF")
