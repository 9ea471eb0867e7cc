"""Levels, hints, undo, stepping through, statistics, and the further house rules, in the window."""

import json
import shutil
from datetime import date

from qtcards import hitotsu
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.hitotsu import JAPANESE, NO_MERCY, Name, Play
from qtcards.table.options.seating import Occupant
from tests.positions import NAMES, arranged, played_out
from tests.reference import ROOT

FIVES = "R50 G50 B50 Y10 Y20"


def test_the_expert_thinks_in_another_process_while_keys_are_answered(sit, qtbot):
    game = hitotsu.start(NAMES[:2], seed=42, levels=["expert", None])
    you = sit(game, pace=0)
    assert you.press("E").startswith("You 7")
    qtbot.waitUntil(lambda: bool(you.game.moves), timeout=60_000)
    assert you.game.moves[0] == hitotsu.expert(game.view(0))
    assert type(you.table.thinker._executor).__name__ == "ProcessPoolExecutor"


def test_a_hint_and_the_memory_aid_move_nothing(sit):
    you = sit(arranged("R50 G60", "B90", pile="WW0 G20 G30 R10"))
    assert you.press("Right", "H") == "Play red five. Nothing else fits."
    assert you.press("L") == "Played since the shuffle: 1 red, 0 yellow, 2 green, 0 blue, 1 wild."
    assert you.press("Shift+L").endswith("red one, green two, green three, wild.")
    assert you.focus() == "green six"


def test_undo_goes_back_to_before_my_move_is_saved_and_marks_the_statistics(sit, home):
    you = sit(DealRequest(seed=15, players=3))
    hands = you.game.hands
    assert "Undo takes back" in you.press("Ctrl+Z")
    you.press("Return", "N", "N")
    assert you.press("Ctrl+Z").startswith("Your last move is undone.")
    assert (you.game.hands, you.game.moves) == (hands, ())
    (save,) = (home / "games").glob("*.json")
    assert hitotsu.loads(save.read_text("utf-8")).undone
    finished = played_out(you.game)
    you.table.start(finished.rewound(len(finished.moves) - 1))
    you.table.seat.match.play(you.game.turn, finished.moves[-1])
    you.press("Ctrl+T")
    won = int(finished.winners == (0,))
    assert you.rows("Statistics")[2].startswith(f"Against Normal, with undo: won {won} of 1 game")


def test_the_stored_sample_of_statistics_opens_whole(sit, home):
    home.mkdir()
    shutil.copy(ROOT / "tests/samples/statistics-1.json", home / "statistics.json")
    you = sit(DealRequest(seed=1))
    you.press("Ctrl+T")
    assert you.rows("Statistics") == [
        "In all, you won 6 of 10 games (60%).",
        "Classic: the usual game",
        "Against Expert: won 2 of 5 games (40%).",
        "Against Expert, with undo: won 1 of 1 game (100%).",
        "Your own mix",
        "Against Easy: won 3 of 4 games (75%).",
    ]


def test_stepping_through_a_finished_game_tells_each_move_and_changes_nothing(sit):
    game = played_out(DealRequest(seed=15, players=3, size=200).game())
    you, total = sit(game), len(game.moves)
    assert f"The deal. {total} moves follow." in you.click("Step through the game")
    assert you.press("]") == f"You play red six. Move 1 of {total}."
    assert "Stop stepping" in you.press("Space")
    you.table.presenter.replay.step(149)
    assert you.press("[").endswith(f"Move 149 of {total}.")
    assert sorted(you.table.board.area.cards.rows) == sorted(game.rewound(149).hands[0])
    you.press("Esc")
    assert (you.focus(), you.game) == ("Play again", game)


def test_the_deal_of_the_day_follows_from_the_date(sit):
    you = sit(DealRequest(seed=1))
    assert "Everyone gets the same cards today." in you.press("Ctrl+D")
    assert you.game.seed == int(date.today().strftime("%Y%m%d"))


def test_several_cards_by_keyboard(sit):
    you = sit(arranged(FIVES, "B90 B80", rules=JAPANESE))
    assert you.press("Return") == "So far: red five. Add a card, or play."
    assert you.focus() == "Play 1 card"
    assert you.press("B") == "So far: red five, blue five. Add a card, or play."
    assert you.focus() == "Play 2 cards"
    assert you.press("Right", "Return").startswith("You play red five, blue five, and green five.")
    assert you.game.top == "G50"


def test_several_cards_by_switch_with_the_call(sit):
    you = sit(arranged("R50 G50 Y10", "B90 B80", rules=JAPANESE))
    you.set(switches=2)
    for wanted in ("Hitotsu!", "red five, playable", "Add green five"):
        assert any(you.focus() == wanted or you.press("Space") is None for _ in range(9))
        you.press("Return")
    assert you.game.moves == (Play("R50", more=("G50",), call=True),)


def test_a_roulette_asks_its_victim_for_a_colour(sit):
    you = sit(arranged("R20 R30", "WC0 B80 B90", stock="R40 G10", rules=NO_MERCY, turn=1))
    said = you.press("N")
    assert said == "Ben plays wild colour roulette. Name a colour. You draw until it comes."
    assert you.focus() == "Red"
    assert you.press("G").startswith("You name green. You draw red four and green one.")
    assert you.game.moves[-1] == Name("G")


def test_no_mercy_suggests_1000_points_and_refuses_seven_seats(sit):
    you = sit(DealRequest(seed=1))
    you.press("Ctrl+N")
    dialog = you.dialog
    for preset, length in (("no-mercy", 1000), ("japanese", 1), ("no-mercy", 1000)):
        dialog.fields["preset"].value = preset
        assert dialog.fields["length"].value == length
    you.press("Tab", *["End", "Return"] * 3, "Tab")
    assert you.press("Return") == "The No Mercy deck is for 2 to 6 players."
    dialog.set_up.choose("seats", [Occupant("Ann", None), Occupant("Ben", "counter")])
    you.press("Tab", "End")
    assert you.press("Return") == "Type a whole number from 2 to 10,000."
    dialog.fields["target"].setText("１,２３４")
    you.press("Return")
    assert (you.game.rules, you.game.size, you.game.levels) == (NO_MERCY, 1234, (None, "counter"))


def test_a_mix_is_kept_under_its_name_unless_it_cannot_work(sit, home):
    you = sit(DealRequest(seed=1))
    you.press("Ctrl+N")
    you.click("House rules and more")
    fields = you.dialog.fields
    fields["mix"].setText("<b>classic")
    fields["play_drawn"].value = fields["draw_ends_turn"].value = True
    assert "drawing ends the turn" in you.click("Keep this mix")
    fields["draw_ends_turn"].value = False
    assert you.click("Keep this mix") == "The mix is kept as <b>classic."
    later = sit(DealRequest(seed=1))
    you.dialog.close()
    later.press("Ctrl+N")
    later.press("End")
    assert later.focus() == "<b>classic, Your own mix"
    later.click("House rules and more")
    assert later.dialog.set_up.rules() == hitotsu.Rules(play_drawn=True)
    later.click("Forget this mix")
    assert json.loads((home / "settings.json").read_text("utf-8"))["mixes"] == {}
