"""Whole games from the home screen, under an X pointer that trembles, drifts and never clicks."""

import json
import re
import shutil
import sys
from collections import Counter
from math import cos, sin
from pathlib import Path
from random import Random

import pytest

from tests.desktop import PrivateDesktop

pytestmark = [
    pytest.mark.linux("Xvfb and xdotool run there"),
    pytest.mark.skipif(not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))), reason="no X"),
]

TREMOR, DRIFT, SLIP = 12, 14, 150  # pixels
BLANK = 700, 8  # the window's title


class Tracker(PrivateDesktop):
    size = "1366x768"

    def __init__(self, seed, **settings):
        self._seed = str(seed)
        self._settings = {"dwell_ms": 400, "speech": "off", **settings}
        self._chance, self._samples, self._meant, self._at = Random(1), 0, 0, BLANK

    def start(self):
        env = {"PYTHONPATH": str(Path(__file__).parents[2]), "WAKEPY_FAKE_SUCCESS": "yes"}
        program = "-m", "tests.views.gaze_reporter", json.dumps(self._settings), self._seed
        self._spawn("program", sys.executable, *program, env=env)
        self.wait_until("the window", lambda: self.seen.get("active"))

    @property
    def seen(self):
        return json.loads(["{}", *re.findall(r"(?m)^(\{.*\})\n", self.log())][-1])

    @property
    def names(self):
        return [name for name, *_ in self.seen["targets"]]

    def stay(self, samples):
        """Send samples as a tracker does, of which one in twelve is far out."""
        moves = []
        for _ in range(samples):
            self._samples += 1
            drift = DRIFT * cos(self._samples / 20), DRIFT * sin(self._samples / 20)
            slip = 0 if self._samples % 12 else SLIP
            x, y = (
                round(middle + off + self._chance.uniform(-TREMOR, TREMOR))
                for middle, off in zip(self._at, drift, strict=True)
            )
            moves += ["mousemove", x, max(0, y - slip), "sleep", 0.025]
        self._run("xdotool", *map(str, moves))

    def look(self, name):
        """Look until the ring is full, and a little longer. Nothing else may have been chosen."""
        place = next(at for each, *at in self.seen["targets"] if each == name)
        if abs(place[0] - self._at[0]) + abs(place[1] - self._at[1]) < 200:
            self._at = BLANK
            self.stay(24)
        self._at, self._meant = place, self._meant + 1
        self.wait_until(name, lambda: self.stay(6) or self.seen["looks"] >= self._meant, 30)
        self.stay(6)
        assert self.seen["looks"] == self._meant

    def choose(self, name):
        self.look(name)
        self.look(f"This one: {name}")

    def stare(self):
        self.stay(60)
        assert self.seen["looks"] == self._meant
        assert "Traceback" not in self.log()


def test_a_game_of_hitotsu():
    with Tracker(36, pace=0, auto_call=True) as you:
        you.look("Play Hitotsu")
        you.stare()
        while (seen := you.seen)["stage"] != "RESULT":
            fitting = [name for name in you.names if "playable" in name]
            if seen["options"]:
                you.look(seen["options"][0])
            elif not seen["yours"]:
                you.stay(4)
            elif fitting:
                you.choose(fitting[0])
            else:
                you.look(next(it for it in you.names if re.match("Draw$|Take|Pass", it)))
        you.stare()
        you.look("Menu")
        you.look("Home screen")
        assert "Play Dobble" in you.names


def test_a_game_of_dobble():
    with Tracker(1, **{"dobble.size": 4, "dobble.seconds": 600}) as you:
        you.look("Play Dobble")
        you.look("Start")
        while you.seen["stage"] != "RESULT":
            you.choose(Counter(you.names).most_common(1)[0][0])
        you.stare()
        assert (you.seen["found"], you.seen["lives"]) == (12, 3)
