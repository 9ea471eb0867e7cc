"""Writing a deck as a PDF, with no window."""

from pathlib import Path

from qtcards.cli import console, window
from qtcards.decks.printable import PaperDeck
from qtcards.decks.printing.printout import Printout
from qtcards.decks.sheets import Sheets
from qtcards.decks.words import decks
from qtcards.storage import files
from qtcards.words import files as file_words


def write(path: Path, deck: PaperDeck, sheets: Sheets) -> None:
    """Write the file, and say who sits out. Raises `Failure`."""
    window.start_qt_without_window()
    if resting := deck.resting_names():
        console.warn(decks.sitting_out(resting, most=len(resting)))
    try:
        files.write_atomically(path, Printout(deck, sheets).pdf())
    except OSError as error:
        raise console.Failure(file_words.cannot_write(path, error)) from None
