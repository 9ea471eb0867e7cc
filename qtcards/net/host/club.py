"""A room in which the guests open the tables, and meet in a hall between games."""

from dataclasses import replace
from typing import Final

from typing_extensions import override

from qtcards import registry
from qtcards.net.host.rates import Recent
from qtcards.net.host.referee import Referee
from qtcards.net.host.room import HostedRoom
from qtcards.net.host.roster import Player
from qtcards.net.host.table_store import TableStore
from qtcards.net.host.terms import Terms
from qtcards.net.protocol import messages
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import HALL, ClubList, ClubMember, ClubTable
from qtcards.table.clock import Clock
from qtcards.table.engine import Rules
from qtcards.table.thinker import Thinker

MAX_MEMBERS: Final = 128
WISHES: Final = 10  # for tables and invitations, by one person in `WISH_SECONDS`
WISH_SECONDS: Final = 10


class Hall(Referee):
    """A table with no seats. Its terms are the host's, but it sends no pictures of theirs."""

    most_watchers = MAX_MEMBERS

    def __init__(self, store: TableStore, clock: Clock, thinker: Thinker) -> None:
        super().__init__(store, clock, thinker)
        self.roster.clear()

    @property
    @override
    def attached(self) -> None:
        return None

    @property
    @override
    def rules(self) -> Rules:
        return next(iter(self.engine.presets.values()))

    @property
    @override
    def has_free_seat(self) -> bool:
        return False

    @override
    def queue(self, watcher: Player, *, queued: bool) -> None:
        raise Refused("seat-taken")

    @override
    def _place(self, comer: Player) -> Player:
        comer.queued = False
        return super()._place(comer)


class Club(HostedRoom):
    """Its first table is the `Hall`. A guest who cannot choose gets a table on the host's terms."""

    def __init__(self, stores: list[TableStore], clock: Clock, thinker: Thinker) -> None:
        if all(store.record.number != HALL for store in stores):
            stores = [stores[0].another(number=HALL), *stores]
        super().__init__(stores, clock, thinker)
        self._hall = self.tables[0]
        self._wishes = Recent(WISH_SECONDS, clock.time)
        self._invited: dict[str, tuple[Referee, str]] = {}  # for a guest's id: where, and by whom

    @override
    def table_for(self, comer: Player, wanted: int | None = None) -> Referee:
        if own := self._own_table(comer):
            return own
        if sum(bool(each.key and not each.covered) for each in self.everyone) >= MAX_MEMBERS:
            raise Refused("room-full")
        if comer.chooses:
            return self._hall
        usual = [each for each in self.tables[1:] if each.terms == self.terms]
        fit = [each for each in self._waiting() if each in usual] if comer.queued else usual
        return fit[0] if fit else self._open(self.terms)

    @override
    def chat(self, table: Referee, player: Player, line: messages.Chat) -> None:
        if not (line.room or table is self._hall):
            table.chat(player, line)
        elif said := table.remarks.accept(player, line, self.everyone):
            for each in self.tables:
                each.updater.pass_on(replace(said, room=True))

    @override
    def ask(self, table: Referee, player: Player, wish: messages.InClub) -> None:
        if self._wishes.count(player.key) >= WISHES:
            raise Refused("too-often")
        self._wishes.add(player.key)
        match wish:
            case messages.Open(game):
                self._send(player, table, self._open(self._terms_of(game)), plays=True)
            case messages.Enter(number, watch):
                self._send(player, table, self.table(number), plays=not watch and number != HALL)
            case _ if player not in table.roster or table.match:
                raise Refused("stale")
            case messages.Invite(guest) if any(it.id == guest for it in self._hall.roster.watchers):
                self._invited[guest] = table, player.name
            case messages.Computer() if table.has_free_seat:
                table.add_computer(table.terms.spec.engine.stand_in)
            case messages.Deal():
                table.keep_company()
                table.deal()
            case _:
                raise Refused("stale")
        self._alarm.set(0, self._review)

    @override
    def _new_table(self, store: TableStore) -> Referee:
        kind = Hall if store.record.number == HALL else Referee
        return kind(store, self._clock, self._thinker)

    @override
    def _review(self) -> None:
        """Take deserted tables away, and tell those who are not playing how things stand."""
        for table in [each for each in self.tables[1:] if each.roster.is_deserted]:
            if not any(each.link and each.link.program for each in table.roster.watchers):
                self._take_away(table)
        in_hall = {each.id for each in self._hall.roster.watchers}
        self._invited = {
            guest: (table, by)
            for guest, (table, by) in self._invited.items()
            if guest in in_hall and table in self.tables and table.has_free_seat
        }
        listed = ClubList(self._members(), self._open_tables(), (*registry.shared_games(),))
        for table in self.tables:
            table.updater.show_club(listed)

    def _members(self) -> tuple[ClubMember, ...]:
        found = []
        for table in self.tables:
            for each in (it for it in table.roster.everyone if it.link or it.expected):
                to, by = self._invited.get(each.id, (self._hall, ""))
                found.append(ClubMember(each.id, each.name, table.number, to.number, by))
        return tuple(found)

    def _open_tables(self) -> tuple[ClubTable, ...]:
        return tuple(
            ClubTable(it.number, it.terms.game, (*(p.name for p in it.roster),), it.has_free_seat)
            for it in self.tables[1:]
            if it.roster.guests
        )

    def _terms_of(self, game: str) -> Terms:
        """Return the host's rules for their own game, and the usual ones for any other."""
        if game not in registry.shared_games():
            raise Refused("version")
        own = replace(self.terms, players=None, computers=())
        if game == own.game:
            return own
        size = registry.shared_games()[game].engine.usual_size
        return replace(own, game=game, rules=None, size=size, delays=())

    def _open(self, terms: Terms) -> Referee:
        """Add a table. At the limit, it takes the place of one whose guests have all gone."""
        if len(self.tables[1:]) >= self.record.tables:
            idle = (it for it in self.tables[1:] if not (it.roster.guests or it.roster.arriving))
            if (spare := next(idle, None)) is None:
                raise Refused("too-many-tables")
            self._take_away(spare)
        return self._open_another(terms)

    def _send(self, player: Player, table: Referee, to: Referee | None, *, plays: bool) -> None:
        if to is None or to is table:
            raise Refused("stale")
        if not (plays and to.has_free_seat) and len(to.roster.watchers) >= to.most_watchers:
            raise Refused("too-many-watchers")
        mover = table.send_on(player)
        mover.queued = plays
        to.expect([mover])
