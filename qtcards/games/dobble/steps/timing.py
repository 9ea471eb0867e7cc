"""The time since a card came, and the next thing that the table does by itself."""

from collections.abc import Callable

from qtcards.table.clock import Alarm, Clock, Stopwatch


class CardTimer:
    """It stands still while the game is held. What is due waits for the own voice to finish."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._alarm = clock, Alarm(clock)
        self._watch = Stopwatch(clock.time)
        self._next: tuple[float, Callable[[], object]] | None = None
        self._running = self._speaking = False

    def read(self) -> float:
        """Return the seconds, to the millisecond."""
        return round(self._watch.read(), 3)

    def restart(self, seconds: float) -> None:
        """Count from so many seconds, with nothing due."""
        self._watch, self._next = Stopwatch(self._clock.time, seconds), None
        self.run(running=self._running)

    def expect(self, seconds: float, action: Callable[[], object] | None) -> None:
        """Do something after so many more seconds, in place of what was due."""
        self._next = (self._watch.read() + seconds, action) if action else None
        self._plan()

    def run(self, *, running: bool) -> None:
        """Start or stop."""
        self._running = running
        self._watch.run(running=running)
        self._plan()

    def wait_for_voice(self, *, busy: bool) -> None:
        """Hear that the voice has begun, or has finished."""
        self._speaking = busy
        self._plan()

    def _plan(self) -> None:
        self._alarm.cancel()
        if self._next and self._running and not self._speaking:
            due, action = self._next
            self._alarm.set(self._watch.until(due), action)
