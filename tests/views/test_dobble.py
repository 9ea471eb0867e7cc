"""Dobble in the window."""

import json
import shutil
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractItemView

from qtcards.decks.images import raster
from qtcards.games.dobble import settings as dobble_settings
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.hitotsu.set_up import DealRequest
from tests.folders import fruit
from tests.programs import run
from tests.reference import SAMPLES
from tests.views.driver import find, shared, take_in_the_result


@pytest.fixture
def play(sit, qtbot):
    def open_dobble(size=None, window=None, **request):
        you = sit(DobbleRequest(seed=1, size=size, **request), size=window)
        loaded(qtbot, you)
        return you

    return open_dobble


def loaded(qtbot, you):
    qtbot.waitUntil(lambda: you.window.controller.library.reading is None)
    you.settle()


def pass_time(you, seconds):
    """Move the table's clock on, and let its alarm ring."""
    table = you.table.presenter.match
    table._watch._banked += seconds
    table._wait()


def test_the_cards_are_those_of_the_command_line_and_are_read_as_they_turn(play):
    you = play()
    assert you.rows("Deck") == you.rows("Pile") == []
    assert you.press("D") == you.press("Down") == "Press Space to start."
    pile, deck, following, *_ = run("dobble", "deck", "-s1").out.splitlines()
    assert you.press("Space") == f"Pile: {pile}. Deck: {deck}."
    assert (you.press("C"), you.focus()) == (f"Pile: {pile}.", deck.split(", ")[0])
    assert find(you).endswith(f"points. Deck: {following}.")
    assert (", ".join(you.rows("Pile")), you.focus()) == (deck, following.split(", ")[0])


def test_the_match_can_be_picked_on_the_pile_by_key_or_click_and_focus_returns(play):
    you = play()
    you.press("Space", "Right")
    assert you.press(*["Down"] * shared(you, "Pile"), "Return").startswith("Right")
    assert you.view("Deck").hasFocus()
    assert you.click("Pile", shared(you, "Pile")).startswith("Right")
    assert you.view("Deck").hasFocus()


def test_wrong_picks_hints_and_questions(play):
    you = play()
    you.press("Space")
    wrong = (shared(you) + 1) % 4
    name = you.rows("Deck")[wrong]
    assert you.click("Deck", wrong) == f"Wrong: {name}. 2 lives left."
    assert (
        you.press("S", "E", "9")
        == "0 points, 0 cards found. 2 lives left. 12 cards left. This card has 4 pictures."
    )
    assert you.press("H").startswith("It is one of:")
    assert sum(name.endswith("ruled out") for name in you.rows("Deck")) == 3


def test_a_pause_hides_the_cards_from_eye_and_ear_and_stops_the_clock(play):
    you = play()
    you.press("Space")
    names, face_up = you.rows("Deck"), you.view("Pile").grab().toImage()
    you.press("Esc")
    stopped = you.table.presenter.match.time
    assert not [
        name for name in names if name in you.exposed().split("\n") or name in you.press("D", "M")
    ]
    assert you.view("Pile").grab().toImage() != face_up
    assert you.table.presenter.match.time == stopped
    you.click("Resume")
    assert you.rows("Deck") == names


def test_time_warns_and_runs_out(play):
    you = play()
    you.press("Space")
    before = len(you.said)
    for _ in range(60):
        pass_time(you, 1)
    assert [line[:11] for line in you.said[before:]] == [
        "30 seconds ",
        "10 seconds ",
        "Time is up.",
    ]
    assert you.focus() == "Play again"


def test_best_scores_are_kept_for_each_mix_of_settings(play, home):
    home.mkdir()
    shutil.copy(SAMPLES / "scores-1.json", home / "scores.json")
    for by_ear, count in ((False, 2), (True, 1), (False, 3)):
        you = play()
        you.window.context.settings.set(dobble_settings.BY_EAR, by_ear)
        you.press("Ctrl+R", "Space")
        for _ in range(12):
            last = find(you)
        assert "The deck is done!" in last
        assert len(you.rows("Best scores")) == count
        assert you.rows("Best scores")[-1].startswith("1,800 points") != by_ear
    take_in_the_result(you)
    you.press("Return")
    assert you.focus() is None
    assert you.said[-1].endswith("Press Space to start.")


def test_a_race_is_set_up_in_the_dialog(play):
    you = play()
    you.press("Ctrl+N")
    for key, value in {"rival": 5, "cards": 5, "seconds": None}.items():
        you.dialog.fields[key].value = value
    you.press("Return", "Space")
    find(you)
    pass_time(you, 5)
    assert you.said[-1].startswith("The computer takes the card with")
    find(you)
    assert "You win the race!" in find(you)


def test_a_folder_and_size_are_remembered_and_survive_the_folder_s_absence(play, tmp_path):
    mine = fruit(tmp_path / "mine", 7)
    play(3, folder=str(mine), seconds="off")
    you = play()
    you.press("Space")
    assert (you.game.rules.size, you.game.rules.seconds) == (3, 60)
    assert set(you.rows("Deck")) < {path.stem for path in mine.iterdir()}
    mine.rename(tmp_path / "away")
    assert (
        "no such file or folder. The built-in pictures are used" in play().window.notices.words.text
    )
    (tmp_path / "away").rename(mine)
    assert play().window.controller.library.set.folder == str(mine)
    play(theme="food")
    assert len(play().window.controller.library.in_use()) == 34


def test_too_few_pictures_play_the_largest_size_that_works(play, tmp_path):
    you = play(5, folder=str(fruit(tmp_path / "mine", 9)))
    assert "There are 9 pictures, but 5 per card needs 21." in you.window.notices.words.text
    assert you.game.rules.size == 3


def test_a_folder_is_read_off_the_interface_s_thread_and_can_be_cancelled(
    sit, qtbot, tmp_path, monkeypatch
):
    input_filter, read = threading.Event(), raster.read
    monkeypatch.setattr(raster, "read", lambda *file: input_filter.wait(20) and read(*file))
    you = sit(DobbleRequest(folder=str(fruit(tmp_path / "mine"))))
    reading = you.window.controller.library.reading
    assert "Reading pictures" in you.exposed()
    you.click("Cancel")
    input_filter.set()
    qtbot.waitUntil(reading.result.done)
    assert reading.progress == (1, 13)
    assert you.press("Space").startswith("Pile:")


def test_a_dropped_folder_is_looked_through_thinned_and_renamed_by_keyboard(sit, qtbot, tmp_path):
    mine = fruit(tmp_path / "mine")
    (mine / "bad.png").write_text("?")
    you, data = sit(DealRequest(seed=1)), QMimeData()
    data.setUrls([QUrl.fromLocalFile(mine)])
    you.window.dropEvent(
        QDropEvent(
            QPointF(),
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
        )
    )
    loaded(qtbot, you)
    assert "bad.png is skipped" in you.window.notices.words.text
    you.press("Ctrl+I", "Tab", "Return")
    assert you.press("Space") == "Left out. 12 pictures are ticked. A game of 3 per card uses 7."
    assert you.focus() == "apple, left out"
    you.press("Right", "Tab")
    you.dialog.fields.names["en"].setText("=plantain")
    assert (you.press("Return"), you.focus()) == ("Renamed.", "=plantain, sits out")
    you.press("Esc", "Esc")
    assert you.game.rules.size == 3
    listed = run("dobble", "deck", "-j", "-c3", "-s1", "-i", mine)
    assert "=plantain" in json.loads(listed.out)["pictures"]
    you.press("Ctrl+I", "Home", "Esc")
    assert not you.window.controller.library.set.folder


def test_each_game_waits_while_the_other_is_played(sit):
    you = sit(DealRequest(seed=42))
    you.press("Z", "Return")
    game = you.game
    assert you.press("Ctrl+2").startswith("Dobble, 4 pictures per card, 13 cards.")
    assert you.press("Space", "Ctrl+C").endswith(
        "Only a game of Hitotsu or Hearts can be saved as a file or copied."
    )
    assert you.press("Ctrl+1").startswith("Back to Hitotsu")
    assert (you.game, you.view("Your hand").hasFocus()) == (game, True)
    assert you.press("Ctrl+2").endswith("Paused. Press Escape to go on.")


@pytest.mark.parametrize("language", ["English", "日本語"])
def test_in_the_smallest_window_each_of_twelve_pictures_can_be_hit(play, qtmodeltester, language):
    you = play(12, window=(800, 600))
    you.press("Space")
    card = you.view("Deck")
    if language == "日本語":
        you.menu("View", "Language", language)
        assert not you.focus().isascii()
    for view in you.table.findChildren(QAbstractItemView):
        qtmodeltester.check(view.model())
    for row, place in enumerate(card.places):
        assert place.width() >= 44
        assert card.indexAt(place.center()).row() == row
        assert card.visibleRegion().contains(place.center())


def test_in_braille_a_picture_is_followed_by_the_other_card_except_in_a_pause(sit):
    you = sit(DobbleRequest(1, 4), motion="off")
    you.press("Space")
    deck, pile = you.rows("Deck"), you.rows("Pile")
    you.set(braille=True)
    assert you.focus() == f"{deck[0]} - Pile: {', '.join(pile)}"
    you.press("Right", "Down")
    assert you.focus() == f"{pile[1]} - Deck: {', '.join(deck)}"
    you.press("Left", str(next(n for n, name in enumerate(deck, 1) if name in pile)), "Return")
    assert you.focus().endswith(f" - Pile: {', '.join(deck)}")
    you.press("Esc")
    assert not any(name in row for name in deck for row in you.rows("Deck") + you.rows("Pile"))
