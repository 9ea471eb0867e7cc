"""Hosting, joining and looking for tables, each on a thread, since Qt's loop cannot run asyncio."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import aclosing, suppress
from functools import partial
from threading import Thread
from typing import Any, Final

from PySide6.QtCore import QObject, Qt, Signal
from typing_extensions import override

from qtcards.net.far.door import Door
from qtcards.net.guest.client import Guest
from qtcards.net.host.claims import Claim
from qtcards.net.host.classroom import Classroom
from qtcards.net.host.faces import OfferedProfiles
from qtcards.net.host.overview import overview
from qtcards.net.host.referee import Recipient, Referee
from qtcards.net.host.room import HostedRoom
from qtcards.net.host.server import open_room
from qtcards.net.host.table_store import TableStore
from qtcards.net.host.terms import Terms
from qtcards.net.protocol import messages
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import Update
from qtcards.words.together.refusals import cannot_listen

_PATIENCE: Final = 3  # seconds for a task to tidy up
_SURVEY_SECONDS: Final = 0.2  # between two overviews of a class, however busy it is


class Background(QObject):
    """A subclass's task reports through `post`, which is deaf once the task is stopped."""

    _posted = Signal(object)

    def __init__(self, parent: QObject, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        super().__init__(parent)
        self._stopped = False
        self._errands: set[asyncio.Task[None]] = set()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(work())
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Cancel the task, and wait for it to tidy up."""
        self._stopped = True
        self.soon(self._task.cancel)
        self._thread.join(_PATIENCE)
        if not self._thread.is_alive():
            self.deleteLater()

    def soon(self, call: Callable[[], object]) -> None:
        """Call on the task's thread, unless that has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(call)

    def start(self, errand: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Run something beside the task, for no longer than that lasts."""

        def begin() -> None:
            self._errands.add(task := self._loop.create_task(errand()))
            task.add_done_callback(self._errands.discard)

        self.soon(begin)

    def post(self, call: Callable[[], object]) -> None:
        """Call on the window's thread."""
        with suppress(RuntimeError):  # The window may have gone while the task tidies up.
            self._posted.emit(call)

    def _deliver(self, call: Callable[[], object]) -> None:
        if not self._stopped:
            call()

    def _run(self) -> None:
        with (
            suppress(asyncio.CancelledError),
            asyncio.Runner(loop_factory=lambda: self._loop) as run,
        ):
            run.get_loop().run_until_complete(self._task)


class Hosting(Background):
    """Hosts the room of a stored table. Emits `opened(Host)`, or `failed` with a sentence.

    Each `Claim` is `claimed`, and a class is `surveyed` with an `Overview` whenever it changes.
    """

    claimed = Signal(object)
    opened = Signal(object)
    surveyed = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject, store: TableStore, offer: OfferedProfiles | None) -> None:
        self.record = store.record
        self.recipients: list[Recipient] = []  # all who have been given the table's own pictures
        self.removed: list[str] = []  # the names of those whose removal can be undone
        self.table: int | None = None  # the number of the one that the host is at, among several
        self.door = Door()  # to friends far away
        self._room: HostedRoom | None = None
        self._changed, self._wanted = asyncio.Event(), asyncio.Queue[tuple[Terms, int]]()
        super().__init__(parent, partial(self._host, store, offer))

    def order_room(self, act: Callable[[HostedRoom], object]) -> None:
        """Do something as the host."""
        self.soon(lambda: self._room and act(self._room))

    def order(self, act: Callable[[Referee], object]) -> None:
        """Do something at the table in sight. What comes of it arrives as an update."""
        number = 1 if self.table is None else self.table
        self.order_room(lambda room: (table := room.table(number)) and act(table))

    def order_class(self, act: Callable[[Classroom], object]) -> None:
        """Do something to a whole class."""
        self.order_room(lambda room: isinstance(room, Classroom) and act(room))

    def change_class(self, terms: Terms, size: int) -> None:
        """Have a class play something else, once its pictures are ready to be sent."""
        self.soon(partial(self._wanted.put_nowait, (terms, size)))

    def agree(self, claim: Claim) -> None:
        """Hand a seat over."""
        self.order_room(lambda room: room.agree(claim))

    def has_room(self, update: Update) -> bool:
        """Tell whether a seat is free."""
        return len(update.seats) < self.record.terms.capacity

    def add_computer(self) -> None:
        """Fill a seat."""
        self.order(lambda referee: referee.add_computer(self.record.terms.spec.engine.stand_in))

    def remove(self, place: int, name: str, *, can_undo: bool) -> None:
        """Send someone away."""
        if can_undo:
            self.removed.append(name)
        self.order(lambda referee: referee.remove(place, name))

    def undo_removal(self) -> str:
        """Let the last of those join again, and return their name."""
        self.order(lambda referee: referee.undo_removal())
        return self.removed.pop()

    @override
    def stop(self) -> None:
        """Tell the guests that the room is closed."""
        self.order_room(lambda room: room.close(for_good=True))
        super().stop()

    def _note(self, recipient: Recipient) -> None:
        if recipient not in self.recipients:
            self.recipients.append(recipient)

    async def _host(self, store: TableStore, offer: OfferedProfiles | None) -> None:
        address, port = self.record.address, self.record.port
        try:
            # The host's name is left out, since the whole network can read an announcement.
            opening = open_room(
                store,
                any_port=True,
                apart=True,
                announced_as="",
                offer=offer,
                on_listening=self.door.lead_to,
            )
            async with self.door, opening as (host, room):
                self._room, room.on_told = room, self._changed.set
                room.on_claim = lambda claim: self.post(lambda: self.claimed.emit(claim))
                room.on_pictures = lambda to: self.post(partial(self._note, to))
                self.post(lambda: self.opened.emit(host))
                if isinstance(room, Classroom):
                    await asyncio.gather(self._survey(room), self._change(room))
                await asyncio.Event().wait()
        except OSError as error:
            why = cannot_listen(address, port, error)
            self.post(lambda: self.failed.emit(why))

    async def _survey(self, room: Classroom) -> None:
        while True:
            self._changed.clear()
            self.post(partial(self.surveyed.emit, overview(room)))
            await asyncio.sleep(_SURVEY_SECONDS)
            await self._changed.wait()

    async def _change(self, room: Classroom) -> None:
        while True:
            terms, size = await self._wanted.get()
            store = room.tables[0].store.another(terms=terms, class_size=size, paused=False)
            if store.attached != room.tables[0].store.attached:
                await asyncio.to_thread(store.pack)
            room.change(store)
            self.record = store.record


class Joining(Background):
    """Keeps a guest's line. Emits all that is `heard`, and `ended` with a reason."""

    heard = Signal(object)
    ended = Signal(str)

    def __init__(self, parent: QObject, guest: Guest) -> None:
        self._guest = guest
        super().__init__(parent, self._listen)

    def send(self, message: messages.FromGuest) -> None:
        """Send a message."""
        self.start(partial(self._guest.send, message))

    async def _listen(self) -> None:
        try:
            async with aclosing(self._guest.listen()) as news:
                async for heard in news:
                    self.post(partial(self.heard.emit, heard))
        except Refused as refusal:
            self.post(partial(self.ended.emit, refusal.reason))


class Looking(Background):
    """Emits the list of tables nearby, whenever another is `found` or goes."""

    found = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, self._look)

    async def _look(self) -> None:
        from qtcards.net.discovery import watch  # slow to import

        await watch(lambda tables: self.post(partial(self.found.emit, tables)))
