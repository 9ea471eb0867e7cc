"""A seat at another's table, as a window needs it."""

from collections import deque
from collections.abc import Callable

from qtcards import hitotsu
from qtcards.hitotsu.events import Events
from qtcards.hitotsu.notation import write_move
from qtcards.net import messages
from qtcards.net.refusals import as_error, in_words
from qtcards.net.updates import Update
from qtcards.table.seat import HISTORY_LINES, Seat, Stage


class RemoteSeat(Seat):
    """Starts from a fresh update with a view. A move counts only once it comes back."""

    paced_here = False

    def __init__(self, update: Update, send: Callable[[messages.FromGuest], object]) -> None:
        self._send = send
        self._lines: deque[Events] = deque(maxlen=HISTORY_LINES)
        self._tried: hitotsu.Move = hitotsu.Pass()
        self.follow(update)

    def follow(self, update: Update) -> None:
        """Take the host's next update."""
        assert update.view is not None
        self.update, self.view, self.result = update, update.view, update.result
        self.stage = Stage.RESULT if update.result else Stage.PLAYING
        self._lines.extend(update.lines)

    def history(self, last: int) -> list[Events]:
        """Return the events of the last moves."""
        return [*self._lines][-last:]

    def play(self, move: hitotsu.Move) -> None:
        """Send a move. If it is wrong, a refusal follows."""
        self._tried = move
        self._send(messages.Move(self.update.seat, self.update.at, write_move(move)))

    def go_on(self) -> None:
        """Say that the result has been seen."""
        self._send(messages.Ready(self.update.at))

    def why(self, refusal: messages.Refusal) -> str:
        """Put a refusal in our own language."""
        return in_words(as_error(refusal.reason, self._tried), self.view)
