"""Dobble together: from a find to the next card, at one screen and at eight guests."""

import asyncio
import json
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from qtcards import net
from qtcards.dobble.party.rules import Rules
from qtcards.net.protocol.messages import EDITION
from tests.benchmarks.measuring import FRAME_MS, key_to_repaint, open_window, p95
from tests.benchmarks.tables import relay
from tests.net.racing import right_pick

GUESTS, FINDS, ROUNDS = 8, 60, 3


def next_card():
    from PySide6.QtTest import QTest

    from tests.views.party import match_of, party

    window = open_window(party("usual", "pointer", "left", "right", size=12), (1280, 800))
    QTest.qWait(3000)
    samples = []
    for _ in range(FINDS):
        QTest.qWait(600)  # about the least that a person needs for a find
        window.focusWidget().go_to(match_of(window.table, 0)[1])
        QTest.qWait(20)
        samples.append(key_to_repaint(window, "Return"))
    assert window.table.presenter.view.race == FINDS
    slow = p95(samples)
    print(f"find to next card, 12 per card: p95 {slow:.1f} ms ({slow / FRAME_MS:.2f} frames)")
    window.close()


async def guests(url, code):
    """Print the times from a find until the last guest has heard of it."""

    async def heard(line, wanted):
        while True:
            text, when = await line.recv(), time.perf_counter()
            if not code or wanted in text:
                return text, when

    async with AsyncExitStack() as stack:
        lines, took = [], []
        for _ in range(GUESTS):
            lines.append(
                await stack.enter_async_context(connect(url, proxy=None, compression=None))
            )
            join = {"type": "join", "v": 1, "code": code, "games": ["dobble"]}
            join |= {"edition": EDITION, "token": secrets.token_hex(16)}
            await lines[-1].send(json.dumps(join))
        if code:
            answers = await asyncio.gather(*(heard(line, '"picking"') for line in lines))
        for number in range(FINDS):
            await asyncio.sleep(0.3)
            seat = number % GUESTS
            move = right_pick(json.loads(answers[seat][0]), 0.3) if code else {"move": "x" * 120}
            began = time.perf_counter()
            await lines[seat].send(json.dumps(move))
            answers = await asyncio.gather(*(heard(line, '"found"') for line in lines))
            took.append(max(when for _, when in answers) - began)
        print(statistics.median(took), p95(took))


async def measured(kind):
    async with AsyncExitStack() as stack:
        if kind == "relay":
            opening = serve(partial(relay, []), "127.0.0.1", 0, compression=None)
            port = (await stack.enter_async_context(opening)).sockets[0].getsockname()[1]
            address = f"ws://127.0.0.1:{port}", ""
        else:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            terms = net.Terms(game="dobble", players=GUESTS, rules=Rules(size=12))
            opening = net.serve(terms, folder=folder if kind == "stored" else None)
            host = await stack.enter_async_context(opening)
            address = host.url.replace("http", "ws"), host.code
        load = await asyncio.create_subprocess_exec(
            sys.executable, "-m", __name__, *address, stdout=asyncio.subprocess.PIPE
        )
        return [float(word) for word in (await load.communicate())[0].split()]


def main():
    next_card()
    kinds = "stored", "not stored", "relay"
    rounds = [[asyncio.run(measured(kind)) for kind in kinds] for _ in range(ROUNDS)]
    for column, kind in enumerate(kinds):
        for place, name in enumerate(("median", "p95")):
            ms = statistics.median(1000 * each[column][place] for each in rounds)
            ratio = statistics.median(each[column][place] / each[-1][place] for each in rounds)
            print(f"find to eight guests, {kind}, {name}: {ms:.2f} ms ({ratio:.2f}x the relay)")


if __name__ == "__main__":
    asyncio.run(guests(*sys.argv[1:]))
