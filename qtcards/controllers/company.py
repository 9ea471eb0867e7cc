"""The people at a shared table, as the window deals with them: chat, seats and the host's say."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QStatusBar

from qtcards.models.safety import qt_override
from qtcards.models.together.seating import SharedSeating
from qtcards.models.together.session import SharedSession
from qtcards.net.guest import club, telling
from qtcards.net.host.claims import Claim
from qtcards.net.protocol.chat import ChatHistory
from qtcards.net.protocol.messages import Pause
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import Update
from qtcards.table.presenter import Cue
from qtcards.views import paint
from qtcards.views.frame import Frame
from qtcards.views.room import Room
from qtcards.views.together.company import ChatDialog, CompanyBar, SitDialog
from qtcards.views.together.seating import SeatingDialog
from qtcards.views.widgets.forms.question import Question
from qtcards.views.widgets.table.notice_bar import Offer
from qtcards.words.phrasing import sentences
from qtcards.words.together import chatting, classes, clubs, hosting, watching
from qtcards.words.translator import tr


def _stands(claim: Claim, update: Update) -> bool:
    """Tell whether the watcher of a claim still waits for the host's answer."""
    return any(
        each.id == claim.watcher.id and (claim.back or not update.result)
        for each in update.watchers
    )


class Company(QObject):
    """Lasts as long as its `session`, and takes its dialogs and its bar along when that ends."""

    def __init__(self, window: Frame, session: SharedSession) -> None:
        super().__init__(session)
        self._window, self._context, self._session = window, window.context, session
        self._history = ChatHistory()
        self._dialog: ChatDialog | SitDialog | SeatingDialog | None = None
        self._claim: Claim | None = None
        self._back: int | None = None  # how many lines before the last one the keys have reached
        self.bar = CompanyBar(self._context, lambda: window.commands)
        window.setStatusBar(footer := QStatusBar(sizeGripEnabled=False))
        footer.addWidget(self.bar, 1)
        footer.hide()
        self._context.changed.connect(self._show_bar)
        window.installEventFilter(self)
        session.claimed.connect(self._ask_host)

    def close(self) -> None:
        """Take away all that belongs to this table."""
        self._context.changed.disconnect(self._show_bar)
        self._window.removeEventFilter(self)
        if self._dialog:
            self._dialog.reject()
        if self._claim:
            self._window.notices.dismiss()
        self._window.statusBar().hide()

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """See whether the window still has room for the bar."""
        if event.type() == QEvent.Type.Resize:
            self._show_bar()
        return False

    def stop_watching(self) -> None:
        """Take away what belongs to the one table of a class that was in sight."""
        if self._dialog:
            self._dialog.reject()
        self._window.statusBar().hide()

    def follow(self, update: Update) -> None:
        """Speak what has been said, and keep the bar and an open dialog in step."""
        heard, table = self._history.follow(update), self._window.table
        if self._claim and not self._session.overview and not _stands(self._claim, update):
            self._claim = None
            self._window.notices.dismiss()
        if self._dialog:
            self._dialog.follow(update)
        self._show_bar()
        if heard:
            table.play(Cue("chat"))
            (table.say if self.bar.isVisible() else table.answer)(heard)
            table.add_history([lambda: heard])
            table.news, self._back = heard, None

    def cannot(self, command: str) -> str:
        """Say why one of these commands has nothing to do now."""
        update = self._session.update
        if command == "agree":
            # i18n: Shown and spoken to a host who presses the key for "Agree to a request…".
            return "" if self._claim else tr("Nobody is asking for a seat.")
        if self._session.overview and (command == "sit" or not update):
            return classes.host_only_watches() if command == "sit" else classes.watch_first()
        if command == "pause-everyone" and update:
            if update.paused or update.result or not update.playing:
                return telling.holdup(update) or str(Refused("not-dealt"))
            return "" if update.may_pause else telling.no_pause(update)
        if command == "sit" and update and club.in_hall(update):
            return clubs.welcome()
        if command == "sit":
            # i18n: Shown and spoken for "Take a seat".
            return "" if update and update.seat is None else tr("You have a seat already.")
        return "" if update and update.chat != "off" else str(Refused("no-chat"))

    def chat(self, *, once: bool = False) -> None:
        """Open the chat."""
        assert self._session.update is not None
        update, send = self._session.update, self._session.send
        self._open(ChatDialog(self._window, self._context, self._history, update, send, once=once))

    def say_one_line(self) -> None:
        """Open the chat for one line, after which focus is back in the hand."""
        self.chat(once=True)

    def earlier_chat(self, step: int = 1) -> None:
        """Read the last line of chat, and from then on an earlier one each time."""
        lines = self._history.lines() or [chatting.empty()]
        self._back = 0 if self._back is None else max(0, min(self._back + step, len(lines) - 1))
        self._window.table.answer(lines[-1 - self._back])

    def later_chat(self) -> None:
        """Read a later one again."""
        self.earlier_chat(-1)

    def pause_everyone(self) -> None:
        """Stop the game. A switch and a pointer have no Escape key for that."""
        self._session.send(Pause())

    def sit(self) -> None:
        """Offer a watcher the ways to a seat."""
        assert self._session.update is not None
        self._open(SitDialog(self._window, self._context, self._session.update, self._session.send))

    def agree(self) -> None:
        """Give a seat to the watcher who asked last."""
        if (claim := self._claim) and self._session.hosting:
            self._claim = None
            self._window.notices.dismiss()
            self._session.hosting.agree(claim)

    def arrange_seats(self) -> None:
        """Show the host's dialog."""
        table, host, update = self._session.hosting, self._session.host, self._session.update
        if table and host and update:
            seating = SharedSeating(table, update, self._context.settings, self._window.profiles)
            self._open(SeatingDialog(self._window, self._context, seating, host.link))
        elif table:
            self._window.table.answer(classes.watch_first())

    def ask_before_closing(self, then: Callable[[], object]) -> None:
        """Go on at once, unless we host and others would be sent away."""
        update, overview = self._session.update, self._session.overview
        here = [each for each in update.seats if each.status == "here"] if update else []
        others = overview.guests if overview else update and len(here) + len(update.watchers) > 1
        in_club = update and update.club
        if self._session.hosting and (others or (in_club and len(in_club.people) != 1)):
            (title, line), yes = hosting.closing(), hosting.close()
            title, yes = (
                (classes.closing(), classes.close()) if overview or in_club else (title, yes)
            )
            question = Question(self._window, self._context, title, line, yes)
            question.accepted.connect(then)
            question.open()
        else:
            then()

    def _open(self, dialog: ChatDialog | SitDialog | SeatingDialog) -> None:
        self._dialog = dialog
        dialog.finished.connect(self._closed)
        dialog.open()

    def _closed(self) -> None:
        self._dialog = None
        self._show_bar()  # Someone may have been muted.

    def _ask_host(self, claim: Claim) -> None:
        self._claim, key = claim, self._window.commands.key_of("agree")
        asked = watching.claim(claim.watcher.name, claim.owner.name, back=claim.back)
        self._window.notices.tell(
            sentences(asked, watching.agree(key)),
            # i18n: A button beside a request for a seat, for the host.
            Offer(tr("Agree"), key, self.agree),
        )

    def _show_bar(self) -> None:
        """Show the bar, unless the text is so large that the table needs all of the window."""
        if update := self._session.update:
            line = next(reversed(self._history.lines()), telling.audience(update))
            window = self._window
            large = Room(window.width(), window.height(), paint.em(window)).large
            way_out = bool(self._session.overview or (update.club and update.view))
            has_buttons = self.bar.refresh(line, way_out=way_out)
            window.statusBar().setVisible(has_buttons and not large)
