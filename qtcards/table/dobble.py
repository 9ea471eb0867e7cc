"""A game of Dobble against the clock."""

from collections.abc import Callable
from math import floor
from typing import Protocol

from qtcards import dobble
from qtcards.table.clock import Alarm, Stopwatch


class Listener(Protocol):
    """The screen."""

    def happened(self, events: tuple[dobble.Event, ...]) -> None:
        """Show the game as it is after `events`. With none, a second has passed."""


class Table:
    """Gives the game its time, which stands still before the start and while it is held."""

    def __init__(
        self, game: dobble.Game, now: Callable[[], float], alarm: Alarm, listener: Listener
    ) -> None:
        self.game = game
        self._watch = Stopwatch(now)
        self._alarm = alarm
        self._listener = listener
        self.started = self.held = False

    @property
    def time(self) -> float:
        """The seconds played."""
        return self.game.time if self.game.over else self._watch.read()

    def start(self) -> None:
        """Turn the first cards."""
        self.started = True
        self._schedule()

    def hold(self, *, held: bool) -> None:
        """Stop the clock, or let it go on."""
        self.held = held
        self._schedule()

    def allow(self, seconds: float) -> None:
        """Keep the clock still for a while, in place of any while allowed before."""
        self._watch.rest(seconds)
        self._schedule()

    def pick(self, picture: int) -> None:
        """Pick a picture, now."""
        self._watch.rest(0)
        self._step(self.game.pick(picture, self.time))

    def hint(self) -> None:
        """Ask for a hint, now."""
        self._step(self.game.hint(self.time))

    def _tick(self) -> None:
        self._step(self.game.wait(self.time))

    def _step(self, game: dobble.Game) -> None:
        self.game = game
        self._listener.happened(game.events)
        self._schedule()

    def _schedule(self) -> None:
        running = self.started and not self.held and not self.game.over
        self._watch.run(running=running)
        self._alarm.cancel()
        next_second = floor(self.time) + 1 if self.game.rules.seconds else None
        if running and (next_second or self.game.rules.rival):
            due = min(self.game.deadline, next_second or self.game.deadline)
            self._alarm.set(self._watch.until(due), self._tick)
