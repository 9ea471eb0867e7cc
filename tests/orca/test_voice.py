"""The app's own voice, through the real speech-dispatcher with no Orca; and switches under Orca."""

import pytest

from qtcards.games.hitotsu.storage import saves

pytestmark = pytest.mark.orca


def test_one_key_turns_it_on_and_it_speaks_focus_events_menus_and_dialogs(listen):
    desktop = listen("--seed", 42, "--pace", "wait", orca=False)
    desktop.press("ctrl+n")
    assert desktop.heard() == []
    for key, words in [
        ("F8", "New game of Hitotsu, Rules, Classic"),
        ("Down", "^Party"),
        ("Escape", "Your hand, red three"),
        ("Right", "^red five$"),
        ("z", "^blue zero, playable$"),
        ("Return", "^You play blue zero"),
        ("F10", "^Home screen, Alt.Home"),
        ("Down", "^New game…, Ctrl.N"),
        ("Down", "^Play again"),
        ("Right", "^Table, menu"),
    ]:
        desktop.press(key)
        assert desktop.wait_for(words)


def test_it_speaks_japanese(listen):
    desktop = listen("dobble", "--speech", "voice", orca=False, language="ja")
    desktop.wait_for("スペースでスタート")
    desktop.press("space")
    assert desktop.wait_for("^場札：.*やまふだ：")
    assert "音声がない" not in str(desktop.events)


def test_computers_wait_for_it_and_a_key_cuts_it_off(listen, home):
    desktop = listen(
        "--seed", 42, "--speech", "voice", "--pace", 0, orca=False, speaking=1.2, quiet=0.1
    )
    desktop.wait_for("Your turn")
    desktop.take()
    desktop.press("z")
    assert None in [event.text for event in desktop.take()]
    assert desktop.stopped == {"self"}
    desktop.press("Return")
    desktop.wait_for("You play blue zero")
    desktop.wait_for("Aki plays")
    (path,) = home.glob("games/*.json")
    desktop.wait_until("Aki's move on disk", lambda: len(saves.read(path).moves) > 1)
    assert len(saves.read(path).moves) == 2  # The voice takes 1.2 seconds over it.
    desktop.wait_for("Ben plays")


def test_with_orca_running_an_event_comes_from_one_of_them_only(listen):
    desktop = listen("--seed", 42, "--speech", "voice", "--pace", "wait")
    desktop.press("z", "Return")
    assert [e.source for e in desktop.events if e.text == "You play blue zero."] == ["program"]


def test_each_step_of_a_switch_is_spoken_by_orca(listen):
    desktop = listen("--seed", 42, "--switch", 2, "--pace", "wait")
    desktop.wait_for("Your turn")
    for words in (
        "blue zero, playable",
        "blue draw two, playable",
        "wild draw four, playable",
        "Draw",
        "Pause and more",
        "blue zero",
    ):
        desktop.press("space")
        desktop.wait_for(words)
    desktop.press("Return")
    assert desktop.wait_for("You play blue zero")
