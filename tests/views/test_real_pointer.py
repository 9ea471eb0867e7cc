"""The window on an X server, under a pointer that xdotool moves."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QRect

from tests.desktop import PrivateDesktop

pytestmark = [
    pytest.mark.linux("Xvfb and xdotool run there"),
    pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))), reason="no X"),
]


class Laptop(PrivateDesktop):
    size = "1366x768"

    def __init__(self, game, **env):
        self._game, self._more = game, env

    def start(self):
        env = {"PYTHONPATH": str(Path(__file__).parents[2]), "SPEECHD_CMD": "false", **self._more}
        self._spawn("program", sys.executable, "-m", "tests.views.reporter", self._game, env=env)
        self.until(active=True)

    @property
    def reports(self):
        return [*map(json.loads, re.findall(r"(?m)^\{.*\}$", self.log()))] or [{}]

    def until(self, **wanted):
        """Wait for a report with these values, and return it."""
        self.wait_until(wanted, lambda: wanted.items() <= self.reports[-1].items(), timeout=30)
        return self.reports[-1]

    def point(self, name, *then):
        self.point_at(QRect(*self.reports[-1]["places"][name]), *then)

    def point_at(self, rect, *then):
        self._run("xdotool", "mousemove", *map(str, rect.center().toTuple()), *then)

    def let_go(self):
        self._run("xdotool", "mouseup", "1")


DOUBLE_CLICK = ("click", "--repeat", "2", "--delay", "60", "1")


def test_cards_rise_and_are_dragged_to_the_pile():
    with Laptop("alone") as you:
        you.point("Y20")
        you.until(hovered=1)
        you.point("Y20", "mousedown", "1")
        you.point("pile")
        you.until(dragged="Y20", lit=False)
        you.let_go()
        assert "does not fit" in you.until(dragged=None, moves=0)["prompt"]
        you.point("R70", "mousedown", "1")
        you.point("Draw")
        you.until(dragged="R70", lit=False)
        you.let_go()
        you.until(dragged=None, moves=0)
        you.point("R70", "mousedown", "1")
        you.point("pile")
        you.until(dragged="R70", lit=True)
        you.let_go()
        after = you.until(moves=1, dragged=None, prompt="Ben is to play.")
        assert after["hand"] == ["Y20", "G30", "B10", "B40"]


def test_a_double_click_does_not_uncover_the_next_hand():
    with Laptop("together") as you:
        uncover = QRect(*you.reports[-1]["places"]["Show Ann's hand"])
        you.point("Show Ann's hand", *DOUBLE_CLICK)
        you.until(stage="PLAYING")
        you.point("Draw", *DOUBLE_CLICK)
        both = uncover & QRect(*you.until(moves=1)["places"]["Hand over"])
        assert not both.isEmpty()
        you.point_at(both, *DOUBLE_CLICK, "key", "t")
        after = you.until(device="keys")
        assert (after["stage"], after["moves"], after["hand"]) == ("HAND_OVER", 1, [])


def test_the_window_fits_a_laptop_at_twice_the_scale():
    with Laptop("alone", QT_SCALE_FACTOR="2") as you:
        you.until(fits=True, scrolls=False)
