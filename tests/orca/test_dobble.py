"""Dobble under the real Orca, played from what it says."""

import re

import pytest

from tests import by_ear
from tests.folders import fruit

pytestmark = pytest.mark.orca


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_whole_deck_by_ear(listen, language):
    by_ear.play_dobble(listen(*by_ear.DOBBLE, language=language), language)


def test_a_listener_is_noticed_and_hears_the_result_first_and_each_picture_once(listen):
    desktop = listen("dobble", "--seed", 5)
    desktop.wait_for("Press L first")
    desktop.press("l")
    desktop.wait_for("to hear a card")
    desktop.press("Escape", "space")
    pile, deck = (part.split(", ") for part in re.findall(r": (.*?)\.", desktop.wait_for("^Pile")))
    (match,) = set(pile) & set(deck)
    desktop.press(str(deck.index(match) + 1))
    desktop.take()
    desktop.press("Return")
    heard = desktop.wait_for("^(?!return)")
    following = re.fullmatch(r"Right\. (.*?)\.+", heard)[1].split(", ")
    assert (len(following), desktop.heard()) == (4, [])
    desktop.press("3", "Escape")
    desktop.wait_for("^Paused")
    desktop.press("Escape")
    desktop.wait_for(f"^{following[2]}")


def test_the_pictures_dialog_says_each_thing_once(listen, tmp_path):
    mine = fruit(tmp_path / "mine")
    (mine / "bad.png").write_text("?")
    desktop = listen("dobble", "-i", mine)
    desktop.wait_for("bad.png is skipped")
    desktop.press("ctrl+i")
    desktop.wait_for("^13 pictures are ticked")
    desktop.press("Tab")
    desktop.wait_for("^Pictures and names")
    desktop.press("Return")
    desktop.wait_for("^apple")
    desktop.wait_for("^Space ticks a picture")
    desktop.press("space")
    desktop.wait_for("^Left out. 12 pictures")
    desktop.press("Escape")
    desktop.wait_for("^Pictures and names")
    desktop.press("shift+Tab")
    desktop.wait_for("^mine")
    desktop.press("Up")
    desktop.wait_for("^Deck of sounds")
    desktop.wait_for("pictures are ticked")
    assert not [words for words in desktop.heard() if "ticked" in words]
    spoken = [event.text for event in desktop.events if desktop.is_spoken(event)]
    assert " ".join(spoken).count("Press L first") == 1
    assert "layered pane" not in str(desktop.events)
