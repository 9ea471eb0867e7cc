"""Both ends of the exchange in which a guest gets a table's own pictures."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from qtcards import registry
from qtcards.net.protocol import messages, wire
from qtcards.net.protocol.channel import Channel
from qtcards.net.protocol.messages import Attached, Attachment, Fetch
from qtcards.net.protocol.refusals import Refused

STALL_SECONDS: Final = 60  # for each step. All of it may take as long as the line needs.
_STEP_BYTES: Final = 64_000  # of pictures, after which the host waits until they have arrived


async def offer(channel: Channel, attached: Attached) -> bool:
    """Tell whether the guest wants the pictures. Raises `Refused` or `TimeoutError`."""
    await channel.send(attached)
    return not await _has_them(channel)


async def send(channel: Channel, attachments: Sequence[Attachment]) -> None:
    """Return once the guest has the pictures. Raises `Refused` or `TimeoutError`."""
    on_the_way = 0
    with _patiently(channel):
        for attachment in attachments:
            async with asyncio.timeout(STALL_SECONDS):
                await channel.send(attachment)
                on_the_way += len(attachment.picture) + len(messages.encode(attachment.about))
                if on_the_way >= _STEP_BYTES:
                    await (await channel.socket.ping())  # Its answer follows the pictures.
                    on_the_way = 0
        if not await _has_them(channel):
            raise Refused("malformed")


async def receive(channel: Channel, attached: Attached) -> object:
    """Get the pictures, unless we have them from before, and return what keeps them here.

    Raises `Refused` or `TimeoutError`.
    """
    if (game := registry.shared_games().get(attached.game)) is None:
        raise Refused("version")
    attacher = wire.codec_of(game).attacher
    hold = attacher.keep(attached.key)
    if not attacher.holds(attached.key):
        with _patiently(channel):
            await channel.send(Fetch())
            attachments = [await _next_attachment(channel) for _ in range(attached.count)]
        try:
            await asyncio.to_thread(attacher.unpack, attached.key, attachments)
        except ValueError:
            raise Refused("malformed") from None
    await channel.send(Fetch(has=True))
    return hold


@contextmanager
def _patiently(channel: Channel) -> Iterator[None]:
    """Let the usual pings wait, since on a slow line they queue behind the pictures."""
    usual, channel.socket.ping_timeout = channel.socket.ping_timeout, STALL_SECONDS
    try:
        yield
    finally:
        channel.socket.ping_timeout = usual


async def _has_them(channel: Channel) -> bool:
    async with asyncio.timeout(STALL_SECONDS):
        while isinstance(message := messages.from_guest(await channel.receive()), messages.Ping):
            pass  # The pictures have answered it.
    if not isinstance(message, Fetch):
        raise Refused("malformed")
    return message.has


async def _next_attachment(channel: Channel) -> Attachment:
    async with asyncio.timeout(STALL_SECONDS):
        message = messages.from_host(await channel.receive())
    if not isinstance(message, Attachment):
        raise Refused(message.reason if isinstance(message, messages.Closed) else "malformed")
    return message
