"""The clock that a table is given."""

from collections.abc import Callable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import Protocol, TypeAlias


class PendingCall(Protocol):
    """A call that is still to come."""

    def cancel(self) -> None:
        """Forget it."""


Later: TypeAlias = Callable[[float, Callable[[], object]], PendingCall]  # a clock's `call_later`


class Clock(Protocol):
    """The part of an event loop that a table needs. An asyncio loop is one as it stands."""

    def time(self) -> float:
        """Return seconds that never run backwards."""

    def call_later(self, delay: float, callback: Callable[[], object]) -> PendingCall:
        """Call once, that many seconds later."""


@dataclass(order=True)
class _Due:
    time: float
    number: int
    callback: Callable[[], object] | None = field(compare=False)

    def cancel(self) -> None:
        self.callback = None


class InstantClock:
    """A clock for simulations, which jumps to each call that is due."""

    def __init__(self) -> None:
        self._now, self._count = 0.0, 0
        self._calls: list[_Due] = []

    def time(self) -> float:
        """Return the time of the last call."""
        return self._now

    def call_later(self, delay: float, callback: Callable[[], object]) -> PendingCall:
        """Call once, when `run` gets that far."""
        self._count += 1
        heappush(self._calls, call := _Due(self._now + delay, self._count, callback))
        return call

    def run(self) -> None:
        """Make calls until there are none left."""
        while self._calls:
            if (call := heappop(self._calls)).callback:
                self._now = call.time
                call.callback()


class Alarm:
    """At most one call that is still to come."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._call: PendingCall | None = None

    def set(self, seconds: float, ring: Callable[[], object]) -> None:
        """Call `ring` once, that much later, in place of any call set before."""
        self.cancel()
        self._call = self._clock.call_later(max(0, seconds), ring)

    def cancel(self) -> None:
        """Forget the call that is set, if any."""
        if self._call:
            self._call.cancel()
        self._call = None


class Stopwatch:
    """Seconds of play, from a monotonic clock that is given to it."""

    def __init__(self, now: Callable[[], float], start: float = 0) -> None:
        self._now = now
        self._banked, self._rest = start, 0.0
        self._since: float | None = None

    def read(self) -> float:
        """Return the seconds counted so far."""
        return self._banked + max(0, self._passed() - self._rest)

    def run(self, *, running: bool) -> None:
        """Start or stop."""
        passed = self._passed()
        self._banked += max(0, passed - self._rest)
        self._rest = max(0, self._rest - passed)
        self._since = self._now() if running else None

    def rest(self, seconds: float) -> None:
        """Leave the next `seconds` uncounted."""
        self.run(running=self._since is not None)
        self._rest = seconds

    def until(self, reading: float) -> float:
        """Return the real seconds until the running watch shows `reading`."""
        return max(0, reading - self._banked + self._rest - self._passed())

    def _passed(self) -> float:
        return 0 if self._since is None else self._now() - self._since
