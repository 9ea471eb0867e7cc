"""Catching, First steps and the last wild, in the window."""

from dataclasses import replace

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.hitotsu import Call, Catch, Play, Rules
from tests.positions import arranged

CATCHING = Rules(catching=True)


def against(level, *hands, **state):
    game = arranged(*hands, rules=CATCHING, **state)
    return replace(game, levels=(None, *[level] * (len(hands) - 1)))


def forgotten():
    return against("casual", "R40 B50 B60", "R20 G30", turn=1).play(Play("R20"))


def test_the_next_player_is_told_and_catches_before_moving(sit):
    you = sit(forgotten())
    assert you.table.banner.text().startswith("Ben has not called: X catches. Your turn.")
    assert you.table.stops()[0].widget is you.buttons()["Catch!"]
    said = you.press("X")
    assert said == "You catch Ben! Ben did not call Hitotsu. Ben takes 2 cards. Your turn."
    assert (you.game.moves[-1], you.focus()) == (Catch(0), "red four, playable")
    assert "Catch!" not in you.buttons()
    assert you.press("X") == "There is nobody to catch."


@pytest.mark.parametrize(
    "settings",
    [
        {"detail": "full"},
        {"detail": "brief"},
        {"detail": "terse", "sound": True},
        {"braille": True},
    ],
)
def test_every_level_of_speech_tells_of_the_chance(sit, settings):
    you = sit(against("casual", "R40 B50 B60", "R20 G30", turn=1))
    you.set(**settings)
    you.table.seat.match.play(1, Play("R20"))
    assert "Ben has not called: X catches." in you.table.news


def test_a_late_call_is_in_time_until_a_computer_catches(sit):
    you = sit(game := against("expert", "R20 R30", "R40 B50 B60"))
    assert you.press("Return") == "You play red two. Press U now to call Hitotsu."
    assert you.table.stops()[0].widget is you.buttons()["Hitotsu!"]
    assert (you.press("U"), you.game.moves[-1]) == ("You call Hitotsu!", Call(0))
    you.table.start(game)
    assert "Ben catches you! You did not call Hitotsu. You take 2" in you.press("Return", "N")


def test_a_computer_catches_someone_who_is_to_play_again(sit, qtbot):
    you = sit(against("expert", "RS0 R30", "R40 B50 B60"), pace=0)
    you.table.seat.play(Play("RS0"))
    qtbot.waitUntil(lambda: you.game.moves[-1] == Catch(1))
    assert (you.game.turn, len(you.game.hands[0])) == (0, 3)


def test_at_one_screen_the_call_can_come_before_the_hand_over(sit):
    you = sit(arranged("R20 R30", "R40 B50", rules=CATCHING, people=2))
    you.press("Return", "Return")
    assert you.rows("Your hand") == ["red three"]
    assert "has not called: X catches." in you.press("N", "Return")
    you.press("X")
    assert you.game.moves[-1] == Catch(1)


def test_a_new_command_leaves_its_key_to_the_one_that_the_user_gave_it(sit):
    you = sit(forgotten())
    you.set(keys={"hitotsu.pass": "X"})
    assert [you.table.commands.key_of(name) for name in ("pass", "catch")] == ["X", ""]
    assert you.press("X") == "Play a card or draw before passing."


@pytest.mark.parametrize(
    ("hand", "state", "asked"),
    [
        ("WW0", {}, False),
        ("WF0", {"size": 500}, False),
        ("WF0 B10", {"rules": hitotsu.DUEL, "stock": "G10 G20 G30 G40"}, False),
        ("WF0 B10", {"rules": hitotsu.DUEL, "stock": "G10 G20 G30 G40 G50"}, True),
        ("WW0 B10", {}, True),
    ],
)
def test_a_wild_that_ends_the_round_asks_for_no_colour(sit, hand, state, asked):
    you = sit(arranged(hand, "B50 B60", **state))
    said = you.press("W", "Return")
    assert ("pick" in said.lower(), bool(you.table.seat.result)) == (asked, not asked)
    assert not any("pick" in line for line in you.rows("History"))


def test_first_steps_offers_the_voice_and_says_what_fits(sit):
    you = sit(DealRequest(seed=1, rules=hitotsu.FIRST_STEPS))
    you.settle()
    assert (you.game.levels, len(you.game.hands[0])) == ((None, "casual"), 5)
    assert "Read aloud" in you.buttons()
    you.table.start(arranged("R20 B30", "G10", rules=hitotsu.FIRST_STEPS))
    assert you.table.news.endswith("Your turn. Play red or a one.")
    assert "Hitotsu!" not in you.buttons()
    taught = repr(you.table.presenter.how_to_play().lessons[:-1]).lower()
    assert not [word for word in ("wild", "skip", "call", "challenge") if word in taught]
    you.table.start(arranged("R20", "G10", rules=hitotsu.FIRST_STEPS))
    you.window.notices.dismiss()
    you.press("Return")
    assert {*you.buttons()} == {"Play again", "Home screen"}


def test_the_set_up_suggests_one_easy_computer_for_first_steps(sit):
    you = sit(DealRequest(seed=1))
    you.press("Ctrl+N")
    you.dialog.fields["preset"].value = "first-steps"
    you.press("Return", "End", "Return")
    assert (you.game.rules, you.game.levels) == (hitotsu.FIRST_STEPS, (None, "casual"))
