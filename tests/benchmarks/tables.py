"""100 tables of four guests, a move a second each, beside a bare relay under the same load.

The guests run in a process of their own. They encrypt for a table, but outside the measured time.
"""

import asyncio
import gc
import json
import random
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

import msgspec
from websockets.asyncio.client import connect
from websockets.asyncio.server import broadcast, serve

from qtcards import hitotsu, net
from qtcards.hitotsu import events
from qtcards.net.host.admission import VISIT_SECONDS
from qtcards.net.protocol.channel import Channel
from qtcards.net.protocol.messages import Join, MoveMessage
from tests.benchmarks.measuring import p95

TABLES, SECONDS, ROUNDS = 100, 15, 3


async def relay(context, line):
    """Pass each message on to the whole table, and do nothing else."""
    await line.recv()
    context.append(line)
    async for message in line:
        broadcast(context, message)


async def one_table(url, code, took):
    async def heard(line):
        return await line.socket.recv(), time.perf_counter()

    async def hear_all():
        found = await asyncio.gather(*map(heard, lines))
        texts = (line.open(frame) for line, (frame, _) in zip(lines, found, strict=True))
        return [*map(msgspec.json.decode, texts)], max(when for _, when in found)

    async with AsyncExitStack() as stack:
        lines, states = [], []
        for _ in range(4):
            socket = await stack.enter_async_context(connect(url, proxy=None, compression=None))
            line = Channel(socket)
            if code:
                await line.greet("")
            await line.send(Join(1, code, secrets.token_hex(16)))
            lines.append(line)
        for line in lines if code else ():
            while not (state := json.loads(await line.receive()))["view"]:
                pass
            states.append(state)
        await asyncio.sleep(2 + random.random())
        for _ in range(SECONDS):
            state = next((each for each in states if each["view"]["legal_moves"]), None)
            if code and not state:
                break
            seat, at = (state["seat"], state["at"]) if state else (0, 0)
            move = state["view"]["legal_moves"][0] if state else {"play": "R50"}
            frame, began = lines[seat].frame(MoveMessage(seat, at, move)), time.perf_counter()
            await lines[seat].socket.send(frame)
            answers, ended = await hear_all()
            took.append(ended - began)
            states = answers if code else []
            await asyncio.sleep(1)
        await asyncio.sleep(1)


async def guests():
    took = []
    gc.disable()
    await asyncio.gather(*(one_table(*table, took) for table in json.load(sys.stdin)))
    print(p95(took))


async def under_load(kind):
    async with AsyncExitStack() as stack:
        tables, folder = [], Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for _ in range(TABLES):
            if kind == "relay":
                opening = serve(partial(relay, []), "127.0.0.1", 0, compression=None)
                port = (await stack.enter_async_context(opening)).sockets[0].getsockname()[1]
                tables.append((f"ws://127.0.0.1:{port}", ""))
            else:
                opening = net.serve(net.Terms(), folder=folder if kind == "stored" else None)
                host = await stack.enter_async_context(opening)
                tables.append((host.url.replace("http", "ws"), host.code))
        pipe = asyncio.subprocess.PIPE
        load = await asyncio.create_subprocess_exec(
            sys.executable, "-m", __name__, stdin=pipe, stdout=pipe
        )
        return float((await load.communicate(json.dumps(tables).encode()))[0])


async def memory():
    """Return Python's live blocks after each game of 100 tables."""
    blocks = []
    async with AsyncExitStack() as stack:
        hosts = [await stack.enter_async_context(net.serve(net.Terms())) for _ in range(TABLES)]
        for _ in range(6):
            await asyncio.gather(
                *(net.play(host.url, host.code, hitotsu.steady) for host in hosts for _ in range(4))
            )
            await asyncio.sleep(VISIT_SECONDS / 4)  # A table limits how often its guests leave.
            for cache in (events.played, events.drew):  # They fill up slowly, to 4,096 each.
                cache.cache_clear()
            gc.collect()
            blocks.append(sys.getallocatedblocks())
    return blocks


def beside_the_relay(measure, count):
    """Yield each kind of host with its median time, and its median ratio to the relay's."""
    kinds = ("stored", "not stored", "relay")
    rounds = [{kind: asyncio.run(measure(kind)) for kind in kinds} for _ in range(count)]
    for kind in kinds:
        took = statistics.median(each[kind] for each in rounds)
        yield kind, took, statistics.median(each[kind] / each["relay"] for each in rounds)


def main():
    for kind, took, ratio in beside_the_relay(under_load, ROUNDS):
        print(f"move to last update, {kind}, p95: {took * 1000:.2f} ms ({ratio:.2f}x the relay)")
    blocks = asyncio.run(memory())
    print(
        "live blocks after each game, against the second:",
        *(f"{n / blocks[1]:.2f}" for n in blocks),
    )


if __name__ == "__main__":
    asyncio.run(guests())
