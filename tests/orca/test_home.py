"""The home screen under the real Orca."""

import pytest

from qtcards.storage.profiles import Profiles

pytestmark = pytest.mark.orca


def test_from_the_first_start_to_a_locked_game(listen):
    desktop = listen("--profile", "Ann", "--pace", "wait")
    desktop.wait_for("Play Hitotsu")
    desktop.wait_for("Home. Choose a game.")
    for keys, words in [
        (["Left", "Left", "Left"], "Ann check box checked"),
        (["F6", "Return"], "Hitotsu for 4"),
        (["ctrl+shift+l"], "PIN password text"),
        ([*"1234", "Return"], "Type the same PIN again"),
        ([*"1234", "Return"], "The lock is on"),
        (["alt+F4"], "This is locked"),
    ]:
        desktop.press(*keys)
        desktop.wait_for(words)
    desktop.press(*"1234", "Return")
    assert desktop.program.wait(20) == 0


def test_the_button_that_deals_is_not_named_again_as_it_leaves(listen):
    desktop = listen("--profile", "Ann", "--pace", "wait")
    desktop.wait_for("Home. Choose a game.")
    desktop.press("Return")
    desktop.settle()
    heard = desktop.heard()
    assert "Hitotsu for 4" in " ".join(heard)
    assert [text for text in heard if text.startswith("Play")] == []


def test_erasing_a_profile(listen, home):
    Profiles(home, str, print, print).add("Zoe", "owl")
    desktop = listen("--profile", "Zoe", "--pace", "wait")
    desktop.wait_for("Home. Choose a game.")
    for keys, words in [
        (["Left"], "Change my name or face"),
        (["Return"], "Name"),
        (["Tab"] * 4, "Erase for good"),
        (["space"], "cannot be brought back"),
        (["Tab", "space"], "The profile Zoe is erased"),
    ]:
        desktop.press(*keys)
        desktop.wait_for(words)
