"""Dobble's first steps under the real Orca, with a real keyboard."""

import pytest

pytestmark = pytest.mark.orca


def test_a_listener_is_asked_corrected_and_rewarded_and_no_key_leads_out(listen):
    desktop = listen("dobble", "--step", "two", "--seed", 3)
    desktop.wait_for("horse or penguin")
    desktop.press("Right")
    desktop.wait_for("^horse")
    desktop.press("Right")
    desktop.wait_for("^penguin")
    desktop.press("Return")
    desktop.wait_for("That was the penguin. Find the horse")
    desktop.press("alt", "alt+g", "F10", "ctrl+q", "alt+Home")
    desktop.wait_for("Pause with Escape first")
    desktop.press("1", "Return")
    desktop.wait_for("^Yes, the horse")
    desktop.wait_for(r" or .*\? Find the gloves")
    desktop.press("Escape")
    desktop.wait_for("^Paused")
    desktop.press("alt+Home")
    desktop.wait_for("Home")
