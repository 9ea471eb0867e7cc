"""Pairs and Hearts under the real Orca, played by following the hints."""

import re

import pytest

pytestmark = pytest.mark.orca


def test_the_guided_game_of_pairs_is_heard_to_its_end(listen):
    desktop = listen("--game", "pairs", "--pace", 300)
    desktop.wait_for("12 cards are laid out")
    desktop.press("F2")
    desktop.wait_for("The arrow keys move among the cards")
    for _ in range(16):
        desktop.press("h")
        place = re.search(r"\b[A-D][12]\b", desktop.wait_for("Try a new card|^Turn "))[0]
        desktop.press("Return")
        heard = desktop.wait_for(f"^{place}, ")
        if "No pair" in heard:
            heard = desktop.wait_for("Your turn|Game over", timeout=60)
        if "Game over" in heard:
            break
    assert re.search(r"Game over\. .*[.!]( Play again.*)?$", heard)


def test_three_cards_are_passed_and_a_trick_of_hearts_is_heard(listen):
    desktop = listen("--game", "hearts", "--pace", 300)
    desktop.wait_for("Choose three cards for Aki")
    desktop.press("Return", "Right", "Return", "Right", "Return")
    desktop.wait_for("Space passes them")
    desktop.press("space")
    desktop.wait_for("Your turn", timeout=30)
    desktop.press("z", "Return")
    desktop.wait_for("takes? the trick", timeout=30)
    assert " ".join(event.text or "" for event in desktop.events).count("You pass ") == 1
