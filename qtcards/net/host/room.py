"""A room: any number of tables behind one address and one code. It knows no socket."""

from collections.abc import Callable
from itertools import count
from operator import attrgetter

from qtcards.net.host.claims import Claim
from qtcards.net.host.referee import Recipient, Referee, Removal
from qtcards.net.host.roster import Player
from qtcards.net.host.table_store import Record, TableStore
from qtcards.net.host.terms import Terms
from qtcards.net.protocol.messages import Chat, InClub
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import Link
from qtcards.table.clock import Alarm, Clock
from qtcards.table.thinker import Thinker
from qtcards.words.phrasing import sound_of


class HostedRoom:
    """Fills as many tables in turn as its record allows. A family's table is a room of one.

    `on_claim` and `on_pictures` are as each table's, and `on_told` follows anything at any table.
    """

    def __init__(self, stores: list[TableStore], clock: Clock, thinker: Thinker) -> None:
        self._clock, self._thinker, self._alarm = clock, thinker, Alarm(clock)
        self.on_claim: Callable[[Claim], object] = lambda _claim: None
        self.on_pictures: Callable[[Recipient], object] = lambda _recipient: None
        self.on_told: Callable[[], object] = lambda: None
        self._removed: list[Removal] = []
        self.tables: list[Referee] = []  # by their numbers. There is always one.
        for store in stores:
            self._add(store)

    @property
    def record(self) -> Record:
        """What all the tables have in common is as the first one's record has it."""
        return self.tables[0].store.record

    @property
    def terms(self) -> Terms:
        """What is played."""
        return self.record.terms

    @property
    def everyone(self) -> list[Player]:
        """Whoever is at any table."""
        return [player for table in self.tables for player in table.roster.everyone]

    def table(self, number: int | None) -> Referee | None:
        """Return the table that has a number."""
        return next((each for each in self.tables if each.number == number), None)

    def table_of(self, key: str) -> Referee | None:
        """Return the table at which a guest's key has a place."""
        return next((each for each in self.tables if each.roster.find(key)), None)

    def terms_for(self, key: str) -> Terms:
        """Return the terms of a guest's own table, or those that a newcomer meets."""
        return (self.table_of(key) or self.tables[0]).terms

    def terms_marked(self, mark: str) -> Terms:
        """Return the terms whose pictures a page asks for, or else the room's own."""
        marked = (table.terms for table in self.tables if mark and table.terms.mark == mark)
        return next(marked, self.terms)

    def find(self, key: str) -> Player | None:
        """Return the guest or the watcher who has a key."""
        table = self.table_of(key)
        return table.roster.find(key) if table else None

    def open(self, port: int) -> None:
        """Begin, or take up where the stored tables end."""
        for table in self.tables:
            table.store.record.port = port
            table.open()

    def close(self, *, for_good: bool) -> None:
        """Stop. Guests who are not told that it is `for_good` keep trying to come back."""
        for table in self.tables:
            table.on_settled = lambda: None
            table.close(for_good=for_good)
        self._alarm.cancel()

    def release(self) -> None:
        """Stop holding the tables' files."""
        for table in self.tables:
            table.store.release()

    # What guests do

    def table_for(self, comer: Player, wanted: int | None = None) -> Referee:
        """Choose where someone is to sit or watch. Raises `Refused`."""
        if own := self._own_table(comer):
            return own
        if comer.queued:
            return self._table_to_play()
        return self.table(wanted) or self._table_to_watch(comer)

    def admit(self, table: Referee, link: Link, comer: Player, seen: int | None) -> Player:
        """Let someone in at that table. The code has been checked. Raises `Refused`."""
        player = table.admit(link, comer, seen)
        for other in self.tables:  # It may have filled up while they were sent the pictures.
            other.let_pass(comer)
        return player

    def pause(self, table: Referee, player: Player, *, on: bool) -> None:
        """Begin or end a pause that someone at a table asks for."""
        table.pause(player, on=on)

    def chat(self, table: Referee, player: Player, line: Chat) -> None:
        """Pass on a line that someone at a table says."""
        table.chat(player, line)

    def ask(self, table: Referee, player: Player, wish: InClub) -> None:
        """Do what only a club's guests can ask for. Raises `Refused`."""
        raise Refused("malformed")

    # What the host does

    def agree(self, claim: Claim) -> None:
        """Hand a seat over, at whichever table it was asked for."""
        for table in self.tables:
            table.claims.agree(claim)

    # Seating

    def _own_table(self, comer: Player) -> Referee | None:
        """Return where someone has a place already. Raises `Refused` if they were removed."""
        if any(removal.key == comer.key for removal in self._removed):
            raise Refused("removed")
        return self.table_of(comer.key)

    def _table_to_play(self) -> Referee:
        if waiting := self._waiting():
            return waiting[0]
        if len(self.tables) < self.record.tables:
            return self._open_another()
        return min(self.tables, key=lambda it: (len(it.roster.queue), it.playing))

    def _table_to_watch(self, comer: Player) -> Referee:
        """Prefer one with a guest of the same name, who may be changing to another device."""
        name = sound_of(comer.name)
        alike = (it for it in self.tables if name in (sound_of(p.name) for p in it.roster if p.key))
        return next(alike, self.tables[0])

    def _waiting(self) -> list[Referee]:
        """List the tables that have a free seat, the nearest to its deal first."""
        free = (each for each in self.tables if each.has_free_seat)
        return sorted(free, key=lambda each: 0 if each.match else -len(each.roster.guests))

    def _review(self) -> None:
        """Fill one table at a time from those who wait at others, so that nobody waits in vain."""
        waiting = self._waiting()
        if not waiting:
            return
        target = waiting[0]
        queued = [(it, each) for it in self.tables if it.playing for each in it.roster.queue]
        seated = [(it, each) for it in waiting[:0:-1] for each in it.roster.present]
        for table, player in (*queued, *seated):
            asking = player.asks_for or player.wants is not None
            if target.has_free_seat and player.link and not asking:
                target.expect([table.send_on(player)])

    def _add(self, store: TableStore) -> Referee:
        table = self._new_table(store)
        table.removed = self._removed
        table.claims.on_claim = lambda claim: self.on_claim(claim)
        table.on_pictures = lambda recipient: self.on_pictures(recipient)
        table.on_told = lambda: self.on_told()
        if store.record.has_several:
            table.on_settled = lambda: self._alarm.set(0, self._review)
        self.tables.append(table)
        self.tables.sort(key=attrgetter("number"))
        return table

    def _new_table(self, store: TableStore) -> Referee:
        return Referee(store, self._clock, self._thinker)

    def _take_away(self, table: Referee) -> None:
        table.disband()
        table.store.discard()
        self.tables.remove(table)

    def _open_another(self, terms: Terms | None = None) -> Referee:
        taken = {table.number for table in self.tables}
        number = next(each for each in count(1) if each not in taken)
        return self._add(self.tables[0].store.another(number=number, terms=terms or self.terms))
