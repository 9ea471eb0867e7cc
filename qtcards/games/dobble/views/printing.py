"""The dialog that writes the deck on the table as a PDF."""

from pathlib import Path
from typing import cast

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from qtcards.dobble.printing import Sheets
from qtcards.games.dobble.pictures import sheets
from qtcards.games.dobble.presenter import DobblePresenter
from qtcards.games.dobble.words import printing
from qtcards.models.safety import qt_override
from qtcards.storage import files
from qtcards.views.context import Context
from qtcards.views.widgets.fields import Choice
from qtcards.views.widgets.file_dialog import file_dialog
from qtcards.views.widgets.forms import Button, Dialog, Form
from qtcards.words import files as file_words
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr, trc


class PrintDialog(Dialog):
    """Asks for the paper, the card size and a file. Either signal carries a sentence."""

    printed = Signal(str)
    failed = Signal(str)

    def __init__(self, parent: QWidget, context: Context, presenter: DobblePresenter) -> None:
        form = Form(context)
        # i18n: The title of a dialog.
        title = tr("Print a Dobble deck")
        super().__init__(parent, title, form, Button.Save | Button.Cancel, lines=18)
        self._presenter = presenter
        inches = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        # i18n: A size of paper.
        papers = {"a4": "A4", "letter": trc("paper", "Letter")}
        self.paper = Choice(context, papers, "letter" if inches else "a4")
        # i18n: A field in the print dialog.
        form.field(tr("Paper"), self.paper)
        # i18n: A choice of diameter for printed cards, in millimetres.
        sizes = {n: tr("{n} mm", n=n) for n in (55, 65, 80, 90, 120, 180)}
        self.card = Choice(context, sizes, Sheets().card)
        # i18n: A field in the print dialog.
        name = tr("Card size")
        # i18n: Explains "Card size".
        line = tr("Six cards of 80 mm fit on a sheet. Print the PDF at its actual size.")
        form.field(name, self.card, line)
        self.paper.setFocus()

    @qt_override
    def accept(self) -> None:
        """Ask for the file."""
        dialog = file_dialog(self, self.windowTitle(), {"PDF": "*.pdf"}, self.write)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdf")
        dialog.selectFile(f"dobble-{self._presenter.game.seed}.pdf")
        dialog.open()

    def write(self, path: Path) -> None:
        """Write the PDF, and close."""
        played = self._presenter.round
        chosen = Sheets(cast(str, self.paper.value), cast(int, self.card.value), played.calm)
        super().accept()
        try:
            files.write_atomically(
                path, sheets.pdf(self._presenter.pictures, played.rules, played.seed, chosen)
            )
        except OSError as error:
            self.failed.emit(file_words.cannot_write(path, error))
        else:
            self.printed.emit(printing.printed(plain(path.name, 60)))
