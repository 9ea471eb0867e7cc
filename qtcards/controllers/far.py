"""A host's friends far away: inviting them, letting them in, and withdrawing the invitation."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog
from shiboken6 import isValid

from qtcards.models.together.far import FarHosting
from qtcards.models.together.session import SharedSession
from qtcards.net import Host, Refused
from qtcards.net.far import relays
from qtcards.net.far.door import Newcomer
from qtcards.net.far.keys import Keys
from qtcards.storage import settings
from qtcards.views.frame import Frame
from qtcards.views.together.far import InviteDialog, after_telling
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.forms.question import Question
from qtcards.views.widgets.table.notice_bar import Offer
from qtcards.words.phrasing import sentences
from qtcards.words.together import far
from qtcards.words.translator import tr


class FarFriends(QObject):
    """Lasts as long as the `session` that hosts. `on_trouble` may be called on any thread."""

    def __init__(
        self, window: Frame, session: SharedSession, on_trouble: Callable[[str], object]
    ) -> None:
        super().__init__(session)
        assert session.hosting is not None
        self._window, self._context, self._session = window, window.context, session
        self._folder, self._on_trouble = window.profiles.current.folder, on_trouble
        self._keys: Keys | None = None
        self._dialog: QDialog | None = None
        self._asked_about: Newcomer | None = None
        self._wants_dialog = False
        self.waiting: tuple[Newcomer, ...] = ()
        self._door = FarHosting(self, session.hosting)
        self._door.opened.connect(self._opened)
        self._door.failed.connect(lambda reason: window.notices.tell(str(Refused(reason))))
        self._door.offline.connect(lambda: window.notices.tell(far.no_relay_yet()))
        self._door.knocked.connect(self._knocked)
        session.hosting.opened.connect(self._take_up)

    def close(self) -> None:
        """Take away all that belongs to this room, once it has closed."""
        self._close_dialog()
        if self.waiting:
            self._window.notices.dismiss()
        if self._keys:
            self._keys.release()

    def invite(self) -> None:
        """Open the room to its invitation, and show that."""
        after_telling(self._window, self._context, {relays.chosen()}, self._invite)

    def answer(self) -> None:
        """Ask whether to let in whoever has waited longest."""
        newcomer = self.waiting[0]
        # i18n: Explains "Ann asks to come in from far away".
        line = tr("Anyone who has the invitation can give any name. You are asked only once.")
        # i18n: A button of the host's, for a guest from far away.
        yes = tr("Let in")
        question = Question(self._window, self._context, far.asks(newcomer.name), line, yes)
        # i18n: A button of the host's, for a guest from far away.
        question.name_button(tr("Turn away"), Button.Cancel)
        question.finished.connect(lambda code: self._door.answer(newcomer, welcome=bool(code)))
        self._open(question)
        self._asked_about = newcomer

    def _take_up(self, host: Host) -> None:
        """Let far guests back to a table that they were invited to before it was interrupted."""
        keys = Keys(self._folder, "", self._on_trouble)
        agreed = relays.chosen() in self._context.settings[settings.RELAYS_AGREED]
        if agreed and keys.stored.sitting == host.key:
            self._keys = keys
            self._door.open(keys, self._session.name)
        else:
            keys.release()

    def _invite(self) -> None:
        if isValid(self) and self._session.hosting and self._session.host:
            self._keys = self._keys or Keys(self._folder, "", self._on_trouble)
            self._keys.stored.sitting, self._wants_dialog = self._session.host.key, True
            self._door.open(self._keys, self._session.name)

    def _opened(self, invitation: str) -> None:
        if self._wants_dialog:
            self._wants_dialog = False
            self._open(dialog := InviteDialog(self._window, self._context, invitation))
            dialog.withdrawn.connect(self._withdraw)
        else:
            # i18n: A notice for a host who takes up a table that had guests from far away.
            self._window.notices.tell(tr("Friends far away can come back with your invitation."))

    def _withdraw(self) -> None:
        assert self._keys is not None
        self._door.withdraw(self._keys)
        # i18n: A notice, shown and spoken to the host.
        self._window.notices.tell(tr("The invitation is withdrawn. The next one will be new."))

    def _knocked(self, waiting: tuple[Newcomer, ...]) -> None:
        before, self.waiting = self.waiting, waiting
        if self._asked_about and self._asked_about not in waiting:
            self._close_dialog()
        if before[:1] == waiting[:1]:
            return
        if before:
            self._window.notices.dismiss()
        if waiting:
            if isinstance(self._dialog, InviteDialog):  # It would keep the key from the window.
                self._close_dialog()
            key = self._window.commands.key_of("let-in")
            notice = sentences(far.asks(waiting[0].name), far.how_to_answer(key))
            answer = partial(self._window.commands.run, "let-in")  # which may ask for the PIN
            # i18n: A button beside "Ann asks to come in from far away".
            self._window.notices.tell(notice, Offer(tr("Answer…"), key, answer))

    def _open(self, dialog: QDialog) -> None:
        self._close_dialog()
        self._dialog = dialog
        dialog.open()

    def _close_dialog(self) -> None:
        dialog, self._dialog, self._asked_about = self._dialog, None, None
        if dialog and isValid(dialog) and dialog.isVisible():
            dialog.reject()
