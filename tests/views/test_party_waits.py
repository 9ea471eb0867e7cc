"""Waiting in Dobble together at one screen: for a reading, for Even play, and for one's turn."""

import pytest

from qtcards.access.announcer import Announcer
from qtcards.dobble.party import computers
from qtcards.dobble.party.game import LEAD_IN
from qtcards.games.dobble.listening import reading_time
from qtcards.games.dobble.party import paces
from tests.clock import HandClock
from tests.views.party import match_of, party


@pytest.fixture
def clock(monkeypatch):
    clock = HandClock()
    monkeypatch.setattr("qtcards.views.scene_table.QtClock", lambda _parent: clock)
    monkeypatch.setattr("qtcards.games.dobble.party.presenter.monotonic", clock.time)
    return clock


def against_an_expert(**rules):
    return party("usual", {"level": "expert"}, **rules)


def find(you):
    presenter, (place, row) = you.table.presenter, match_of(you.table, 0)
    presenter.pick(place, presenter.view.top(place).pictures[row])


@pytest.mark.parametrize("even", [False, True])
def test_no_computer_sees_a_card_until_it_has_been_read(sit, clock, monkeypatch, even):
    monkeypatch.setattr(Announcer, "listening", True)
    you = sit(against_an_expert(even=even))
    presenter = you.table.presenter
    clock.wait(LEAD_IN + 0.01)
    for race in range(4):
        needed = reading_time(presenter.last_told, presenter.settings, own_voice=False)
        assert needed > 3
        clock.wait(needed - 0.2)
        assert (presenter.view.race, presenter.view.states) == (race, ("picking", "waiting"))
        while presenter.view.race == race:
            clock.wait(0.1)


def test_a_listeners_game_is_stored_in_the_order_of_its_moves(sit, clock, monkeypatch):
    monkeypatch.setattr(Announcer, "listening", True)
    you, moves = sit(against_an_expert()), []
    you.table.moved.connect(lambda move, _game: moves.append(move))
    clock.wait(60)
    assert tuple(moves) == you.game.moves


def test_the_own_voice_gives_back_what_it_does_not_need(sit, clock, monkeypatch):
    monkeypatch.setattr(Announcer, "listening", True)
    you = sit(against_an_expert())
    clock.wait(LEAD_IN + 2)
    you.table.presenter.voice_changed(busy=False)
    clock.wait(0.1)
    assert you.table.presenter.view.states == ("picking", "picking")


def test_a_key_turns_the_wait_for_a_reading_on_and_off(sit, clock):
    you = sit(against_an_expert())
    you.press("B")
    clock.wait(LEAD_IN + 2)
    assert you.table.presenter.view.being_read == (0,)
    you.press("B")
    clock.wait(60)
    assert you.table.presenter.view.listeners == ()


def test_a_wait_is_explained_once_and_its_last_seconds_are_sounded(sit, clock, monkeypatch):
    monkeypatch.setattr(paces, "recall", lambda _settings, _view: paces.Pace(0.5, 64))
    monkeypatch.setattr(computers, "drawn_time", lambda _median, _roll: 60)
    you, cues = sit(party("usual", computers=1, even=True)), []
    presenter, why = you.table.presenter, "In Even play, quicker players wait for their cards."
    monkeypatch.setattr(
        you.table,
        "play",
        lambda *some: cues.extend(
            (cue.name, round(you.game.racers[0].up_at - presenter.seat.match.time, 1))
            for cue in some
        ),
    )
    assert why in presenter.scene().prompt
    for _ in range(2):
        clock.wait(presenter.view.up_in + 0.5)
        assert cues[-4:] == [("count", 3), ("count", 2), ("count", 1), ("turn", 0)]
        find(you)
    assert " ".join(you.said).count(why) == 1


def test_a_wrong_pick_says_what_it_costs(sit, clock):
    you = sit(party("usual", computers=1))
    clock.wait(LEAD_IN + 0.5)
    presenter, (place, row) = you.table.presenter, match_of(you.table, 0)
    presenter.pick(place, presenter.view.top(place).pictures[row - 1])
    assert presenter.last_told == "Wrong. Wait up to 5 seconds."
    assert "You sit out this card, for 5 seconds at most." in presenter.scene().prompt


def test_in_turns_the_next_game_begins_with_the_next_player(sit, clock):
    you, firsts = sit(party("usual", "pointer", "left", turns=True)), []
    for _ in range(4):
        firsts.append(you.game.turn)
        you.window.games["dobble-together"].again()
    assert firsts == [0, 1, 2, 0]
