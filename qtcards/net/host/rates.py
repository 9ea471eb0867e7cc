"""Limits on how often something may happen."""

from collections import deque
from collections.abc import Callable


class Recent:
    """Counts what each sender has done in the last so many `seconds`."""

    def __init__(self, seconds: float, now: Callable[[], float]) -> None:
        self._seconds, self._now = seconds, now
        self._times: deque[tuple[float, str]] = deque()

    def add(self, sender: str) -> None:
        """Count one more."""
        self._forget_old()
        self._times.append((self._now(), sender))

    def count(self, sender: str | None = None) -> int:
        """Return a sender's count, or everyone's."""
        self._forget_old()
        return sum(sender in (None, by) for _, by in self._times)

    def _forget_old(self) -> None:
        while self._times and self._times[0][0] <= self._now() - self._seconds:
            self._times.popleft()
