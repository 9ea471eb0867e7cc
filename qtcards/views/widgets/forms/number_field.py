"""The field for a whole number."""

import re
import unicodedata

from PySide6.QtCore import Signal

from qtcards.views.widgets.forms.fields import TextField
from qtcards.words.translator import tr


class NumberField(TextField):
    """Takes one of `numbers`. It may be left empty if `blank` says what that means."""

    edited = Signal()

    def __init__(self, numbers: range, blank: str = "") -> None:
        super().__init__(placeholderText=blank)
        self._numbers = numbers
        self.textChanged.connect(self.edited)

    @property
    def value(self) -> int | None:
        """The number, if one that will do has been typed."""
        # Any language's digits and separators of thousands will do, since the complaint has them.
        text = re.sub(
            r"\s|[,.'’٬](?=\d{3}\b|\d{2},)", "", unicodedata.normalize("NFKC", self.text())
        )
        digits = re.fullmatch(r"0*(\d{1,10})", text)
        return int(digits[1]) if digits and int(digits[1]) in self._numbers else None

    @value.setter
    def value(self, value: int | None) -> None:
        self.setText("" if value is None else str(value))

    def fault(self) -> str:
        """Say what is wrong with the text, if anything is."""
        if self.value is not None or (self.placeholderText() and not self.text().strip()):
            return ""
        low, high = self._numbers[0], self._numbers[-1]
        # i18n: Shown and spoken when a field for a number holds something else.
        return tr("Type a whole number from {low} to {high}.", low=low, high=high)
