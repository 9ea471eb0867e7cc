"""Shared tables as the window keeps them: asked for, shown and left."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from qtcards.models.together.session import SharedSession
from qtcards.net import addresses, messages, telling
from qtcards.net.guest import Cut, new_token
from qtcards.net.table_store import Record, TableStore
from qtcards.net.updates import Update
from qtcards.storage import settings
from qtcards.storage.journal import Journal
from qtcards.table.setup import JoinRequest
from qtcards.views.context import Context
from qtcards.views.game_table import GameTable
from qtcards.views.together.dialogs import HostDialog, HostRequest, JoinDialog, SeatDialog
from qtcards.views.together.lobby import Lobby, Words
from qtcards.views.together.seating import SeatingDialog, add_computer
from qtcards.views.together.table import GuestTable
from qtcards.words.together import company, hosting
from qtcards.words.translator import tr


class SharedController(QObject):
    """Emits `moved` when another `table` is to be shown, and `left` when none is."""

    moved = Signal()
    left = Signal()
    _trouble = Signal(str)  # The store reports on the host's thread.

    def __init__(
        self, window: QWidget, context: Context, home: Path, notify: Callable[[str], None]
    ) -> None:
        super().__init__(window)
        self._window, self._context, self._home, self._notify = window, context, home, notify
        self._trouble.connect(self._tell_trouble)
        self._session: SharedSession | None = None
        self._asking: SeatDialog | None = None
        self._seating: SeatingDialog | None = None
        self._unfinished: TableStore | None = None
        self._no_jumping = False
        self.table: GameTable

    def title(self) -> str:
        """Name the window."""
        # i18n: The window's title while you host or have joined a table.
        return tr("Shared table – QtCards")

    def close(self) -> None:
        """Hang up, and close our own table."""
        self._stop(goodbye=False)

    def leave(self) -> None:
        """Go back to the games on this machine."""
        self._stop(goodbye=True)
        self.left.emit()
        self.table.deleteLater()

    def ask_to_host(self) -> None:
        """Ask for a set-up, and open the table."""
        self._unfinished = self._find(lambda record: bool(record.saved))
        self._ask(HostDialog(self._window, self._context, self._unfinished))

    def ask_to_join(self) -> None:
        """Ask for an address, and take a seat."""
        self._ask(dialog := JoinDialog(self._window, self._context))
        dialog.look_around()

    def arrange_seats(self) -> bool:
        """Show the host's dialog, and tell whether we host."""
        session = self._session
        if session and session.hosting and session.host and session.update:
            dialog = SeatingDialog(
                self._window, self._context, session.hosting, session.host, session.update
            )
            self._seating = dialog
            dialog.open()
        return bool(session and session.hosting)

    def sit(self, request: JoinRequest | HostRequest | TableStore) -> None:
        """Join or host without asking."""
        self._begin(request)
        self._show_lobby().show_state(company.connecting)

    def resume(self) -> bool:
        """Host the table again that was open when the window was killed, if there was one."""
        if store := self._find(lambda record: not record.closed):
            self.sit(store)
        return store is not None

    def _find(self, wanted: Callable[[Record], bool]) -> TableStore | None:
        folder, tell = self._home / "tables", self._trouble.emit
        return TableStore.find(
            folder, lambda record: bool(record.own_token) and wanted(record), tell
        )

    def _ask(self, dialog: SeatDialog) -> None:
        self._asking = dialog
        dialog.asked.connect(self._begin)
        dialog.finished.connect(self._stop_asking)
        dialog.open()

    def _stop_asking(self) -> None:
        self._asking = None
        if self._session and not self._session.update:
            self._stop(goodbye=True)
        if self._unfinished:
            self._unfinished.release()
        self._unfinished = None

    def _begin(self, request: JoinRequest | HostRequest | TableStore) -> None:
        self._stop(goodbye=True)
        name = request.name if isinstance(request, JoinRequest) else None
        session = self._session = SharedSession(
            self, name or self._context.settings[settings.OWN_NAME]
        )
        session.heard.connect(self._heard)
        session.ended.connect(self._ended)
        self._no_jumping = isinstance(request, HostRequest) and request.jumping
        if isinstance(request, JoinRequest):
            self._context.settings.set(settings.LAST_TABLE, request.address.partition("#")[0])
            session.visit(self._home, addresses.invitation(request.address, request.code))
        elif isinstance(request, HostRequest):
            record = Record(
                terms=request.terms,
                address=request.address,
                port=addresses.HOST_PORT,
                own_token=new_token(),
            )
            session.open(TableStore(record, Journal.new(self._home / "tables"), self._trouble.emit))
        else:
            self._unfinished = None
            session.open(request)

    def _stop(self, *, goodbye: bool) -> None:
        if self._session:
            self._session.stop(goodbye=goodbye)
            self._session.deleteLater()
        self._session = None

    def _heard(self, heard: Update | messages.Refusal | Cut) -> None:
        if isinstance(heard, Update):
            self._follow(heard)
        elif isinstance(self.table, GuestTable) and isinstance(heard, Cut):
            self.table.cut_off()
        elif isinstance(self.table, GuestTable) and isinstance(heard, messages.Refusal):
            self.table.refused(heard)
        elif isinstance(self.table, Lobby) and isinstance(heard, Cut):
            self.table.show_state(company.cut)

    def _follow(self, update: Update) -> None:
        assert self._session is not None
        session, arriving = self._session, self._asking is not None
        if self._asking:
            self._asking.close()
        if self._seating and isValid(self._seating):
            self._seating.follow(update)
        if update.view and (arriving or not isinstance(self.table, GuestTable)):
            self._show(GuestTable(self._context, update, session.send))
        if update.view is None and update.fresh:
            self._show_lobby().follow(update)
            self._context.announcer.say(self._greeting(update))
        elif isinstance(self.table, GuestTable | Lobby):
            self.table.follow(update)
        if self._no_jumping:
            self._no_jumping = False
            self._notify(company.no_jumping())

    def _greeting(self, update: Update) -> str:
        if host := self._session and self._session.host:
            return hosting.opened(addresses.as_typed(host.url), host.code)
        return telling.greeting(update)

    def _ended(self, why: Words, reason: str) -> None:
        self._stop(goodbye=False)
        if self._asking:
            self._asking.complain(why(), reason)
        else:
            self._show_lobby().show_state(why)

    def _show_lobby(self) -> Lobby:
        host = self._session.host if self._session else None
        way_out = company.leave if self._session else company.go_home
        actions: dict[Words, Callable[[], object]] = {way_out: self.leave}
        if host:
            actions = {
                hosting.start: self._deal,
                hosting.add_computer: self._add_computer,
                hosting.seating: self.arrange_seats,
                hosting.close: self.leave,
            }
        self._show(lobby := Lobby(self._context, actions, host))
        return lobby

    def _show(self, table: GameTable) -> None:
        old, self.table = getattr(self, "table", None), table
        self._context.announcer.wait_for_focus()
        self.moved.emit()
        if old and isValid(old):
            old.deleteLater()

    def _deal(self) -> None:
        session = self._session
        if session and session.hosting and session.update and session.update.seats[1:]:
            session.hosting.order(lambda referee: referee.deal())
        else:
            self.table.answer(hosting.too_few())

    def _add_computer(self) -> None:
        session = self._session
        if (
            session
            and session.hosting
            and session.update
            and (why := add_computer(session.hosting, session.update, "steady"))
        ):
            self.table.answer(why)

    def _tell_trouble(self, sentence: str) -> None:
        self._notify(sentence)
