"""Friends far away, behind Qt's signals: a host's door, a guest's visit, and a look at rooms."""

import asyncio
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtcards.models.together.tasks import Background, Hosting
from qtcards.net.far import relays
from qtcards.net.far.door import Newcomer
from qtcards.net.far.keys import Keys
from qtcards.net.far.rooms import KnownRoom
from qtcards.net.far.visit import is_open
from qtcards.net.protocol.refusals import Refused


class FarHosting(QObject):
    """Works a room's door. Emits `opened` with the invitation's text, or `failed` with why.

    `knocked` brings all who wait, and `offline` says that no relay has answered.
    """

    opened = Signal(str)
    offline = Signal()
    failed = Signal(str)
    knocked = Signal(object)

    def __init__(self, parent: QObject, hosting: Hosting) -> None:
        super().__init__(parent)
        self._hosting, self._door = hosting, hosting.door
        self._door.on_newcomers = lambda waiting: hosting.post(partial(self.knocked.emit, waiting))

    def open(self, keys: Keys, name: str) -> None:
        """Open the door, unless it is open."""
        self._hosting.start(partial(self._open, keys, name))

    def withdraw(self, keys: Keys) -> None:
        """Shut the door, and change its keys."""
        self._hosting.start(partial(self._door.withdraw, keys))

    def answer(self, newcomer: Newcomer, *, welcome: bool) -> None:
        """Let someone in, or turn them away."""
        self._hosting.soon(partial(self._door.answer, newcomer, welcome=welcome))

    async def _open(self, keys: Keys, name: str) -> None:
        try:
            invitation = await self._door.open(keys, relays.chosen(), name)
        except Refused as refusal:
            self._hosting.post(partial(self.failed.emit, refusal.reason))
            return
        self._hosting.post(partial(self.opened.emit, invitation.text))
        if not await self._door.comes_online():
            self._hosting.post(self.offline.emit)


class RoomQuery(Background):
    """Emits `answered` for each room: with whether it is open, or the reason for not knowing."""

    answered = Signal(object, object)

    def __init__(self, parent: QObject, rooms: Sequence[KnownRoom]) -> None:
        super().__init__(parent, partial(self._ask_all, rooms))

    async def _ask_all(self, rooms: Sequence[KnownRoom]) -> None:
        await asyncio.gather(*map(self._ask, rooms))

    async def _ask(self, room: KnownRoom) -> None:
        try:
            answer: bool | str = await is_open(room.invitation)
        except Refused as refusal:
            answer = refusal.reason
        self.post(lambda: self.answered.emit(room, answer))
