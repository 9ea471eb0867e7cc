"""Hosting, visiting and looking for tables, each in the background."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from functools import partial

from PySide6.QtCore import QObject, Signal

from qtcards.models.together.background import Background
from qtcards.net import messages
from qtcards.net.guest import Guest
from qtcards.net.referee import Referee
from qtcards.net.refusals import Refused
from qtcards.net.server import open_table
from qtcards.net.table_store import TableStore
from qtcards.words.together.refusals import cannot_listen


class Hosting(Background):
    """Hosts a stored table. Emits `opened(Host)`, or `failed` with a sentence."""

    opened = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject, store: TableStore, name: str) -> None:
        self.record = store.record
        self._referee: Referee | None = None
        super().__init__(parent, partial(self._host, store, name))

    def order(self, act: Callable[[Referee], object]) -> None:
        """Do something as the host. What comes of it arrives as an update."""
        self._soon(lambda: self._referee and act(self._referee))

    def stop(self) -> None:
        """Tell the guests that the table is closed."""
        self.order(lambda referee: referee.close(for_good=True))
        super().stop()

    async def _host(self, store: TableStore, name: str) -> None:
        address, port = self.record.address, self.record.port
        try:
            async with open_table(store, any_port=True, apart=True, announced_as=name) as table:
                host, self._referee = table
                self._post(lambda: self.opened.emit(host))
                await asyncio.Event().wait()
        except OSError as error:
            why = cannot_listen(address, port, error)
            self._post(lambda: self.failed.emit(why))


class Visiting(Background):
    """Keeps a guest's line. Emits all that is `heard`, and `ended` with a reason."""

    heard = Signal(object)
    ended = Signal(str)

    def __init__(self, parent: QObject, guest: Guest) -> None:
        self._guest = guest
        self._sending: set[asyncio.Task[None]] = set()
        super().__init__(parent, self._visit)

    def send(self, message: messages.FromGuest) -> None:
        """Send a message."""
        self._soon(partial(self._start_sending, message))

    def _start_sending(self, message: messages.FromGuest) -> None:
        self._sending.add(task := self._loop.create_task(self._guest.send(message)))
        task.add_done_callback(self._sending.discard)

    async def _visit(self) -> None:
        try:
            async with aclosing(self._guest.listen()) as news:
                async for heard in news:
                    self._post(partial(self.heard.emit, heard))
        except Refused as refusal:
            self._post(partial(self.ended.emit, refusal.reason))


class Looking(Background):
    """Emits the list of tables nearby, whenever another is `found` or goes."""

    found = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, self._look)

    async def _look(self) -> None:
        from qtcards.net.discovery import watch  # slow to import

        await watch(lambda tables: self._post(partial(self.found.emit, tables)))
