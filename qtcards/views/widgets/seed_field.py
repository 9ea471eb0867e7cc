"""The field for a deal's number."""

import re
import unicodedata

from qtcards.table.setup import SEEDS, random_seed
from qtcards.views.room import Room
from qtcards.views.widgets.forms import Form, TextField
from qtcards.views.widgets.labels import label
from qtcards.words.translator import tr


class SeedField(TextField):
    """Adds itself to `form`. Left empty, it stands for a random seed."""

    def __init__(self, room: Room, form: Form) -> None:
        # i18n: Shown in the seed field while it is empty.
        super().__init__(placeholderText=tr("Random"))
        self._room = room
        self._form = form
        # i18n: A field in the new-game dialog: the number that decides the shuffle.
        name = tr("Seed")
        # i18n: Explains "Seed".
        form.field(name, self, tr("The same number deals the same cards."))
        self.complaint = label(role="heading")
        form.rows.addRow(self.complaint)
        form.rows.setRowVisible(self.complaint, False)

    def read(self) -> int | None:
        """Return the seed; if it is wrong, say so and take focus instead."""
        text = unicodedata.normalize("NFKC", self.text()).strip()
        if not text:
            return random_seed()
        if (digits := re.fullmatch("0*([0-9]{1,10})", text)) and int(digits[1]) in SEEDS:
            return int(digits[1])
        # i18n: Shown and spoken when the seed field holds something else.
        complaint = tr(
            "A seed is a whole number from {low} to {high}.", low=SEEDS[0], high=SEEDS[-1]
        )
        self.complaint.setText(complaint)
        self._form.rows.setRowVisible(self.complaint, True)
        self.setFocus()
        self.selectAll()
        self._room.announcer.say(complaint)
        return None
