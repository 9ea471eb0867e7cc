"""The words on a printed deck, and those of its dialog."""

from pathlib import Path

from qtcards.decks.sheets import Sheets
from qtcards.words.options import SettingText
from qtcards.words.phrasing import plain, sentences
from qtcards.words.translator import tr, trc, trn


def footer(deck: str, page: int, pages: int, *, cut: bool) -> str:
    """Say which page this is, and what to do with it."""
    return sentences(
        # i18n: The footer of a printed page. {deck} is the title. Not spoken.
        tr("{deck}. Page {page} of {pages}.", deck=deck, page=page, pages=pages),
        # i18n: The footer of a printed page. Not spoken.
        tr("Cut along the dashed lines.") if cut else "",
    )


def options() -> dict[str, SettingText]:
    """Describe the choices, by their fields in `Sheets`."""

    def lengths(*values: int) -> dict[int, str]:
        # i18n: A choice of width for printed cards or margins, in millimetres.
        return {n: trn("{n} mm", "{n} mm", n) for n in values}

    # i18n: A shape of printed cards.
    shapes = {"round": trc("shape", "Round")}
    # i18n: A shape of printed cards.
    shapes["square"] = trc("shape", "Square")
    # i18n: A size of paper.
    papers = {"a4": "A4", "letter": trc("paper", "Letter")}
    # i18n: Explains "Backs".
    both_sides = tr("Print on both sides, turning on the long edge.")
    return {
        # i18n: A field in the print dialog.
        "shape": SettingText(tr("Shape"), "", shapes),
        # i18n: A field in the print dialog.
        "card": SettingText(tr("Card size"), "", lengths(55, 65, 80, 90, 120, 180)),
        # i18n: A switch in the print dialog: the cards' backs are printed too.
        "backs": SettingText(tr("Backs"), both_sides),
        # i18n: A switch in the print dialog: a page that says how to play.
        "rules": SettingText(tr("Rules sheet")),
        # i18n: A switch in the print dialog: dashed lines round the cards.
        "cut_lines": SettingText(tr("Cut lines")),
        # i18n: A field in the print dialog.
        "paper": SettingText(tr("Paper"), "", papers),
        # i18n: A field in the print dialog: the blank edge of the paper.
        "margin": SettingText(tr("Margins"), "", lengths(4, 7, 12, 20)),
    }


def extent(cards: int, pages: int) -> str:
    """Say how much there is to print."""
    # i18n: Shown and spoken in the print dialog. {cards} is such as "13 cards".
    return trn(
        "{cards} on {n} page.",
        "{cards} on {n} pages.",
        pages,
        cards=trn("{n} card", "{n} cards", cards),
    )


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
