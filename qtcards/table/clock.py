"""The clock that a table is given."""

from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    """One timer."""

    def set(self, seconds: float, ring: Callable[[], None]) -> None:
        """Call `ring` once, that much later, in place of any call set before."""

    def cancel(self) -> None:
        """Forget the call that is set, if any."""
