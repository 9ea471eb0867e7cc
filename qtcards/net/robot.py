"""A program as a guest."""

import asyncio
from contextlib import aclosing
from typing import Final

from qtcards import hitotsu
from qtcards.hitotsu.view import Player
from qtcards.net import addresses, messages
from qtcards.net.guest import Guest, new_token
from qtcards.net.refusals import Refused, as_error
from qtcards.net.updates import Update

PATIENCE: Final = 300  # seconds to wait for a host that has gone


async def play(
    url: str, code: str, player: Player, *, name: str = "", token: str | None = None
) -> hitotsu.Game:
    """Take a seat, let `player` choose its moves, and return the game when it is over.

    Raises `Refused`, or `IllegalMove` for a move of the player's.
    """
    guest = Guest(addresses.invitation(url, code), name, token or new_token(), program=True)
    last: Update | None = None
    move: hitotsu.Move = hitotsu.Pass()
    async with aclosing(guest.listen(PATIENCE)) as news:
        async for heard in news:
            if isinstance(heard, messages.Refusal) and last:
                await _retry(guest, last, move, heard.reason)
            # An update that only tells of another guest must not be answered a second time.
            elif isinstance(heard, Update) and (heard.fresh or heard.lines):
                last = heard
                if heard.saved:
                    await guest.send(messages.Leave())
                    return _finished(heard.saved)
                if heard.result:
                    await guest.send(messages.Ready(heard.at))
                elif heard.view and heard.view.legal_moves:
                    await guest.move(heard, move := await asyncio.to_thread(player, heard.view))
    raise Refused("closed")


async def _retry(guest: Guest, update: Update, move: hitotsu.Move, reason: str) -> None:
    if isinstance(error := as_error(reason, move), hitotsu.IllegalMove):
        raise error
    if reason == "unsaved":
        await asyncio.sleep(1)
        await guest.move(update, move)


def _finished(saved: str) -> hitotsu.Game:
    try:
        return hitotsu.loads(saved)
    except hitotsu.InvalidSave:
        raise Refused("malformed") from None
