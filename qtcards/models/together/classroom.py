"""A class in words and figures, for its host's list of tables."""

from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import override

from qtcards.art.faces import Face, faces_of
from qtcards.models.rows import Rows
from qtcards.net.host.overview import Attendee, Overview, TableOverview
from qtcards.table.commentary import Glance
from qtcards.words import players, turns
from qtcards.words.phrasing import commas, recital, sentences
from qtcards.words.together import classes, company, rooms
from qtcards.words.together.chatting import speaker


class ClassSeat(NamedTuple):
    """Someone at a table. A `note` stands in place of the figure of whoever is not playing."""

    id: str
    name: str
    face: Face
    figure: str
    note: str
    spoken: str


class TableCard(NamedTuple):
    """A table in the list. `done` is how much of its game is played, if that is known."""

    number: int
    title: str
    stage: str
    done: float | None
    places: tuple[ClassSeat, ...]

    @property
    def spoken(self) -> str:
        """All of it for a screen reader."""
        people = recital(each.spoken for each in self.places) if self.places else classes.nobody()
        return sentences(recital([commas(filter(None, [self.title, self.stage]))]), people)


class TableCards(Rows[TableCard]):
    """The tables, by their numbers."""

    @override
    def name(self, value: TableCard) -> str:
        return value.spoken

    def follow(self, cards: Sequence[TableCard], *, quiet: int) -> None:
        """Take new values. Qt is not told of the `quiet` row, which a reader would read anew."""
        while len(self.rows) > len(cards):
            self.remove(len(self.rows) - 1)
        for card in cards[len(self.rows) :]:
            self.insert(len(self.rows), card)
        self.rows = [*cards]
        for rows in (range(quiet), range(quiet + 1, len(cards))):
            if rows:
                self.dataChanged.emit(self.index(rows[0]), self.index(rows[-1]))


def card_of(table: TableOverview, whole: Overview) -> TableCard:
    """Describe one table of a class."""
    glance = whole.terms.spec.seat_presenter.glance(table.view) if table.view else Glance((), ())
    names = players.names([each.name for each in table.people])
    faces = faces_of([each.name for each in table.people], [each.level for each in table.people])
    places = (_place(*each, glance) for each in zip(table.people, names, faces, strict=True))
    done = 1 if table.view and table.view.over and glance.done is not None else glance.done
    stage = classes.paused() if whole.paused else _stage(table) or glance.stage
    return TableCard(table.number, rooms.table_name(table.number), stage, done, tuple(places))


def _stage(table: TableOverview) -> str:
    if table.view is None:
        return company.before_the_deal(None) if table.people else ""
    if table.view.over:
        return turns.game_won(table.view) if table.view.winners else classes.nobody_won()
    return classes.round_over() if table.shows_result else ""


def _place(person: Attendee, name: str, face: Face, glance: Glance) -> ClassSeat:
    figure = spoken = note = ""
    if person.seat is None:
        note = classes.next_game()
    elif person.status in ("away", "covered") and not person.expected:
        note = company.status("away", None, 0)
    if glance.figures and person.seat is not None:
        figure, spoken = str(glance.figures[person.seat]), glance.spoken[person.seat]
    kind = players.occupant(person.level) if person.level else ""
    return ClassSeat(
        person.id, name, face, figure, note, commas(filter(None, [name, kind, note, spoken]))
    )


def news(before: Overview, now: Overview) -> str:
    """Tell who has come, who is away or back, and which tables have finished."""
    told, known = [], before.guests
    was_at, is_at = _numbers(before), _numbers(now)
    moved = [guest for guest in was_at if is_at.get(guest, was_at[guest]) != was_at[guest]]
    come = is_at.keys() - was_at.keys() | {*(() if moved[1:] else moved)}  # but not after a mix
    earlier = {table.number: table for table in before.tables}
    for table in now.tables:
        if names := [speaker(it.name) for it in table.people if it.id in come]:
            told.append(classes.sits_at(names, table.number))
        told += (_change(known[it.id], it) for it in table.people if it.id in known)
        was = earlier.get(table.number)
        if table.shows_result and was and not was.shows_result:
            told.append(recital([commas([rooms.table_name(table.number), _stage(table)])]))
    gone = known.keys() - now.guests.keys()
    return sentences(*told, *(_tell("left", each) for each in known.values() if each.id in gone))


def _numbers(whole: Overview) -> dict[str, int]:
    return {each.id: table.number for table in whole.tables for each in table.people if each.id}


def _change(before: Attendee, now: Attendee) -> str:
    if before.expected or now.expected or (before.status == "here") == (now.status == "here"):
        return ""
    return _tell("back" if now.status == "here" else "dropped", now)


def _tell(kind: str, person: Attendee) -> str:
    return company.news(kind, speaker(person.name), 0, yours=False)
