"""Switches, changed keys, and the other aids for the hand; and the settings dialog."""

import pytest
from PySide6.QtWidgets import QApplication

from qtcards import hitotsu
from qtcards.access.narrator import name_of
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.storage import settings
from qtcards.views.widgets.forms.key_field import KeyField
from tests.positions import arranged
from tests.views.driver import shared


def tick(you):
    """Let the time for one step pass."""
    timer = you.window.aids.scanner.timer
    assert timer.isActive()
    timer.timeout.emit()
    you.settle()


def wait_for(you, wanted):
    """Let the scan come round to a stop, and press the one switch."""
    for _ in range(200):
        if wanted(you.focus() or ""):
            return you.press("Space")
        tick(you)
    pytest.fail("the scan never came to it")


def choose(you, name):
    return wait_for(you, lambda focus: focus.startswith(name))


def test_two_switches_step_only_through_what_can_be_done(sit):
    you = sit(arranged("R70 R71 Y20 G10", "B50"), switches=2)
    round_ = []
    for _ in range(4):
        you.press("Space")
        round_.append(you.focus())
    assert round_ == ["green one, playable", "Draw", "Pause and more", "red seven, playable"]
    assert you.press("Return") == "You play red seven."


def test_one_switch_finishes_a_hand_of_hitotsu(sit):
    you = sit(DealRequest(seed=15, players=3, rules=hitotsu.PARTY), switches=1)
    for _ in range(300):
        if you.game.over:
            break
        first = you.window.aids.scanner.stops()[0]
        wait_for(you, lambda _, first=first: first.has_focus)
    assert you.game.over
    choose(you, "Play again")
    assert not you.game.moves


def test_one_switch_finishes_a_deck_of_dobble(sit):
    you = sit(DobbleRequest(seed=1, seconds="off"), switches=1)
    choose(you, "Start")
    while not you.game.over:
        wait_for(you, you.rows("Deck")[shared(you)].__eq__)
    assert (you.game.ending, you.game.found) == ("deck", 12)


def test_one_switch_pauses_sets_up_a_game_and_leaves_switch_mode(sit):
    you = sit(DealRequest(seed=1), switches=1)
    choose(you, "Pause and more")
    assert you.table.presenter.holds
    choose(you, "New game")
    choose(you, "Classic")
    wait_for(you, lambda _: getattr(QApplication.focusWidget(), "text", str)() == "Deal")
    assert (you.game.rules, you.table.presenter.holds) == (hitotsu.PARTY, set())
    choose(you, "Pause and more")
    choose(you, "Leave switch mode")
    assert not you.window.aids.scanner.timer.isActive()
    assert you.view("Your hand").hasFocus()
    assert you.press("Space").startswith("You draw")


def test_one_switch_can_open_the_lock_that_it_has_closed_but_only_at_home(sit):
    def press(button):
        return wait_for(you, lambda _: name_of(QApplication.focusWidget()) == button)

    def give(pin):
        for digit in pin:
            choose(you, digit)
        return press("Done")

    you = sit(switches=1)
    choose(you, "Lock")
    give("1234")
    assert give("1234") == "The lock is on."
    choose(you, "Play Hitotsu")
    choose(you, "Pause and more")
    assert "Lock or unlock…" not in you.buttons()
    choose(you, "Home screen")
    choose(you, "Pause and more")
    choose(you, "Lock or unlock")
    press("Cancel")
    assert (you.dialog, you.window.lock.closed) == (None, True)
    choose(you, "Pause and more")
    choose(you, "Lock or unlock")
    assert give("1234") == "The lock is off."


def test_the_scan_steps_by_itself_and_leaves_time_for_what_is_said(sit, qtbot):
    you = sit(arranged("R70 G10", "B50"), switches=1, step_ms=500)
    you.table.answer("A sentence of some length, which takes a while to say.")
    assert you.window.aids.scanner.timer.interval() > 2000
    you.window.aids.scanner.restart()
    qtbot.waitUntil(lambda: you.focus() == "green one, playable")


def key_field(you, name):
    you.press("Ctrl+,")
    you.dialog.search.setText(name)
    you.press("Tab")
    assert isinstance(QApplication.focusWidget(), KeyField)


def test_a_key_is_changed_everywhere_and_remembered(sit):
    you = sit(arranged("Y20 G30", "B50"))
    key_field(you, "penalty cards")
    assert you.press("Space", "P").endswith("P is already the key for Pass.")
    assert you.press("Esc", "Space", "Ctrl+N").endswith("Ctrl+N is already the key for New game.")
    you.press("Right", "Space")
    assert you.press("Space", "Left").endswith("so it cannot be used.")
    assert you.press("Space", "I").endswith("Draw, or take the penalty cards: I")
    you.press("Esc")
    assert (you.buttons()["Draw"].key, you.table.banner.text()) == (
        "I",
        "Your turn. Nothing fits: I draws.",
    )
    assert (you.press("Space"), you.press("I")[:8]) == ("", "You draw")
    again = sit(DealRequest(seed=1))
    again.press("F1", "F1")
    assert "Draw, or take the penalty cards, I" in again.rows("Keys")


def test_a_key_can_be_taken_away_and_reset(sit):
    you = sit(arranged("Y20 G30", "B50"))
    key_field(you, "Everyone's card count")
    assert you.press("Space", "Backspace").endswith(": no key")
    assert you.press("Tab", "Space") == "Everyone's card count: E"
    assert you.window.context.settings[settings.KEYS] == {}


def test_single_letter_keys_can_be_turned_off(sit):
    you = sit(arranged("R20 G30", "B50"), single_keys=False)
    assert you.said[-1].endswith("Call Hitotsu first.")
    assert (you.press("E", "U", "Shift+N", "2"), you.buttons()["Hitotsu!"].key) == ("", "")
    assert you.press("Space").startswith("You draw")


def test_choose_then_confirm(sit):
    you = sit(arranged("R20 R30 G40", "B50"), confirm=True)
    assert you.press("Return") == "Red two: choose again to confirm."
    assert you.click("Your hand", 1) == "Red three: choose again to confirm."
    assert you.click("Your hand", 1) == "You play red three."


def test_repeated_presses_are_ignored_for_a_time(sit):
    you, now = sit(arranged("R20 Y30 G40 B50", "B60"), ignore_ms=500), [10.0]
    you.window.aids.input_filter.now = lambda: now[0]
    for seconds, card in ((0, "yellow three"), (0.4, "yellow three"), (0.2, "green four")):
        now[0] += seconds
        you.press("Right")
        assert you.focus() == card


def test_hitotsu_is_called_for_you(sit):
    you = sit(arranged("R20 G30", "B50"), auto_call=True)
    assert you.press("Return") == "You play red two. You call Hitotsu!"


@pytest.mark.parametrize("switches", [0, 1, 2])
def test_the_guided_hand_teaches_as_it_goes(sit, switches):
    you = sit(switches=switches)
    you.click("Play Hitotsu")
    assert "guided first round" in you.window.notices.words.text
    assert "F7 turns them on" in you.window.notices.words.text
    assert you.view("Your hand").hasFocus()
    you.click("Guided first round")
    while not you.game.over:
        you.table.stops()[0].visit()
        you.table.stops()[0].choose()
    heard = " ".join(you.said)
    for tip in (
        "Be the first",
        "Choose Hitotsu!",
        "choose Draw",
        "Your wild fits",
        "another turn",
        "whole game",
    ):
        assert heard.count(tip) == 1
    assert ("Z goes to the next card that fits, and D reads" in heard) == (not switches)
    assert ("switch" in heard, you.game.winners) == (bool(switches), (0,))
    you.press("Ctrl+R")
    assert not you.window.notices.isVisible()
    assert not sit().window.notices.isVisible()


@pytest.mark.parametrize("motion", ["on", "off"])
def test_cards_fly_without_delaying_anything_unless_motion_is_reduced(sit, qtbot, motion):
    you = sit(arranged("R20 R30 G40", "R50 B60"), motion=motion)
    flights = you.table.board.flying.flights
    assert you.press("Return") == "You play red two."
    assert len(flights.flights) == (motion == "on")
    assert you.press("N").startswith("Ben plays red five.")
    qtbot.waitUntil(lambda: flights.size().isEmpty())
    assert not you.view("Middle of the table").landing
