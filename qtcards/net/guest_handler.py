"""One guest's connection to the host, from the first message to the last."""

import asyncio
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from qtcards import hitotsu
from qtcards.hitotsu.notation import read_move
from qtcards.net import messages, wire
from qtcards.net.admission import JOIN_SECONDS, Admission
from qtcards.net.connection import Connection
from qtcards.net.referee import Referee
from qtcards.net.refusals import Refused, in_words, reason_of
from qtcards.net.roster import Place
from qtcards.net.screen import Screens
from qtcards.net.updates import Update
from qtcards.words import translator
from qtcards.words.phrasing import plain
from qtcards.words.players import LONGEST_NAME


class GuestHandler:
    """Reads a guest's messages to the referee, and the referee's updates to the guest."""

    def __init__(self, connection: Connection, referee: Referee, admission: Admission) -> None:
        self._connection = connection
        self._referee = referee
        self._admission = admission
        self._language = translator.SOURCE_LANGUAGE
        self._screens: Screens | None = None
        self._view: hitotsu.View | None = None
        self.program = False

    async def run(self) -> None:
        """Serve the guest until the connection ends."""
        with suppress(ConnectionClosed):
            try:
                async with asyncio.timeout(JOIN_SECONDS):
                    first = await self._connection.recv()
                await self._stay(self._admit(messages.from_guest(first)))
            except TimeoutError:
                self.dismiss("too-slow")
            except Refused as refusal:
                self.dismiss(refusal.reason)
            async for _ in self._connection:  # Unread messages would hold up the goodbye.
                pass

    def update(self, update: Update) -> None:
        """Send the table as data, or to a page as words."""
        self._view = update.view
        if self._screens:
            with translator.speaking(self._language):
                self._connection.tell(self._screens.after(update))
        else:
            self._connection.tell(wire.write(update))

    def dismiss(self, reason: str) -> None:
        """Say why, and hang up."""
        with translator.speaking(self._language):
            self._connection.tell(messages.Closed(reason, str(Refused(reason))))
        self._connection.hang_up()

    def _admit(self, join: messages.FromGuest) -> Place:
        if not isinstance(join, messages.Join):
            raise Refused("malformed")
        self._language = translator.find_language(join.language) or self._language
        self._screens, self.program = Screens() if join.screen else None, join.program
        name = plain(" ".join(join.name.split()))
        if len(name) > LONGEST_NAME:
            raise Refused("long-name")
        if not self._referee.roster.find(join.token):
            self._admission.check_code(join.code, (self._connection.remote_address or [""])[0])
        place = self._referee.admit(self, join.token, name, join.seen)
        self._admission.forget(self._connection)
        return place

    async def _stay(self, place: Place) -> None:
        try:
            async for data in self._connection:
                if place.visitor is not self:
                    return
                if not self._connection.spend():
                    raise Refused("too-fast")
                try:
                    self._act(place, messages.from_guest(data))
                except (Refused, hitotsu.IllegalMove) as error:
                    self._refuse(error)
        finally:
            self._referee.drop(place, self)

    def _act(self, place: Place, message: messages.FromGuest) -> None:
        match message:
            case messages.Move(seat, at, written) if move := read_move(written):
                self._referee.play(place, seat, at, move)
                self._connection.forgive()
            case messages.Ready(at):
                self._referee.ready(place, at)
            case messages.Look() if self._screens:
                with translator.speaking(self._language):
                    self._connection.tell(self._screens.on(message))
            case messages.Leave():
                self._referee.leave(place)
                self._connection.hang_up()
            case _:
                raise Refused("malformed")

    def _refuse(self, error: Refused | hitotsu.IllegalMove) -> None:
        with translator.speaking(self._language):
            text = in_words(error, self._view)
        self._connection.tell(messages.Refusal(reason_of(error), text))
