"""Both ends of the exchange in which a guest gets a table's own pictures."""

import asyncio
from collections.abc import Sequence
from typing import Final

from websockets.asyncio.connection import Connection

from qtcards import registry
from qtcards.net import messages, wire
from qtcards.net.messages import Attached, Attachment, Fetch
from qtcards.net.refusals import Refused

SECONDS: Final = 180  # for all of it


async def send(line: Connection, offer: Attached, attachments: Sequence[Attachment]) -> None:
    """Offer the pictures, and return once the guest has them. Raises `Refused` or `TimeoutError`.

    Each waits for the line to take the one before, so that pings get through on a slow one.
    """
    async with asyncio.timeout(SECONDS):
        await _say(line, offer)
        if not await _has_them(line):
            for attachment in attachments:
                await _say(line, attachment)
            if not await _has_them(line):
                raise Refused("malformed")


async def receive(line: Connection, offer: Attached) -> None:
    """Get the pictures, unless we have them from before. Raises `Refused` or `TimeoutError`."""
    if (game := registry.shared_games().get(offer.game)) is None:
        raise Refused("malformed")
    attacher = wire.codec_of(game).attacher
    if not attacher.holds(offer.key):
        async with asyncio.timeout(SECONDS):
            await _say(line, Fetch())
            attachments = [await _next_attachment(line) for _ in range(offer.count)]
        try:
            await asyncio.to_thread(attacher.unpack, offer.key, attachments)
        except ValueError:
            raise Refused("malformed") from None
    await _say(line, Fetch(has=True))


async def _say(line: Connection, message: messages.Message) -> None:
    await line.send(messages.encode(message), text=True)


async def _has_them(line: Connection) -> bool:
    while isinstance(message := messages.from_guest(await line.recv()), messages.Ping):
        pass  # The pictures have answered it.
    if not isinstance(message, Fetch):
        raise Refused("malformed")
    return message.has


async def _next_attachment(line: Connection) -> Attachment:
    message = messages.from_host(await line.recv())
    if not isinstance(message, Attachment):
        raise Refused(message.reason if isinstance(message, messages.Closed) else "malformed")
    return message
