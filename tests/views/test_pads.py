"""Gamepads, through SDL's virtual devices."""

import sys

import pytest
from PySide6.QtWidgets import QApplication

from qtcards import hitotsu
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.storage import settings
from qtcards.views.together.dialogs import JoinDialog
from tests.pads import VirtualPad, sdl2
from tests.positions import arranged
from tests.programs import spawn
from tests.views.driver import shared

HAND = "R20 Y30 G40 B50", "B60"


def test_sdl_is_loaded_only_when_it_is_wanted():
    program = """
import sys
from PySide6.QtWidgets import QApplication
from qtcards import app
from qtcards.storage import settings
qt = QApplication()
window = app.build_window(None, switches=1)
window.show()
qt.processEvents()
print("sdl2" in sys.modules)
window.context.settings.set(settings.GAMEPAD, True)
print("sdl2" in sys.modules)
"""
    result = spawn(sys.executable, "-c", program)
    assert (result.out.split(), "SDL" in result.err) == (["False", "True"], False)


def test_a_whole_round_of_hitotsu(sit):
    you = sit(DealRequest(seed=15, players=3, rules=hitotsu.PARTY), gamepad=True)
    pad = VirtualPad(you)
    for _ in range(300):
        if you.game.over:
            break
        first = you.window.aids.scanner.stops()[0]
        for _ in range(20):
            if not first.has_focus:
                pad.press("y")
        pad.press("a")
    assert you.game.over
    assert you.window.context.device == "pad"


def test_a_whole_deck_of_dobble(sit):
    you = sit(DobbleRequest(seed=1, seconds="off"), gamepad=True)
    pad = VirtualPad(you)
    pad.press("x")
    while you.table.presenter.in_play():
        pad.press(*["down"] * shared(you), "a")
    assert (you.game.ending, you.game.found) == ("deck", 12)


def test_the_buttons_follow_their_commands_to_other_keys(sit):
    keys = {"hitotsu.draw": "X", "hitotsu.play": "Q", "table.pause": "F4"}
    you = sit(arranged(*HAND), gamepad=True, keys=keys)
    pad = VirtualPad(you)
    assert pad.press("b").startswith("Paused")
    assert "does not fit" in pad.press("b", "right", "a")
    assert pad.press("x").startswith("You draw")


def test_a_trembling_stick_moves_once_and_repeats_while_held(sit, qtbot):
    you = sit(arranged(*HAND), gamepad=True)
    pad = VirtualPad(you)
    presses = []
    you.window.aids.inputs.pads.changed.connect(lambda press, phase: presses.append(phase))
    pad.tilt(0, 9000, 21_000, 19_000, 22_000)
    assert presses == ["down"]
    qtbot.waitUntil(lambda: you.focus() == "blue five")
    pad.unplug()
    assert presses == ["down", "up"]


def test_the_menus_and_the_settings(sit):
    you = sit(arranged(*HAND), gamepad=True)
    pad = VirtualPad(you)
    pad.press("start", "down")
    menu = QApplication.activePopupWidget()
    assert menu.activeAction() is not menu.actions()[0]
    pad.press("b", "b")
    assert not QApplication.activePopupWidget()
    you.press("Ctrl+,")
    you.dialog.search.setText("felt")
    pad.press("down", "right", "b")
    assert (you.window.context.settings[settings.FELT], you.dialog) == ("blue", None)


def test_a_joystick_of_unknown_layout_plays_too(sit):
    you = sit(arranged(*HAND), gamepad=True)
    pad = VirtualPad(you, known=False)
    pad.hat(sdl2.SDL_HAT_RIGHT, 0)
    assert you.focus() == "yellow three"
    pad.tilt(0, -30_000, 0)
    assert pad.press(0) == "You play red two."


@pytest.mark.parametrize("known", [True, False])
def test_an_axis_that_rests_at_one_end_is_no_held_direction(sit, known):
    you, seen = sit(arranged(*HAND), gamepad=True), []
    you.window.aids.inputs.pads.changed.connect(lambda press, to: seen.append((press.name, to)))
    pedal = VirtualPad(you, known=known, resting={1: -32_768})
    pedal.tilt(1, -32_000, 0, -32_768)
    assert seen == []
    pedal.tilt(1, 0, 32_767, 0, -32_768)
    assert seen == [("down", "down"), ("down", "up")]
    pedal.unplug()


def test_a_press_says_which_pad_it_came_from(sit):
    you = sit(arranged(*HAND), gamepad=True)
    first, second, seen = VirtualPad(you), VirtualPad(you), []
    you.window.aids.inputs.pads.changed.connect(lambda press, _: seen.append(press.pad))
    second.press("left")
    first.press("left")
    first.unplug()
    VirtualPad(you).press("left")
    assert seen == [1, 1, 0, 0, 0, 0]


@pytest.mark.parametrize(("known", "button", "name"), [(True, "y", "Pad Y"), (False, 9, "Pad 10")])
def test_a_button_is_learnt_as_a_switch(sit, known, button, name):
    you = sit(arranged(*HAND), switches=0)
    you.press("Ctrl+,")
    you.dialog.search.setText("switch 1")
    while you.focus() != "Switch 1":
        you.press("Tab")
    you.press("Space")
    assert VirtualPad(you, known=known).press(button) == f"Switch 1: {name}"
    you.press("Esc")
    assert you.window.aids.inputs.pads is None
    you.set(switches=1)
    assert VirtualPad(you, known=known).press(button) == "You play red two."


def test_from_the_home_screen_through_the_set_up_to_a_deal(sit):
    you = sit(gamepad=True)
    pad = VirtualPad(you)

    def go_to(name):
        for _ in range(30):
            if (you.focus() or getattr(QApplication.focusWidget(), "text", str)()).startswith(name):
                return
            pad.press("rightshoulder")
        pytest.fail(f"{name} is out of reach")

    go_to("Set up")
    pad.press("a")
    go_to("Deal")
    pad.press("a")
    assert you.view("Your hand").hasFocus()


def test_a_code_is_typed(sit):
    you = sit(arranged(*HAND), gamepad=True)
    (join := JoinDialog(you.window, you.window.context)).open()
    you.settle()
    join.code.setFocus()
    VirtualPad(you).press("a", "right", "a", "down", "a", "down", "down", "down", "down", "a")
    assert join.code.text() == "26"
