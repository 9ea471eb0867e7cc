"""Fields for a whole number."""

import re
import unicodedata

from typing_extensions import override

from qtcards.table.set_up import SEEDS, random_seed
from qtcards.views.context import Context
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.form import Complaint, Form
from qtcards.words.translator import tr


class NumberField(TextField):
    """Adds itself to `form`, and takes one of `numbers`."""

    def __init__(
        self, context: Context, form: Form, name: str, numbers: range, line: str = ""
    ) -> None:
        super().__init__()
        self._numbers = numbers
        form.field(name, self, line)
        self.complaint = Complaint(context, form)

    def read(self) -> int | None:
        """Return the number; if it is wrong, say so and take focus instead."""
        # Any language's digits and separators of thousands will do, since the complaint has them.
        text = re.sub(
            r"\s|[,.'’٬](?=\d{3}\b|\d{2},)", "", unicodedata.normalize("NFKC", self.text())
        )
        if (digits := re.fullmatch(r"0*(\d{1,10})", text)) and int(digits[1]) in self._numbers:
            return int(digits[1])
        self.selectAll()
        low, high = self._numbers[0], self._numbers[-1]
        self.complaint.tell(
            # i18n: Shown and spoken when a field for a number holds something else.
            tr("Type a whole number from {low} to {high}.", low=low, high=high),
            self,
        )
        return None


class SeedField(NumberField):
    """The field for a deal's number. Left empty, it stands for a random seed."""

    def __init__(self, context: Context, form: Form) -> None:
        # i18n: A field in the new-game dialog: the number that decides the shuffle.
        name = tr("Deal number")
        # i18n: Explains "Seed".
        super().__init__(context, form, name, SEEDS, tr("The same number deals the same cards."))
        # i18n: Shown in the seed field while it is empty.
        self.setPlaceholderText(tr("Random"))

    @override
    def read(self) -> int | None:
        """Return the seed, or `None` after a complaint."""
        return super().read() if self.text().strip() else random_seed()
