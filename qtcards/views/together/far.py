"""The dialogs for friends far away: whom that contacts, the invitation, and a guest's rooms."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from qtcards.art.faces import faces_of
from qtcards.models.safety import qt_override
from qtcards.models.together.far import RoomQuery
from qtcards.net.far import relays
from qtcards.net.far.rooms import KnownRoom, KnownRooms
from qtcards.net.protocol.refusals import Refused
from qtcards.storage import settings
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.form import Button, Complaint
from qtcards.views.widgets.forms.question import Question
from qtcards.views.widgets.tiles.choices import TileChoice
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import ROWS, Tile
from qtcards.words.phrasing import commas, sentences
from qtcards.words.together import far
from qtcards.words.translator import tr


def after_telling(
    parent: QWidget, context: Context, used: set[str], then: Callable[[], object]
) -> None:
    """Say whom the relays that are `used` contact, once for each, and go on if the user agrees."""
    known = context.settings[settings.RELAYS_AGREED]
    if not (new := sorted(used - {*known})):
        then()
        return

    def agree() -> None:
        context.settings.set(settings.RELAYS_AGREED, [*known, *new])
        then()

    told = {relays.PUBLIC: far.public_relays(), relays.OFF: far.no_relay()}
    line = sentences(*(told.get(each) or far.own_relay(each) for each in new), far.what_is_seen())
    # i18n: The title of a dialog that says which servers will be contacted.
    title = tr("Play over the internet?")
    # i18n: The button that agrees to "Play over the internet?".
    question = Question(parent, context, title, line, tr("Connect"))
    question.accepted.connect(agree)
    question.open()


class InviteDialog(TileDialog):
    """Shows the line to send. It closes, and emits `withdrawn`, if the host takes that back."""

    withdrawn = Signal()

    def __init__(self, parent: QWidget, context: Context, invitation: str) -> None:
        super().__init__(parent, context, far.invite_title(), Button.Ok | Button.Close, 44)
        self.line = TextField(invitation, readOnly=True)
        self.line.setCursorPosition(0)
        # i18n: Explains the invitation for a friend far away.
        how = tr(
            "Send this line in a message. Your friend pastes it into Join a table. Next time, "
            "invite again to open your room to the same line."
        )
        self.form.field(tr("Invitation"), self.line, how)
        # i18n: A button. It puts the invitation on the clipboard.
        self.name_button(tr("Copy the invitation"))
        self.copy = self.buttons.button(Button.Ok)
        self.copy.setAccessibleDescription(how)
        self.withdraw = PanelButton(context, far.withdraw(), self._ask_to_withdraw)
        self.form.button(self.withdraw)
        self._done = Complaint(context, self.form)
        self.tab_through(self.line, self.withdraw)
        self.copy.setFocus()

    @qt_override
    def accept(self) -> None:
        """Copy the line, and stay open."""
        QGuiApplication.clipboard().setText(self.line.text())
        # i18n: Shown and spoken after "Copy the invitation".
        self._done.tell(tr("The invitation is copied. Paste it into a message."), self.copy)
        self.fit(self.height())

    def _ask_to_withdraw(self) -> None:
        # i18n: Explains "Withdraw the invitation".
        line = tr("It stops working for everyone who has it, and guests who came by it must leave.")
        # i18n: The button that confirms "Withdraw the invitation".
        question = Question(self, self._context, far.withdraw(), line, tr("Withdraw"))
        question.accepted.connect(self.withdrawn)
        question.accepted.connect(self.reject)
        question.open()


class RoomsDialog(TileDialog):
    """Lists a guest's rooms. It closes, and emits `picked` with one's invitation."""

    picked = Signal(str)

    def __init__(
        self, parent: QWidget, context: Context, known: KnownRooms, rooms: list[KnownRoom]
    ) -> None:
        super().__init__(parent, context, far.rooms_title(), Button.Ok | Button.Cancel, 44)
        self.name_button(tr("Join"))
        self._known, self._states = known, dict.fromkeys(rooms, "")
        self._asking: RoomQuery | None = None
        self._open: dict[KnownRoom, bool] = {}
        self.rooms = TileChoice(context, self._tiles(), shape=ROWS)
        # i18n: Names the list of the rooms far away that someone has visited.
        name = tr("Rooms")
        # i18n: Explains that list.
        self.form.field(name, self.rooms, tr("Nobody is contacted until you ask or join."))
        # i18n: A button under the list of rooms far away.
        self.look = PanelButton(context, tr("See which are open"), self._ask_to_look)
        # i18n: A button under the list of rooms far away. It takes one off the list.
        self.forget = PanelButton(context, tr("Forget this room"), self._ask_to_forget)
        for button in (self.look, self.forget):
            self.form.button(button)
        self.tab_through(self.rooms, self.look, self.forget)
        self.finished.connect(self._stop_looking)
        self.rooms.setFocus()

    @qt_override
    def accept(self) -> None:
        """Join the chosen room."""
        invitation = self.rooms.value.invitation
        super().accept()
        self.picked.emit(invitation.text)

    def _tiles(self) -> list[Tile]:
        faces = faces_of(room.name for room in self._states)
        return [
            Tile(room, far.room_of(room.name), state, partial(draw_face, face=face))
            for (room, state), face in zip(self._states.items(), faces, strict=True)
        ]

    def _show(self) -> None:
        self.rooms.offer(self._tiles(), self.rooms.value)
        self.fit(self.height())

    def _ask_to_look(self) -> None:
        used = {each for room in self._states for each in relays.used(room.invitation.relay)}
        after_telling(self, self._context, used, self._look)

    def _look(self) -> None:
        self._stop_looking()
        # i18n: Shown and spoken while the rooms far away are asked whether they are open.
        asking = tr("Asking…")
        self._states, self._open = dict.fromkeys(self._states, asking), {}
        self._asking = RoomQuery(self, [*self._states])
        self._asking.answered.connect(self._hear)
        self._context.announcer.say(asking)
        self._show()

    def _hear(self, room: KnownRoom, answer: bool | str) -> None:
        if room not in self._states:
            return
        self._open[room] = answer is True
        self._states[room] = (
            far.room_state(is_open=answer) if isinstance(answer, bool) else str(Refused(answer))
        )
        self._show()
        if answer is True:
            self._context.announcer.say(commas([far.room_of(room.name), self._states[room]]))
        if self._states.keys() <= self._open.keys() and not any(self._open.values()):
            # i18n: Spoken after "See which are open".
            self._context.announcer.say(tr("None of your rooms answers."))

    def _stop_looking(self) -> None:
        if self._asking:
            self._asking.stop()
        self._asking = None

    def _ask_to_forget(self) -> None:
        room = self.rooms.value
        # i18n: Explains "Forget this room".
        line = tr("To come again, you will need its invitation, and the host must let you in anew.")
        question = Question(self, self._context, far.room_of(room.name), line, self.forget.label)
        question.accepted.connect(lambda: self._forget(room))
        question.open()

    def _forget(self, room: KnownRoom) -> None:
        self._known.forget(room)
        del self._states[room]
        if self._states:
            self._show()
            self.rooms.setFocus()
        else:
            self.reject()
