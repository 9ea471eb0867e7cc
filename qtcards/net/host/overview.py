"""A class as its host sees it: only what is public, and frozen, so another thread may have it."""

from typing import NamedTuple

from qtcards.net.host.classroom import Classroom
from qtcards.net.host.referee import Referee
from qtcards.net.host.terms import Terms
from qtcards.table.engine import View


class Attendee(NamedTuple):
    """A player, or with no `seat` a guest who waits for one. A computer has no `id`."""

    id: str
    name: str
    level: str | None
    status: str  # as a `PublicPlayer`'s
    seat: int | None
    expected: bool = False  # They have been moved here, and are not connected yet.


class TableOverview(NamedTuple):
    """One table. It has an onlooker's `view` once it is dealt."""

    number: int
    people: tuple[Attendee, ...]
    view: View | None = None
    shows_result: bool = False
    has_place: bool = True  # The host can move another guest here.


class Overview(NamedTuple):
    """All the tables, and how many guests are being sent the pictures."""

    terms: Terms
    size: int
    tables: tuple[TableOverview, ...]
    begun: bool = False
    paused: bool = False
    fetching: int = 0

    @property
    def guests(self) -> dict[str, Attendee]:
        """Everyone but the computers, by their ids."""
        return {each.id: each for table in self.tables for each in table.people if each.id}

    @property
    def playing(self) -> bool:
        """Whether any game has begun and not ended."""
        return any(table.view and not table.view.over for table in self.tables)


def overview(room: Classroom) -> Overview:
    """Describe a class as it is now."""
    tables = tuple(_table(room, table) for table in room.tables)
    fetching = sum(len(table.roster.arriving) for table in room.tables)
    return Overview(room.terms, room.size, tables, room.begun, room.record.paused, fetching)


def _table(room: Classroom, table: Referee) -> TableOverview:
    roster, match = table.roster, table.match
    people = tuple(
        Attendee(
            *(each.id, each.name, each.level),
            status=each.status,
            seat=roster.seat_of(each),
            expected=each.expected,
        )
        for each in (*roster, *roster.queue)
    )
    view, result = (match.view(None), bool(match.result)) if match else (None, False)
    return TableOverview(table.number, people, view, result, room.has_place_at(table))
