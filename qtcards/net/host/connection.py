"""A connection to the host, which can neither flood it nor make it wait."""

import asyncio
from contextlib import suppress
from typing import Any, Final

from typing_extensions import override
from websockets.asyncio.server import ServerConnection, broadcast
from websockets.http11 import Response
from websockets.protocol import State

from qtcards.net.addresses import is_loopback
from qtcards.net.host.admission import JOIN_SECONDS, Admission
from qtcards.net.protocol import messages
from qtcards.net.protocol.channel import Channel
from qtcards.net.protocol.transfer import STALL_SECONDS

RATE: Final = 20  # messages a second that the table does not act on
BURST: Final = 40
MAX_UNREAD: Final = 262_144  # bytes that wait for a guest, beyond the largest message
_FAREWELL: Final = 1  # seconds to read why
_PIECE: Final = 16_384  # bytes of a file that are written at once


class Connection(ServerConnection):
    """Counts toward the limits of `Admission` from its first byte."""

    invited = False  # It has come by an invitation, which stands for the code.
    unwanted = False  # That invitation is withdrawn.

    def __init__(self, admission: Admission, *args: Any, **keywords: Any) -> None:  # noqa: ANN401
        super().__init__(*args, **keywords)
        self.channel = Channel(self)
        self._admission = admission
        self._allowance: float = BURST
        self._counted_at = self.loop.time()
        self._largest = 0
        self._closing: asyncio.Task[None] | None = None

    @property
    def address(self) -> str:
        """Where the other end is."""
        return str((self.remote_address or [""])[0])

    @property
    def is_private(self) -> bool:
        """Whether nobody on a network can read even a plain message."""
        return is_loopback(self.address) or bool(self.transport.get_extra_info("sslcontext"))

    @override
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._admission.arrive(self)
        self._deadline = self.loop.call_later(JOIN_SECONDS, self._drop_if_silent)

    @override
    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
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

    def tell(self, message: messages.Message) -> None:
        """Send without waiting. A guest who has stopped reading is dropped."""
        if self._clogged():
            self.turn_away()
        elif not self.transport.is_closing():
            frame = self.channel.frame(message)
            self._largest = max(self._largest, len(frame))
            broadcast([self], frame)

    async def deliver(self, response: Response) -> None:
        """Send a file for as long as it moves, and hang up. The library would allow it a second."""
        data = response.serialize()
        with suppress(OSError):  # TimeoutError is one.
            for start in range(0, len(data), _PIECE):
                if self.transport.is_closing():
                    break
                self._admission.note_progress(self)
                self.transport.write(data[start : start + _PIECE])
                await asyncio.wait_for(self.drain(), STALL_SECONDS)
            if self.transport.can_write_eof():
                self.transport.write_eof()
            await asyncio.wait_for(self.wait_closed(), STALL_SECONDS)
        self.turn_away()
        await self.wait_closed()

    def hang_up(self) -> None:
        """Close politely, but do not wait long."""
        if self._closing is None:
            self._closing = self.loop.create_task(self.close())
            self.loop.call_later(_FAREWELL, self.turn_away)

    def turn_away(self) -> None:
        """Hang up at once."""
        self.transport.abort()

    def _drop_if_silent(self) -> None:
        if self.request is None:
            self.turn_away()

    def _clogged(self) -> bool:
        return self.transport.get_write_buffer_size() > MAX_UNREAD + self._largest
