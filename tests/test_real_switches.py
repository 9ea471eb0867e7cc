"""Switches under a real X server, whose keys repeat while they are held."""

import os
import re
import shutil
import sys

import pytest

from tests.desktop import PrivateDesktop

pytestmark = pytest.mark.linux("X11")

# Dobble with a slow scan. It prints each repeat that X sends, and each choice.
PROGRAM = """
import json, sys
from PySide6.QtWidgets import QApplication
from qtcards import app
from qtcards.access.presses import Repeats
from qtcards.access.scanner import Scanner
from qtcards.games.dobble.set_up import DobbleRequest

def phase(self, event, real=Repeats.phase):
    print(found := real(self, event), "marked" if event.isAutoRepeat() else "unmarked", flush=True)
    return found

def choose(self, real=Scanner.choose):
    real(self)
    print("choice", flush=True)

Repeats.phase, Scanner.choose = phase, choose
qt = QApplication()
options = json.loads(sys.argv[1])
window = app.build_window(DobbleRequest(seed=1), switches=1, step_ms=8000, **options)
window.show()
qt.focusChanged.connect(lambda: print("focus", flush=True))
qt.exec()
"""


class Table(PrivateDesktop):
    def __init__(self, options):
        self.options = options

    def start(self):
        env = {
            name: os.environ[name] for name in ("QTCARDS_HOME", "PYTHONPATH") if name in os.environ
        }
        self._spawn("program", sys.executable, "-c", PROGRAM, self.options, env=env)
        self.wait_until("focus", lambda: self.count("focus"))

    def count(self, pattern):
        return len(re.findall(f"(?m)^{pattern}", self.log()))

    def do(self, words):
        self._run("xdotool", *words.split())

    def finish(self):
        """Press another key, and wait until the program has seen all that came before."""
        seen = self.count("down")
        self.do("key F12")
        self.wait_until("the last key", lambda: self.count("down") > seen)
        assert "Traceback" not in self.log()


@pytest.fixture(autouse=True)
def tools():
    if not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))):
        pytest.skip("Xvfb, xdotool or openbox is not installed")


@pytest.mark.parametrize("options", ["{}", '{"hold_ms": 1000}'])
def test_one_hold_is_one_choice(options):
    with Table(options) as table:
        table.do("keydown space")
        table.wait_until("a long hold", lambda: table.count("repeat") > 80)
        table.do("keyup space")
        table.finish()
        assert table.count("choice") == 1


def test_each_click_is_a_choice_also_in_a_double_click():
    with Table('{"first_switch": "mouse:right"}') as table:
        table.do("mousemove 400 400 click --repeat 2 --delay 60 3")
        table.finish()
        assert table.count("choice") == 2
