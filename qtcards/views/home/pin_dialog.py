"""Asking for the lock's PIN."""

import unicodedata
from collections.abc import Callable
from typing import Final

from PySide6.QtWidgets import QWidget

from qtcards.models.safety import qt_override
from qtcards.storage.pin import DIGITS
from qtcards.views.context import Context
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.form import Button, Complaint
from qtcards.views.widgets.tiles.choices import TileButtons, chips
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import Shape
from qtcards.words.translator import tr, trn

_KEYS: Final = Shape(4, upright=True)


class PinDialog(TileDialog):
    """A hidden field and a row of digits. `check` gets the PIN, and says what is wrong, if any."""

    def __init__(
        self, parent: QWidget, context: Context, title: str, line: str, check: Callable[[str], str]
    ) -> None:
        super().__init__(parent, context, title, Button.Ok | Button.Cancel, across=31)
        form, self._check = self.form, check
        self.buttons.button(Button.Ok).setText(tr("Done"))
        self.field = TextField(maxLength=DIGITS, echoMode=TextField.EchoMode.Password)
        # i18n: The field for the lock's secret number.
        form.field(tr("PIN"), self.field, line)
        self._digits = TileButtons(context, chips({each: each for each in "1234567890"}), _KEYS)
        self._digits.picked.connect(self.field.insert)
        # i18n: The heading of the keys 0 to 9 under the PIN.
        form.field(tr("Digits"), self._digits)
        self._complaint = Complaint(context, form)
        self.field.setFocus()

    @qt_override
    def accept(self) -> None:
        """Close if the PIN will do; otherwise say why not, and start again."""
        pin = unicodedata.normalize("NFKC", self.field.text())
        # i18n: Shown and spoken when too little is typed, or letters are.
        why = trn("A PIN is {n} digit.", "A PIN is {n} digits.", DIGITS)
        if len(pin) == DIGITS and pin.isdecimal() and not (why := self._check(pin)):
            super().accept()
        else:
            self.field.clear()
            self._complaint.tell(why, self.field)
            self.fit()
