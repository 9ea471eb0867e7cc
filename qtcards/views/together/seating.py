"""The host's dialog for the seats."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.models.lines import Lines, fixed
from qtcards.models.together.seating import Member, SharedSeating
from qtcards.net.protocol.updates import Update
from qtcards.table.options.seating import SeatChoices
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.set_up.seat_tiles import SeatTiles
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.form import Button, Complaint
from qtcards.views.widgets.forms.question import Question
from qtcards.views.widgets.lists.text_list import TextList
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.words.together import hosting
from qtcards.words.together.chatting import speaker
from qtcards.words.translator import tr


class _SharedSeats(SeatTiles[Member]):
    """Changes nothing itself, and shows what the table makes of its orders."""

    told = Signal(str)
    _leaving = Signal(object)

    def __init__(self, context: Context, seating: SharedSeating) -> None:
        super().__init__(context, seating, seating.members())
        self._shared = seating
        # The question waits until the seat's dialog has closed.
        self._leaving.connect(self._remove, Qt.ConnectionType.QueuedConnection)

    @override
    def _add(self, player: Member) -> None:
        if player.level:
            self._shared.table.add_computer()
        else:
            name = speaker(self._shared.table.undo_removal())
            self.value = self._shared.members()
            # i18n: Shown and spoken to the host, who has undone a removal.
            self.told.emit(tr("{name} can join again.", name=name))

    @override
    def _edit(self, choices: SeatChoices[Member]) -> None:
        if choices.options:
            super()._edit(choices)
        elif self._shared.can_remove(choices.seat, choices.seated):
            self._remove(choices.seated[choices.seat])
        else:
            # i18n: Shown and spoken to the host, who has chosen a computer in play or the like.
            self.told.emit(tr("There is nothing to change for that player now."))

    @override
    def _change(self, choices: SeatChoices[Member], player: Member | None) -> None:
        before = choices.seated[choices.seat]
        if player is None:
            self._leaving.emit(before)
        elif (place := self._shared.place_of(before)) is not None:
            self._shared.change(place, before, choices.values)

    def _remove(self, member: Member) -> None:
        if member.level:
            self._send_away(member)
            return
        question = Question(
            self.window(),
            self.context,
            tr("Remove {name}?", name=speaker(member.name)),
            # i18n: Explains the removal of a guest, in a dialog that asks the host first.
            tr("They cannot join again, unless you undo this here."),
            # i18n: A button in the host's dialog for the seats: sends that guest away.
            tr("Remove from the table"),
        )
        question.accepted.connect(partial(self._send_away, member))
        question.open()

    def _send_away(self, member: Member) -> None:
        if (place := self._shared.place_of(member)) is not None:
            self._shared.table.remove(place, member.name, can_undo=not member.level)


class SeatingDialog(TileDialog):
    """The set-up's strip of seats, the `link` to the table, and who has been sent pictures."""

    def __init__(
        self, parent: QWidget, context: Context, seating: SharedSeating, link: str
    ) -> None:
        # i18n: The title of the host's dialog for the seats.
        super().__init__(parent, context, tr("Seats at your table"), Button.Close, 62)
        form, self.seating = self.form, seating
        self.seats = _SharedSeats(context, seating)
        name, line, _ = seating.option([]).text
        form.field(name, self.seats, line)
        trouble = Complaint(context, form)
        self.seats.told.connect(partial(trouble.tell, culprit=self.seats))
        self.link = TextField(link, readOnly=True)
        self.link.setCursorPosition(0)  # so that the address shows, and not the key
        # i18n: Explains "Invitation", a web address that can be copied.
        line = tr("Send this link to a friend on your network. It holds the code.")
        form.field(hosting.invitation_title(), self.link, line)
        self.recipients = TextList(context, Lines(self))
        self.recipients.setFixedHeight(min(6 * paint.em(parent), self.limit.height() // 2))
        # i18n: In the host's dialog for the seats: heads a list of guests and their addresses.
        form.field(tr("Who was sent your pictures"), self.recipients)
        self.recipients.setMaximumWidth(self.limit.width())
        self._shown: object = None
        self.follow(seating.update)
        self.seats.setFocus()

    def follow(self, update: Update) -> None:
        """Show the seats as they are."""
        self.seating.update = update
        members = self.seating.members()
        if (shown := (members, self.seating.newcomers(members))) != self._shown:
            self._shown, self.seats.value = shown, members  # A reader would read them again.
            self.fit(self.height())
        sent = [hosting.recipient(*each) for each in self.seating.table.recipients]
        if len(sent) != len(self.recipients.source.rows):
            self.recipients.source.reset([*map(fixed, sent)])
        self.form.show_field(self.recipients, shown=bool(sent))
