"""Kill the host of a room 200 times in the middle of play, and count the moves that were lost."""

import asyncio
import os
import random
import tempfile
from contextlib import AsyncExitStack, suppress

from websockets.exceptions import ConnectionClosed

from qtcards.net.host.server import Host
from tests.net.peers import Table, served

KILLS, TABLES = 200, 4
OPTIONS = ("--tables", TABLES, "--players", 2, "--size", 10_000)


async def play(peer, steps):
    """Move at once, and note each step that the host tells, as this seat sees it."""
    with suppress(ConnectionClosed):
        while state := peer.state:
            if state["lines"]:
                steps[:] = state["table"], state["at"], state["lines"][-1]
                if any(event["type"] == "hand-ended" for event in state["lines"][-1]):
                    await peer.send(type="ready", at=state["at"])
                elif state["view"]["legal_moves"]:
                    await peer.send(**peer.move())
            while "lines" not in await peer.next():
                pass


def has(state, table, at, line):
    """Tell whether a fresh state holds a step, in its place."""
    back = state["at"] - at
    return state["table"] == table and back >= 0 and state["lines"][-1 - back] == line


async def one_life(server, invitation, heard, seconds):
    async with AsyncExitStack() as stack:
        room = Table(stack, Host(*invitation), None)
        peers = [await room.join(token=f"{number:022}") for number in range(2 * TABLES)]
        pairs = [*zip(peers, heard, strict=True)]
        lost = sum(not has(peer.state, *step) for peer, step in pairs if step)
        asyncio.get_running_loop().call_later(seconds, server.kill)
        await asyncio.gather(*(play(*pair) for pair in pairs))
        return lost


def main(kills=KILLS):
    dice, heard, lost, invitations = random.Random(1), [[] for _ in range(2 * TABLES)], 0, set()
    with tempfile.TemporaryDirectory() as home:
        os.environ["QTCARDS_HOME"] = home
        for _ in range(kills + 1):
            with served(*OPTIONS) as (server, *invitation):
                invitations.add(tuple(invitation))
                lost += asyncio.run(one_life(server, invitation, heard, dice.uniform(0.02, 0.15)))
    steps = sum(at for _, at, _ in heard[::2])
    print(f"{kills} kills at {TABLES} tables, {steps} steps: {lost} lost, {len(invitations)} code")
    assert (lost, len(invitations)) == (0, 1)
