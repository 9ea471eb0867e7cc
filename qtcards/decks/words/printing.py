"""The words on a printed deck, and those of its dialog."""

from pathlib import Path

from qtcards.decks.sheets import Sheets
from qtcards.words.options import SettingText
from qtcards.words.phrasing import plain, sentences
from qtcards.words.translator import tr, trc, trn


def title(name: str, size: int, seed: int | None) -> str:
    """Name a deck."""
    if seed is None:
        # i18n: The title of a PDF, and the start of each page's footer. {name} is a deck's.
        return trn("{name}, {size} per card", "{name}, {size} per card", size, name=name, size=size)
    # i18n: The title of a PDF, and the start of each page's footer. {name} is a deck's.
    return trn(
        "{name}, {size} per card, deal number {seed}",
        "{name}, {size} per card, deal number {seed}",
        size,
        name=name,
        size=size,
        seed=str(seed),
    )


def footer(deck: str, page: int, pages: int, *, cut: bool) -> str:
    """Say which page this is, and what to do with it."""
    return sentences(
        # i18n: The footer of a printed page. {deck} is the title. Not spoken.
        tr("{deck}. Page {page} of {pages}.", deck=deck, page=page, pages=pages),
        # i18n: The footer of a printed page. Not spoken.
        tr("Cut along the dashed lines.") if cut else "",
    )


def credit() -> str:
    """Credit the built-in pictures."""
    # i18n: In About, and on printed pages. Keep the names, the address and the licence as they are.
    return tr("Pictures by OpenMoji (openmoji.org), under CC BY-SA 4.0.")


def rules(*, mixed: bool) -> list[tuple[str, str]]:
    """List the headings and paragraphs of the rules sheet."""
    # i18n: On Dobble's printed rules sheet.
    match = tr("Any two cards share exactly one picture. Find it, and say its name.")
    # i18n: A heading on Dobble's printed rules sheet.
    alone = tr("Alone or as a team")
    # i18n: A heading on Dobble's printed rules sheet.
    race = tr("A race for two or more")
    if mixed:
        # i18n: On Dobble's printed rules sheet, for word cards.
        match = tr(
            "Any picture card and any word card share exactly one thing. Find it and say it."
        )
        # i18n: On Dobble's printed rules sheet, for word cards.
        turning = tr(
            "Make one pile of the picture cards and one of the word cards. Turn up a card from "
            "each, find the match, and turn up the next two."
        )
        # i18n: On Dobble's printed rules sheet, for word cards.
        racing = tr("Play the same way. Whoever names the match first keeps both cards.")
    else:
        # i18n: On Dobble's printed rules sheet.
        turning = tr(
            "Turn up two cards and find the match. Cover one of them with a new card, and go on "
            "until the deck is used up."
        )
        # i18n: On Dobble's printed rules sheet.
        racing = tr(
            "Give everyone a card, and put the rest face up in the middle. Whoever first names "
            "the match between their card and the middle one takes it, and plays on with it."
        )
    # i18n: On Dobble's printed rules sheet.
    winning = tr("The most cards win.")
    return [(tr("How to play"), match), (alone, turning), (race, sentences(racing, winning))]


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
