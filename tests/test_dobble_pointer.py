"""Dobble under a real X server's pointer."""

import json
import os
import shutil
import sys

import pytest

from tests.desktop import PrivateDesktop

pytestmark = pytest.mark.linux("X11")

# Prints the table's state and the places on the screen, whenever they have changed.
PROGRAM = """
import json, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from qtcards import app
from qtcards.games.dobble.set_up import DobbleRequest

qt = QApplication()
window = app.build_window(DobbleRequest(seed=1, seconds=600), scale=int(sys.argv[1]))
window.show()
table, last, said = window.table, [], []
window.context.announcer.said.connect(said.append)
deck, start = table.board.area.aimed, table.board.area.row.buttons["start"]

def centre(widget, rect):
    return widget.mapToGlobal(rect.center()).toTuple()

def report():
    game = table.game
    rows = [(each in game.pile, centre(deck, at)) for each, at in zip(game.deck, deck.places)]
    state = {
        "active": window.isActiveWindow(), "prompt": table.banner.text(), "ring": deck.ringed,
        "hand": deck.viewport().cursor().shape().name == "PointingHandCursor",
        "hovered": deck.hovered, "started": table.presenter.started, "lives": game.lives,
        "found": game.found, "said": [*said],
        "deck": centre(deck, deck.disc()), "start": centre(start, start.rect()),
        "right": [at for right, at in rows if right],
        "wrong": [at for right, at in rows if not right],
    }
    if [state] != last:
        last[:] = [state]
        print("state", json.dumps(state), flush=True)

(timer := QTimer(timeout=report)).start(20)
qt.exec()
"""


class Table(PrivateDesktop):
    def __init__(self, scale):
        self.scale = scale

    def start(self):
        names = ("QTCARDS_HOME", "PYTHONPATH")
        env = {name: os.environ[name] for name in names if name in os.environ}
        self._spawn("program", sys.executable, "-c", PROGRAM, str(self.scale), env=env)
        self.expect(active=True)

    @property
    def state(self):
        lines = [line for line in self.log().split("\n")[:-1] if line.startswith("state ")]
        return json.loads(lines[-1].removeprefix("state ")) if lines else {}

    def expect(self, **wanted):
        self.wait_until(wanted, lambda: wanted.items() <= self.state.items(), 30)

    def point(self, place, clicks=0):
        click = ("click", "--repeat", clicks, "--delay", 60, 1) if clicks else ()
        self._run("xdotool", *map(str, ("mousemove", *place, *click)))


@pytest.fixture(autouse=True)
def tools():
    if not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))):
        pytest.skip("Xvfb, xdotool or openbox is not installed")


def test_a_game_by_pointer_alone_at_the_largest_size():
    with Table(400) as table:
        table.point(table.state["deck"])
        table.expect(hand=True)
        table.point(table.state["deck"], clicks=2)
        table.expect(started=True)
        table.point(wrong := table.state["wrong"][0])
        table.expect(hand=True, ring=False, lives=3, found=0)
        assert table.state["hovered"] >= 0
        table.point(wrong, clicks=5)
        table.point(table.state["right"][0], clicks=2)
        table.expect(found=1)
        table._run("xdotool", "key", "Down")
        table.expect(ring=True, found=1, lives=2)
        assert "Traceback" not in table.log()


def test_a_double_click_on_start_presses_nothing_else():
    with Table(100) as table:
        table.point(table.state["start"], clicks=2)
        table.expect(started=True)
        table.point(table.state["right"][0])
        table.expect(hand=True, prompt="Pick the picture that is on both cards.")
        assert [line[:5] for line in table.state["said"]] == ["Pile:"]
