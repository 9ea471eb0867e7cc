"""Who may come in: the limits on origins, connections and wrong codes."""

import hmac
from collections import deque
from collections.abc import Callable, Collection
from typing import Final, Protocol
from urllib.parse import urlsplit

from qtcards.net.addresses import clean_code, is_number
from qtcards.net.refusals import Refused

MAX_WAITING: Final = 64  # connections that hold no seat
JOIN_SECONDS: Final = 5
WRONG_CODES: Final = 10  # a minute, from one address
ALL_WRONG_CODES: Final = 60  # a minute, from all addresses
_MINUTE: Final = 60


class Caller(Protocol):
    """A connection that holds no seat."""

    def turn_away(self) -> None:
        """Hang up at once."""


class Admission:
    """The guards of one table. None of them stops a seated guest from coming back."""

    def __init__(
        self, code: str, address: str, origins: Collection[str], now: Callable[[], float]
    ) -> None:
        self._code = code
        self._address = address.lower()
        self._origins = {origin.lower().rstrip("/") for origin in origins}
        self._now = now
        self._wrong: deque[tuple[float, str]] = deque()
        self._waiting: dict[Caller, None] = {}

    def arrive(self, caller: Caller) -> None:
        """Count a new connection. Past the limit the oldest goes, so idlers lock nobody out."""
        self._waiting[caller] = None
        if len(self._waiting) > MAX_WAITING:
            self.forget(oldest := next(iter(self._waiting)))
            oldest.turn_away()

    def forget(self, caller: Caller) -> None:
        """Stop counting a connection that has a seat, or has ended."""
        self._waiting.pop(caller, None)

    def clear(self) -> None:
        """Hang up on all who hold no seat."""
        for caller in [*self._waiting]:
            caller.turn_away()

    def trusts(self, origin: str | None, host: str) -> bool:
        """Tell whether a request comes from a program or from our own page.

        That the origin matches the host is not enough: any site can point its name at us.
        """
        if origin is None or origin.lower() in self._origins:
            return True
        try:
            parts = urlsplit(origin.lower())
        except ValueError:
            return False
        name = parts.hostname or ""
        ours = is_number(name) or name in ("localhost", self._address) or name.endswith(".local")
        return ours and parts.netloc == host.lower()

    def check_code(self, code: str, peer: str) -> None:
        """Raise `Refused` for a wrong code, and after too many for any."""
        wrong, now = self._wrong, self._now()
        while wrong and wrong[0][0] <= now - _MINUTE:
            wrong.popleft()
        if len(wrong) >= ALL_WRONG_CODES or sum(by == peer for _, by in wrong) >= WRONG_CODES:
            raise Refused("too-many-codes")
        if not hmac.compare_digest(clean_code(code).encode(), self._code.encode()):
            wrong.append((now, peer))
            raise Refused("wrong-code")
