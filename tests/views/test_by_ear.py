"""What makes Hitotsu quick by ear and in braille, and what keeps a hand private."""

import re
import sys
from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtCore import QPersistentModelIndex

from qtcards import hitotsu, words
from qtcards.games.hitotsu.words import braille
from qtcards.hitotsu.cards import KINDS
from qtcards.models.rows import Rows
from qtcards.net.host.admission import Admission
from qtcards.net.protocol.refusals import Refused
from qtcards.storage import settings
from tests.benchmarks.hearing import Listener, match
from tests.positions import arranged

HAND = "R20 R21 RS0 G40 G60 B50 WW0"


@pytest.fixture
def no_device(monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        (
            "D",
            "You hold 7 cards: red two times 2, red skip, green four, green six, blue five, wild.",
        ),
        ("Shift+D", "You can play: red two times 2, red skip, wild."),
        ("K", "You hold 3 red, 2 green, 1 blue, 1 wild."),
        ("Shift+S", "Your hand is worth 89 points."),
        ("Left", "First: red two, playable"),
        ("End Right", "Last: wild, playable"),
        ("W Return", "Pick a colour for wild. You hold 3 red, 2 green, 1 blue."),
        ("Shift+M", "Nothing has happened since your last turn."),
    ],
)
def test_a_big_hand_in_few_words(sit, keys, answer):
    assert sit(arranged(HAND, "B60 B70", pile="R10")).press(*keys.split()) == answer


def test_a_goes_round_the_action_cards(sit):
    you = sit(arranged(HAND, "B60 B70", pile="R10"))
    names = [you.press("A") or you.focus() for _ in range(3)]
    assert names == ["red skip, playable", "wild, playable", "red skip, playable"]
    assert sit(arranged("R20 G40", "B60 B70")).press("A") == "You hold no action card."


def test_everything_since_my_last_turn_is_told_in_order_also_after_drawing(sit):
    you = sit(arranged("R20 G40 G60", "R50 B60 B70", "Y50 Y60 Y70", stock="Y10 Y20"))
    you.press("Return", "N", "N")
    since = "Ben plays red five. Cy plays yellow five."
    assert you.press("Shift+M") == since
    you.press("Space")
    assert you.press("Shift+M") == since


def test_an_attack_says_whose_turn_it_is_and_what_can_be_stacked(sit):
    you = sit(arranged("R20 GD0 G40 G60", "RD0 B60 B70", rules=hitotsu.PARTY))
    you.press("Return")
    assert you.press("N").endswith("Your turn. Space takes 2 cards. You can stack green draw two.")


def test_a_result_gives_the_standings(sit):
    you = sit(arranged("R20", "B60 B70", "Y10"))
    assert you.press("Return").endswith("Scores: You 14, Ben 0, Cy 0.")


@pytest.mark.parametrize("key", ["Space", "Return"])
def test_in_a_pause_a_move_s_key_only_ends_the_pause(sit, key):
    you = sit(arranged(HAND, "B60 B70"))
    you.press("Esc")
    assert (you.press(key), you.game.moves) == ("The game goes on.", ())


def test_the_shortest_level_leaves_the_routine_to_the_sounds_but_only_while_they_are_on(
    sit, no_device
):
    game = arranged("R20 G40 G60", "RS0 B60 B70", "Y10", "B10 B20", stock="Y40 Y50 Y60")
    you = sit(game, detail="terse")
    assert you.press("Return") == "You, red two."
    you = sit(game, detail="terse")
    you.press("F7")
    assert [you.press(key) for key in ("Return", "N", "N")] == ["", "Ben, red skip.", "Draw."]


def test_the_shortest_level_keeps_to_fifteen_words_a_move(sit, no_device):
    you = sit(match(), detail="terse")
    you.set(motion="off")
    you.press("F7")
    heard = Listener(you.window).play()
    assert heard.moves > 100
    assert 5 < heard.words_a_move <= 15


def test_the_braille_line_has_the_turn_the_top_card_the_count_the_card_and_the_last_moves(sit):
    you = sit(arranged("R20 G40 G50 Y60", "R50 B60 B70", "Y50 Y10 Y70", pile="R10"))
    you.set(braille=True)
    assert you.focus() == "You r1 4 r2*"
    assert you.press("D") == "r2* y6 g4 g5"
    you.press("Return", "N")
    assert you.focus() == "Cy r5 3 y6 - Ben r5"
    you.press("N", "End")
    assert you.focus() == "You y5 3 g5* - Cy y5, Ben r5"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_card_has_a_code_of_its_own_and_the_line_fits(language, request):
    words.use_language(language)
    request.addfinalizer(lambda: words.use_language("en"))
    assert len({braille.code(kind) for kind in KINDS}) == len(KINDS)
    view = replace(match().view(0), players=("Ann", "Bartholomew"), turn=1, pending=24)
    view = replace(view, hand=view.hand * 4)
    for top, card in zip(KINDS, ["WT"] * len(KINDS), strict=True):
        at = replace(view, pile=(top,))
        code = braille.code(card, playable=True)
        assert len(braille.standing_line(at, code, [])) <= braille.SHORT_CELLS
        assert 30 < len(braille.standing_line(at, code, ["Aki r5"] * 9)) <= braille.CELLS


def test_a_hand_over_answers_what_is_public_and_the_next_person_hears_what_they_took(sit):
    you = sit(arranged("RD0 G40 G60", "B60 B70", "R50 Y20 Y30", stock="Y40 Y50 Y60", people=2))
    you.press("Return")
    assert "yellow four" not in you.press("Return", "N", "Space", "N", "M")
    assert you.press("C") == "Red five is the top card."
    assert you.press("E") == "Ann 3, Ben 4, Cy 2."
    assert you.press("D").startswith("Not now.")
    assert you.press("Return").startswith("You take 2 cards: yellow four and yellow five. Red five")


def test_the_cards_of_an_unspoken_seat_reach_no_reader(sit):
    you = sit(arranged("G40 G60", "B60 B70", stock="Y40 Y50 Y60", people=2))
    you.set(unspoken=["Ann"])
    heard = you.press("Return", "D", "Shift+D", "K", "H", "Return", "Left", "Space", "M", ",", ".")
    heard += " ".join(you.rows("Your hand"))
    assert "Ann draws a card." in heard
    assert not re.search("green|yellow|fits", heard, re.IGNORECASE)
    assert you.press("N", "Return", "D").endswith("blue six, blue seven.")


def test_a_seat_is_marked_as_unspoken_in_the_set_up(sit):
    you = sit(arranged("G40 G60", "B60 B70", people=2))
    you.press("Ctrl+N")
    you.dialog.fields["seats"].picked.emit(1)
    you.settle()
    you.dialog.fields["spoken"].click()
    you.dialog.accept()
    you.settle()
    assert "Ben, Person, not spoken" in you.exposed(you.dialog)
    assert you.window.context.settings[settings.UNSPOKEN] == ["Ben"]


@pytest.mark.parametrize("before", range(1, 5))
@pytest.mark.parametrize("after", range(2, 5))
def test_a_list_is_replaced_without_losing_the_row_that_had_the_cursor(qapp, before, after):
    for old, new in product(range(before), range(after)):
        rows = Rows(None, range(before))
        rows.replace(rows.rows, old)
        assert rows.rows == [*range(before)]
        had_it = QPersistentModelIndex(rows.cursor.currentIndex())
        rows.replace("abcd"[:after], new)
        assert (rows.rows, rows.cursor.currentIndex().row()) == ([*"abcd"[:after]], new)
        assert had_it.row() not in (-1, new)


def test_speech_in_kana_leaves_the_braille_codes_short(sit):
    you = sit(arranged("R20 G40 G50 Y60", "R50 B60 B70"), language="ja", kana="on")
    assert you.focus().startswith("あか")
    you.set(braille=True)
    assert you.focus() == "アナタ ア1 4 ア2*"


def test_a_table_s_code_may_be_typed_in_full_width_digits():
    guard = Admission("123456", "127.0.0.1", (), float)
    guard.check_code("１２３　４５６", "127.0.0.1")
    with pytest.raises(Refused):
        guard.check_code("１２３４５７", "127.0.0.1")


def test_a_wild_a_draw_four_and_a_catch_have_sounds_of_their_own(sit):
    you = sit(arranged("R20 G40", "R50 B60"))
    plays = [
        hitotsu.Played(1, card, "R", jumped=False) for card in ("R50", "RD0", "WW0", "WF0", "RQ0")
    ]
    cues = you.table.presenter.speech.sounds((*plays, hitotsu.Caught(1, 0)))
    assert [cue.name for cue in cues] == ["play", "play", "wild", "draw-four", "draw-four", "catch"]


def test_a_digit_key_is_not_read_as_a_count(sit):
    you = sit(arranged("R70 G40 G50", "R50 B60", "Y10 Y20", pile="R10", rules=hitotsu.PARTY))
    you.press("Return")
    button = you.window.focusWidget()
    assert (button.accessibleName(), button.accessibleDescription()) == ("Ben, 2 cards", "Key 1")
