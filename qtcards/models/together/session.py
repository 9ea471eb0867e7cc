"""Our time at a shared table, from the first attempt to connect until leaving."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from qtcards.models.together.tasks import Hosting, Joining
from qtcards.net import Host, Refused, addresses
from qtcards.net.far.visit import Visit
from qtcards.net.guest import telling
from qtcards.net.guest.client import Cut, Guest
from qtcards.net.guest.tickets import Ticket
from qtcards.net.host.faces import OfferedProfiles
from qtcards.net.host.overview import Overview
from qtcards.net.host.table_store import TableStore
from qtcards.net.protocol import messages
from qtcards.net.protocol.updates import Update
from qtcards.words import genders


class SharedSession(QObject):
    """A guest's line, and for a host the table behind it. It has no widgets.

    Emits all that is `heard`, and `ended` with a way to say why and the protocol's reason.
    """

    claimed = Signal(object)  # as `Hosting` does
    surveyed = Signal(object)
    kept_waiting = Signal()  # by a host far away, who is asked whether to let us in
    let_in = Signal(str)  # with that host's name
    heard = Signal(object)
    ended = Signal(object, str)

    def __init__(self, parent: QObject, name: str) -> None:
        super().__init__(parent)
        self.name, self._gender = name, genders.of_listener()
        self._joining: Joining | None = None
        self._ticket: Ticket | None = None
        self.visit: Visit | None = None  # if the table is far away
        self.hosting: Hosting | None = None
        self.host: Host | None = None  # if the table is ours
        self.update: Update | None = None
        self.overview: Overview | None = None  # if we host a class

    @property
    def invitation(self) -> Host | None:
        """What others nearby need to join the same table, once we have been let in."""
        if self.visit:
            return None
        return Host(self._invited.url.replace("ws", "http", 1), self._invited.code, self._guest.key)

    def join(self, home: Path, invitation: addresses.Invitation, *, watch: bool) -> None:
        """Join or watch another's table."""
        self._ticket = Ticket(home, invitation)
        self._connect(invitation, self._ticket.token, watch=watch)

    def join_far(self, home: Path, visit: Visit, *, watch: bool) -> None:
        """Do so by an invitation."""
        self.visit, visit.on_wait, visit.on_let_in = visit, self.kept_waiting.emit, self.let_in.emit
        self.join(home, visit.table, watch=watch)

    def open(self, store: TableStore, offer: OfferedProfiles | None = None) -> None:
        """Host a table, and join it like any guest; or a class, whose tables we only `watch`."""
        self.hosting = Hosting(self, store, offer)
        self.hosting.opened.connect(self._opened)
        self.hosting.claimed.connect(self.claimed)
        self.hosting.surveyed.connect(self._survey)
        self.hosting.failed.connect(lambda why: self.ended.emit(lambda: why, ""))

    def watch(self, table: int | None) -> None:
        """Look at one table of our class, or with `None` at none."""
        assert self.hosting is not None
        assert self.host is not None
        if self._joining:
            self._joining.stop()
        self._joining = self.update = None
        self.hosting.table = table
        if table:
            invitation = addresses.invitation(self.host.link)
            self._connect(invitation, self.hosting.record.own_token, watch=True, table=table)

    def send(self, message: messages.FromGuest) -> None:
        """Send a message to the table."""
        if self._joining:
            self._joining.send(message)

    def stop(self, *, goodbye: bool) -> None:
        """Hang up. Without a `goodbye`, the table waits for us as after a cut."""
        if goodbye and not self.hosting:
            self.send(messages.Leave())
        for task in (self.hosting, self._joining):
            if task:
                task.stop()
        if ticket := self._ticket:
            update = self.update
            seated = update and update.playing and update.seat is not None
            ticket.put_down(keep=bool(seated) if update else ticket.earlier)
        self.hosting = self._joining = self._ticket = None
        genders.forget_guests()

    def _opened(self, host: Host) -> None:
        assert self.hosting is not None
        self.host, record = host, self.hosting.record
        if not record.class_size:
            invitation = addresses.invitation(host.link)
            self._connect(invitation, record.own_token, watch=record.own_watch)

    def _survey(self, overview: Overview) -> None:
        self.overview = overview
        self.surveyed.emit(overview)

    def _connect(
        self, invitation: addresses.Invitation, token: str, *, watch: bool, table: int | None = None
    ) -> None:
        self._invited, name = invitation, self.name
        dial = self.visit.dial if self.visit else nullcontext
        self._guest = Guest(
            invitation, name, token, watch=watch, gender=self._gender, table=table, dial=dial
        )
        self._joining = Joining(self, self._guest)
        self._joining.heard.connect(self._hear)
        self._joining.ended.connect(self._end)

    def _hear(self, heard: Update | messages.Refusal | Cut) -> None:
        if isinstance(heard, Update):
            self.update = heard
            if self.hosting:  # The table that we watched may have been taken away.
                self.hosting.table = heard.table
            telling.note_genders(heard)
        self.heard.emit(heard)

    def _end(self, reason: str) -> None:
        self.ended.emit(partial(str, Refused(reason)), reason)
