"""A class, with a clock that is moved by hand and guests who have no socket."""

import shutil

import pytest

from qtcards.net import Refused, Terms
from qtcards.net.host.classroom import GATHER_SECONDS, MAX_PEOPLE, Classroom
from qtcards.net.host.overview import overview
from qtcards.net.host.roster import Player, key_of
from qtcards.net.host.table_store import Record, TableStore
from qtcards.storage.journal import Journal
from qtcards.table.thinker import Thinker
from tests.clock import HandClock
from tests.net.rooms import finish, groups
from tests.reference import ROOT


class Child:
    program, can_watch, lag = False, True, 0

    def __init__(self, name):
        self.name, self.key, self.last, self.goodbye = name, key_of(name), None, ""

    def update(self, update):
        self.last = update

    def dismiss(self, reason):
        self.goodbye = reason


class Lesson:
    def __init__(self, store):
        self.clock, self.children = HandClock(), {}
        self.room = Classroom([store, *store.room_mates()], self.clock, Thinker())
        self.room.open(port=1)

    def come(self, *names):
        for name in names:
            child = self.children[name] = Child(name)
            comer = Player(name, key=child.key, queued=True)
            self.room.admit(self.room.table_for(comer), child, comer, None)
        self.clock.wait(0)

    def follow(self):
        """Have those who were moved join again, as a guest's program does."""
        self.come(*(name for name, child in self.children.items() if child.goodbye == "moved"))

    def move(self, name, number):
        self.room.move(self.children[name].last.you, number)
        self.follow()


@pytest.fixture
def lesson(tmp_path):
    opened = []

    def begin(names="", size=3, folder=None):
        if folder:
            store = TableStore.find(folder, bool, pytest.fail)
        else:
            terms = Terms(players=None, pace=3600)
            record = Record(terms=terms, address="", port=0, class_size=size, own_token="t")
            store = TableStore(record, Journal.new(tmp_path / "tables"))
        opened.append(one := Lesson(store))
        one.come(*names)
        return one

    yield begin
    for each in opened:
        each.room.release()


def killed(tmp_path):
    return shutil.copytree(
        tmp_path / "tables", tmp_path / "copy", ignore=shutil.ignore_patterns("*.lock")
    )


def test_everyone_gets_a_seat_and_nobody_is_alone(lesson):
    room = lesson("ABCDEFG").room
    assert not any(table.match for table in room.tables)
    room.deal()
    assert [table.match.game.players for table in room.tables] == [
        ("A", "B", "C"),
        ("D", "E", "F"),
        ("G", "Aki"),
    ]


def test_a_class_has_a_limit_which_keeps_nobody_from_coming_back(lesson):
    class_ = lesson(map(str, range(MAX_PEOPLE)), size=8)
    with pytest.raises(Refused, match="The room is full"):
        class_.come("late")
    class_.come("0")
    assert [*map(len, groups(class_.room))] == [8] * 8


def test_latecomers_gather_at_a_table_of_their_own(lesson):
    (class_ := lesson("AB")).room.deal()
    class_.come("C")
    class_.clock.wait(GATHER_SECONDS - 1)
    class_.come("D")
    assert class_.children["C"].last.view is None
    class_.clock.wait(1)
    assert class_.children["C"].last.view.players == ("C", "D")


def test_a_table_deals_again_without_waiting_for_the_last_tap(lesson):
    (class_ := lesson("ABC")).room.deal()
    finish(table := class_.room.tables[0])
    table.ready(table.roster[0], table.at)
    class_.clock.wait(0)
    assert class_.children["A"].last.view.over
    class_.room.go_on()
    class_.clock.wait(0)
    assert all(child.last.playing for child in class_.children.values())


def test_someone_who_is_moved_to_a_game_plays_the_next_in_place_of_the_computer(lesson):
    (class_ := lesson("ABCD")).room.deal()
    class_.move("A", 2)
    told = class_.children["A"].last
    assert (told.table, told.seat, told.watchers[0].games, told.missed) == (2, None, 1, 0)
    assert class_.children["B"].last.seats[0].status == "covered"
    finish(class_.room.tables[1])
    class_.room.go_on()
    class_.clock.wait(0)
    assert class_.children["A"].last.view.players == ("D", "A")


def test_a_table_comes_with_its_first_guest_and_goes_with_its_last(lesson, tmp_path):
    class_ = lesson("ABCD")
    class_.room.tables[1].set_timer(0, 30)
    class_.move("D", 1)
    assert (groups(class_.room), class_.children["D"].last.seats[3].timer) == ([[*"ABCD"]], 30)
    assert len([*tmp_path.glob("tables/*.jsonl")]) == 1
    class_.move("A", None)
    assert groups(class_.room) == [[*"BCD"], ["A"]]


def test_mixing_spreads_everyone_evenly_and_deals_once_they_have_come(lesson, tmp_path):
    (class_ := lesson("ABCDEFGHIJ")).room.deal()
    seen = set()
    for _ in range(3):
        class_.room.mix()
        class_.clock.wait(0)
        assert not overview(class_.room).playing
        class_.follow()
        assert [*map(len, groups(class_.room))] == [3, 3, 2, 2]
        assert all(child.last.playing for child in class_.children.values())
        seen.add(str(groups(class_.room)))
    assert len(seen) > 1
    assert len([*tmp_path.glob("tables/*.jsonl")]) == 4


def test_another_game_keeps_the_groups_and_waits_for_the_host(lesson):
    (class_ := lesson("ABCDE")).room.deal()
    room, terms = class_.room, Terms(players=None, game="dobble")
    room.change(room.tables[0].store.another(terms=terms))
    class_.follow()
    assert groups(room) == [[*"ABC"], [*"DE"]]
    assert {(it.last.game.name, it.last.view) for it in class_.children.values()} == {
        ("dobble", None)
    }
    room.change(room.tables[0].store.another(class_size=2))
    assert [*map(len, groups(room))] == [2, 2, 1]


def test_only_the_host_pauses_a_class_and_that_outlasts_a_kill(lesson, tmp_path):
    (class_ := lesson("ABCDE")).room.deal()
    room, table = class_.room, class_.room.tables[0]
    with pytest.raises(Refused, match="Only the host"):
        room.pause(table, table.roster[0], on=True)
    room.pause_all(on=True)
    class_.come("F")
    class_.clock.wait(GATHER_SECONDS)
    assert {child.last.paused for child in class_.children.values()} == {"host"}
    assert class_.children["F"].last.view is None

    again = lesson("ABCDEF", folder=killed(tmp_path))
    assert overview(again.room) == overview(room)
    again.room.pause_all(on=False)
    again.clock.wait(GATHER_SECONDS)
    assert not any(table.match.held for table in again.room.tables)


def test_a_kill_in_the_middle_of_a_change_leaves_one_game(lesson, tmp_path, monkeypatch):
    (class_ := lesson("ABCDE")).room.deal()
    with monkeypatch.context() as patch:
        patch.setattr(TableStore, "discard", lambda store: store.release())
        store = class_.room.tables[0].store.another(terms=Terms(players=None, game="dobble"))
        class_.room.change(store)
    room = lesson(folder=(copy := killed(tmp_path))).room
    assert len({table.terms for table in room.tables}) == 1
    assert (groups(room), len([*copy.glob("*.jsonl")])) == ([[*"ABC"], [*"DE"]], 2)


def test_someone_who_is_removed_stays_out_after_a_mix(lesson):
    class_ = lesson("ABCD")
    class_.room.tables[1].remove(0, "D")
    class_.room.mix()
    with pytest.raises(Refused, match="removed you"):
        class_.come("D")


def test_the_sample_of_a_stored_class_opens_whole(lesson, tmp_path):
    shutil.copytree(ROOT / "tests/samples/class-1", tmp_path / "sample")
    room = lesson(folder=tmp_path / "sample").room
    assert (groups(room), room.size, room.begun) == ([[*"ABC"], ["D", "Aki"]], 3, True)
