"""Hosting a room: one port for its page and its WebSocket."""

import asyncio
import logging
import ssl
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Final, cast

from typing_extensions import override
from websockets.asyncio import server as sockets
from websockets.http11 import Request, Response

from qtcards.net import addresses
from qtcards.net.host.admission import JOIN_SECONDS, Admission
from qtcards.net.host.classroom import MAX_PEOPLE, Classroom
from qtcards.net.host.club import MAX_MEMBERS, Club
from qtcards.net.host.connection import Connection
from qtcards.net.host.faces import OfferedProfiles
from qtcards.net.host.guest_handler import GuestHandler
from qtcards.net.host.room import HostedRoom
from qtcards.net.host.table_store import Record, TableStore
from qtcards.net.host.terms import Terms
from qtcards.net.page import site
from qtcards.net.protocol import channel, messages
from qtcards.table.set_up import MAX_TABLES
from qtcards.table.thinker import Thinker

# A silent link counts as cut after at most twice this many seconds.
PING_SECONDS: Final = 5


class _OurFaults(logging.Filter):
    """Whatever a stranger sends, the library logs. Only a fault of ours is worth a traceback."""

    @override
    def filter(self, record: logging.LogRecord) -> bool:
        return record.msg == "connection handler failed" or record.levelno == logging.WARNING


LOG: Final = logging.getLogger("qtcards.net")
LOG.addFilter(_OurFaults())
BOTH_ENDS: Final[dict[str, Any]] = {
    "compression": None,
    "ping_interval": PING_SECONDS,
    "ping_timeout": PING_SECONDS,
    "close_timeout": 1,
    "logger": LOG,
}


@dataclass(frozen=True)
class Host:
    """A room that is open. Guests need its `url` and its `code`, and can check its `key`."""

    url: str
    code: str
    key: str = ""

    @property
    def link(self) -> str:
        """All three in one line, for a QR code or a message."""
        return f"{self.url}#{self.code}.{self.key}"


@asynccontextmanager
async def serve(
    terms: Terms,
    *,
    host: str = addresses.LOOPBACK,
    port: int = 0,
    folder: Path | None = None,
    tables: int = 1,
) -> AsyncIterator[Host]:
    """Host so many `tables` for the length of a block. Raises `OSError` if it cannot listen.

    With a `folder`, every move is stored there, and a room with the same terms is taken up.
    """
    if not 1 <= tables <= MAX_TABLES:
        raise terms.spec.engine.invalid_setup("tables", tables)
    record = Record(terms=terms, address=host, port=port, tables=tables)
    store = (
        TableStore.like(record, folder, LOG.warning, any_port=not port)
        if folder
        else TableStore(record)
    )
    async with open_room(store, any_port=not port) as (room, _):
        yield room


@asynccontextmanager
async def open_room(
    store: TableStore,
    *,
    any_port: bool,
    origins: Collection[str] = (),
    apart: bool = False,
    announced_as: str | None = None,
    tls: ssl.SSLContext | None = None,
    offer: OfferedProfiles | None = None,
    on_listening: Callable[[sockets.Server, Admission], object] = lambda *_: None,
) -> AsyncIterator[tuple[Host, HostedRoom]]:
    """Host the room of a stored table: on the port that it names, or perhaps another."""
    record, loop, thinker = store.record, asyncio.get_running_loop(), Thinker(apart=apart)
    async with AsyncExitStack() as stack:
        stores = [store, *store.room_mates()]
        kind = Club if record.club else Classroom if record.class_size else HostedRoom
        room = kind(stores, loop, thinker)
        stack.callback(room.release)
        stack.callback(thinker.close)
        if store.attached:
            await asyncio.to_thread(store.pack)
        further = (record.tables - 1) * record.terms.capacity
        crowd = MAX_MEMBERS if record.club else MAX_PEOPLE if record.class_size else further
        admission = Admission(
            record.code, record.address, origins, loop.time, encrypted=bool(tls), crowd=crowd
        )
        listen = partial(_listen, record, room, admission, tls, offer)
        try:
            server = await listen(record.port)
        except OSError:
            if not (any_port and record.port):
                raise
            server = await listen(0)
        await stack.enter_async_context(server)
        stack.callback(admission.clear)
        on_listening(server, admission)
        room.open(port=next(iter(server.sockets)).getsockname()[1])
        stack.callback(room.close, for_good=False)
        url = addresses.page_url(record.address, record.port, encrypted=bool(tls))
        # A certificate is for a name, which an announcement on the local network does not carry.
        if announced_as is not None and not (tls or addresses.is_loopback(record.address)):
            from qtcards.net.discovery import announcing  # slow to import

            await stack.enter_async_context(announcing(announced_as, record.terms.game, url))
        yield Host(url, record.code, channel.key_for_link(record.secret)), room


async def _listen(
    record: Record,
    room: HostedRoom,
    admission: Admission,
    tls: ssl.SSLContext | None,
    offer: OfferedProfiles | None,
    port: int,
) -> sockets.Server:
    async def answer(connection: sockets.ServerConnection, request: Request) -> Response | None:
        if response := site.answer(request, admission, room.terms_marked, offers_faces=bool(offer)):
            await cast(Connection, connection).deliver(response)
        return response

    async def serve_guest(connection: sockets.ServerConnection) -> None:
        line = cast(Connection, connection)
        await GuestHandler(line, room, admission, record.secret, offer).run()

    return await sockets.serve(
        serve_guest,
        addresses.LOOPBACK if record.address == "localhost" else record.address,
        port,
        create_connection=cast(type[Connection], partial(Connection, admission)),
        process_request=answer,
        max_size=messages.MAX_BYTES + channel.OVERHEAD,
        open_timeout=None,  # It would cover a whole download. `Connection` has its own limits.
        server_header=None,
        backlog=2 * admission.most_waiting,
        ssl=tls,
        ssl_handshake_timeout=JOIN_SECONDS if tls else None,
        **BOTH_ENDS,
    )
