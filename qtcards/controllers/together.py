"""Shared tables as the window keeps them: asked for, shown and left."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from qtcards.controllers.classroom import ClassController
from qtcards.controllers.company import Company
from qtcards.controllers.far import FarFriends
from qtcards.controllers.game import GameController
from qtcards.models.together.session import SharedSession
from qtcards.net import addresses
from qtcards.net.far.invitation import FarInvitation, find
from qtcards.net.far.rooms import KnownRooms
from qtcards.net.guest import club, results, telling
from qtcards.net.guest.client import Cut, new_token
from qtcards.net.guest.seat import RemoteSeat
from qtcards.net.host.faces import OfferedProfiles
from qtcards.net.host.overview import Overview
from qtcards.net.host.table_store import Record, TableStore
from qtcards.net.protocol import messages
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import HALL, Update
from qtcards.storage import settings
from qtcards.storage.journal import Journal
from qtcards.table.people import Other
from qtcards.table.presenter import Presenter
from qtcards.table.set_up import JoinRequest
from qtcards.views.frame import Frame
from qtcards.views.game_table import GameTable
from qtcards.views.together.dialogs import HostDialog, HostRequest, JoinDialog, SeatDialog
from qtcards.views.together.lobby import Lobby, LobbyPresenter, Words
from qtcards.words.phrasing import sentences
from qtcards.words.together import classes, clubs, company, far, hosting, watching
from qtcards.words.translator import tr


def _screen_for(update: Update) -> object:
    """Tell apart the updates that cannot follow one another on one screen."""
    return update.game, update.table, update.seat is None


class SharedController(QObject):
    """Shows a lobby or a game's table in the window, and emits `left` when it has neither."""

    is_local = False
    left = Signal()
    change_wanted = Signal(str)  # The host of a class wants the set-up of the game of that name.
    _trouble = Signal(str)  # The store reports on the host's thread.

    def __init__(self, window: Frame) -> None:
        super().__init__(window)
        self._window, self._context, self._home = window, window.context, window.home
        self._notify = window.notices.tell
        self._trouble.connect(self._tell_trouble)
        self._session: SharedSession | None = None
        self._asking: SeatDialog | None = None
        self.company: Company | None = None
        self.far: FarFriends | None = None
        self._class: ClassController | None = None
        self._unfinished: TableStore | None = None
        self._seat: RemoteSeat | None = None
        self._notice, self._cut = "", False
        self.table: GameTable[Presenter]

    def title(self) -> str:
        """Name the window."""
        # i18n: The window's title while you host or have joined a table.
        return tr("Shared table – QtCards")

    def has_recent(self) -> bool:
        """Offer no other game while seated."""
        return False

    def recent(self) -> list[tuple[str, Callable[[], None]]]:
        """List none."""
        return []

    def close(self) -> None:
        """Hang up, and close our own table."""
        self._stop(goodbye=False)

    def leave(self) -> None:
        """Go back to the room, or to our own games. A host with guests is asked first."""
        update = self._session and self._session.update
        if self._class and not self._class.in_sight:
            self._class.show_all()
        elif self._session and update and update.club and update.table and not self._cut:
            self._session.send(messages.Enter(HALL))
        else:
            self.ask_before_closing(self._leave_now)

    def ask_before_closing(self, then: Callable[[], object]) -> None:
        """Go on at once, unless that would send guests away."""
        if self.company:
            self.company.ask_before_closing(then)
        else:
            then()

    def _leave_now(self) -> None:
        if self._window.controller is self:
            self._stop(goodbye=True)
            self.left.emit()
            self.table.deleteLater()

    def ask_to_host(self, game: GameController, others: Iterable[GameController] = ()) -> None:
        """Ask for a set-up, and open the table. The dialog has a way to each of the `others`."""
        running = self._class.record if self._class else None
        self._unfinished = None if running else self._find(lambda record: bool(record.saved))
        set_up = game.choices(shared=True)
        dialog = HostDialog(self._window, self._context, set_up, self._unfinished, running)
        dialog.offer_instead({each.spec.shown_name: each.host_wanted.emit for each in others})
        if self._class:
            self._class.ask_for_change(dialog)
        else:
            self._ask(dialog)

    def ask_to_join(self) -> None:
        """Ask for an address, and take a seat."""
        self._ask(dialog := JoinDialog(self._window, self._context, self._rooms()))
        dialog.look_around()

    def arrange_seats(self) -> bool:
        """Show the host's dialog, and tell whether we host."""
        if self.company:
            self.company.arrange_seats()
        return bool(self._session and self._session.hosting)

    def sit(self, request: JoinRequest | HostRequest | TableStore) -> None:
        """Join or host without asking. An invitation may first have to say whom it contacts."""
        if isinstance(request, JoinRequest) and find(request.address):
            self.left.emit()
            self._ask(dialog := JoinDialog(self._window, self._context, self._rooms()))
            dialog.name.setText(request.name or dialog.name.text())
            dialog.watch.value, dialog.relay = request.watch, request.relay
            dialog.take(request.address)
        else:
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
        if self._session and not (self._session.update or self._session.overview):
            self._stop(goodbye=True)
        if self._unfinished:
            self._unfinished.release()
        self._unfinished = None

    def _begin(self, request: JoinRequest | HostRequest | TableStore) -> None:
        self._stop(goodbye=True)
        name = request.name if isinstance(request, JoinRequest) else None
        name = name or self._context.settings[settings.OWN_NAME]
        session = self._session = SharedSession(self, name or self._window.profiles.current.name)
        self.company = Company(self._window, session)
        session.heard.connect(self._heard)
        session.surveyed.connect(self._surveyed)
        session.ended.connect(self._ended)
        self._notice = request.notice if isinstance(request, HostRequest) else ""
        if isinstance(request, JoinRequest) and (far_room := find(request.address)):
            self._join_far(session, far_room, request)
        elif isinstance(request, JoinRequest):
            self._context.settings.set(settings.LAST_TABLE, request.address.partition("#")[0])
            own = self._window.profiles.current.folder  # A ticket is one person's claim to a seat.
            invitation = addresses.invitation(request.address, request.code)
            session.join(own, invitation, watch=request.watch)
        elif isinstance(request, HostRequest):
            record = Record(
                terms=request.terms,
                address=request.address,
                port=addresses.HOST_PORT,
                own_token=new_token(),
                own_watch=request.watch,
                faces=request.faces,
                class_size=request.class_size,
            )
            record = record.as_club() if request.club else record
            journal = Journal.new(self._home / "tables")
            self._open(session, TableStore(record, journal, self._trouble.emit))
        else:
            self._unfinished = None
            self._open(session, request)

    def _rooms(self) -> KnownRooms:
        return KnownRooms(self._window.profiles.current.folder, self._notify)

    def _join_far(self, session: SharedSession, room: FarInvitation, request: JoinRequest) -> None:
        try:
            visit = self._rooms().visit(room, session.name, request.relay)
        except Refused as refusal:
            self._ended(refusal.__str__, refusal.reason)
            return
        session.kept_waiting.connect(self._kept_waiting)
        session.let_in.connect(self._let_in)
        session.join_far(self._window.profiles.current.folder, visit, watch=request.watch)

    def _kept_waiting(self) -> None:
        if self._session and isinstance(self._asking, JoinDialog):
            self._asking.trouble.show_quietly(far.waiting())
            self._context.announcer.say(far.waiting())

    def _let_in(self, host_name: str) -> None:
        if self._session and self._session.visit:
            self._rooms().note(self._session.visit, host_name)

    def _stop(self, *, goodbye: bool) -> None:
        if self._session and self.company:
            self.company.close()
            if self._class:
                self._class.close()
            self._session.stop(goodbye=goodbye)
            if self.far:
                self.far.close()
            self._session.deleteLater()
        self._session = self._seat = self.company = self._class = self.far = None

    def _heard(self, heard: Update | messages.Refusal | Cut) -> None:
        self._cut = isinstance(heard, Cut)
        if isinstance(heard, Update):
            is_host = self._session and self._session.host  # who removes players by their names
            self._follow(heard if is_host else telling.with_own_names(heard))
        elif self._seat and isinstance(heard, Cut):
            self._seat.cut_off()
        elif self._seat and isinstance(heard, messages.Refusal):
            self._seat.refused(heard.reason)
        elif isinstance(heard, messages.Refusal):
            self.table.answer(str(Refused(heard.reason)), refused=True)
        elif isinstance(self.table, Lobby):
            self.table.presenter.show_state(company.cut)

    def _surveyed(self, overview: Overview) -> None:
        if self._class:
            self._class.follow(overview)
        elif self._session and self.company:
            if self._asking:
                self._asking.close()
            self._class = ClassController(self._window, self._session, self.company, self._show)
            self._class.close_wanted.connect(self.leave)
            self._class.change_wanted.connect(self.change_wanted)
            self._class.open()
            self._tell_notice()

    def _follow(self, update: Update) -> None:
        if self._asking:
            self._asking.close()
        arriving = self._seat is None and update.seat is None and update.fresh and not update.missed
        if self._seat and _screen_for(self._seat.update) != _screen_for(update):
            self._seat = None
        if update.view:
            (self._seat or self._show_game(update)).follow(update)
            if update.stood_in:
                self.table.banner.show_text(company.stood_in_for(len(update.stood_in)))
        elif update.fresh:
            self._show_lobby()
            self._context.announcer.say(self._greeting(update))
        elif isinstance(self.table, Lobby):
            self.table.presenter.follow(update)
        if arriving and self._class:
            self.table.say(classes.how_to_return(self._window.commands.key_of("leave")))
        elif arriving and not club.in_hall(update):
            self.table.say(watching.how_to_sit(self._window.commands.key_of("sit")))
        if self.company:
            self.company.follow(update)
        player = Other(self._window.profiles.current, self._context.settings)
        results.count(update, player, self._home, self._notify)
        self._tell_notice()

    def _tell_notice(self) -> None:
        if notice := self._notice:
            self._notice = ""
            self._notify(notice)

    def _open(self, session: SharedSession, store: TableStore) -> None:
        own = self._window.profiles.current.folder
        offer = OfferedProfiles(self._home, own, store.record, self._trouble.emit)
        session.open(store, None if store.record.faces == "off" else offer)
        self.far = FarFriends(self._window, session, self._trouble.emit)

    def _show_game(self, update: Update) -> RemoteSeat:
        assert self._session is not None
        game = update.game
        table = (
            game.part("big_screen")(game, self._context, self._session.invitation)
            if update.seat is None
            else game.part("table").without_game(game.seat_presenter, self._context)
        )
        seat = table.presenter.seat = RemoteSeat(update, table.presenter, self._session.send)
        self._show(table)
        self._seat = seat
        return seat

    def _greeting(self, update: Update) -> str:
        host = self._session and self._session.host
        if host and club.in_hall(update):
            return sentences(
                clubs.welcome(), classes.opened(addresses.as_typed(host.url), host.code)
            )
        if host and update.table is None:
            # i18n: Spoken to the host. {code} is six digits, said one by one.
            return tr(
                "Your table is open. The code is {code}. The address is {address}.",
                address=addresses.as_typed(host.url),
                code=company.spelled(host.code),
            )
        return telling.greeting(update)

    def _ended(self, why: Words, reason: str) -> None:
        if self._class and reason:  # Only our own look at one table has ended.
            self._class.show_all()
            self.table.answer(why(), refused=True)
            return
        self._stop(goodbye=False)
        if self._asking:
            self._asking.complain(why(), reason)
        else:
            self._show_lobby().show_state(why)

    def _show_lobby(self) -> LobbyPresenter:
        host = self._session.host if self._session else None
        update = self._session.update if self._session else None
        way_out = company.leave if self._session else company.go_home
        actions: dict[Words, Callable[[], object]] = {way_out: self.leave}
        if update and update.club:
            way_out = classes.close if host else clubs.leave
            actions = {way_out: partial(self.ask_before_closing, self._leave_now)}
        elif host and not self._class:
            actions = {
                lambda: tr("Deal"): self._deal,
                # i18n: A button of the host's.
                lambda: tr("Add a computer"): self._add_computer,
                # i18n: A button of the host's. It opens a dialog to reorder and remove seats.
                lambda: tr("Arrange seats…"): self.arrange_seats,
                far.invite: partial(self._window.commands.run, "invite"),
                hosting.close: self.leave,
            }
        elif self._session and update and update.seat is None:
            host = self._session.invitation  # A big screen shows it too.
        lobby = Lobby(self._context, actions, host)
        if update and update.view is None:  # first, so that focus goes straight to where it rests
            lobby.presenter.follow(update)
        self._show(lobby)
        if self._session:
            lobby.wanted.connect(self._session.send)
        return lobby.presenter

    def _show(self, table: GameTable[Presenter]) -> None:
        old, self.table = getattr(self, "table", None), table
        self._context.announcer.wait_for_focus()
        self._seat = None
        self._window.show_table_of(self)
        if old and isValid(old):
            old.deleteLater()

    def _deal(self) -> None:
        session = self._session
        if session and session.hosting and session.update and session.update.seats[1:]:
            session.hosting.order(lambda referee: referee.deal())
        else:
            # i18n: Shown and spoken when the host would deal with nobody else at the table.
            self.table.answer(tr("It takes two. Wait for a guest, or add a computer."))

    def _add_computer(self) -> None:
        session = self._session
        if session and session.hosting and session.update:
            if session.hosting.has_room(session.update):
                session.hosting.add_computer()
            else:
                self.table.answer(tr("Every seat at the table is taken."))

    def _tell_trouble(self, sentence: str) -> None:
        self._notify(sentence)
