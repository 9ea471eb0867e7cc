"""The Windows program, played from what the stand-in for NVDA is given."""

from itertools import pairwise

import pytest

from tests import by_ear


def check_each_thing_is_given_once(windows):
    """Speech and braille match, nothing also comes as Qt's event, and no focus event repeats."""
    given = {
        route: [text for source, text in windows.events if source == route]
        for route in ("speech", "braille", "notification")
    }
    assert given["speech"] == given["braille"]
    assert given["notification"] == []
    assert [one for one, other in pairwise(windows.events) if one == other] == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_whole_hand_through_nvda(listen, home, language):
    by_ear.play_hitotsu(windows := listen(*by_ear.HITOTSU, language=language), language, home)
    check_each_thing_is_given_once(windows)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_whole_deck_through_nvda(listen, language):
    by_ear.play_dobble(windows := listen(*by_ear.DOBBLE, language=language), language)
    check_each_thing_is_given_once(windows)


def test_the_route_follows_the_reader_that_is_running(listen):
    windows = listen("--seed", 15, "--players", 3)
    windows.wait_for("Your turn")
    for reader, routes in (("uia", ["notification"]), ("nvda", ["speech", "braille"])):
        windows.set_reader(reader)
        windows.settle()
        windows.take()
        windows.press("e")
        assert windows.take() == [(route, "You 7, Aki 7, Ben 7.") for route in routes]
    report = windows.run("python", "-m", "qtcards", "doctor").stdout.decode()
    assert "NVDA is running.\nRoute: straight to the reader" in report


def test_nvda_is_given_words_for_speech_and_codes_for_braille(listen, home):
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.json").write_text('{"v": 1, "braille": true}')
    windows = listen("--seed", 15, "--players", 3, "--pace", "wait")
    windows.wait_for("Your turn")
    windows.press("Return", "n")
    windows.wait_for("^Aki plays blue five")
    windows.settle()
    assert windows.braille().startswith("Ben b5 6 r6 - Aki b5")
    assert not [text for how, text in windows.events if how != "braille" and " - " in text]


def test_f6_raises_one_focus_event_and_one_row_has_focus(listen):
    windows = listen("--seed", 15, "--players", 3)
    windows.wait_for("Your turn")
    for name in ("Draw", "Draw pile", "You, 7 cards", "The first card", "red five") * 2:
        windows.take()
        windows.press("F6")
        (event,) = windows.heard()
        assert f"'{name}" in event
    focused = [line.strip() for line in windows.tree().splitlines() if "[focused]" in line]
    assert focused == ["list 'Your hand' [focused]", "list item 'red five, playable' [focused]"]


def test_with_no_voice_it_says_so_through_nvda_and_plays_on(listen):
    windows = listen("--seed", 15, "--players", 3, "--speech", "voice")
    windows.wait_for("This system has no voice")
    windows.press("F8", "e")
    windows.wait_for("This system has no voice")
    assert windows.braille() == windows.wait_for("You 7")


def test_with_no_standard_handles_it_quits_cleanly_and_shows_why_a_file_does_not_open(
    listen, tmp_path
):
    """`start` gives a program no handles, as a double click does."""
    windows = listen("--seed", 15, launcher=("start", "/wait", "pythonw"))
    windows.wait_for("Your turn")
    windows.press("ctrl+q")
    assert windows.wait_for_exit() == 0
    (path := tmp_path / "bad.hitotsu").write_text("?")
    windows.launch("start", "/wait", "pythonw", "-m", "qtcards", f"Z:{path}")
    assert "bad.hitotsu cannot be read" in windows.tree()
    windows.press("Return")
    assert windows.wait_for_exit() == 1
