"""A table on loopback, and guests written from docs/protocol.md alone."""

import asyncio
import json
import os
import secrets
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import wraps

from websockets.asyncio.client import connect

from qtcards import registry
from qtcards.net import Terms
from qtcards.net.host.server import open_room
from qtcards.net.host.table_store import Record, TableStore
from qtcards.net.protocol import wire
from qtcards.net.protocol.messages import from_host
from tests.programs import QTCARDS


def in_a_loop(test):
    @wraps(test)
    def run(*args, **keywords):
        asyncio.run(asyncio.wait_for(test(*args, **keywords), 60))

    return run


class Peer:
    def __init__(self, line, token):
        self.line, self.token, self.heard, self.state = line, token, [], None

    async def send(self, **message):
        await self.line.send(json.dumps(message))

    async def next(self):
        self.heard.append(text := await asyncio.wait_for(self.line.recv(), 10))
        message = json.loads(text)
        if message["type"] in ("state", "screen"):
            self.state = message
        return message

    async def until(self, wanted):
        while not wanted(message := await self.next()):
            pass
        return message

    async def reason(self, **message):
        """Send a message, if any, and return the reason of the next refusal or goodbye."""
        if message:
            await self.send(**message)
        return (await self.until(lambda each: "reason" in each))["reason"]

    async def news(self, kind):
        return await self.until(lambda each: kind in [one["kind"] for one in each.get("news", ())])

    def move(self, move=None, **changes):
        state = self.state
        move = move or state["view"]["legal_moves"][0]
        return {"type": "move", "seat": state["seat"], "at": state["at"], "move": move, **changes}


class Table:
    def __init__(self, stack, host, room):
        self.stack, self.host, self.room = stack, host, room
        self.url = host.url.replace("http", "ws")

    @property
    def referee(self):
        return self.room.tables[0]

    @property
    def game(self):
        return self.referee.match.game

    async def call(self, **options):
        line = await self.stack.enter_async_context(connect(self.url, proxy=None, **options))
        return Peer(line, secrets.token_hex(16))

    async def knock(self, name="", token=None, **changes):
        peer = await self.call(close_timeout=0.1)
        peer.token = token or peer.token
        join = {"type": "join", "v": 1, "code": self.host.code, "token": peer.token, "name": name}
        await peer.send(**{**join, "edition": 3, **changes})
        return peer

    async def join(self, name="", token=None, **changes):
        peer = await self.knock(name, token, **changes)
        first = await peer.next()
        assert first["type"] in ("state", "screen"), first
        return peer

    async def seat(self, *names, **changes):
        """Seat guests, and wait until each has its cards."""
        peers = [await self.join(name, **changes) for name in names]
        for peer in peers:
            await peer.until(lambda state: state.get("view") or state.get("hand"))
        return peers


@asynccontextmanager
async def table(journal=None, origins=(), offer=None, tables=1, class_size=0, club=False, **terms):
    terms = Terms(**{"players": None if class_size else 2, "pace": 0, **terms})
    record = Record(terms=terms, address="127.0.0.1", port=0, tables=tables, class_size=class_size)
    record = record.as_club(tables) if club else record
    store, offer = TableStore(record, journal), offer and offer(record)
    opening = open_room(store, any_port=True, origins=origins, offer=offer)
    async with opening as (host, room), AsyncExitStack() as stack:
        yield Table(stack, host, room)


def update(peer):
    """Read the last state of a peer as QtCards does."""
    return wire.UpdateReader().read(from_host(json.dumps(peer.state)))


async def step(peers):
    """Have the guest whose turn it is make a move, and everyone hear of it."""
    mover = next(peer for peer in peers if peer.state["view"]["legal_moves"])
    at = mover.state["at"]
    await mover.send(**mover.move())
    for peer in peers:
        await peer.until(lambda state: state["at"] > at)


@contextmanager
def running(*args, before=()):
    command = [*before, *QTCARDS, *map(str, args)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as one:
        try:
            yield one
        finally:
            one.kill()


@contextmanager
def served(*args, before=()):
    """Run `qtcards serve`. Yield the process, its address and its code."""
    with running("serve", "--port", 0, "--json", *args, before=before) as server:
        invitation = json.loads(server.stdout.readline())
        yield server, invitation["url"], invitation["code"]


def deal(monkeypatch, game):
    """Have the next table start from a position."""
    spec = next((each for each in registry.GAMES.values() if each.takes(game)), registry.DEFAULT)
    monkeypatch.setattr(type(spec.engine), "start", lambda *_: game)


def certificate(folder):
    """Make a certificate for loopback, and return its file and its key's."""
    files = folder / "cert.pem", folder / "key.pem"
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=t -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        ["openssl", *make.split(), "-config", os.devnull, "-out", files[0], "-keyout", files[1]],
        check=True,
        capture_output=True,
    )
    return files
