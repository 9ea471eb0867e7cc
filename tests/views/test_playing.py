"""Playing Hitotsu in the window."""

import random
import secrets

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView

from qtcards import hitotsu
from qtcards.games.hitotsu.words.events import tell
from qtcards.hitotsu import PARTY, Play
from qtcards.hitotsu.events import seen_by
from tests import commands as declared
from tests.positions import NAMES, arranged, drawn_duel

HAND = "Your hand"


def test_focus_starts_on_the_first_card_and_keys_move_it(sit):
    you = sit(arranged("R70 Y20 Y70 G10 WW0", "B50"))
    assert you.focus() == "red seven, playable"
    for key, card in [
        ("Right", "yellow two"),
        ("Down", "yellow seven"),
        ("Z", "green one, playable"),
        ("Shift+Z", "red seven, playable"),
        ("7", "yellow seven"),
        ("Y", "yellow two"),
        ("W", "wild, playable"),
        ("Home", "red seven, playable"),
        ("End", "wild, playable"),
    ]:
        assert (you.press(key), you.focus()) == ("", card)


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("C", "Wild is the top card. The colour is blue."),
        ("D", "You hold 3 cards: red seven, yellow two, green one."),
        ("V", "The colour is blue."),
        ("E", "You 3, Ben 1, Cy 2."),
        ("T", "Your turn. Then Cy, Ben."),
        ("S", "You 0 points, Ben 0 points, Cy 0 points."),
        ("Return", "Red seven does not fit. Play blue."),
        ("Left", "First: red seven"),
        ("R", "red seven"),
        ("B", "You hold nothing blue."),
        ("9", "You hold no 9."),
        ("Z", "No card can be played now."),
        ("P", "Play a card or draw before passing."),
        ("U", "Call Hitotsu just before the play that leaves you one card."),
        ("F", "There is nothing to challenge."),
        ("J", "These rules have no jumping in."),
        ("N", "Your turn."),
    ],
)
def test_a_key_answers_and_leaves_focus_alone(sit, key, answer):
    you = sit(arranged("R70 Y20 G10", "B50", "B60 B70", pile="WW0", colour="B", direction=-1))
    assert (you.press(key), you.focus()) == (answer, "red seven")


def test_a_colour_is_chosen_in_the_table_and_can_be_cancelled(sit):
    you = sit(arranged("G20 G30 WW0", "B50"))
    you.press("W", "Return")
    assert (you.focus(), you.press("1")) == ("Red", "Pick a colour for wild.")
    assert you.press("Esc") == "Cancelled. You keep the card."
    assert (you.focus(), you.game.moves) == ("wild, playable", ())
    assert you.press("Return") == "Pick a colour for wild. You hold 2 green."
    assert you.press("Right", "Return") == "You play wild and pick yellow."
    assert you.focus() == "green three"


def test_a_seat_is_chosen_by_its_digit_and_the_new_hand_is_read(sit):
    you = sit(arranged("R70 G20 G30", "B50", "Y10 Y20", rules=PARTY))
    you.press("Return")
    assert you.focus() == "Ben, 1 card"
    assert you.press("2") == (
        "You play red seven. You swap hands with Cy. You hold 2 cards: yellow one, yellow two."
    )
    assert you.focus() == "yellow one"


def test_the_call_is_armed_first_and_goes_with_one_card_only(sit):
    you = sit(arranged("R20 G30", "B50 B60 B70"))
    assert you.said[-1].endswith("Your turn. Press U first to call Hitotsu.")
    you.press("U")
    assert you.buttons()["Hitotsu!"].isChecked()
    assert you.press("Return") == "You play red two. You call Hitotsu!"
    assert "Hitotsu!" not in you.buttons()


def test_a_drawn_card_that_fits_gets_the_cursor(sit):
    you = sit(arranged("Y20 G30", "B50", stock="B10 B20"))
    assert you.press("Space") == "You draw blue one. It fits: Enter plays it, P keeps it."
    assert (you.focus(), you.press("P")) == ("blue one, playable", "You pass.")


def test_a_held_key_draws_once(sit):
    you = sit(arranged("Y20 G30", "B50", rules=hitotsu.Rules(victim_plays=True), pending=2))
    you.send(Qt.Key.Key_Space)
    you.send(Qt.Key.Key_Space, repeat=True)
    assert you.game.moves == (hitotsu.Take(),)
    assert hitotsu.Draw() in you.game.legal_moves


def test_letters_work_under_a_japanese_input_method(sit):
    you = sit(arranged("R70 Y20", "B50"))
    assert not you.view(HAND).testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    you.send(Qt.Key.Key_unknown, "ｙ")
    assert you.focus() == "yellow two"


def test_buttons_are_offered_only_when_they_apply(sit):
    you = sit(arranged("R20 G30 G40 G50", "WF0 B50 B60", rules=PARTY))
    assert set(you.buttons()) == {"Draw"}
    you.click(HAND, 0)
    assert set(you.buttons()) == {"Go on"}
    assert you.click("Go on").endswith(
        "You get a penalty of 4 cards. Your turn. Space takes 4 cards. F challenges."
    )
    assert set(you.buttons()) == {"Take 4", "Challenge"}
    assert you.click("Challenge").startswith(
        "You challenge Ben. Ben shows you blue five, blue six. It was fair. You take 6 cards"
    )


def test_a_jump_in_waits_for_you_if_you_wish(sit):
    you = sit(arranged("R20 R21 G30 G40", "B50", "B60", rules=PARTY))
    assert you.press("Return") == "You play red two. Press J to jump in with red two."
    assert you.focus() == "red two, can jump in"
    assert you.click("Jump in") == "You jump in with red two."


def test_a_computer_jumps_in_before_another_s_turn(sit):
    you = sit(arranged("R20 G30 G40", "B50", "R21 B60 B70", rules=PARTY))
    assert you.press("Return", "N").startswith("You play red two. Cy jumps in with red two.")


def test_the_mouse_draws_from_the_stock_and_picks_a_colour(sit):
    you = sit(arranged("Y20 G30 G40", "B50", stock="WW0"))
    you.click("Middle of the table", 0)
    you.click(HAND, 3)
    assert you.click("Green") == "You play wild and pick green."
    assert you.view(HAND).hasFocus()


def test_sorting_keeps_the_cursor_on_its_card(sit):
    you = sit(arranged("R70 Y20 G50", "B50"))
    you.press("Shift+N")
    assert you.rows(HAND) == ["yellow two", "green five", "red seven, playable"]
    assert you.focus() == "red seven, playable"


def test_history_is_reviewed_from_the_hand(sit):
    you = sit(arranged("R20 G30 G40", "R50 B60 B70"))
    you.press("Return", "N")
    assert [you.press(key) for key in ",.."] == [
        "You play red two.",
        "Ben plays red five.",
        "Last line. Ben plays red five.",
    ]
    assert you.view(HAND).hasFocus()


@pytest.mark.parametrize("key", ["Tab", "F6"])
def test_focus_goes_round(sit, key):
    you = sit(arranged("R70 Y20 G10", "B50"))
    seen = []
    for _ in range(5):
        you.press(key)
        seen.append(you.window.focusWidget().accessibleName())
    last = "Hide the history" if key == "Tab" else HAND
    assert seen == ["Draw", "Middle of the table", "Players", "History", last]


def test_a_hand_s_result_comes_before_the_next_deal(sit):
    you = sit(arranged("R20", "B50 WW0", size=200))
    assert (
        you.press("Return")
        == "You play red two. You win the round, with 55 points. Scores: You 55, Ben 0."
    )
    assert you.rows("Scores") == [
        "You, 55 points, 55 from this round.",
        "Ben, 0 points. Held blue five, wild, worth 55 points.",
    ]
    assert (you.focus(), you.press("D")) == ("Next round", "Not now. Press Enter for: Next round.")
    assert you.press("Return").startswith("Round 2. The first card is")
    assert you.focus() == you.rows(HAND)[0]


def test_play_again_deals_to_the_same_table(sit):
    you = sit(drawn_duel())
    assert "A draw" in you.exposed()
    you.click("Play again")
    assert (you.game.moves, you.game.rules, you.game.players) == ((), hitotsu.DUEL, NAMES[:2])


def test_a_hand_over_hides_the_cards_from_eye_and_ear(sit):
    you = sit(arranged("Y20 G30", "B50 B60", stock="G90 G80", people=2), pace=0)
    assert you.focus() == "Show Ann's hand"
    assert "yellow two" not in you.exposed()
    you.press("Return")
    assert "yellow two" in you.exposed()
    assert you.press("Space") == (
        "You draw green nine. Look at your cards, then press N to hand over to Ben."
    )
    assert (you.focus(), running_timers(you)) == ("green nine", [])
    assert you.click("Hand over") == "Hand over to Ben."
    assert you.rows("Players") == ["Ann, 3 cards.", "Ben, 2 cards. To play."]
    assert len(you.rows("Middle of the table")) == 3
    for after in ([], ["Return"]):
        heard = you.press(*after, "M", "D", ",", ".") + you.exposed()
        assert not [card for card in ("yellow two", "green nine") if card in heard.lower()]
        assert ("blue five" in heard) == bool(after)


def running_timers(you):
    return [timer for timer in you.table.findChildren(QTimer) if timer.isActive()]


def test_the_pace_is_exact_and_nothing_runs_while_you_are_awaited(sit):
    you = sit(arranged("R20 G30 G40", "R50 B60 B70"), pace=54_321)
    assert not running_timers(you)
    you.press("Return")
    assert [timer.interval() for timer in running_timers(you)] == [54_321]
    you.press("N")
    assert not running_timers(you)


def test_the_usual_pace_leaves_time_for_what_was_said(sit):
    def wait_after(card):
        you = sit(arranged(f"{card} G30 G40", "B50", "B60"), pace="auto")
        you.press("Return")
        return running_timers(you)[0].interval()

    assert wait_after("RD0") > wait_after("R20") + 500


@pytest.mark.parametrize("key", ["Esc", "F10", "F1", "Ctrl+N"])
def test_a_pause_a_menu_or_a_dialog_stops_the_computers(sit, key):
    you = sit(arranged("R20 G30 G40", "R50 B60 B70"), pace=50_000)
    you.press("Return", key)
    assert not running_timers(you)
    you.press(*["Esc"] * (2 if key == "F10" else 1))
    assert running_timers(you)
    assert you.view(HAND).hasFocus()


def test_computers_move_by_themselves(sit, qtbot):
    you = sit(arranged("R20 G30 G40", "R50 B60 B70"), pace=0)
    you.press("Return")
    qtbot.waitUntil(lambda: you.game.moves == (Play("R20"), Play("R50")))


@pytest.mark.parametrize(
    ("rules", "people"), [(PARTY, 1), (PARTY, 2), (hitotsu.DUEL, 1), (PARTY, 0)]
)
def test_under_random_keys_focus_is_never_lost_and_each_event_is_told_once(
    sit, qtmodeltester, monkeypatch, rules, people
):
    computers = [seat >= people for seat in range(3)]
    you = sit(hitotsu.start(NAMES[:3], rules=rules, size=200, computers=computers), size=(800, 600))
    for view in you.table.findChildren(QAbstractItemView):
        qtmodeltester.check(view.model())
    told = []

    def expect(_move, game):
        view = you.table.presenter.view
        events = [e for e in seen_by(view.seat, game.events) if not isinstance(e, hitotsu.Dealt)]
        told.append((tell(events, view), you.said[-1]))

    you.table.moved.connect(expect)
    dice = random.Random(4)
    monkeypatch.setattr(secrets, "choice", dice.choice)
    keys = [command.key for command in declared.HITOTSU] + ["Tab", "Left", "Right"]
    for _ in range(400):
        before = you.whereabouts()
        pressed = dice.choice([["N"], ["Z", "Return"], ["Space"], [dice.choice(keys)]])
        answer = you.press(*pressed)
        assert answer or you.whereabouts() != before, pressed
    assert len(told) > 30
    assert all(said.count(events) == 1 and said.startswith(events) for events, said in told)
