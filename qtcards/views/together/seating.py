"""The host's dialog for the seats."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from qtcards.art.faces import faces_of
from qtcards.models.lines import Lines, fixed
from qtcards.models.together.tasks import Hosting
from qtcards.net.guest import telling
from qtcards.net.host.server import Host
from qtcards.net.protocol.updates import Update
from qtcards.table.abilities import TimedRace
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.form import Button, Complaint
from qtcards.views.widgets.forms.question import Question
from qtcards.views.widgets.lists.text_list import TextList
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice, chips
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import CHIPS, ROWS, Tile
from qtcards.words import players, waits
from qtcards.words.together import hosting
from qtcards.words.together.chatting import speaker
from qtcards.words.translator import tr


class SeatingDialog(TileDialog):
    """Gives orders to `table`, and shows what comes of them through `follow`."""

    def __init__(
        self, parent: QWidget, context: Context, table: Hosting, host: Host, update: Update
    ) -> None:
        super().__init__(parent, context, hosting.seating_title(), Button.Close, 62)
        form, self._table, self._update = self.form, table, update
        self.seat = TileChoice(context, _seat_tiles(update), shape=ROWS)
        # i18n: A field in the host's dialog for the seats: the one that the buttons below act on.
        form.field(tr("Seat"), self.seat)
        self.orders = TileButtons(context, [], CHIPS)
        # i18n: A heading in the host's dialog for the seats, over "Move up" and the like.
        form.field(tr("Change this seat"), self.orders)
        self.trouble = Complaint(context, form)
        self.timer = TileChoice(context, chips(hosting.timers()))
        form.field(hosting.timer_title(), self.timer)
        self.wait, wait = TileChoice(context, chips({None: ""})), waits.by_hand()
        form.field(wait.name, self.wait, wait.line)
        levels = {level: players.level_name(level) for level in update.game.engine.levels}
        self.add = TileButtons(context, chips(levels), CHIPS)
        self.add.go_to([*levels].index(update.game.engine.stand_in))
        form.field(hosting.add_computer(), self.add)
        self.link = TextField(host.link, readOnly=True)
        self.link.setCursorPosition(0)  # so that the address shows, and not the key
        # i18n: Explains "Invitation", a web address that can be copied.
        line = tr("Send this link to a friend on your network. It holds the code.")
        form.field(hosting.invitation_title(), self.link, line)
        self.recipients = TextList(context, Lines(self))
        self.recipients.setFixedHeight(min(6 * paint.em(parent), self.limit.height() // 2))
        # i18n: In the host's dialog for the seats: heads a list of guests and their addresses.
        form.field(tr("Who was sent your pictures"), self.recipients)
        self.recipients.setMaximumWidth(self.limit.width())
        self.seat.edited.connect(self._show_timer)
        self.timer.edited.connect(self._set_timer)
        self.wait.edited.connect(self._set_wait)
        self.orders.picked.connect(self._order)
        self.add.picked.connect(self._add)
        self.follow(update)
        self.seat.setFocus()

    def follow(self, update: Update) -> None:
        """Show the seats as they are, keeping to the chosen one."""
        name, self._update = _names(self._update)[self._chosen], update
        names, tiles = _names(update), _seat_tiles(update)
        chosen = names.index(name) if names.count(name) == 1 else self._chosen
        if [each.spoken for each in tiles] != [each.spoken for each in self.seat.source.rows]:
            self.seat.offer(tiles, chosen)
        self._show_timer()
        orders = {
            # i18n: A button in the host's dialog for the seats: that seat plays one place sooner.
            -1: tr("Move up"),
            # i18n: A button in the host's dialog for the seats: that seat plays one place later.
            1: tr("Move down"),
        }
        # i18n: A button in the host's dialog for the seats: sends that guest or computer away.
        remove = Tile(None, tr("Remove from the table"))
        offered = [remove] if update.view else [*chips(orders), remove]
        offered += [
            # i18n: A button in the host's dialog for the seats. It undoes the last removal.
            Tile("undo", tr("Let {name} join again", name=speaker(name)))
            for name in self._table.removed[-1:]
        ]
        self.orders.show_tiles(offered, max(0, self.orders.currentIndex().row()))
        self.form.show_field(self.add, shown=update.view is None)
        sent = [hosting.recipient(*each) for each in self._table.recipients]
        if len(sent) != len(self.recipients.source.rows):
            self.recipients.source.reset([*map(fixed, sent)])
        self.form.show_field(self.recipients, shown=bool(sent))

    @property
    def _chosen(self) -> int:
        return cast(int, self.seat.value)

    def _show_timer(self) -> None:
        player = next(iter(self._update.seats[self._chosen :]), None)
        has_waits = isinstance(self._update.game.engine, TimedRace)
        self.form.show_field(self.timer, shown=bool(player and not (player.level or has_waits)))
        self.form.show_field(self.wait, shown=bool(player and has_waits))
        wait = player.wait if player else None
        self.wait.offer(chips(waits.by_hand(wait).values or {}), wait)
        self.timer.offer(chips(hosting.timers()), player.timer if player else 0)

    def _order(self, order: int | str | None) -> None:
        if isinstance(order, int):
            self._shift(order)
        elif order:
            name = speaker(self._table.undo_removal())
            self.follow(self._update)
            # i18n: Shown and spoken to the host, who has undone a removal.
            self.trouble.tell(tr("{name} can join again.", name=name), self.orders)
        else:
            self._ask_to_remove()

    def _set_timer(self) -> None:
        seat, seconds = self._chosen, cast(int, self.timer.value)
        self._table.order(lambda referee: referee.set_timer(seat, seconds))

    def _set_wait(self) -> None:
        seat, seconds = self._chosen, self.wait.value
        self._table.order(lambda referee: referee.set_wait(seat, seconds))

    def _shift(self, by: int) -> None:
        seat = self._chosen
        if {seat, seat + by} <= {*range(len(self._update.seats))}:
            self._table.order(lambda referee: referee.shift(seat, by))
        else:
            # i18n: Spoken for "Move up" on the first seat, and for "Move down" on the last.
            self._context.announcer.say(tr("That seat cannot move any further."))

    def _ask_to_remove(self) -> None:
        update, place, name = self._update, self._chosen, _names(self._update)[self._chosen]
        own = [seat == update.seat for seat in range(len(update.seats))]
        own += [each.id == update.you for each in update.watchers]
        computer = place < len(update.seats) and update.seats[place].level
        if own[place] or (computer and update.view):
            # i18n: Shown and spoken when the host would remove themselves, or a computer in play.
            self.trouble.tell(tr("Choose a guest's seat first."), self.seat)
        elif computer:
            self._table.order(lambda referee: referee.remove(place, name))
        else:
            question = Question(
                self,
                self._context,
                tr("Remove {name}?", name=speaker(name)),
                # i18n: Explains the removal of a guest, in a dialog that asks the host first.
                tr("They cannot join again, unless you undo this here."),
                tr("Remove from the table"),
            )
            question.accepted.connect(lambda: self._table.remove(place, name))
            question.open()

    def _add(self, level: str) -> None:
        if why := add_computer(self._table, self._update, level):
            self.trouble.tell(why, self.add)


def _names(update: Update) -> list[str]:
    return [each.name for each in update.seats] + [each.name for each in update.watchers]


def _seat_tiles(update: Update) -> list[Tile]:
    lines = zip(telling.roll(update), faces_of(_names(update)), strict=True)
    return [
        Tile(place, line.label, line.figure, partial(draw_face, face=face), spoken=line.spoken)
        for place, (line, face) in enumerate(lines)
    ]


def add_computer(table: Hosting, update: Update, level: str) -> str:
    """Fill a seat, or return why not."""
    if len(update.seats) >= table.record.terms.capacity:
        return tr("Every seat at the table is taken.")
    table.order(lambda referee: referee.add_computer(level))
    return ""
