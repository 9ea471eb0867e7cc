"""Pairs in the window."""

import shutil

import pytest

from qtcards.decks.printing.twins import print_job
from qtcards.decks.settings import PICTURE_FOLDER, PICTURE_SET
from qtcards.decks.sharing import sets
from qtcards.games.pairs.aids import AIDS
from qtcards.games.pairs.spec import PAIRS
from qtcards.table.seat import Stage
from tests import folders
from tests.pairs.deals import GRID, laid, turned
from tests.views.conftest import sit  # noqa: F401
from tests.views.eyes import stop_time


@pytest.fixture
def clock(monkeypatch):
    return stop_time(monkeypatch)


@pytest.fixture
def play(sit, clock):  # noqa: F811
    return lambda request, **options: sit(request, **{"pace": 1000, "motion": "off", **options})


def test_the_arrows_pass_over_taken_cards_and_a_key_says_where_one_is(play):
    you = play(turned(laid("ofcdp ocdfp"), 1, 8))
    assert you.focus() == "A1"
    assert [(you.press(key), you.focus())[1] for key in ("Right", "Down", "Right", "Up")] == [
        "C1",
        "C2",
        "E2",
        "E1",
    ]
    assert you.press("W") == "E1. Row 1 of 2, column 5 of 5."
    assert you.press("E") == "4 pairs are left."
    assert you.click(GRID, 1) == "B1, fox, taken. Choose another card."


def test_a_miss_is_read_and_then_turns_back(play, clock):
    you = play(laid())
    assert you.press("Return", "Right", "Return") == "A1, fox. B1, owl. No pair."
    clock.wait(2)
    assert you.press("C") == "A1, fox. B1, owl."
    clock.wait(1.5)
    assert you.rows(GRID) == ["A1", "B1", "C1", "A2", "B2", "C2"]
    clock.wait(1)
    assert you.said[-1].startswith("Ben turns ")


@pytest.mark.parametrize("hold", ["L", "Esc"])
def test_a_miss_waits_for_whoever_needs_longer(play, clock, hold):
    you = play(turned(laid(), 0, 1))
    you.press(hold)
    clock.wait(600)
    assert you.game.up == (0, 1)
    you.press("Space")
    assert you.game.up == ()


def test_people_at_one_screen_need_no_hand_over_and_each_has_their_own_aid(play):
    you = play(turned(laid(levels=(None, None)), 0, 1))
    you.window.context.settings.set(AIDS, {"Ben": 2})
    assert you.press("Space") == "Ben is to play."
    assert you.table.scene.stage is Stage.PLAYING
    assert you.press("D") == "A1, fox, remembered. B1, owl, remembered."
    you.click(GRID, 3), you.click(GRID, 5), you.press("Space")
    assert you.press("D") == "No card is turned up."
    assert you.press("A", "D") == "Ann, Aid: 2 cards. A2, cat, remembered. C2, owl, remembered."


def test_a_hint_goes_to_a_card_and_gives_its_reason(play):
    you = play(turned(laid(levels=(None,)), 0, 1, None, 5))
    assert you.press("H") == "Turn B1, owl. Its match is up."
    assert you.press("Return") == "B1, owl. A pair for you! Your turn."
    assert [card.state for card in you.table.presenter.grid().cards].count("found") == 2
    assert you.press("H").startswith("No match has been seen yet.")


def test_undo_replay_and_statistics(play):
    you = play(turned(laid(levels=(None,)), 0, 2, 1, 5, 3))
    counts = you.window.games["pairs"].statistics.counts
    assert you.click(GRID, 4).endswith("All found in 3 tries!")
    assert counts()["pairs: together"].won == 1
    assert you.press("Ctrl+G", "]").endswith("A1, fox. Move 1 of 6.")
    you.press("Esc")
    you.table.start(turned(laid(levels=(None,)), 0, 2, 1, 5, 3))
    you.press("Ctrl+Z")
    assert you.game.up == ()
    you.click(GRID, 3), you.click(GRID, 4)
    assert you.game.over
    assert counts()["pairs: together"].played == 1


def test_the_guided_game_has_tips_and_hints_to_its_end(play, clock):
    you = play(laid("ofcdp ocdfp"))
    assert "The arrow keys move among the cards" in you.press("F2")
    while not you.game.over:
        you.press("H", "Return") if you.table.presenter.grid().in_reach else clock.wait(1)
    assert you.game.rules.pairs == 4
    assert any("so remember them" in each for each in you.said)


def test_a_draw_is_said_as_a_sentence(play):
    you = play(turned(laid("ffoo", (None, None), face_up=True), 0, 1, 2))
    assert "A draw." in you.press("End", "Return")


def test_a_switch_picks_a_row_and_then_a_card(play):
    you = play(laid("ofcdp ocdfp"), switches=2)
    assert [(you.press(key), you.focus())[1] for key in ("Space", "Return", "Space")] == [
        "A2",
        "A2",
        "B2",
    ]
    assert you.press("Return") == "B2, cat."


def test_word_cards_and_sounds(play):
    you = play(turned(laid(words="mixed", word_language="ja"), 0, 2))
    assert you.rows(GRID)[:3:2] == ["A1, fox, taken", "C1, きつね, taken"]
    you.table.start(turned(laid("cdcd", pictures="sounds"), 0))
    place, sound, _ = you.table.presenter.grid().cards[0].sound
    assert (place.text, sound.text, bool(sound.sound)) == ("A1,", "cat", True)


def test_a_small_deck_of_ones_own_is_played_saved_and_found_again(
    monkeypatch, play, qtbot, tmp_path, home
):
    def reopen():
        you.window.close()
        monkeypatch.setattr(sets, "_own", {})
        return play(PAIRS)

    you, fruit = play(laid()), folders.fruit(tmp_path / "fruit", 3)
    you.window.context.settings.set(PICTURE_FOLDER, str(fruit))
    you.window.context.settings.set(PICTURE_SET, "folder")
    you.window.close()
    shutil.rmtree(home / "games")
    you = play(PAIRS)
    qtbot.waitUntil(lambda: you.game.rules.pairs == 3)
    assert len([*home.glob("games/pairs/*.json")]) == 1
    name = you.press("Return")
    assert name.split()[1] in ("apple.", "banana.", "cherry.")

    you = reopen()
    library = you.window.games["pairs"].library
    qtbot.waitUntil(lambda: not library.reading)
    assert you.press("C") == name
    job = print_job(PAIRS, library)
    assert job.deal(library.outgoing(), job.words).cards == 6

    (fruit / "apple.png").unlink()
    (fruit / "banana.png").unlink()
    you = reopen()
    qtbot.waitUntil(lambda: "needs at least 2 pictures" in " ".join(you.said))
    assert (you.game.rules.pictures, you.table.scene.stage) == ("all", Stage.PLAYING)
