"""A room for a class: everyone who joins gets a seat, and the host runs all the tables at once."""

import random
from collections.abc import Sequence
from math import ceil
from typing import Final

from typing_extensions import override

from qtcards.net.host.referee import Referee
from qtcards.net.host.room import HostedRoom
from qtcards.net.host.roster import Player
from qtcards.net.host.table_store import TableStore
from qtcards.net.protocol.refusals import Refused
from qtcards.table.clock import Clock
from qtcards.table.thinker import Thinker

MAX_PEOPLE: Final = 64
GATHER_SECONDS: Final = 10  # for which a table waits for more latecomers, or for its own guests


class Classroom(HostedRoom):
    """Has as many tables as its guests need. Once `begun`, each deals again by itself."""

    def __init__(self, stores: list[TableStore], clock: Clock, thinker: Thinker) -> None:
        super().__init__(stores, clock, thinker)
        self.begun = any(table.at for table in self.tables)
        self._late: set[Referee] = set()  # opened for latecomers, so more may come
        self._due: dict[Referee, float] = {}  # when a table deals, whoever is missing

    @property
    def size(self) -> int:
        """How many sit at a table."""
        return min(self.record.class_size, self.terms.capacity)

    @override
    def pause(self, table: Referee, player: Player, *, on: bool) -> None:
        if not table.may_pause(player):
            raise Refused("no-pause")
        self.pause_all(on=on)

    # What the host does

    def deal(self) -> None:
        """Start a game at each table that has none."""
        self.begun = True
        self.pause_all(on=False)
        self._due = dict.fromkeys(self.tables, self._clock.time())
        self._review()

    def pause_all(self, *, on: bool) -> None:
        """Stop every table, or let them go on."""
        for table in self.tables:
            if table.store.record.paused != on:
                table.set_pause(None, on=on)

    def go_on(self) -> None:
        """Leave every result, without waiting for those who still look at it."""
        self.pause_all(on=False)
        for table in self.tables:
            table.go_on()

    def move(self, guest: str, number: int | None) -> None:
        """Send the guest who has an id to a table, or with `None` to a new one.

        If a game is under way there, they watch it and play in the next.
        """
        for table in [*self.tables]:
            for player in (each for each in table.roster.guests if each.id == guest):
                target = self._open_another() if number is None else self.table(number)
                if target and target is not table and self.has_place_at(target):
                    target.expect([table.send_on(player)])
                return

    def has_place_at(self, table: Referee) -> bool:
        """Tell whether the game allows another guest there. The host may exceed the `size`."""
        return len(table.roster.guests) < self.terms.capacity

    def mix(self) -> None:
        """End the games, and spread everyone over the tables at random."""
        everyone = [player for table in self.tables for player in table.disband()]
        random.shuffle(everyone)
        self._seat_anew(self.tables[0].store.another(paused=False), _spread(everyone, self.size))

    def change(self, store: TableStore) -> None:
        """End the games, and wait to deal on the terms of `store`, which is `another` of ours.

        Those who sat together stay together, unless tables are to be of another size.
        """
        groups = [*filter(None, (table.disband() for table in self.tables))]
        most, size = store.record.terms.capacity, store.record.class_size
        if size != self.record.class_size or any(len(each) > most for each in groups):
            groups = _spread([each for group in groups for each in group], min(size, most))
        self.begun = False
        self._seat_anew(store, groups)

    # Seating

    @override
    def _table_to_play(self) -> Referee:
        if sum(len(table.roster.guests) for table in self.tables) >= MAX_PEOPLE:
            raise Refused("room-full")
        free = (each for each in self._waiting() if each.match or self._has_room(each))
        table = next(free, None) or self._open_another()
        if self.begun and (table.match or not table.roster.guests):
            self._late.add(table)
        return table

    @override
    def _review(self) -> None:
        """Take empty tables away, and deal where the time has come."""
        for table in [each for each in self.tables if each.roster.is_deserted]:
            if self.tables[1:]:
                self._take_away(table)
                self._late.discard(table)
        now, running = self._clock.time(), self.begun and not self.record.paused
        idle = [it for it in self.tables if running and not it.match and it.roster.present]
        self._due = {it: self._due.get(it, now + GATHER_SECONDS) for it in idle}
        for table in idle:
            expects_more = table.roster.absent or (table in self._late and self._has_room(table))
            if now >= self._due[table] or not expects_more:
                del self._due[table]
                self._late.discard(table)
                table.keep_company()
                table.deal()
        if self._due:
            self._alarm.set(min(self._due.values()) - now, self._review)
        self.on_told()

    def _has_room(self, table: Referee) -> bool:
        return len(table.roster.guests) < self.size

    def _seat_anew(self, pattern: TableStore, groups: Sequence[Sequence[Player]]) -> None:
        """Replace the disbanded tables. Their files go last, so that a kill leaves a room."""
        old, self.tables, self._late = self.tables, [], set()
        for number, group in enumerate(groups or [[]], 1):
            table = self._add(pattern.another(number=number))
            table.open()
            table.expect(group)
        for table in old:
            table.store.discard()


def _spread(people: list[Player], size: int) -> list[list[Player]]:
    """Make the fewest groups of at most `size`, as even as can be."""
    count = ceil(len(people) / size)
    return [people[start::count] for start in range(count)]
