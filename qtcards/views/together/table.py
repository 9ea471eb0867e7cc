"""A seat at a shared table. The host sits at one too."""

from collections.abc import Callable
from functools import partial

from qtcards import hitotsu
from qtcards.games.hitotsu.review import Review
from qtcards.games.hitotsu.views.seat_table import SeatTable
from qtcards.net import messages, telling
from qtcards.net.seat import RemoteSeat
from qtcards.net.updates import Update
from qtcards.views.context import Context
from qtcards.words.together import company


class GuestTable(SeatTable):
    """Is made from a fresh update with a view, and follows that too once it is in sight."""

    def __init__(
        self, context: Context, update: Update, send: Callable[[messages.FromGuest], object]
    ) -> None:
        super().__init__(None, context)
        self._send = send
        self._cut = False
        self.commands.bind("undo", lambda: self.answer(company.cannot()), lambda: False)
        self.commands.bind("review", self._toggle_review, lambda: self._seat.view.over)
        self._seat = RemoteSeat(update, self._try_to_send)
        self._session.table = self._seat

    def follow(self, update: Update) -> None:
        """Show and tell an update that has a view."""
        self._cut = False
        if update.fresh:
            self._seat = RemoteSeat(update, self._try_to_send)
            self._sit(self._seat, telling.greeting(update))
            return
        before = self._seat.update
        self._seat.follow(update)
        if telling.news(update):
            self.history.add(partial(telling.news, update))
        self.context.announcer.say(telling.aside(before, update))
        for events in update.lines:
            self._session.happened(events, viewer_changed=False)
        if not update.lines:
            self._refresh()

    def refused(self, refusal: messages.Refusal) -> None:
        """Say why a move was not made."""
        self._player.refuse(self._seat.why(refusal))

    def cut_off(self) -> None:
        """Say that the line is down, until the next update."""
        self._cut = True
        self._refresh()
        self.context.announcer.say(company.cut())

    def toggle_pause(self) -> None:
        """Say that the others play on."""
        self.answer(company.cannot())

    def _remark(self) -> str:
        return company.cut() if self._cut else telling.holdup(self._seat.update)

    def _try_to_send(self, message: messages.FromGuest) -> None:
        if self._cut or (isinstance(message, messages.Ready) and self._remark()):
            self.answer(self._remark())
        else:
            self._send(message)

    def _toggle_review(self) -> None:
        update = self._seat.update
        if self._session.review:
            self._sit(self._seat)
            return
        try:
            self._start_review(Review(hitotsu.loads(update.saved or ""), update.seat))
        except hitotsu.InvalidSave:
            self.answer(company.cannot())
