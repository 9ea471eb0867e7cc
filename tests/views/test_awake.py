"""The computer stays awake during play that the system does not see, and no longer."""

import sys

from wakepy import modecount

from qtcards.preview.screens import big_screen
from tests.pads import VirtualPad
from tests.positions import arranged
from tests.programs import spawn
from tests.views.eyes import Eyes, stop_time

HAND = "R20 Y30 G40 B50", "B60"


def go_idle(you):
    idle = you.window.aids.inputs.awake.idle
    idle.stop()
    idle.timeout.emit()


def test_from_a_press_of_a_gamepad_until_it_has_long_been_left_alone(sit):
    you = sit(arranged(*HAND), gamepad=True)
    pad = VirtualPad(you)
    you.press("Right")
    assert modecount() == 0
    pad.press("right", "left")
    assert modecount() == 1
    go_idle(you)
    assert modecount() == 0
    pad.press("right")
    pad.unplug()
    you.window.close()
    assert modecount() == 0


def test_from_a_choice_by_looking(sit, monkeypatch):
    clock = stop_time(monkeypatch)
    eyes = Eyes(sit(arranged(*HAND), dwell_ms=500), clock)
    assert modecount() == 0
    eyes.look("red two")
    assert modecount() == 1


def test_for_as_long_as_the_window_is_a_big_screen(sit, qtbot):
    you = sit(arranged(*HAND))
    big_screen(you.window)
    go_idle(you)
    assert modecount() == 1
    you.window.shared().close()
    you.window.home_screen.open()
    assert modecount() == 0


def test_neither_that_nor_dwell_is_loaded_before_it_is_needed():
    program = """
import sys
from qtcards import app
qt = app.application()
window = app.build_window(None, gamepad=True)
window.show()
qt.processEvents()
print([name for name in ("wakepy", "qtcards.controllers.dwell") if name in sys.modules])
"""
    assert spawn(sys.executable, "-c", program).out.strip() == "[]"
