"""The dialog that previews the deck on the table, and writes it as a PDF."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QWidget

from qtcards.decks.models.library import Library
from qtcards.decks.pictures import DeckError
from qtcards.decks.printable import PrintJob
from qtcards.decks.printing.page_preview import PagePreview
from qtcards.decks.printing.printout import Printout
from qtcards.decks.sheets import Sheets
from qtcards.decks.word_cards import WordCards
from qtcards.decks.words import decks, printing, word_cards
from qtcards.models.safety import qt_override
from qtcards.storage import files
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.file_dialog import ask_to_save
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.tiles.choices import TileChoice, chips
from qtcards.views.widgets.tiles.stage_dialog import StageDialog
from qtcards.views.widgets.tiles.toggles import ToggleTile
from qtcards.words import files as file_words
from qtcards.words.options import SettingText
from qtcards.words.phrasing import sentences
from qtcards.words.translator import tr, trc, trn


class PrintDialog(StageDialog):
    """Emits the path that is `printed`, or why that has `failed`.

    Raises `DeckError` if too few of the pictures of the `job` may leave the `library`.
    """

    printed = Signal(Path)
    failed = Signal(str)

    def __init__(self, parent: QWidget, context: Context, job: PrintJob, library: Library) -> None:
        deck = job.deal(library.outgoing(job.pictures), job.words)
        super().__init__(parent, context, job.title, Button.Ok | Button.Cancel)
        # i18n: The button of the print dialog.
        self.buttons.button(Button.Ok).setText(tr("Save as PDF…").replace("&", "&&"))
        self._job, self._library, self._outgoing = job, library, deck.outgoing
        self._cards, self._resting = deck.cards, decks.sitting_out(deck.resting_names())
        self.preview, self.status, self.turn = PagePreview(), Caption(context), PanelButton(context)
        self.status.setContentsMargins(paint.RING, 0, 0, 0)
        self.turn.clicked.connect(self._turn)
        self.set_stage([self.preview, self.turn, self.status], self.preview, 38)

        inches = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        usual = Sheets("letter" if inches else "a4")
        self.fields = {
            key: self._add(option, getattr(usual, key)) for key, option in _choices().items()
        }
        self.words = self._add(word_cards.style(), job.words.style)
        self.language = self._add(word_cards.language(), job.words.language)
        self.tab_through(*self.fields.values(), self.words, self.language, self.turn)
        self._show()
        self.fields["shape"].setAccessibleDescription(self.status.text)
        self.fields["shape"].setFocus()

    @qt_override
    def accept(self) -> None:
        """Ask for the file."""
        if self.preview.printout:
            ask_to_save(self, self.windowTitle(), "PDF", f"{self._outgoing.name}.pdf", self.write)
        else:
            self._context.announcer.say(self._extent)

    def write(self, path: Path) -> None:
        """Write the PDF, and close."""
        super().accept()
        try:
            # Another window may have changed the deck since the preview was drawn.
            self._outgoing = self._library.outgoing(self._job.pictures)
            files.write_atomically(path, self._printout().pdf())
        except DeckError as error:
            self.failed.emit(str(error))
        except OSError as error:
            self.failed.emit(file_words.cannot_write(path, error))
        else:
            self.printed.emit(path)

    def _add(self, option: SettingText, value: object) -> TileChoice | ToggleTile:
        field = (
            TileChoice(self._context, chips(option.values), value)
            if option.values
            else ToggleTile(self._context, value=bool(value))
        )
        self.form.field(option.name, field, option.line)
        field.edited.connect(self._edited)
        return field

    def _edited(self) -> None:
        before = self._extent
        self._show()
        self.fields["shape"].setAccessibleDescription("")
        if self._extent != before:
            self._context.announcer.say(self._extent)

    def _sheets(self) -> Sheets:
        chosen: dict[str, Any] = {key: field.value for key, field in self.fields.items()}
        return Sheets(**chosen)

    def _printout(self) -> Printout:
        words = WordCards(str(self.words.value), str(self.language.value))
        return Printout(self._job.deal(self._outgoing, words), self._sheets())

    def _show(self) -> None:
        sheets = self._sheets()
        printout, self._extent = None, printing.no_room(sheets)
        if sheets.centres():
            printout = self._printout()
            # i18n: Shown and spoken in the print dialog. {cards} is such as "13 cards".
            self._extent = trn(
                "{cards} on {n} page.",
                "{cards} on {n} pages.",
                len(printout.pages),
                cards=trn("{n} card", "{n} cards", self._cards),
            )
        self.form.show_field(self.language, shown=self.words.value != "off")
        self.status.show_text(sentences(self._extent, self._resting))
        self._show_page(printout, self._page_that_changes(printout))

    def _page_that_changes(self, printout: Printout | None) -> int:
        """Go to the backs or the rules as they are switched on."""
        changed = self.sender()
        if printout and isinstance(changed, ToggleTile) and changed.value:
            return {self.fields["backs"]: 1, self.fields["rules"]: -1}.get(changed, 0)
        return 0

    def _turn(self) -> None:
        self._show_page(self.preview.printout, self.preview.page + 1)

    def _show_page(self, printout: Printout | None, page: int) -> None:
        self.preview.show_page(printout, page)
        self.turn.setVisible(printout is not None)
        if printout:
            # i18n: The button under the preview of a printed deck. It shows the next page.
            label = tr(
                "Page {page} of {pages}", page=self.preview.page + 1, pages=len(printout.pages)
            )
            self.turn.describe(label, icon="next")


def _choices() -> dict[str, SettingText]:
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
