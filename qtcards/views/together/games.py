"""Shared tables as the window keeps them: asked for, shown and left."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from qtcards.net import addresses, messages, telling
from qtcards.net.guest import Cut, new_token
from qtcards.net.ledger import Ledger, Record
from qtcards.net.updates import Update
from qtcards.storage import settings
from qtcards.storage.journal import Journal
from qtcards.table.setup import JoinWish
from qtcards.views.game_table import GameTable
from qtcards.views.room import Room
from qtcards.views.together.dialogs import HostDialog, HostWish, JoinDialog, SeatDialog
from qtcards.views.together.lobby import Lobby, Words
from qtcards.views.together.seating import SeatingDialog, add_computer
from qtcards.views.together.stay import Stay
from qtcards.views.together.table import GuestTable
from qtcards.words.together import company, hosting
from qtcards.words.translator import tr


class SharedGames(QObject):
    """Emits `moved` when another `table` is to be shown, and `left` when none is."""

    moved = Signal()
    left = Signal()
    _trouble = Signal(str)  # The ledger speaks on the host's thread.

    def __init__(
        self, window: QWidget, room: Room, home: Path, notify: Callable[[str], None]
    ) -> None:
        super().__init__(window)
        self._window, self._room, self._home, self._notify = window, room, home, notify
        self._trouble.connect(self._tell_trouble)
        self._stay: Stay | None = None
        self._asking: SeatDialog | None = None
        self._seating: SeatingDialog | None = None
        self._unfinished: Ledger | None = None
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
        self._ask(HostDialog(self._window, self._room, self._unfinished))

    def ask_to_join(self) -> None:
        """Ask for an address, and take a seat."""
        self._ask(dialog := JoinDialog(self._window, self._room))
        dialog.look_around()

    def arrange_seats(self) -> bool:
        """Show the host's dialog, and tell whether we host."""
        stay = self._stay
        if stay and stay.hosting and stay.host and stay.update:
            dialog = SeatingDialog(self._window, self._room, stay.hosting, stay.host, stay.update)
            self._seating = dialog
            dialog.open()
        return bool(stay and stay.hosting)

    def sit(self, wish: JoinWish | HostWish | Ledger) -> None:
        """Join or host without asking."""
        self._begin(wish)
        self._show_lobby().show_state(company.connecting)

    def resume(self) -> bool:
        """Host the table again that was open when the window was killed, if there was one."""
        if ledger := self._find(lambda record: not record.closed):
            self.sit(ledger)
        return ledger is not None

    def _find(self, wanted: Callable[[Record], bool]) -> Ledger | None:
        folder, tell = self._home / "tables", self._trouble.emit
        return Ledger.find(folder, lambda record: bool(record.own_token) and wanted(record), tell)

    def _ask(self, dialog: SeatDialog) -> None:
        self._asking = dialog
        dialog.asked.connect(self._begin)
        dialog.finished.connect(self._stop_asking)
        dialog.open()

    def _stop_asking(self) -> None:
        self._asking = None
        if self._stay and not self._stay.update:
            self._stop(goodbye=True)
        if self._unfinished:
            self._unfinished.release()
        self._unfinished = None

    def _begin(self, wish: JoinWish | HostWish | Ledger) -> None:
        self._stop(goodbye=True)
        name = wish.name if isinstance(wish, JoinWish) else None
        stay = self._stay = Stay(self, name or self._room.settings[settings.OWN_NAME])
        stay.heard.connect(self._heard)
        stay.ended.connect(self._ended)
        self._no_jumping = isinstance(wish, HostWish) and wish.jumping
        if isinstance(wish, JoinWish):
            self._room.settings.set(settings.LAST_TABLE, wish.address.partition("#")[0])
            stay.visit(self._home, addresses.invitation(wish.address, wish.code))
        elif isinstance(wish, HostWish):
            record = Record(
                terms=wish.terms,
                address=wish.address,
                port=addresses.HOST_PORT,
                own_token=new_token(),
            )
            stay.open(Ledger(record, Journal.new(self._home / "tables"), self._trouble.emit))
        else:
            self._unfinished = None
            stay.open(wish)

    def _stop(self, *, goodbye: bool) -> None:
        if self._stay:
            self._stay.stop(goodbye=goodbye)
            self._stay.deleteLater()
        self._stay = None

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
        assert self._stay is not None
        stay, arriving = self._stay, self._asking is not None
        if self._asking:
            self._asking.close()
        if self._seating and isValid(self._seating):
            self._seating.follow(update)
        if update.view and (arriving or not isinstance(self.table, GuestTable)):
            self._show(GuestTable(self._room, update, stay.send))
        if update.view is None and update.fresh:
            self._show_lobby().follow(update)
            self._room.announcer.say(self._greeting(update))
        elif isinstance(self.table, GuestTable | Lobby):
            self.table.follow(update)
        if self._no_jumping:
            self._no_jumping = False
            self._notify(company.no_jumping())

    def _greeting(self, update: Update) -> str:
        if host := self._stay and self._stay.host:
            return hosting.opened(addresses.as_typed(host.url), host.code)
        return telling.greeting(update)

    def _ended(self, why: Words, reason: str) -> None:
        self._stop(goodbye=False)
        if self._asking:
            self._asking.complain(why(), reason)
        else:
            self._show_lobby().show_state(why)

    def _show_lobby(self) -> Lobby:
        host = self._stay.host if self._stay else None
        way_out = company.leave if self._stay else company.go_home
        actions: dict[Words, Callable[[], object]] = {way_out: self.leave}
        if host:
            actions = {
                hosting.start: self._deal,
                hosting.add_computer: self._add_computer,
                hosting.seating: self.arrange_seats,
                hosting.close: self.leave,
            }
        self._show(lobby := Lobby(self._room, actions, host))
        return lobby

    def _show(self, table: GameTable) -> None:
        old, self.table = getattr(self, "table", None), table
        self._room.announcer.wait_for_focus()
        self.moved.emit()
        if old and isValid(old):
            old.deleteLater()

    def _deal(self) -> None:
        stay = self._stay
        if stay and stay.hosting and stay.update and stay.update.seats[1:]:
            stay.hosting.order(lambda referee: referee.deal())
        else:
            self.table.answer(hosting.too_few())

    def _add_computer(self) -> None:
        stay = self._stay
        if (
            stay
            and stay.hosting
            and stay.update
            and (why := add_computer(stay.hosting, stay.update, "steady"))
        ):
            self.table.answer(why)

    def _tell_trouble(self, sentence: str) -> None:
        self._notify(sentence)
