"""The dialog that sets up a game of Hitotsu."""

import sys
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from qtcards import hitotsu
from qtcards.games.hitotsu.views.rules_fields import RulesFields
from qtcards.games.hitotsu.words.refusals import explain
from qtcards.hitotsu.rules import SEAT_COUNTS, usual_seats
from qtcards.hitotsu.view import Level
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.fields import Choice, TextField
from qtcards.views.widgets.forms import Button, Complaint, Dialog, Form
from qtcards.views.widgets.number_field import SeedField
from qtcards.words import players
from qtcards.words.translator import tr, trn


class SeatRow(QWidget):
    """A seat's name, and whether a person or a computer sits there."""

    def __init__(
        self, parent: QWidget, context: Context, seat: int, name: str, level: Level | None
    ) -> None:
        super().__init__(parent)
        parent.ensurePolished()
        self._seat = seat
        self.name = TextField(name, maxLength=max(len(name) * 2, players.LONGEST_NAME))
        kinds = {each: players.occupant(each) for each in (None, *hitotsu.LEVELS)}
        self.kind = Choice(context, kinds, level)
        # i18n: The spoken name of a field in the new-game dialog. {n} is the seat, from 1.
        self.kind.setAccessibleName(asked := tr("Who sits in seat {n}", n=seat + 1))
        if sys.platform == "linux":  # There, Qt gives a reader the value in place of the name.
            self.kind.setAccessibleDescription(asked)
        self.kind.currentIndexChanged.connect(self._suggest_name)
        narrow = paint.em(parent) > 24
        row = QVBoxLayout(self) if narrow else QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.name, 1)
        row.addWidget(self.kind)

    def _suggest_name(self) -> None:
        """Change a name that is still the suggested one."""
        suggested = (players.person_name(self._seat), players.computer_name(self._seat))
        if self.name.text() in suggested:
            self.name.setText(suggested[bool(self.kind.value)])


class NewGameDialog(Dialog):
    """Starts from the set-up of `last`, and emits the game that is `dealt`."""

    dealt = Signal(object)

    def __init__(self, parent: QWidget, context: Context, last: hitotsu.Game) -> None:
        form = self._form = Form(context)
        # i18n: The title of the new-game dialog.
        super().__init__(parent, tr("New game of Hitotsu"), form, Button.Ok | Button.Cancel)
        # i18n: The button that starts a new game.
        self.buttons.button(Button.Ok).setText(tr("Deal"))
        self._context = context
        # i18n: A heading in the new-game dialog.
        form.heading(tr("The game"))
        self.rules = RulesFields(context, form, last.rules, last.size)
        self.seed = SeedField(context, form)
        self._add_seats(last)
        self.rules.add_house_rules()
        self.rules.chosen.connect(self._suggest_seats)
        self.count.currentIndexChanged.connect(self._show_seats)
        self._show_seats()
        self.rules.preset.setFocus()

    @qt_override
    def accept(self) -> None:
        """Deal, unless something is wrong: then say what."""
        if not (
            (size := self.rules.size())
            and (seed := self.seed.read())
            and (rules := self.rules.rules())
        ):
            return
        rows = self.seats[: cast(int, self.count.value)]
        names = [row.name.text().strip() for row in rows]
        levels = [cast(Level | None, row.kind.value) for row in rows]
        try:
            game = hitotsu.start(names, levels=levels, rules=rules, size=size, seed=seed)
        except hitotsu.InvalidSetup as error:
            self.too_many.tell(explain(error), self.count)
        else:
            super().accept()
            self.dealt.emit(game)

    def _add_seats(self, last: hitotsu.Game) -> None:
        form = self._form
        form.heading(tr("Players"))
        # i18n: A choice in the new-game dialog.
        counts = {n: trn("{n} player", "{n} players", n) for n in SEAT_COUNTS}
        self.count = Choice(self._context, counts, len(last.players))
        # i18n: A field in the new-game dialog: how many play.
        form.field(tr("Seats"), self.count)
        self.too_many = Complaint(self._context, form)
        taken = list(zip(last.players, last.levels, strict=True))
        taken += [
            (players.computer_name(seat), "steady") for seat in range(len(taken), SEAT_COUNTS[-1])
        ]
        self.seats = [
            SeatRow(self, self._context, seat, name, level)
            for seat, (name, level) in enumerate(taken)
        ]
        for seat, row in enumerate(self.seats):
            form.field(players.numbered(seat), row, buddy=row.name)

    def _suggest_seats(self, rules: hitotsu.Rules) -> None:
        if rules == hitotsu.DUEL:
            self.count.value = usual_seats(rules)

    def _show_seats(self) -> None:
        for seat, row in enumerate(self.seats):
            self._form.rows.setRowVisible(row, seat < cast(int, self.count.value))
