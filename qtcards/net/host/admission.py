"""Who may come in: the limits on origins, connections, visits and wrong codes."""

import hmac
from collections.abc import Callable, Collection
from typing import Final, Protocol
from urllib.parse import urlsplit

from qtcards.net.addresses import clean_code, is_number
from qtcards.net.host.rates import Recent
from qtcards.net.protocol.refusals import Refused

MAX_WAITING: Final = 64  # connections that hold no seat
MAX_DOWNLOADS: Final = 200  # of the page's files and the table's pictures, at one time
JOIN_SECONDS: Final = 5
WRONG_CODES: Final = 10  # a minute, from one address
ALL_WRONG_CODES: Final = 60  # a minute, from all addresses
VISITS: Final = 20  # that have ended in `VISIT_SECONDS`, from one address or of one seated guest
VISIT_SECONDS: Final = 30
_BROWSERS: Final = 64
_BROWSER_CONNECTIONS: Final = 6


class Caller(Protocol):
    """A connection that holds no seat."""

    def turn_away(self) -> None:
        """Hang up at once."""


class Admission:
    """The guards of one room. Nothing that others do stops a seated guest from coming back."""

    def __init__(
        self,
        code: str,
        address: str,
        origins: Collection[str],
        now: Callable[[], float],
        *,
        encrypted: bool = False,
        crowd: int = 0,
    ) -> None:
        # A `crowd` may all come at once, and a class's browsers with several connections each.
        further = crowd + (_BROWSER_CONNECTIONS - 1) * min(crowd, _BROWSERS)
        self.most_waiting, self._most_downloads = MAX_WAITING + further, MAX_DOWNLOADS + further
        self._code, self._encrypted = code, encrypted
        self._address = address.lower()
        self._origins = {origin.lower().rstrip("/") for origin in origins}
        self._wrong, self._visits = Recent(60, now), Recent(VISIT_SECONDS, now)
        self._waiting: dict[Caller, None] = {}
        self._downloading: dict[Caller, None] = {}

    def arrive(self, caller: Caller) -> None:
        """Count a new connection. Past the limit the oldest goes, so idlers lock nobody out."""
        self._count(caller, self._waiting, self.most_waiting)

    def note_progress(self, caller: Caller) -> None:
        """Count a download that has moved. Past the limit, the one that has stood longest goes."""
        self._count(caller, self._downloading, self._most_downloads)

    def forget(self, caller: Caller) -> None:
        """Stop counting a connection that has a seat, or has ended."""
        self._waiting.pop(caller, None)
        self._downloading.pop(caller, None)

    def clear(self) -> None:
        """Hang up on all who hold no seat."""
        for caller in (*self._waiting, *self._downloading):
            caller.turn_away()

    def trusts(self, origin: str | None, host: str) -> bool:
        """Tell whether a request comes from a program or from our own page.

        That the origin matches the host is not enough: any site can point its name at us. Only
        over TLS has the browser checked that name against our certificate.
        """
        if origin is None or origin.lower() in self._origins:
            return True
        try:
            parts = urlsplit(origin.lower())
        except ValueError:
            return False
        name = parts.hostname or ""
        ours = is_number(name) or name in ("localhost", self._address) or name.endswith(".local")
        return (ours or self._encrypted) and parts.netloc == host.lower()

    def check_code(self, code: str, peer: str) -> None:
        """Raise `Refused` for a wrong code, and after too many for any."""
        if self._wrong.count() >= ALL_WRONG_CODES or self._wrong.count(peer) >= WRONG_CODES:
            raise Refused("too-many-codes")
        if not hmac.compare_digest(clean_code(code).encode(), self._code.encode()):
            self._wrong.add(peer)
            raise Refused("wrong-code")

    def note_visit(self, visitor: str) -> None:
        """Count a visit that has ended. A whole class may arrive at once, so arrivals are free."""
        self._visits.add(visitor)

    def comes_too_often(self, visitor: str) -> bool:
        """Tell whether an address, or a seated guest's token, keeps joining and leaving."""
        return self._visits.count(visitor) >= VISITS

    def _count(self, caller: Caller, among: dict[Caller, None], limit: int) -> None:
        self.forget(caller)
        among[caller] = None
        if len(among) > limit:
            self.forget(oldest := next(iter(among)))
            oldest.turn_away()
