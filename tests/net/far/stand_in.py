"""As much of iroh as we call, on pairs of sockets. `test_namespaces.py` runs the real one."""

import asyncio
import secrets
import socket
import sys
from contextlib import suppress
from hashlib import sha256
from types import SimpleNamespace


class IrohError(Exception):
    def message(self):
        return str(self)


class Line:
    """An attempt to connect, its connection, and both halves of its stream."""

    def __init__(self, end):
        self._end, self._writer, self._closed = end, None, asyncio.Event()

    async def connect(self):
        self._reader, self._writer = await asyncio.open_connection(sock=self._end)
        return self

    async def _itself(self):
        return self

    accept = open_bi = accept_bi = finish = stopped = _itself

    def send(self):
        return self

    recv = send

    def set_receive_window(self, _bytes):
        pass

    async def write_all(self, data):
        self._writer.write(data)
        await self._writer.drain()

    async def read(self, most):
        return await self._reader.read(most)

    async def read_exact(self, size):
        try:
            return await self._reader.readexactly(size)
        except EOFError:
            raise IrohError from None

    async def closed(self):
        with suppress(OSError):
            await self._reader.read()

    def close(self, _code, _reason):
        self._writer.close()


class Iroh:
    """`bound` has the options of each endpoint that was made, and `dialled` each address."""

    IrohError, EndpointOptions = IrohError, SimpleNamespace
    EndpointId = SimpleNamespace(from_bytes=bytes)
    RelayMode = SimpleNamespace(
        default_mode=lambda: "public", disabled=lambda: "none", custom_from_urls=tuple
    )

    def __init__(self, monkeypatch):
        self.bound, self.dialled, self.listening = [], [], {}
        self.preset_n0, self.preset_minimal = lambda: "n0", lambda: "minimal"
        self.Endpoint, self.EndpointAddr = self, lambda *parts: parts
        monkeypatch.setitem(sys.modules, "iroh", self)

    async def bind(self, options):
        self.bound.append(options)
        return Endpoint(self, sha256(options.secret_key or secrets.token_bytes()).digest())


class Endpoint:
    def __init__(self, world, key):
        self._world, self._key = world, key
        self.loop, self.callers = asyncio.get_running_loop(), asyncio.Queue()
        self.accept_next, world.listening[key] = self.callers.get, self

    def id(self):
        return SimpleNamespace(to_bytes=lambda: self._key)

    def addr(self):
        return SimpleNamespace(direct_addresses=lambda: ["192.0.2.1:8437"])

    def bound_sockets(self):
        return ["[::]:9", "0.0.0.0:8437"]

    async def online(self):
        pass

    async def connect(self, place, _alpn):
        self._world.dialled.append(place)
        if not (other := self._world.listening.get(place[0])):
            raise IrohError
        ours, theirs = socket.socketpair()
        other.loop.call_soon_threadsafe(other.callers.put_nowait, Line(theirs))
        return await Line(ours).connect()

    async def close(self):
        del self._world.listening[self._key]
