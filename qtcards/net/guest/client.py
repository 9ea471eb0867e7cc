"""A guest's end of the line. It comes back by itself after a cut."""

import asyncio
import secrets
import socket
import ssl
from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from itertools import count
from typing import Final, NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidURI, WebSocketException

from qtcards import registry
from qtcards.net.addresses import Invitation
from qtcards.net.host.server import BOTH_ENDS, PING_SECONDS
from qtcards.net.protocol import messages, transfer, wire
from qtcards.net.protocol.channel import Channel
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import Update
from qtcards.table.engine import Move
from qtcards.words.phrasing import plain
from qtcards.words.players import LONGEST_NAME

_MAX_BYTES: Final = 16_000_000
_WAITS: Final = (0.1, 0.3, 1.0)  # seconds between tries; the last is repeated
_PASSING: Final = (
    *("unreachable", "not-a-table", "too-fast", "too-slow", "too-many-joins"),
    *("no-room", "no-endpoint", "far-full"),  # on the way to a room far away
)


class Cut(NamedTuple):
    """The connection is lost, and is being made again."""


def new_token() -> str:
    """Make the secret that a guest's seat is known by."""
    return secrets.token_urlsafe(24)


class Guest:
    """One seat at another's table of one of the `games`; by default, of any.

    With `watch` it takes no seat. If that is false it watches until there is one. A
    watcher can name the `table` of a room to look at. `dial` gives a socket in place of TCP's.
    """

    def __init__(
        self,
        invitation: Invitation,
        name: str,
        token: str,
        *,
        program: bool = False,
        games: Iterable[str] = (),
        watch: bool | None = None,
        gender: str = "",
        table: int | None = None,
        dial: Callable[[], AbstractAsyncContextManager[socket.socket | None]] = nullcontext,
    ) -> None:
        self._url, self._dial = invitation.url, dial
        self.key = invitation.key  # the host's. Without a link, the first that answers is kept.
        name = plain(name, LONGEST_NAME + 1)  # too long still, but not for one message
        self._join = messages.Join(
            messages.VERSION,
            invitation.code,
            token,
            name,
            program=program,
            games=tuple(games or registry.shared_games()),
            edition=messages.EDITION,
            watch=watch,
            gender=gender,
            table=table,
            club=not program,
        )
        self._line: Channel | None = None
        self._pictures_hold: object = None
        self._unconfirmed: dict[str, messages.Chat] = {}

    async def listen(
        self, patience: float | None = None
    ) -> AsyncGenerator[Update | messages.Refusal | Cut]:
        """Yield what the host says. Raises `Refused` when the visit is at an end.

        Once seated, it tries to come back for `patience` seconds after a cut, or for ever.
        """
        now, cut_at, tries = asyncio.get_running_loop().time, None, 0
        while True:
            try:
                async with self._dial() as dialled, await self._connect(dialled) as line:
                    async for heard in self._converse(Channel(line)):
                        cut_at, tries = None, 0
                        yield heard
                raise Refused("unreachable")
            except Refused as refusal:
                if refusal.reason == "moved":
                    await asyncio.sleep(_WAITS[0])
                    continue
                given_up = patience and cut_at and now() > cut_at + patience
                if self._join.seen is None or refusal.reason not in _PASSING or given_up:
                    raise
            finally:
                self._line = None
            if cut_at is None:
                cut_at = now()
                yield Cut()
            await asyncio.sleep(_WAITS[min(tries, len(_WAITS) - 1)])
            tries += 1

    async def move(self, update: Update, move: Move) -> None:
        """Send the move that was chosen on seeing `update`."""
        assert update.seat is not None
        await self.send(
            messages.MoveMessage(
                update.seat, update.at, wire.codec_of(update.game).write_move(move)
            )
        )

    async def send(self, message: messages.FromGuest) -> None:
        """Send a message. During a cut it is lost, and the next update shows how things stand.

        Only a line of chat is kept, and sent again until the host has it.
        """
        if isinstance(message, messages.Chat):
            message.ref = message.ref or secrets.token_hex(8)
            self._unconfirmed[message.ref] = message
        if self._line:
            with suppress(ConnectionClosed):
                await self._line.send(message)

    async def _connect(self, dialled: socket.socket | None) -> ClientConnection:
        try:
            return await connect(
                self._url,
                sock=dialled,
                proxy=True if self._url.startswith("wss:") else None,
                open_timeout=PING_SECONDS,
                max_size=_MAX_BYTES,
                **BOTH_ENDS,
            )
        except ssl.SSLCertVerificationError:
            raise Refused("certificate") from None
        except (InvalidURI, ValueError):
            raise Refused("address") from None
        except (WebSocketException, EOFError, ssl.SSLError):
            raise Refused("not-a-table") from None
        except (OSError, ImportError):  # A SOCKS proxy needs a library that we lack.
            raise Refused("unreachable") from None

    async def _converse(self, line: Channel) -> AsyncGenerator[Update | messages.Refusal]:
        reader = wire.UpdateReader()
        with suppress(ConnectionClosed, TimeoutError):
            async with asyncio.timeout(2 * PING_SECONDS):
                self.key = await line.greet(self.key)
            await line.send(self._join)
            for number in count():
                async with asyncio.timeout(None if number else 2 * PING_SECONDS):
                    message = messages.from_host(await line.receive())
                match message:
                    case messages.State():
                        update = reader.read(message)
                        self._join.seen = update.at
                        await self._use(line)
                        yield update
                    case messages.Attached() if not number:
                        self._pictures_hold = await transfer.receive(line, message)
                    case messages.Received(ref):
                        self._unconfirmed.pop(ref, None)
                    case messages.Refusal():
                        yield message
                    case messages.Moved():
                        raise Refused("moved")
                    case messages.Closed(reason):
                        raise Refused(reason)

    async def _use(self, line: Channel) -> None:
        """Send on a line that has been let in, beginning with the chat that a cut held up."""
        if self._line is not line:
            self._line = line
            for chat in [*self._unconfirmed.values()]:
                await line.send(chat)
