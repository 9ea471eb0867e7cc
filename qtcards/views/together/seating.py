"""The host's dialog for the seats."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from qtcards.models.together.tasks import Hosting
from qtcards.net import Host, telling
from qtcards.net.updates import Update
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.fields import Choice, TextField
from qtcards.views.widgets.forms import Button, Complaint, Dialog, Form
from qtcards.words import players
from qtcards.words.together import hosting
from qtcards.words.translator import tr


class SeatingDialog(Dialog):
    """Gives orders to `table`, and shows what comes of them through `follow`."""

    def __init__(
        self, parent: QWidget, context: Context, table: Hosting, host: Host, update: Update
    ) -> None:
        form = self._form = Form(context)
        super().__init__(parent, hosting.seating_title(), form, Button.Close, 40)
        self._context, self._table, self._update = context, table, update
        self.seat = Choice(context, {0: ""})
        # i18n: A field in the host's dialog for the seats: the one that the buttons below act on.
        form.field(tr("Seat"), self.seat)
        self.timer = Choice(context, hosting.timers())
        form.field(hosting.timer_title(), self.timer)
        # i18n: A button in the host's dialog for the seats: that seat plays one place sooner.
        self.sooner = self._button(tr("Move up"), partial(self._shift, -1))
        # i18n: A button in the host's dialog for the seats: that seat plays one place later.
        self.later = self._button(tr("Move down"), partial(self._shift, 1))
        # i18n: A button in the host's dialog for the seats: sends that guest or computer away.
        self.remove = self._button(tr("Remove from the table"), self._remove)
        self.trouble = Complaint(context, form)
        self.level = Choice(
            context,
            {level: players.occupant(level) for level in update.game.engine.levels},
            update.game.engine.stand_in,
        )
        # i18n: A field in the host's dialog for the seats: the level of the next computer added.
        form.field(tr("Next computer"), self.level)
        self.add = self._button(hosting.add_computer(), self._add)
        self.link = TextField(f"{host.url}#{host.code}", readOnly=True)
        # i18n: Explains "Invitation", a web address that can be copied.
        line = tr("Send this link to a friend on your network. It ends in the code.")
        form.field(hosting.invitation_title(), self.link, line)
        self.seat.edited.connect(self._show_timer)
        self.timer.activated.connect(self._set_timer)
        self.follow(update)
        self.seat.setFocus()

    def follow(self, update: Update) -> None:
        """Show the seats as they are, keeping to the chosen one."""
        name, self._update = self._update.seats[self._chosen].name, update
        names = [each.name for each in update.seats]
        chosen = names.index(name) if names.count(name) == 1 else self._chosen
        lines = {seat: line.spoken for seat, line in enumerate(telling.roll(update))}
        if [*lines.values()] != [*map(self.seat.itemText, range(self.seat.count()))]:
            self.seat.offer(lines, chosen)
        self._show_timer()
        for before_the_deal in (self.sooner, self.later, self.level, self.add):
            self._form.rows.setRowVisible(before_the_deal, update.view is None)

    @property
    def _chosen(self) -> int:
        return cast(int, self.seat.value)

    def _button(self, label: str, run: Callable[[], None]) -> PanelButton:
        button = PanelButton(self._context)
        button.describe(label)
        button.clicked.connect(lambda: run())
        self._form.rows.addRow(button)
        return button

    def _show_timer(self) -> None:
        player = self._update.seats[self._chosen]
        self._form.rows.setRowVisible(self.timer, not player.level)
        if self.timer.value != player.timer:
            self.timer.offer(hosting.timers(), player.timer)

    def _set_timer(self) -> None:
        seat, seconds = self._chosen, cast(int, self.timer.value)
        self._table.order(lambda referee: referee.set_timer(seat, seconds))

    def _shift(self, by: int) -> None:
        seat = self._chosen
        if seat + by in range(len(self._update.seats)):
            self._table.order(lambda referee: referee.shift(seat, by))
        else:
            # i18n: Spoken for "Move up" on the first seat, and for "Move down" on the last.
            self._context.announcer.say(tr("That seat cannot move any further."))

    def _remove(self) -> None:
        seat, player = self._chosen, self._update.seats[self._chosen]
        if seat == self._update.seat or (player.level and self._update.view):
            # i18n: Shown and spoken when the host would remove themselves, or a computer in play.
            self.trouble.tell(tr("Choose a guest's seat first."), self.seat)
        else:
            self._table.order(lambda referee: referee.remove(seat, player.name))

    def _add(self) -> None:
        if why := add_computer(self._table, self._update, cast(str, self.level.value)):
            self.trouble.tell(why, self.add)


def add_computer(table: Hosting, update: Update, level: str) -> str:
    """Fill a seat, or return why not."""
    if len(update.seats) >= table.record.terms.capacity:
        return tr("Every seat at the table is taken.")
    table.order(lambda referee: referee.add_computer(level))
    return ""
