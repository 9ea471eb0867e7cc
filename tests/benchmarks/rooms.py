"""A class of 64 pages beside a bare relay, 30 phones on one slow link, and a server's growth.

The guests run in a process of their own, and stand in for browsers: they fetch the page's files
and get its screens, but draw nothing.
"""

import asyncio
import gc
import itertools
import json
import os
import random
import re
import secrets
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from qtcards import hitotsu, net
from qtcards.net.host.server import open_room
from qtcards.net.host.table_store import Record, TableStore
from qtcards.net.page import site
from qtcards.net.protocol.channel import Channel
from qtcards.net.protocol.messages import Join
from qtcards.storage.journal import Journal
from tests.benchmarks.measuring import open_window, p95
from tests.benchmarks.tables import beside_the_relay, relay
from tests.net.peers import served

TABLES, SECONDS, ROUNDS = 16, 12, 3
PHONES, LINK_BYTES = 30, 10_000_000 / 8


class Page:
    """Presses the first thing that is marked, as a child who knows the game would."""

    def __init__(self, line):
        self.line, self.screen = line, {}

    @classmethod
    async def join(cls, stack, url, code):
        socket = await stack.enter_async_context(connect(url, proxy=None, compression=None))
        page = cls(Channel(socket))
        if code:
            await page.line.greet("")
        await page.line.send(Join(1, code, secrets.token_hex(16), screen=True))
        if code:
            await page.until(lambda screen: screen["type"] == "screen")
        return page

    async def until(self, wanted):
        """Return when such a screen arrived. Decrypting it is outside that time."""
        while True:
            frame, when = await self.line.socket.recv(), time.perf_counter()
            self.screen = json.loads(self.line.open(frame))
            if wanted(self.screen):
                return when

    def press(self):
        screen = self.screen
        marked = [each for each in (*screen["hand"], *screen["buttons"]) if each.get("marked")]
        controls = (screen["choice"] or marked) if screen["urgent"] else []
        return controls[0]["send"] if controls else None


async def one_table(pages, took, *, relayed):
    await asyncio.sleep(2 + random.random())
    for _ in range(SECONDS):
        mover = pages[0] if relayed else next((each for each in pages if each.press()), None)
        if mover is None:
            break
        at = mover.screen.get("at", 0)
        frame = mover.line.frame({"type": "press", "at": at} if relayed else mover.press())
        began = time.perf_counter()
        await mover.line.socket.send(frame)
        ended = [await mover.until(bool)]
        if relayed or mover.screen["at"] > at:  # A wild card first asks for its colour.
            others = (each.until(bool) for each in pages if each is not mover)
            took.append(max(*ended, *await asyncio.gather(*others)) - began)
        await asyncio.sleep(1)


async def guests(urls, code):
    took, tables = [], []
    gc.disable()
    async with AsyncExitStack() as stack:
        for url in urls:
            tables.append([await Page.join(stack, url, code) for _ in range(4)])
        print(flush=True)  # The host deals now.
        for page in (page for pages in tables for page in pages if code):
            await page.until(lambda screen: screen["stage"] == "playing")
        await asyncio.gather(*(one_table(pages, took, relayed=not code) for pages in tables))
    print(p95(took))


async def with_guests(urls, code, deal):
    load = await asyncio.create_subprocess_exec(
        sys.executable, "-m", __name__, code, *urls, stdout=asyncio.subprocess.PIPE
    )
    await load.stdout.readline()
    deal()
    return float((await load.communicate())[0])


async def under_load(kind):
    async with AsyncExitStack() as stack:
        if kind == "relay":
            opening = (serve(partial(relay, []), "127.0.0.1", 0) for _ in range(TABLES))
            servers = [await stack.enter_async_context(each) for each in opening]
            urls = [f"ws://127.0.0.1:{each.sockets[0].getsockname()[1]}" for each in servers]
            return await with_guests(urls, "", lambda: None)
        journal = Journal.new(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        record = Record(terms=net.Terms(players=None), address="127.0.0.1", port=0, class_size=4)
        store = TableStore(record, journal if kind == "stored" else None)
        host, room = await stack.enter_async_context(open_room(store, any_port=True))
        return await with_guests([host.url.replace("http", "ws")] * TABLES, host.code, room.deal)


def window_gaps():
    """Return the milliseconds by which a timer of the host's window is late, under that load."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    from qtcards.preview.screens import wait_until
    from qtcards.views.together.classroom import ClassScreen
    from qtcards.views.together.dialogs import HostRequest

    window, ticks = open_window(None, (1280, 720)), []
    window.kept, window.home = window.home, Path(window.home.name)
    window.shared().sit(HostRequest(net.Terms(players=None), "127.0.0.1", class_size=4))
    wait_until(lambda: isinstance(window.table, ClassScreen))
    host = window.shared()._session.host
    command = [sys.executable, "-m", __name__, host.code, *[f"ws{host.url[4:]}"] * TABLES]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as load:
        wait_until(lambda: len(window.table.presenter.overview.guests) == 4 * TABLES)
        window.table.stops()[0].widget.click()
        loop, timer = QEventLoop(), QTimer(interval=10, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
        QTimer.singleShot(2000, timer.start)
        QTimer.singleShot(1000 * (2 + SECONDS), loop.quit)
        loop.exec()
        load.communicate()
    window.close()
    return [1000 * (after - before) - 10 for before, after in itertools.pairwise(ticks)]


async def phones(game):
    """Return the seconds until the last of them has its first screen, and the bytes for each."""
    now, link = time.perf_counter, {"free": 0.0, "bytes": 0}

    async def pump(reader, writer):
        with suppress(OSError):
            while data := await reader.read(8192):
                link["free"] = max(link["free"], now() - 0.005) + len(data) / LINK_BYTES
                link["bytes"] += len(data)
                await asyncio.sleep(link["free"] - now())
                writer.write(data)
        writer.close()

    async def slow_link(reader, writer):
        far = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
        await asyncio.gather(pump(reader, far[1]), pump(far[0], writer))

    async def phone(stack):
        async def fetch(path):
            async with at_once:
                reader, writer = await asyncio.open_connection("127.0.0.1", port)
                writer.write(f"GET {path} HTTP/1.1\r\nAccept-Encoding: gzip\r\n\r\n".encode())
                assert (await reader.read()).startswith(b"HTTP/1.1 200"), path
                writer.close()

        at_once = asyncio.Semaphore(6)  # as a browser
        await fetch("/")
        await asyncio.gather(*map(fetch, paths))
        await Page.join(stack, f"ws://127.0.0.1:{port}", code)

    terms = net.Terms(game=game)
    paths = [each for each in site.files(terms.spec, terms.rules) if "/sounds/" not in each]
    with served("--game", game, "--tables", 8, "--players", 4) as (_, url, code):
        async with AsyncExitStack() as stack:
            server = await asyncio.start_server(slow_link, "127.0.0.1", 0, backlog=1000)
            stack.callback(server.close)
            port, began = server.sockets[0].getsockname()[1], now()
            await asyncio.gather(*(phone(stack) for _ in range(PHONES)))
            return now() - began, link["bytes"] / PHONES


def growth(tables):
    """Return what a server needs beyond an idle one to play so many games: seconds and kB."""

    def used():
        ticks = Path(f"/proc/{server.pid}/stat").read_text().split()[13:15]
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
        return sum(map(int, ticks)) / 100, int(peak[1])

    async def play(count):
        plays = (net.play(url, code, hitotsu.steady) for _ in range(2 * count))
        return sum(len(game.moves) for game in await asyncio.gather(*plays)) / 2

    with served("--tables", tables, "--players", 2, "--new") as (server, url, code):
        asyncio.run(play(1))
        before, moves, after = used(), asyncio.run(play(tables)), used()
    return 1000 * (after[0] - before[0]) / moves, (after[1] - before[1]) / tables


def main():
    for kind, took, ratio in beside_the_relay(under_load, ROUNDS):
        print(f"64 pages, move to last screen, {kind}, p95: {took * 1000:.2f} ms ({ratio:.2f}x)")
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTCARDS_HOME"] = home
        for game in ("hitotsu", "dobble"):
            took, size = asyncio.run(phones(game))
            print(f"{PHONES} phones on 10 Mbit/s, {game}: {took:.1f} s, {size / 1000:.0f} kB each")
        (few_ms, few_kb), (many_ms, many_kb) = growth(30), growth(300)
    print(f"30 tables: {few_ms:.2f} ms a move, {few_kb:.0f} kB a table")
    print(f"300 tables: {many_ms / few_ms:.2f}x a move, {many_kb / few_kb:.2f}x a table")
    late = window_gaps()
    print(f"the host's window is late by {p95(late):.1f} ms (p95), {max(late):.0f} ms at most")


if __name__ == "__main__":
    asyncio.run(guests(sys.argv[2:], sys.argv[1]))
