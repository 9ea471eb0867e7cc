"""One guest's connection to the host, from the first message to the last."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, Final, TypeVar

from websockets.exceptions import ConnectionClosed

from qtcards.net.host.admission import JOIN_SECONDS, Admission
from qtcards.net.host.connection import Connection
from qtcards.net.host.faces import FaceWanted, OfferedProfiles, Wearer
from qtcards.net.host.referee import Recipient, Referee
from qtcards.net.host.room import HostedRoom
from qtcards.net.host.roster import Player, key_of
from qtcards.net.page.display import Page
from qtcards.net.protocol import messages, transfer, wire
from qtcards.net.protocol.refusals import Refused, reason_of
from qtcards.net.protocol.updates import Update
from qtcards.table.abilities import TimedRace
from qtcards.table.clock import PendingCall
from qtcards.table.engine import Move, View
from qtcards.table.spec import GameSpec
from qtcards.words import genders, translator
from qtcards.words.phrasing import tidy
from qtcards.words.players import LONGEST_NAME

T = TypeVar("T")

MAX_LAG: Final = 1  # seconds that a race makes up for


class GuestHandler:
    """Reads a guest's messages to their table, and that table's updates to the guest."""

    def __init__(
        self,
        connection: Connection,
        room: HostedRoom,
        admission: Admission,
        secret: bytes,
        offer: OfferedProfiles | None = None,
    ) -> None:
        self._offer = None if connection.invited else offer  # Profiles stay in the house.
        self._wearer: Wearer | None = None
        self._connection, self._channel, self._secret = connection, connection.channel, secret
        self._room = room
        self._referee: Referee
        self._admission = admission
        self._language, self._gender = translator.SOURCE_LANGUAGE, ""
        self._terms = room.terms
        self._player: Player
        self._page: Page | None = None
        self._view: View | None = None
        self._visitor = self._token = ""  # what the limit on visits counts this one under
        self._updating = False
        self._calling: asyncio.Task[None] | None = None
        self.program = self.can_watch = False

    @property
    def _game(self) -> GameSpec:
        return self._terms.spec

    @property
    def _refusals(self) -> tuple[type[Exception], ...]:
        return Refused, self._game.engine.illegal_move

    @property
    def lag(self) -> float:
        """The last round trip, to a hundredth of a second. A guest can make it seem longer."""
        return min(MAX_LAG, round(self._connection.latency, 2))

    async def run(self) -> None:
        """Serve the guest until the connection ends."""
        with suppress(ConnectionClosed):
            try:
                async with asyncio.timeout(JOIN_SECONDS):
                    join = await self._await_join()
                self._player = await self._admit(join)
                await self._stay()
            except TimeoutError:
                self.dismiss("too-slow")
            except Refused as refusal:
                self.dismiss(refusal.reason)
            except FaceWanted as wanted:
                self._send_faces(again=wanted.was_taken)
            async for _ in self._connection:  # Unread messages would hold up the goodbye.
                pass

    def update(self, update: Update) -> None:
        """Send the table as data, or to a page as words."""
        self._view = update.view
        if update.view and update.seat is not None:  # A whole room may play from one address.
            self._visitor = self._token
        if self._page:
            self._updating = True
            try:
                with self._speaking():
                    self._page.follow(update)
            finally:
                self._updating = False
            if self._wearer:
                self._wearer.follow(update, self._page)
        else:
            self._connection.tell(wire.write(update))

    def call(self, answered: Callable[[], object]) -> None:
        """Ask the guest's device for a sign of life, without waiting."""

        async def ping() -> None:
            with suppress(ConnectionClosed):
                await (await self._connection.ping())
                answered()

        if self._calling is None or self._calling.done():
            self._calling = asyncio.create_task(ping())

    def dismiss(self, reason: str) -> None:
        """Say why, and hang up."""
        if reason in ("moved", "reload"):
            self._visitor = self._token
            self._connection.tell(messages.Moved(self._terms.mark if reason == "reload" else ""))
        else:
            with self._speaking():
                self._connection.tell(messages.Closed(reason, str(Refused(reason))))
        self._connection.hang_up()

    @contextmanager
    def _speaking(self) -> Iterator[None]:
        kana = self._page is not None and self._page.shows_kana
        with translator.speaking(self._language, kana=kana), genders.addressing(self._gender):
            yield

    async def _await_join(self) -> messages.Join:
        first = messages.from_guest(await self._channel.receive())
        if isinstance(first, messages.Hello):
            await self._channel.answer(first, self._secret)
            first = messages.from_guest(await self._channel.receive())
        elif not self._connection.is_private:
            raise Refused("version")
        if not isinstance(first, messages.Join):
            raise Refused("malformed")
        return first

    async def _admit(self, join: messages.Join) -> Player:
        self._language = translator.find_language(join.language) or self._language
        self._gender = genders.checked(join.gender)
        self._terms = self._room.terms_for(key_of(join.token))
        self.program, self.can_watch = join.program, join.screen or join.watch is not None
        can_play = self._game.name in join.games and join.edition >= self._game.engine.least_edition
        if not (join.screen or can_play):
            raise Refused("version")
        name = tidy(join.name)
        if len(name) > LONGEST_NAME:
            raise Refused("long-name")
        self._check_arrival(join)
        if join.art and join.art != self._terms.mark:
            raise Refused("reload")
        if join.screen:
            self._open_page(join)
        name = self._wearer.name if self._wearer else name
        comer = Player(name, key=key_of(join.token), gender=self._gender, queued=not join.watch)
        comer.chooses = join.screen or join.club
        self._check_face(comer)
        with ExitStack() as until_placed:
            if await self._wants_pictures(self._table_for(comer, join), comer):
                table, address = self._table_for(comer, join), self._connection.address
                pictures = table.attachments
                until_placed.enter_context(table.giving_pictures(comer, self, address))
                await self._counted(transfer.send(self._channel, pictures))
            if isinstance(self._game.engine, TimedRace):
                await self._connection.ping()  # Its answer gives the first `lag`.
            self._check_face(comer)  # Another may have been quicker.
            self._referee = self._table_for(comer, join)
            player = self._room.admit(self._referee, self, comer, join.seen)
        self._admission.forget(self._connection)
        return player

    def _table_for(self, comer: Player, join: messages.Join) -> Referee:
        """Ask the room after each wait, in which tables may have filled up or changed."""
        if (table := self._room.table_for(comer, join.table)).terms != self._terms:
            raise Refused("moved")
        return table

    def _open_page(self, join: messages.Join) -> None:
        """Make the guest's display, as a profile's if they have taken its face."""
        key = key_of(join.token)
        known = self._room.find(key)
        if self._offer and join.face is not None:
            self._wearer = self._offer.wearer(join.face, key, known, self._game)
        kept = self._wearer.kept(join.kept) if self._wearer else join.kept
        tell = self._connection.tell
        self._page = Page(tell, self._act_for_page, kept, self._time_left, self._work, self._later)
        if self._wearer:
            self._gender = self._wearer.gender
            if not (known and join.face):  # After a cut, their own changes since then stay.
                self._wearer.give_aids(self._page)

    def _check_face(self, comer: Player) -> None:
        if self._wearer and not self._room.find(comer.key):
            OfferedProfiles.check_free(comer, self._room.everyone)

    def _send_faces(self, *, again: bool) -> None:
        assert self._offer is not None
        faces = self._offer.faces(self._room.everyone)
        if any(face.photo for face in faces):
            self._room.on_pictures(Recipient("", self._connection.address))
        self._admission.note_visit(self._visitor)
        self._connection.tell(messages.Faces(faces, again))
        self._connection.hang_up()

    def _check_arrival(self, join: messages.Join) -> None:
        table = self._room.table_of(key := key_of(join.token))
        seated = table and table.roster.find(key) in table.roster
        address, self._token = self._connection.address, join.token
        self._visitor = join.token if seated else address
        if not (seated or self._connection.invited):
            self._admission.check_code(join.code, address)
        if self._admission.comes_too_often(self._visitor):
            raise Refused("too-fast" if seated else "too-many-joins")

    async def _wants_pictures(self, table: Referee, comer: Player) -> bool:
        if not (attached := table.attached):
            return False
        table.check_place(comer, self)
        self._admission.note_progress(self._connection)
        return await self._counted(transfer.offer(self._channel, attached))

    async def _counted(self, step: Awaitable[T]) -> T:
        """Count a visit that ends during a step of the transfer."""
        try:
            return await step
        except (ConnectionClosed, Refused, TimeoutError):
            self._admission.note_visit(self._visitor)
            raise

    async def _stay(self) -> None:
        try:
            while True:
                data = await self._channel.receive()
                if self._player.link is not self:
                    return
                if not self._connection.spend():
                    raise Refused("too-fast")
                try:
                    self._act(messages.from_guest(data))
                except self._refusals as error:
                    self._refuse(error)
        finally:
            self._admission.note_visit(self._visitor)
            if self._connection.unwanted and self._player.link is self:
                self._referee.leave(self._player)
            self._referee.drop(self._player, self)
            if self._wearer and self._page:
                self._wearer.keep_learnt(self._page)

    def _act(self, message: messages.FromGuest) -> None:
        match message:
            case messages.MoveMessage(seat, at, written):
                self._referee.play(self._player, seat, at, self._read_move(written))
                self._connection.forgive()
            case messages.Ready(at):
                self._referee.ready(self._player, at)
            case messages.PagePress() if self._page:
                with self._speaking():
                    self._page.press(message)
            case messages.Ping():
                self._connection.tell(message)
            case messages.Sit(int(seat)):
                self._referee.sit(self._player, seat)
            case messages.Sit() | messages.Watch():
                self._referee.queue(self._player, queued=isinstance(message, messages.Sit))
            case messages.Pause(on):
                self._room.pause(self._referee, self._player, on=on)
            case messages.Chat():
                self._chat(message)
            case messages.Leave():
                self._referee.leave(self._player)
                self._connection.hang_up()
            case _ if isinstance(message, messages.InClub):
                self._room.ask(self._referee, self._player, message)
            case _:
                raise Refused("malformed")

    def _chat(self, line: messages.Chat) -> None:
        line.room = self._page.talks_to_room if self._page else line.room
        try:
            self._room.chat(self._referee, self._player, line)
        finally:
            if line.ref:
                self._connection.tell(messages.Received(line.ref))

    def _read_move(self, written: messages.Json) -> Move:
        try:
            return wire.codec_of(self._game).read_move(written)
        except ValueError:
            raise Refused("malformed") from None

    def _act_for_page(self, message: messages.FromGuest) -> str:
        if self._updating:  # The others must have this update before the table moves on.
            asyncio.get_running_loop().call_soon(self._act_for_page, message)
            return ""
        if self._player.link is not self:
            return ""
        try:
            self._act(message)
        except self._refusals as error:
            return reason_of(error)
        return ""

    def _work(self, task: Callable[[], object], done: Callable[[Any], object]) -> None:
        def pass_on(result: object) -> None:
            if self._player.link is self:
                with self._speaking():
                    done(result)

        self._referee.work(task, pass_on)

    def _later(self, seconds: float, call: Callable[[], object]) -> PendingCall:
        def pass_on() -> None:
            if self._player.link is self:
                with self._speaking():
                    call()

        return self._referee.later(seconds, pass_on)

    def _time_left(self, seat: int) -> float | None:
        match = self._referee.match
        return match.time_left(seat) if match and not self._referee.paused else None

    def _refuse(self, error: Exception) -> None:
        with self._speaking():
            explain = self._game.seat_presenter.explain
            text = str(error) if isinstance(error, Refused) else explain(error, self._view)
        self._connection.tell(messages.Refusal(reason_of(error), text))
