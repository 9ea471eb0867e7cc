"""The dialog that sets up a game of Hitotsu."""

from dataclasses import asdict
from typing import Any, cast

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from qtcards import hitotsu
from qtcards.hitotsu.rules import SEAT_COUNTS, SIZES, preset_of, usual_seats
from qtcards.views import paint
from qtcards.views.room import Room
from qtcards.views.widgets.forms import Button, Choice, Dialog, Form, Switch, TextField
from qtcards.views.widgets.seed_field import SeedField
from qtcards.words.hitotsu import rules as rule_words
from qtcards.words.hitotsu import seats
from qtcards.words.translator import tr, trn


class SeatRow(QWidget):
    """A seat's name, and whether a person or a computer sits there."""

    def __init__(
        self, parent: QWidget, room: Room, seat: int, name: str, *, computer: bool
    ) -> None:
        super().__init__(parent)
        parent.ensurePolished()
        self._seat = seat
        self.name = TextField(name, maxLength=max(len(name) * 2, seats.LONGEST_NAME))
        # i18n: New game: who sits in a seat.
        person = tr("Person")
        # i18n: New game: who sits in a seat.
        self.kind = Choice(room, {False: person, True: tr("Computer")}, computer)
        # i18n: The spoken name of a field in the new-game dialog. {n} is the seat, from 1.
        self.kind.setAccessibleDescription(tr("Who sits in seat {n}", n=seat + 1))
        self.kind.currentIndexChanged.connect(self._suggest_name)
        narrow = paint.em(parent) > 24
        row = QVBoxLayout(self) if narrow else QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.name, 1)
        row.addWidget(self.kind)

    def _suggest_name(self) -> None:
        """Change a name that is still the suggested one."""
        suggested = (seats.person_name(self._seat), seats.computer_name(self._seat))
        if self.name.text() in suggested:
            self.name.setText(suggested[bool(self.kind.value)])


class NewGameDialog(Dialog):
    """Starts from the set-up of `last`, and emits the game that is `dealt`."""

    dealt = Signal(object)

    def __init__(self, parent: QWidget, room: Room, last: hitotsu.Game) -> None:
        form = self._form = Form(room)
        # i18n: The title of the new-game dialog.
        super().__init__(parent, tr("New game of Hitotsu"), form, Button.Ok | Button.Cancel)
        # i18n: The button that starts a new game.
        self.buttons.button(Button.Ok).setText(tr("Deal"))
        self._room = room
        self._add_game(last)
        self._add_seats(last)
        self._add_house_rules(last.rules)
        self.preset.currentIndexChanged.connect(self._apply_preset)
        self.count.currentIndexChanged.connect(self._show_seats)
        self._show_seats()
        self.preset.setFocus()

    def accept(self) -> None:
        """Deal, unless the seed is wrong."""
        if (seed := self.seed.read()) is None:
            return
        rows = self.seats[: cast(int, self.count.value)]
        game = hitotsu.start(
            [row.name.text().strip() for row in rows],
            computers=[bool(row.kind.value) for row in rows],
            rules=self._rules(),
            size=cast(int, self.length.value),
            seed=seed,
        )
        super().accept()
        self.dealt.emit(game)

    def _add_game(self, last: hitotsu.Game) -> None:
        form, room = self._form, self._room
        # i18n: A heading in the new-game dialog.
        form.heading(tr("The game"))
        presets = {name: rule_words.preset_label(name) for name in (*hitotsu.PRESETS, None)}
        self.preset = Choice(room, presets, preset_of(last.rules))
        # i18n: A field in the new-game dialog, and a page of Help.
        form.field(tr("Rules"), self.preset)
        self.length = Choice(room, {n: rule_words.length_label(n) for n in SIZES}, last.size)
        # i18n: A field in the new-game dialog: one hand, or up to a score.
        form.field(tr("Length"), self.length)
        self.seed = SeedField(room, form)

    def _add_seats(self, last: hitotsu.Game) -> None:
        form = self._form
        form.heading(tr("Players"))
        # i18n: A choice in the new-game dialog.
        counts = {n: trn("{n} player", "{n} players", n) for n in SEAT_COUNTS}
        self.count = Choice(self._room, counts, len(last.players))
        # i18n: A field in the new-game dialog: how many play.
        form.field(tr("Seats"), self.count)
        taken = list(zip(last.players, last.computers, strict=True))
        taken += [(seats.computer_name(seat), True) for seat in range(len(taken), SEAT_COUNTS[-1])]
        self.seats = [
            SeatRow(self, self._room, seat, name, computer=computer)
            for seat, (name, computer) in enumerate(taken)
        ]
        for seat, row in enumerate(self.seats):
            form.field(seats.numbered(seat), row, buddy=row.name)

    def _add_house_rules(self, rules: hitotsu.Rules) -> None:
        # i18n: A heading in the new-game dialog, and in Help.
        self._form.heading(tr("House rules"))
        self.rules: dict[str, Choice | Switch] = {}
        for name, rule in rule_words.house_rules().items():
            value = getattr(rules, name)
            if rule.values:
                self.rules[name] = choice = Choice(self._room, rule.values, value)
                choice.currentIndexChanged.connect(self._name_the_mix)
            else:
                self.rules[name] = switch = Switch(self._room, value=value)
                switch.toggled.connect(self._name_the_mix)
            self._form.field(rule.name, self.rules[name], rule.line)

    def _rules(self) -> hitotsu.Rules:
        values: dict[str, Any] = {name: field.value for name, field in self.rules.items()}
        return hitotsu.Rules(**values)

    def _apply_preset(self) -> None:
        preset = hitotsu.PRESETS.get(cast(str, self.preset.value))
        if preset is None:
            return
        for name, value in asdict(preset).items():
            with QSignalBlocker(self.rules[name]):
                self.rules[name].value = value
        if preset == hitotsu.DUEL:
            self.count.value = usual_seats(preset)

    def _name_the_mix(self) -> None:
        with QSignalBlocker(self.preset):
            self.preset.value = preset_of(self._rules())

    def _show_seats(self) -> None:
        for seat, row in enumerate(self.seats):
            self._form.rows.setRowVisible(row, seat < cast(int, self.count.value))
