"""A class as its host's window runs it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog
from shiboken6 import isValid

from qtcards.controllers.company import Company
from qtcards.models.together import classroom
from qtcards.models.together.session import SharedSession
from qtcards.net import addresses
from qtcards.net.host.classroom import Classroom
from qtcards.net.host.overview import Overview
from qtcards.net.host.table_store import Record
from qtcards.table.presenter import Presenter
from qtcards.views.frame import Frame
from qtcards.views.game_table import GameTable
from qtcards.views.together.class_dialogs import ClassTableDialog, MoveDialog
from qtcards.views.together.classroom import ClassScreen
from qtcards.views.together.dialogs import HostDialog, HostRequest
from qtcards.views.widgets.forms.question import Question
from qtcards.words.phrasing import sentences
from qtcards.words.together import classes, rooms


class ClassController(QObject):
    """Lasts as long as its `session`. It hands its screen of all the tables to `show`."""

    close_wanted = Signal()
    change_wanted = Signal(str)  # with the name of the game that is played now

    def __init__(
        self,
        window: Frame,
        session: SharedSession,
        company: Company,
        show: Callable[[GameTable[Presenter]], object],
    ) -> None:
        super().__init__(session)
        assert session.hosting is not None
        assert session.host is not None
        assert session.overview is not None
        self._window, self._context, self._show = window, window.context, show
        self._session, self._company = session, company
        self._hosting, self._host, self._now = session.hosting, session.host, session.overview
        self._screen: ClassScreen | None = None
        self._dialog: QDialog | None = None

    @property
    def record(self) -> Record:
        """How the class is set up."""
        return self._hosting.record

    @property
    def in_sight(self) -> bool:
        """Whether the window shows all the tables, and not one."""
        return self._window.table is self._screen

    def open(self) -> None:
        """Show the class for the first time, and say how to join it."""
        self.show_all()
        self._say(classes.opened(addresses.as_typed(self._host.url), self._host.code))

    def close(self) -> None:
        """Take away a dialog that is still open."""
        if self._dialog and isValid(self._dialog):
            self._dialog.reject()

    def show_all(self) -> None:
        """Stop watching one table."""
        self._session.watch(None)
        self._company.stop_watching()
        orders: dict[str, Callable[[], object]] = {
            "start": self._start,
            "go on": self._go_on,
            "mix": lambda: self._ask_first(classes.mix(begun=True), self._mix),
            "change": lambda: self.change_wanted.emit(self._now.terms.game),
            "close": self.close_wanted.emit,
        }
        self._screen = ClassScreen(self._context, self._host, self._now, orders)
        self._screen.tables.picked.connect(self._open_table)
        self._show(self._screen)

    def follow(self, now: Overview) -> None:
        """Show the class as it is, and tell what has changed."""
        before, self._now = self._now, now
        if self._screen and self.in_sight:
            self._screen.follow(now)
            paused = rooms.pause_news("", on=now.paused) if now.paused != before.paused else ""
            self._say(sentences(paused, classroom.news(before, now)))

    def ask_for_change(self, dialog: HostDialog) -> None:
        """Open the set-up of what is to be played next."""
        dialog.asked.connect(partial(self._change, dialog))
        self._open(dialog)

    def _start(self) -> None:
        if self._now.begun:
            self._hosting.order_class(lambda room: room.pause_all(on=not room.record.paused))
        elif self._now.guests:
            self._hosting.order_class(Classroom.deal)
            self._say(classes.dealt())
        else:
            self._window.table.answer(classes.nobody())

    def _go_on(self) -> None:
        if any(table.shows_result for table in self._now.tables):
            self._hosting.order_class(Classroom.go_on)
            self._say(classes.dealt())
        else:
            self._window.table.answer(classes.nothing_finished())

    def _mix(self) -> None:
        self._hosting.order_class(Classroom.mix)
        self._window.table.answer(classes.mixed() if self._now.guests else classes.nobody())

    def _change(self, dialog: HostDialog, request: HostRequest) -> None:
        def change() -> None:
            self._hosting.change_class(request.terms, request.class_size)
            self._window.table.answer(sentences(classes.changed(), request.notice))

        dialog.close()
        self._ask_first(classes.change(), change)

    def _ask_first(self, yes: str, then: Callable[[], object]) -> None:
        """Go on at once, unless that would break off a game."""
        if self._now.playing:
            question = Question(self._window, self._context, *classes.ending(), yes)
            question.accepted.connect(then)
            self._open(question)
        else:
            then()

    def _open_table(self, number: int) -> None:
        for table in (each for each in self._now.tables if each.number == number):
            card = classroom.card_of(table, self._now)
            dialog = ClassTableDialog(self._window, self._context, card)
            dialog.watch_wanted.connect(partial(self._session.watch, number))
            dialog.move_wanted.connect(self._ask_where)
            self._open(dialog)

    def _ask_where(self, guest: classroom.ClassSeat) -> None:
        dialog = MoveDialog(self._window, self._context, guest, self._now)
        dialog.picked.connect(partial(self._move, guest.id))
        self._open(dialog)

    def _move(self, guest: str, number: int | None) -> None:
        self._hosting.order_class(lambda room: room.move(guest, number))

    def _open(self, dialog: QDialog) -> None:
        self._dialog = dialog
        dialog.open()

    def _say(self, text: str) -> None:
        if text:
            self._context.announcer.say(text)
