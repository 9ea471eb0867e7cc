"""A connection to the host, which can neither flood it nor make it wait."""

import asyncio
from typing import Any, Final

from typing_extensions import override
from websockets.asyncio.server import ServerConnection, broadcast
from websockets.protocol import State

from qtcards.net import messages
from qtcards.net.admission import Admission

RATE: Final = 20  # messages a second that the table does not act on
BURST: Final = 40
MAX_UNREAD: Final = 262_144  # bytes that wait for a guest, beyond the largest message
_FAREWELL: Final = 1  # seconds to read why


class Connection(ServerConnection):
    """Counts toward the limits of `Admission` from its first byte."""

    def __init__(self, admission: Admission, *args: Any, **keywords: Any) -> None:  # noqa: ANN401
        super().__init__(*args, **keywords)
        self._admission = admission
        self._allowance: float = BURST
        self._counted_at = self.loop.time()
        self._largest = 0
        self._closing: asyncio.Task[None] | None = None

    @override
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._admission.arrive(self)

    @override
    def connection_lost(self, exc: Exception | None) -> None:
        self._admission.forget(self)
        super().connection_lost(exc)

    @override
    def data_received(self, data: bytes) -> None:
        """Count bytes as well as messages, since pings cost time and are answered."""
        super().data_received(data)
        self.spend(len(data) / messages.MAX_BYTES)
        flooding = self._allowance < -BURST and self.state is State.OPEN
        if flooding or self._clogged():
            self.turn_away()

    def spend(self, count: float = 1) -> bool:
        """Count messages, and tell whether they are within the rate."""
        now = self.loop.time()
        self._allowance = min(BURST, self._allowance + RATE * (now - self._counted_at)) - count
        self._counted_at = now
        return self._allowance >= 0

    def forgive(self) -> None:
        """Start the count anew: a guest who makes legal moves may play at any speed."""
        self._allowance = BURST

    def tell(self, message: object) -> None:
        """Send without waiting. A guest who has stopped reading is dropped."""
        data = messages.encode(message)
        if self._clogged():
            self.turn_away()
        elif not self.transport.is_closing():
            self._largest = max(self._largest, len(data))
            broadcast([self], data.decode())

    def hang_up(self) -> None:
        """Close politely, but do not wait long."""
        if self._closing is None:
            self._closing = self.loop.create_task(self.close())
            self.loop.call_later(_FAREWELL, self.turn_away)

    def turn_away(self) -> None:
        """Hang up at once."""
        self.transport.abort()

    def _clogged(self) -> bool:
        return self.transport.get_write_buffer_size() > MAX_UNREAD + self._largest
