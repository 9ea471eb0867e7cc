"""A program as a guest."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, closing
from typing import Any, Final

from qtcards import registry
from qtcards.net import addresses
from qtcards.net.guest.client import Guest, new_token
from qtcards.net.protocol import messages
from qtcards.net.protocol.refusals import Refused, as_error
from qtcards.net.protocol.updates import Update
from qtcards.net.protocol.wire import codec_of
from qtcards.table.abilities import TimedRace
from qtcards.table.engine import Game, Move, View
from qtcards.table.spec import GameSpec

PATIENCE: Final = 300  # seconds to wait for a host that has gone
_AGAIN: Final = 3  # seconds before a move in a race is sent once more


async def play(
    url: str, code: str, player: Callable[[Any], Move], *, name: str = "", token: str | None = None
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
        with closing(_Racer(guest, choose)) as racer:
            async for heard in news:
                if isinstance(heard, messages.Refusal) and last:
                    await _retry(guest, last, move, heard.reason)
                elif not isinstance(heard, Update):
                    continue
                elif heard.saved:
                    await guest.send(messages.Leave())
                    return heard.game, _finished(heard.game, heard.saved)
                elif isinstance(heard.game.engine, TimedRace):
                    racer.follow(heard, heard.game.engine)
                # An update that only tells of another guest must not be answered a second time.
                elif heard.fresh or heard.lines:
                    last = heard
                    if heard.result:
                        await guest.send(messages.Ready(heard.at))
                    elif heard.view and heard.view.legal_moves:
                        await guest.move(heard, move := await asyncio.to_thread(choose, heard))
    raise Refused("closed")


class _Racer:
    """Takes as long over a move as the move says, and drops it if someone else is quicker."""

    def __init__(self, guest: Guest, choose: Callable[[Update], Move]) -> None:
        self._guest, self._choose = guest, choose
        self._question = ""
        self._task: asyncio.Task[None] | None = None

    def follow(self, update: Update, race: TimedRace[Game, View, Move]) -> None:
        question = race.question(update.view) if update.view else ""
        if update.fresh or question != self._question:
            self.close()
            self._question = question
            if question:
                move = self._choose(update)
                self._task = asyncio.create_task(self._move(update, move, race.time_taken(move)))

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _move(self, update: Update, move: Move, seconds: float | None) -> None:
        await asyncio.sleep(seconds or 0)
        while True:  # until an update answers it, which it may not if the host's disk is full
            await self._guest.move(update, move)
            await asyncio.sleep(_AGAIN)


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
