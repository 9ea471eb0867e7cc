"""All that touches iroh, which is imported only when an endpoint is made."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import TYPE_CHECKING, Final, TypeVar

import msgspec

from qtcards.net.far import relays
from qtcards.net.far.invitation import MAX_ADDRESSES, FarInvitation
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.transfer import STALL_SECONDS

if TYPE_CHECKING:
    import iroh

T = TypeVar("T")

ALPN: Final = b"qtcards/1"
FAREWELL: Final = 1  # seconds for the last bytes to arrive
_ONLINE_SECONDS: Final = 10
_PIECE: Final = 16_384  # bytes
_WINDOW: Final = 262_144  # bytes that the other end may send before we have read them
_MAX_NOTE: Final = 1000  # bytes


@contextmanager
def _as_os_error() -> Iterator[None]:
    import iroh

    try:
        yield
    except iroh.IrohError as error:
        raise ConnectionError(error.message()) from None


class Stream:
    """The one stream of a connection: first notes, and then a WebSocket. Raises `OSError`."""

    def __init__(self, connection: "iroh.Connection", both: "iroh.BiStream") -> None:
        self._connection, self._out, self._in = connection, both.send(), both.recv()
        connection.set_receive_window(_WINDOW)

    async def tell(self, note: msgspec.Struct) -> None:
        """Send a note."""
        data = msgspec.json.encode(note)
        with _as_os_error():
            await self._out.write_all(len(data).to_bytes(2) + data)

    async def hear(self, kind: type[T]) -> T:
        """Wait for a note."""
        with _as_os_error(), suppress(ValueError, RecursionError):
            if (size := int.from_bytes(await self._in.read_exact(2))) <= _MAX_NOTE:
                return msgspec.json.decode(await self._in.read_exact(size), type=kind)
        raise ConnectionError

    async def ended(self) -> None:
        """Wait until the other end has gone."""
        await self._connection.closed()

    async def carry(self, near: socket.socket) -> None:
        """Pass bytes between this stream and a socket, until either ends. Both are then closed."""
        reader, writer = await asyncio.open_connection(sock=near)
        inward = asyncio.create_task(self._pass_in(writer))
        try:
            with suppress(OSError), _as_os_error():
                while data := await reader.read(_PIECE):
                    async with asyncio.timeout(STALL_SECONDS):
                        await self._out.write_all(data)
            await self.finish()
        finally:
            inward.cancel()
            writer.transport.abort()
            self.close()

    async def finish(self) -> None:
        """Let what was sent arrive, since closing would drop it."""
        with suppress(OSError), _as_os_error():
            async with asyncio.timeout(FAREWELL):
                await self._out.finish()
                await self._out.stopped()

    def close(self) -> None:
        """Hang up at once."""
        self._connection.close(0, b"")

    async def _pass_in(self, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError), _as_os_error():
            while data := await self._in.read(_PIECE):
                writer.write(data)
                await writer.drain()
        writer.close()


class Endpoint:
    """A key and a UDP port. It contacts its `relay` from the moment that it is bound."""

    def __init__(self, bound: "iroh.Endpoint", relay: str) -> None:
        self._bound, self._relay = bound, relay

    @classmethod
    async def bind(cls, relay: str, secret: bytes | None = None, port: int = 0) -> "Endpoint":
        """Make one that can be dialled, or with no `secret` one that only dials.

        Raises `Refused`.
        """
        try:
            import iroh
        except (ImportError, OSError):
            raise Refused("no-iroh") from None
        try:
            if relay == relays.PUBLIC:
                preset, mode = iroh.preset_n0(), iroh.RelayMode.default_mode()
            elif relay == relays.OFF:
                preset, mode = iroh.preset_minimal(), iroh.RelayMode.disabled()
            else:  # The minimal preset has no name server either.
                preset, mode = iroh.preset_minimal(), iroh.RelayMode.custom_from_urls([relay])
            options = iroh.EndpointOptions(
                preset=preset,
                relay_mode=mode,
                secret_key=secret,
                alpns=[ALPN] if secret else [],
                bind_addr=f"0.0.0.0:{port}",
            )
            return cls(await iroh.Endpoint.bind(options), relay)
        except iroh.IrohError:
            raise Refused("no-endpoint") from None

    @property
    def port(self) -> int:
        """Where it listens for IPv4."""
        return next(int(it.split(":")[1]) for it in self._bound.bound_sockets() if "[" not in it)

    def invitation(self, password: bytes) -> FarInvitation:
        """Say how to reach it."""
        known = [] if self._relay == relays.PUBLIC else self._bound.addr().direct_addresses()
        lasting = [each for each in known if "[" not in each]  # IPv6 has a new port each time.
        addresses = tuple(sorted(lasting or known)[:MAX_ADDRESSES])
        return FarInvitation(self._bound.id().to_bytes(), password, self._relay, addresses)

    async def comes_online(self) -> bool:
        """Wait a while for the relay, if there is one, and tell whether it has answered."""
        if self._relay != relays.OFF:
            try:
                await asyncio.wait_for(self._bound.online(), _ONLINE_SECONDS)
            except TimeoutError:
                return False
        return True

    async def dial(self, invitation: FarInvitation) -> Stream:
        """Connect to whoever proves that they have the room's key. Raises `OSError`."""
        import iroh

        via = None if self._relay == relays.OFF else invitation.relay or self._relay
        with _as_os_error():
            room = iroh.EndpointId.from_bytes(invitation.room)
            url = None if via in (relays.OFF, relays.PUBLIC) else via
            place = iroh.EndpointAddr(room, url, [*invitation.addresses])
            connection = await self._bound.connect(place, ALPN)
            return Stream(connection, await connection.open_bi())

    async def callers(self) -> AsyncIterator["iroh.Incoming"]:
        """Yield each attempt to connect, for `answer`."""
        while caller := await self._bound.accept_next():
            yield caller

    @staticmethod
    @asynccontextmanager
    async def answer(caller: "iroh.Incoming") -> AsyncIterator[Stream]:
        """Keep a caller's connection for the length of a block. Raises `OSError`."""
        with _as_os_error():
            connection = await (await caller.accept()).connect()
            try:
                yield Stream(connection, await connection.accept_bi())
            finally:
                connection.close(0, b"")

    async def aclose(self) -> None:
        """Stop listening, and leave the relay."""
        with suppress(OSError), _as_os_error():
            await asyncio.wait_for(self._bound.close(), FAREWELL)
