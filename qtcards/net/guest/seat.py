"""A seat at a shared table, as a window and a phone's page both need it."""

from collections import deque
from collections.abc import Callable
from functools import partial

from typing_extensions import override

from qtcards.net.guest import telling
from qtcards.net.protocol import messages
from qtcards.net.protocol.updates import Update
from qtcards.net.protocol.wire import codec_of
from qtcards.table.engine import Engine, Events, Game, Move
from qtcards.table.seat import HISTORY_LINES, Listener, Seat, Stage
from qtcards.words.together import company, watching


class RemoteSeat(Seat):
    """Is made from a fresh update with a view, which it tells once it is asked to `follow` it.

    A move counts only once it comes back.
    """

    is_local = False

    def __init__(
        self, update: Update, listener: Listener, send: Callable[[messages.FromGuest], object]
    ) -> None:
        self._listener, self._send = listener, send
        self._codec = codec_of(update.game)
        self._lines: deque[Events] = deque(maxlen=HISTORY_LINES)
        self._stood_in: list[Events] = []  # the steps that a computer made for this seat
        self._tried: Move = None
        self._take(update)

    def follow(self, update: Update) -> None:
        """Show and tell the host's next update."""
        aside = telling.aside(self.update, update)
        line = partial(telling.news, update) if telling.news(update) else None
        if update.fresh:
            self._take(update)
            self._listener.sit(self, telling.greeting(update))
        elif update.lines:
            if aside:
                self._listener.noted(aside, line)
            self._take(update)
            for events in update.lines:
                self._listener.happened(events)
        else:
            self._take(update)
            if not update.said:
                self._listener.noted(aside, line)

    def refused(self, reason: str) -> None:
        """Say why the last message changed nothing, in our own language."""
        self._listener.refuse(telling.refusal(self.update, reason, self._tried))

    def cut_off(self) -> None:
        """Say that the line is down, until the next update."""
        self._cut = True
        self._listener.noted(company.cut())

    @property
    @override
    def game(self) -> Game | None:
        try:
            game: Game = self._codec.loads(self.update.saved or "")
        except ValueError:
            return None
        # A computer's name in the save is in the host's language.
        engine: Engine[Game] = self.update.game.engine
        return engine.with_players(game, self.view.players, game.levels)

    @override
    def history(self, last: int) -> list[Events]:
        return [*self._lines][-last:]

    @override
    def own_line(self, events: Events) -> Callable[[], str] | None:
        stood_in = any(events is each for each in self._stood_in)
        return partial(telling.stood_in, self.update, events) if stood_in else None

    @override
    def play(self, move: Move) -> None:
        self._tried, update = move, self.update
        if self._cut or update.seat is None:
            self._listener.refuse(self.remark() or watching.greeting())
        else:
            self._send(messages.MoveMessage(update.seat, update.at, self._codec.write_move(move)))

    @override
    def go_on(self) -> None:
        if self.remark():
            self._listener.noted(self.remark())
        else:
            self._send(messages.Ready(self.update.at))

    @override
    def ask_for_pause(self, *, on: bool) -> None:
        if self._cut or not self.may_pause:
            self._listener.refuse(self.remark() or telling.no_pause(self.update))
        else:
            self._send(messages.Pause(on))

    @override
    def remark(self) -> str:
        return company.cut() if self._cut else telling.holdup(self.update)

    @override
    def absence(self, seat: int) -> str:
        status = self.update.seats[seat].status
        return company.status(status, None, 0) if status in ("away", "covered") else ""

    def _take(self, update: Update) -> None:
        assert update.view is not None
        self.update, self.view, self.result = update, update.view, update.result
        self.stage, self._cut = Stage.RESULT if update.result else Stage.PLAYING, False
        self.paused, self.may_pause = bool(update.paused and not update.result), update.may_pause
        if update.fresh:
            self._lines.clear()
            self._stood_in = [it for at, it in enumerate(update.lines) if at in update.stood_in]
        self._lines.extend(update.lines)
