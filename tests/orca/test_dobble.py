"""Dobble under the real Orca, played from what it says."""

import re

import pytest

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
