"""Dobble's hints and its replay, alone and together."""

import pytest

from qtcards.dobble.party.rules import MODES
from qtcards.games.dobble.party import paces
from qtcards.games.dobble.set_up import DobbleRequest
from tests.clock import HandClock
from tests.views.driver import find, shared
from tests.views.party import match_of, party


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = HandClock()
    monkeypatch.setattr("qtcards.views.scene_table.QtClock", lambda _parent: clock)
    return clock


@pytest.fixture
def together(sit, clock):
    def deal(*controls, **rules):
        you = sit(party(*controls, **rules), motion="off")
        you.table.presenter.now = clock.time
        clock.wait(3.5)
        you.settle()
        return you

    return deal


def lit(you):
    return {
        spot.label
        for card in you.table.presenter.round_cards().cards
        for spot in card.spots
        if spot.lit
    }


def win_every_card(you, clock):
    presenter = you.table.presenter
    while not you.game.over:
        view = presenter.view
        if view.state == "picking":
            presenter.pick(view.targets[0], view.match(view.targets[0]))
        clock.wait(3.5)
    you.settle()


def test_a_game_alone_is_stepped_through_once_it_has_ended(sit, clock):
    you, answers = sit(DobbleRequest(seed=1, size=3), motion="off"), []
    you.press("Space")
    assert you.press("Ctrl+G") == "You can step through this game once it has ended."
    while not you.game.over:
        clock.wait(2.5)
        answers.append(you.rows("Deck")[shared(you)])
        find(you)
    ended, result = you.game, you.rows("Best scores")
    clock.wait(2)
    assert "The deal. 6 moves follow." in you.click("Step through the game")
    for answer in answers:
        assert lit(you) == {answer}
        assert you.table.banner.text().endswith(f"The next match is {answer}.")
        assert you.press("Return").startswith("You are stepping through the game.")
        assert you.press("]").startswith(f"Right: {answer}, ")
    you.press("Escape")
    assert (you.game, you.focus(), you.rows("Best scores")) == (ended, "Play again", result)
    assert you.press("Return").startswith("Dobble, 3 pictures per card")


@pytest.mark.parametrize("mode", MODES)
def test_a_game_together_is_stepped_through_and_teaches_no_pace(together, clock, mode):
    you = together("usual", "digits", mode=mode, size=4, even=True)
    assert you.press("Ctrl+G") == "You can step through this game once it has ended."
    win_every_card(you, clock)
    ended, learnt = you.game, you.table.context.settings[paces.PACES]
    you.press("Ctrl+G")
    for number, (found, *_) in enumerate(ended.history[1:], 1):
        name = you.table.presenter.dealt.name_of(found.picture)
        assert name in lit(you)
        said = you.press("]")
        assert said.lower().startswith(f"{name.lower()}!")
        assert f"Move {number} of {len(ended.history) - 1}." in said
    you.press("Escape")
    assert (you.game, you.focus()) == (ended, "Play again")
    assert you.table.context.settings[paces.PACES] == learnt


def test_a_switch_can_leave_a_replay(together, clock):
    you = together("usual", "pointer", size=3)
    win_every_card(you, clock)
    you.press("Ctrl+G")
    you.set(switches=2)
    stops = [stop.widget.accessibleName() for stop in you.table.stops()]
    assert {"Next move", "Stop stepping"} <= {*stops}


@pytest.mark.parametrize("mode", MODES)
def test_a_hint_in_a_race_waits_for_a_look_and_lasts_for_one_card(together, clock, mode):
    you = together("usual", "pointer", mode=mode)
    assert you.press("H") == "Look first. You can have a hint in 3 seconds."
    clock.wait(3)
    card = you.table.presenter.round_cards().aimed
    match = card.spots[match_of(you.table, 0)[1]].label
    left = (said := you.press("H")).removeprefix("It is one of: ")[:-1].split(", ")
    assert (len(left), match in left, you.press("H")) == (3, True, said)
    assert you.press("D") == f"{card.label}: {', '.join(left)}."
    crossed = next(each for each in you.table.presenter.round_cards().aimed.spots if each.crossed)
    you.table.presenter.pick(you.table.presenter.sight.aim, crossed.number)
    assert you.table.presenter.view.misses == 0
    you.press(str(left.index(match) + 1), "Return")
    assert you.table.presenter.view.race == 1
    assert not any(
        spot.crossed for it in you.table.presenter.round_cards().felt for spot in it.spots
    )


def test_at_a_shared_screen_the_hint_key_says_why_its_player_cannot_pick(together):
    you = together("usual", "pointer")
    _, row = match_of(you.table, 0)
    you.press("2" if row == 0 else "1", "Return")
    assert you.press("H").startswith("That was no match.")


def test_a_hint_in_turns_comes_at_once_for_whoever_is_to_pick(together):
    you = together("usual", "pointer", turns=True)
    presenter = you.table.presenter
    for _ in range(2):
        view = presenter.sight.view_of(presenter.view.turn)
        match = view.match(view.targets[0])
        assert presenter.dealt.name_of(match) in you.press("H").split(": ")[1]
        presenter.pick(view.targets[0], match, view.seat)
