"""What a host has on disk at the moments when a kill would hurt most."""

import os
import shutil

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu.storage import saves
from qtcards.net import Terms
from qtcards.net.host.referee import Referee
from qtcards.net.host.roster import Player, key_of
from qtcards.net.host.table_store import Record, TableStore
from qtcards.storage.journal import Journal
from qtcards.table.thinker import Thinker
from tests.clock import HandClock


class Quiet:
    """A guest who hears nothing."""

    program, can_watch = True, False

    def update(self, _update):
        pass


def referee_of(store, clock=None):
    return Referee(store, clock or HandClock(), Thinker())


@pytest.fixture
def host(tmp_path):
    stores = []

    def open_table(clock=None, **terms):
        record = Record(terms=Terms(players=2, **terms), address="127.0.0.1", port=0)
        stores.append(TableStore(record, Journal.new(tmp_path / "tables")))
        referee = referee_of(stores[-1], clock)
        for token in "ab":
            referee.admit(Quiet(), Player(token, key=key_of(token), queued=True), None)
        return referee

    yield open_table
    for store in stores:
        store.release()


def after_a_kill(folder):
    """Take up a copy of the files, as the next run would find them."""
    copy = folder.with_name("copy")
    shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("*.lock"), dirs_exist_ok=True)
    store = TableStore.find(copy, bool, pytest.fail)
    store.release()
    return referee_of(store)


def play_to_a_result(referee):
    while not referee.match.result:
        referee.match.play(
            turn := referee.match.game.turn, hitotsu.steady(referee.match.view(turn))
        )


def test_a_game_that_was_won_just_before_a_kill_is_filed_once(host, tmp_path):
    play_to_a_result(referee := host())
    shutil.rmtree(tmp_path / "tables/finished")
    for _ in range(2):
        after_a_kill(tmp_path / "tables")
    assert [*map(saves.read, tmp_path.glob("copy/finished/*"))] == [referee.match.game]


def test_the_step_from_a_result_to_the_next_deal_is_stored(host, tmp_path):
    play_to_a_result(referee := host(size=10_000))
    assert after_a_kill(tmp_path / "tables").match.result
    for place in referee.roster:
        referee.ready(place, referee.at)
    again = after_a_kill(tmp_path / "tables")
    assert (again.at, again.match.result) == (referee.at, None)


def test_a_move_is_flushed_before_anyone_hears_of_it(host, monkeypatch):
    referee, order = host(), []
    monkeypatch.setattr(os, "fsync", lambda _file: order.append("flushed"))
    monkeypatch.setattr(Quiet, "update", lambda *_: order.append("told"))
    referee.match.play(referee.match.game.turn, hitotsu.Draw())
    assert order == ["flushed", "told", "told"]


def test_changing_one_seats_timer_leaves_anothers_clock_alone(host):
    referee = host(clock := HandClock(), timers=(8,))
    turn = referee.match.game.turn
    clock.wait(5)
    referee.set_timer(1 - turn, 60)
    assert clock.pending() == [3]
    referee.set_timer(turn, 9)
    assert clock.pending() == [9]
