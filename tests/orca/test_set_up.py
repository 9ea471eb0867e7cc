"""The set-up under Orca."""

import pytest

pytestmark = pytest.mark.orca


def test_the_question_about_the_players_and_the_deck_are_heard(listen):
    desktop = listen("--seed", 42, "--pace", "wait")
    desktop.wait_for("Your hand")
    for key, *phrases in [
        ("ctrl+n", "Classic"),
        ("End", "First steps, Numbers only"),
        ("Return", "First steps is meant for 2 players", "Who plays", "Keep everyone"),
        ("Right", "Play without Ben and Cy"),
        ("Return", "for 2"),
        ("ctrl+3", "The Tower"),
        ("Tab", "Player 1, Arrow keys"),
        ("Tab", "Race"),
        ("Tab", "Even play"),
        ("Tab", r"Deck: All built-in pictures, \d+ pictures", "change the deck"),
    ]:
        desktop.press(key)
        assert all(map(desktop.wait_for, phrases))
