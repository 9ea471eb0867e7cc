"""A room's door to the world: who may come in by its invitation."""

import asyncio
import hmac
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Final, Self, cast

from websockets.asyncio.server import Server

from qtcards.net.far import notes
from qtcards.net.far.endpoint import FAREWELL, Endpoint, Stream
from qtcards.net.far.invitation import FarInvitation
from qtcards.net.far.keys import MAX_FRIENDS, Keys, mark_of
from qtcards.net.far.line import FarConnection
from qtcards.net.host.admission import Admission
from qtcards.net.host.rates import Recent
from qtcards.net.protocol.refusals import Refused
from qtcards.words.phrasing import plain, tidy
from qtcards.words.players import LONGEST_NAME

if TYPE_CHECKING:
    import iroh

MAX_GUESTS: Final = 64  # connected from far away at one time
MAX_STRANGERS: Final = 64  # connections that have not yet shown the password
MAX_NEWCOMERS: Final = 8  # who wait for the host's answer
QUESTIONS: Final = 20  # to the host, in a minute
KNOCK_SECONDS: Final = 10


@dataclass(eq=False)
class Newcomer:
    """Someone who has the invitation, and waits for the host's answer."""

    name: str
    welcome: asyncio.Future[bool]


class Door:
    """Shut until it is told to `open`. Enter it before its room, so that goodbyes get through.

    If it has `on_newcomers`, that hears who waits. Else the invitation itself admits.
    """

    def __init__(self) -> None:
        self.on_newcomers: Callable[[tuple[Newcomer, ...]], object] | None = None
        self._keys: Keys
        self._endpoint: Endpoint | None = None
        self._listening: asyncio.Task[None]
        self._name = ""
        self._changing = asyncio.Lock()
        self._visits: set[asyncio.Task[None]] = set()
        self._strangers: dict[asyncio.Task[None], None] = {}
        self._newcomers: list[Newcomer] = []
        self._lines: set[FarConnection] = set()
        self._guests = 0
        self._questions = Recent(60, time.monotonic)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_error: object) -> None:
        async with self._changing:
            await self._shut("closed")

    def lead_to(self, server: Server, admission: Admission) -> None:
        """Take note of the room, once that listens."""
        self._into_room = partial(FarConnection.into, server, admission)

    async def open(self, keys: Keys, relay: str, name: str) -> FarInvitation:
        """Begin to contact the `relay`. Guests see the room under a `name`. Raises `Refused`."""
        async with self._changing:
            self._keys, self._name, stored = keys, plain(name)[:LONGEST_NAME], keys.stored
            if not self._endpoint:
                try:
                    self._endpoint = await Endpoint.bind(relay, stored.secret, stored.port)
                except Refused:
                    self._endpoint = await Endpoint.bind(relay, stored.secret)
                self._listening = asyncio.create_task(self._listen(self._endpoint))
                stored.port = self._endpoint.port
                keys.keep()
            return self._endpoint.invitation(stored.password)

    async def comes_online(self) -> bool:
        """Wait a while, and tell whether the relay has answered."""
        return not self._endpoint or await self._endpoint.comes_online()

    async def withdraw(self, keys: Keys) -> None:
        """Make the invitation useless, and send away all who came by it."""
        async with self._changing:
            keys.renew()
            for line in self._lines:
                line.send_away()
            await self._shut("uninvited")

    def answer(self, newcomer: Newcomer, *, welcome: bool) -> None:
        """Let someone in, now and from now on; or turn them away this time."""
        if not newcomer.welcome.done():
            newcomer.welcome.set_result(welcome)

    async def _shut(self, reason: str) -> None:
        endpoint, self._endpoint = self._endpoint, None
        if not endpoint:
            return
        self._listening.cancel()
        for newcomer in self._newcomers:
            if not newcomer.welcome.done():
                newcomer.welcome.set_exception(Refused(reason))
        for stranger in self._strangers:
            stranger.cancel()
        if self._visits:
            for late in (await asyncio.wait(self._visits, timeout=FAREWELL))[1]:
                late.cancel()
        await endpoint.aclose()

    async def _listen(self, endpoint: Endpoint) -> None:
        async for caller in endpoint.callers():
            self._visits.add(visit := asyncio.create_task(self._receive(caller)))
            self._strangers[visit] = None
            visit.add_done_callback(self._forget)
            if len(self._strangers) > MAX_STRANGERS:  # The oldest goes, so idlers shut nobody out.
                del self._strangers[oldest := next(iter(self._strangers))]
                oldest.cancel()

    def _forget(self, visit: asyncio.Task[None]) -> None:
        self._visits.discard(visit)
        self._strangers.pop(visit, None)

    async def _receive(self, caller: "iroh.Incoming") -> None:
        with suppress(OSError):
            async with asyncio.timeout(KNOCK_SECONDS) as limit, Endpoint.answer(caller) as stream:
                knock = await stream.hear(notes.Knock)
                try:
                    if not hmac.compare_digest(knock.password, self._keys.stored.password):
                        raise Refused("uninvited")
                    if knock.badge:
                        limit.reschedule(None)
                        await self._admit(stream, mark_of(knock.badge), tidy(knock.name))
                        return
                    word = notes.OPEN
                except Refused as refusal:
                    word = refusal.reason
                await stream.tell(notes.Answer(word))
                await stream.finish()

    async def _admit(self, stream: Stream, mark: str, name: str) -> None:
        if self._guests >= MAX_GUESTS:
            raise Refused("far-full")
        del self._strangers[cast(asyncio.Task[None], asyncio.current_task())]
        self._guests += 1
        try:
            if self.on_newcomers and mark not in self._keys.stored.friends:
                await self._ask_host(stream, name)
                self._keys.stored.friends.add(mark)
                self._keys.keep()
            await stream.tell(notes.Answer(notes.OPEN, self._name))
            await self._lead_in(stream, mark)
        finally:
            self._guests -= 1

    async def _ask_host(self, stream: Stream, name: str) -> None:
        assert self.on_newcomers is not None
        if len(self._keys.stored.friends) + len(self._newcomers) >= MAX_FRIENDS:
            raise Refused("too-many-friends")
        if len(self._newcomers) >= MAX_NEWCOMERS or self._questions.count() >= QUESTIONS:
            raise Refused("too-many-newcomers")
        self._questions.add("")
        newcomer = Newcomer(name, asyncio.get_running_loop().create_future())
        gone = asyncio.create_task(stream.ended())
        gone.add_done_callback(lambda _: self.answer(newcomer, welcome=False))
        self._newcomers.append(newcomer)
        self.on_newcomers(tuple(self._newcomers))
        try:
            async with asyncio.timeout(notes.ANSWER_SECONDS):
                await stream.tell(notes.Answer(notes.WAIT))
                if not await newcomer.welcome:
                    raise Refused("not-let-in")
        except TimeoutError:
            raise Refused("no-answer") from None
        finally:
            gone.cancel()
            self._newcomers.remove(newcomer)
            self.on_newcomers(tuple(self._newcomers))

    async def _lead_in(self, stream: Stream, mark: str) -> None:
        ours, rooms = socket.socketpair()
        with ours:
            line = await self._into_room(rooms, partial(self._unfriend, mark))
            self._lines.add(line)
            try:
                if not self._endpoint:  # It was shut while they came in.
                    line.turn_away()
                await stream.carry(ours)
            finally:
                self._lines.discard(line)

    def _unfriend(self, mark: str) -> None:
        """Have the host asked again about someone whom they removed."""
        if mark in self._keys.stored.friends:
            self._keys.stored.friends.remove(mark)
            self._keys.keep()
