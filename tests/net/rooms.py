"""What the tests of rooms share."""

import asyncio

from qtcards import hitotsu


async def until(wanted):
    while not wanted():
        await asyncio.sleep(0.005)


def finish(table):
    """Play a table's game of Hitotsu to its end."""
    match = table.match
    while not match.game.over:
        match.play(match.game.turn, hitotsu.steady(match.view(match.game.turn)))


def groups(room):
    return [[each.name for each in table.roster] for table in room.tables]
