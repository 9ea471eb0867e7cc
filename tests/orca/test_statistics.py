"""The chart of statistics under Orca."""

import pytest

pytestmark = pytest.mark.orca


def test_each_bar_is_heard_as_a_sentence(listen):
    desktop = listen("dobble", "--seed", 1, "--per-card", 3, "--time", 1)
    desktop.wait_for("Press Space to start")
    desktop.press("space")
    desktop.wait_for("Time is up")
    for key, *phrases in [
        ("ctrl+t", "Your games of Dobble", "In all, you won 0 of 1 game"),
        ("Down", "Dobble alone"),
        ("Down", "3 pictures: won 0 of 1 game"),
        ("End", "at best 0 points"),
    ]:
        desktop.press(key)
        assert all(map(desktop.wait_for, phrases))
