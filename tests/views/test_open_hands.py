"""Hitotsu's open hands, and its prompt in pictures."""

from dataclasses import replace

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu.positions import arranged, played_out
from qtcards.hitotsu import FIRST_STEPS

OTHERS = "The others' cards"
AS_RELEASED = replace(FIRST_STEPS, open_hands=False)


def test_the_others_cards_are_shown_read_on_request_and_follow_the_game(sit):
    you = sit(arranged("R20 B30", "G40 R90 G41", "Y50", rules=FIRST_STEPS))
    assert you.rows(OTHERS) == ["Aki holds red nine, green four times 2.", "Ben holds yellow five."]
    assert you.view(OTHERS).source.rows[0].pictures == ("R9", "G4", "G4")
    assert "holds" not in you.table.news
    assert you.press("Shift+E") == " ".join(you.rows(OTHERS))
    you.press("R", "Return", "N")
    assert you.rows(OTHERS)[0] == "Aki holds green four times 2."


def test_a_hand_over_hides_nothing_that_is_open(sit):
    you = sit(arranged("R20 B30", "G40 R90", rules=FIRST_STEPS, people=2))
    assert len(you.rows(OTHERS)) == 2
    assert "stay hidden" not in you.exposed()


@pytest.mark.parametrize(
    ("hand", "keys", "signs"),
    [
        ("R20 B30", (), ("sign-R", "sign-1")),
        ("B20 B30", (), ("sign-draw",)),
        ("B20 B30", ("Space",), ("R7",)),
        ("R20 B30", ("R", "Return"), ("sign-wait",)),
        ("R20 B30", ("Esc",), ()),
    ],
)
def test_the_prompt_is_also_in_pictures(sit, hand, keys, signs):
    you = sit(arranged(hand, "G40 G50", stock="R70 Y10", rules=FIRST_STEPS))
    you.press(*keys)
    assert you.table.scene.signs == signs
    assert you.table.banner._signs == tuple(you.table.board.pictures[name] for name in signs)


def test_other_rules_have_neither(sit):
    you = sit(arranged("R20 B30", "G40 R90"))
    assert (you.table.scene.signs, you.game.view(0).open_hands) == ((), ())
    assert "green four" not in you.exposed()


def test_open_hands_change_no_move_and_a_stored_game_keeps_its_rules():
    names = ["Ann", "Ben"]
    old, new = (played_out(hitotsu.start(names, rules=it)) for it in (AS_RELEASED, FIRST_STEPS))
    assert (old.history, "openHands" in hitotsu.dumps(old)) == (new.history, False)
    assert [hitotsu.loads(hitotsu.dumps(game)) for game in (old, new)] == [old, new]
    assert hitotsu.rules.preset_of(old.rules) == "first-steps"
