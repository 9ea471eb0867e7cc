"""A program as a guest."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from typing import Final

from qtcards import registry
from qtcards.net import addresses, messages
from qtcards.net.guest import Guest, new_token
from qtcards.net.refusals import Refused, as_error
from qtcards.net.updates import Update
from qtcards.net.wire import codec_of
from qtcards.table.engine import Game, Move, View
from qtcards.table.spec import GameSpec

PATIENCE: Final = 300  # seconds to wait for a host that has gone


async def play(
    url: str, code: str, player: Callable[[View], Move], *, name: str = "", token: str | None = None
) -> Game:
    """Take a seat, let `player` choose its moves, and return the game when it is over.

    Raises `Refused`, or `IllegalMove` for a move of the player's.
    """
    invitation, games = addresses.invitation(url, code), [registry.DEFAULT.name]
    guest = Guest(invitation, name, token or new_token(), program=True, games=games)
    return (await play_as(guest, lambda update: player(update.view)))[1]


async def play_as(guest: Guest, choose: Callable[[Update], Move]) -> tuple[GameSpec, Game]:
    """Do the same for any game, or only watch it, and say which it was."""
    last: Update | None = None
    move: Move = None
    async with aclosing(guest.listen(PATIENCE)) as news:
        async for heard in news:
            if isinstance(heard, messages.Refusal) and last:
                await _retry(guest, last, move, heard.reason)
            # An update that only tells of another guest must not be answered a second time.
            elif isinstance(heard, Update) and (heard.fresh or heard.lines):
                last = heard
                if heard.saved:
                    await guest.send(messages.Leave())
                    return heard.game, _finished(heard.game, heard.saved)
                if heard.result:
                    await guest.send(messages.Ready(heard.at))
                elif heard.view and heard.view.legal_moves:
                    await guest.move(heard, move := await asyncio.to_thread(choose, heard))
    raise Refused("closed")


async def _retry(guest: Guest, update: Update, move: Move, reason: str) -> None:
    if not isinstance(error := as_error(update.game.engine, reason, move), Refused):
        raise error
    if reason == "unsaved":
        await asyncio.sleep(1)
        await guest.move(update, move)


def _finished(game: GameSpec, saved: str) -> Game:
    try:
        return codec_of(game).loads(saved)
    except ValueError:
        raise Refused("malformed") from None
