"""A guest's way to a room far away."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, closing, suppress
from typing import Final

from qtcards.net import addresses
from qtcards.net.far import notes, relays
from qtcards.net.far.endpoint import FAREWELL, Endpoint, Stream
from qtcards.net.far.invitation import PASSWORD_BYTES, FarInvitation
from qtcards.net.protocol.refusals import Refused
from qtcards.words.phrasing import plain
from qtcards.words.players import LONGEST_NAME

DIAL_SECONDS: Final = 15


class Visit:
    """Dials a room for a `Guest`, as often as that needs. `on_let_in` hears the host's name."""

    def __init__(
        self,
        invitation: FarInvitation,
        name: str,
        relay: str | None = None,
        badge: bytes | None = None,
    ) -> None:
        self.invitation, self._relay = invitation, relays.for_guest(invitation.relay, relay)
        self.badge = badge or secrets.token_bytes(PASSWORD_BYTES)
        self._knock = notes.Knock(invitation.password, self.badge, plain(name)[:LONGEST_NAME])
        self.on_wait: Callable[[], object] = lambda: None
        self.on_let_in: Callable[[str], object] = lambda _name: None

    @property
    def table(self) -> addresses.Invitation:
        """What a guest and their ticket know the room by. The name is never looked up."""
        return addresses.Invitation(f"ws://far.invalid/{self.invitation.room.hex()}", "")

    @asynccontextmanager
    async def dial(self) -> AsyncIterator[socket.socket]:
        """Yield a socket that leads into the room. Raises `Refused`."""
        async with _knocking(self.invitation, self._relay, self._knock) as (stream, answer):
            if answer.word == notes.WAIT:
                self.on_wait()
                try:
                    async with asyncio.timeout(notes.ANSWER_SECONDS + DIAL_SECONDS):
                        answer = await stream.hear(notes.Answer)
                except OSError:
                    raise Refused("no-room") from None
            if answer.word != notes.OPEN:
                raise Refused(answer.word)
            self.on_let_in(plain(answer.name))
            ours, guests = socket.socketpair()
            with ours, guests:
                carrying = asyncio.create_task(stream.carry(ours))
                try:
                    yield guests
                finally:
                    with suppress(TimeoutError):  # A goodbye may still be on its way.
                        await asyncio.wait_for(carrying, FAREWELL)


async def is_open(invitation: FarInvitation) -> bool:
    """Ask a room, without saying who asks. Raises `Refused` if this computer cannot ask."""
    relay, knock = relays.for_guest(invitation.relay), notes.Knock(invitation.password)
    try:
        async with _knocking(invitation, relay, knock) as (_, answer):
            return answer.word == notes.OPEN
    except Refused as refusal:
        if refusal.reason != "no-room":
            raise
        return False


@asynccontextmanager
async def _knocking(
    invitation: FarInvitation, relay: str, knock: notes.Knock
) -> AsyncIterator[tuple[Stream, notes.Answer]]:
    """Use a new key each time, so that no relay can tell one guest's visits from another's."""
    if relay == relays.OFF and not invitation.addresses:
        raise Refused("needs-relay")
    async with aclosing(await Endpoint.bind(relay)) as endpoint:
        try:
            async with asyncio.timeout(DIAL_SECONDS):
                stream = await endpoint.dial(invitation)
                await stream.tell(knock)
                answer = await stream.hear(notes.Answer)
        except OSError:
            raise Refused("no-room") from None
        with closing(stream):
            yield stream, answer
