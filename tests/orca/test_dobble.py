"""Dobble under the real Orca, played from what it says."""

import re

import pytest

from tests.folders import fruit

pytestmark = pytest.mark.orca

PHRASES = {
    "en": ("to start", r"Pile: (.*?)\.", r"Deck: (.*?)\.", ", ", "^Right", "The deck is done"),
    "ja": ("スタート", "場札、(.*?)。", "山札、(.*?)。", "、", "^正解", "山札が終わり"),
}


@pytest.mark.parametrize("language", PHRASES)
def test_a_whole_deck_by_ear(listen, language):
    ready, pile_is, deck_is, comma, right, done = PHRASES[language]
    desktop = listen("dobble", "--time", "off", "--seed", 5, language=language)
    desktop.wait_for(ready)
    desktop.press("space")
    heard = desktop.wait_for(pile_is)
    pile = re.search(pile_is, heard)[1].split(comma)
    for _ in range(12):
        deck = re.search(deck_is, heard)[1].split(comma)
        (match,) = set(deck) & set(pile)
        desktop.press(str(deck.index(match) + 1))
        desktop.wait_for(f"^{match}")
        desktop.press("Return")
        heard, pile = desktop.wait_for(right), deck
    assert done in heard
    assert done in desktop.braille()


def test_the_pictures_dialog_says_each_thing_once(listen, tmp_path):
    mine = fruit(tmp_path / "mine")
    (mine / "bad.png").write_text("?")
    desktop = listen("dobble", "-i", mine)
    desktop.wait_for("bad.png is skipped")
    desktop.press("ctrl+i")
    desktop.wait_for("^13 pictures in use")
    desktop.press("Tab", "Tab", "Tab")
    desktop.wait_for("^apple")
    desktop.wait_for("^Space leaves a picture out")
    desktop.press("space")
    desktop.wait_for("^Left out. 12 pictures")
    desktop.press("shift+Tab", "shift+Tab", "shift+Tab")
    desktop.wait_for("^12 pictures in use")
    desktop.press("Up")
    assert sum("pictures in use" in words for words in desktop.heard()) == 1
    assert "layered pane" not in str(desktop.events)
