"""Learning a switch, holding it, the highlight, and typing by switch."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.storage import settings
from qtcards.views.keyboard import Keyboard
from qtcards.views.together.dialogs import JoinDialog
from tests.positions import arranged

Mouse = Qt.MouseButton
HAND = "R20 R30 G40 B50", "B60 B70"


def listen(you, name="Switch 1"):
    you.press("Ctrl+,")
    you.dialog.search.setText(name)
    entries = you.dialog.contents.entries
    next(each.control for each in entries if each.control.accessibleName() == name).setFocus()
    assert you.press("Space").startswith("Press the switch now.")
    return QApplication.focusWidget()


def click(you, button, widget):
    top = widget.window()
    place = widget.mapTo(top, widget.rect().center())
    QTest.mouseClick(top.windowHandle(), button, pos=place)
    you.settle()


def key(you, kind, time, code=Qt.Key.Key_Space):
    """Send half of a key press as X11 does, with no mark on it if it is a repeat."""
    kind = QEvent.Type.KeyPress if kind == "down" else QEvent.Type.KeyRelease
    event = QKeyEvent(kind, code, Qt.KeyboardModifier.NoModifier, 65, 0, 0)
    event.setTimestamp(time)
    QApplication.sendEvent(you.window.windowHandle(), event)
    you.settle()


def step_to(you, wanted):
    for _ in range(60):
        if wanted in (you.focus(), QApplication.focusWidget().accessibleName()):
            return
        you.press("Space")
    pytest.fail(f"the scan never came to {wanted}")


@pytest.mark.parametrize("name", ["F13", "1", "Tab", "Escape", "Shift", "Left"])
def test_any_key_is_learnt_and_remembered(sit, name):
    you, code = sit(arranged(*HAND)), getattr(Qt.Key, f"Key_{name}")
    listen(you)
    QTest.keyClick(you.dialog.windowHandle(), code)
    assert (you.said[-1], you.focus()) == (f"Switch 1: {name}", "Switch 1")
    you.dialog.close()
    you.window.close()
    you = sit(arranged(*HAND), switches=1)
    QTest.keyClick(you.window.windowHandle(), code)
    assert "You play red two." in you.said


def test_a_mouse_button_is_learnt_and_chooses_wherever_the_pointer_is(sit):
    you = sit(arranged(*HAND))
    click(you, Mouse.RightButton, listen(you))
    assert you.said[-1] == "Switch 1: Right click"
    you.press("Esc")
    you.set(switches=1)
    click(you, Mouse.RightButton, you.buttons()["Draw"])
    assert "You play red two." in you.said


def test_a_left_click_elsewhere_or_a_long_wait_changes_nothing(sit):
    you = sit(arranged(*HAND))
    field = listen(you)
    click(you, Mouse.LeftButton, you.dialog.search)
    assert you.said[-1] == "The switch stays as it was."
    field.listen()
    field.patience.timeout.emit()
    you.press("F13")
    assert you.window.context.settings[settings.FIRST_SWITCH] == "key:Space"


def test_a_helper_keeps_the_menus_when_the_left_button_is_a_switch(sit):
    you = sit(arranged(*HAND), switches=1, first_switch="mouse:left")
    QTest.mouseClick(you.window.windowHandle(), Mouse.LeftButton, pos=QPoint(20, 10))
    assert QApplication.activePopupWidget()
    assert not you.game.moves


def test_the_two_switches_are_never_the_same(sit):
    you = sit(arranged(*HAND))
    listen(you)
    you.press("Return")
    assert you.window.context.settings[settings.SECOND_SWITCH] == "key:Space"


def test_one_hold_is_one_step_though_its_repeats_come_as_fresh_presses(sit):
    you = sit(arranged(*HAND), switches=2)
    key(you, "down", 1000)
    for time in (1600, 1640):
        key(you, "up", time)
        key(you, "down", time)
    key(you, "down", 1680)
    key(you, "up", 1700)
    assert you.focus() == "red three, playable"
    key(you, "down", 1760)
    assert you.focus() == "Draw"


def test_a_press_is_new_though_its_last_release_was_lost(sit):
    you = sit(arranged(*HAND), switches=2)
    key(you, "down", 1000)
    key(you, "down", 1400)
    assert you.focus() == "Draw"


def test_a_helper_changes_the_switch_while_the_scan_runs(sit):
    you = sit(arranged(*HAND), switches=1, step_ms=8000)
    listen(you)
    you.window.aids.scanner.timer.timeout.emit()
    assert you.press("F13") == "Switch 1: F13"


def test_a_held_key_acts_once_without_switches_too(sit):
    you = sit(arranged("Y20 G30", "B50"))
    key(you, "down", 1000)
    said = len(you.said)
    key(you, "up", 1600)
    key(you, "down", 1600)
    assert you.said[said - 1].startswith("You draw")
    assert you.said[said:] == []


def test_keys_that_come_through_orca_have_no_time_and_all_count(sit):
    you = sit(arranged(*HAND))
    for kind in ("down", "up") * 3:
        key(you, kind, 0, Qt.Key.Key_Right)
    assert you.window.table.regions()[0].currentIndex().row() == 3


def test_a_press_counts_only_after_the_hold_time(sit):
    you = sit(arranged(*HAND), switches=1, hold_ms=2000, step_ms=8000)
    hold = you.window.aids.inputs.switches.hold

    def time_passes():
        assert hold.isActive()
        hold.stop()
        hold.timeout.emit()

    key(you, "down", 1000)
    assert you.window.aids.scanner.timer.interval() == 10_000
    key(you, "up", 1100)
    time_passes()
    assert not you.game.moves
    key(you, "down", 5000)
    key(you, "up", 7000)
    time_passes()  # between the two halves of a repeat
    key(you, "down", 7000)
    assert len(you.game.moves) == 1


def test_the_highlight_has_its_colour_and_width_round_the_stop(sit):
    you = sit(arranged(*HAND), switches=2, highlight_colour="pink", highlight_width=10)
    you.press("Space", "Space")
    highlight, button = you.window.aids.inputs.highlight, you.buttons()["Draw"]
    middle = button.mapTo(you.window, button.rect().center())
    image = you.window.grab().toImage()
    across = [image.pixelColor(x, middle.y()).name() for x in range(middle.x())]
    assert across.count("#ff5cd6") == 10
    assert highlight.frame.geometry().contains(middle)
    you.set(switches=0)
    assert highlight.frame is None


def test_nothing_that_a_switch_chooses_in_the_settings_takes_it_away(sit):
    you = sit(arranged(*HAND), switches=2, first_switch="key:F13")
    you.press("Ctrl+,")
    you.dialog.pages.value = "switches"
    scanner, dialog = you.window.aids.scanner, you.dialog
    on_the_page = [stop for stop in scanner.stops() if dialog.contents.isAncestorOf(stop.widget)]
    for stop in on_the_page:
        if stop.widget.accessibleName() != "Play with a gamepad":
            stop.choose()
    stored = you.window.context.settings
    assert stored[settings.HOLD_MS] == 100
    assert (stored[settings.SWITCHES], stored[settings.FIRST_SWITCH]) == (2, "key:F13")


def test_the_scan_waits_while_a_helper_chooses_the_mode(sit):
    you = sit(arranged(*HAND))
    you.press("Ctrl+,")
    you.dialog.pages.value = "switches"
    you.press("Tab", "Tab", "Right")
    you.window.aids.scanner.timer.timeout.emit()
    assert you.focus() == "One switch"
    you.press("Space")
    assert you.focus() != "One switch"


def type_keys(you, *rows_and_keys):
    for row, name in rows_and_keys:
        step_to(you, row)
        you.press("Return")
        step_to(you, name)
        you.press("Return")


def finish(you):
    while getattr(QApplication.focusWidget(), "text", str)() not in ("Done", "完了"):
        you.press("Space")
    you.press("Return")


def keyboard_for(sit, field, **options):
    you = sit(arranged(*HAND), switches=2, **options)
    (dialog := JoinDialog(you.window, you.window.context)).open()
    you.settle()
    step_to(you, getattr(dialog, field).accessibleName())
    you.press("Return")
    assert isinstance(you.dialog, Keyboard)
    return you, getattr(dialog, field)


def test_a_name_is_typed_by_switch(sit):
    you, field = keyboard_for(sit, "name")
    type_keys(you, ("A to G", "B"), ("O to U", "O"), ("A to G", "G"), ("Editing", "Delete"))
    assert you.said[-1] == "Bo"
    finish(you)
    assert (field.text(), field.hasFocus()) == ("Bo", True)


def test_a_code_starts_on_the_digits_and_a_wrong_row_is_left_by_stepping_on(sit):
    you, field = keyboard_for(sit, "code")
    assert you.press("Return", *["Space"] * 5).endswith("1 to 5")
    type_keys(you, ("6 to 0", "7"), ("1 to 5", "2"))
    finish(you)
    assert field.text() == "72"


def test_a_japanese_name_is_typed_in_kana(sit):
    you, field = keyboard_for(sit, "name", language="ja")
    alter = "らからだくてん・こもじ", "だくてん・こもじ"
    type_keys(you, ("さからと", "し"), alter, ("まからを", "ゆ"), alter, (alter[0], "ん"))
    finish(you)
    assert field.text() == "じゅん"


def test_the_clock_of_dobble_stops_while_the_scan_is_on_its_buttons(sit):
    you = sit(DobbleRequest(seed=1), switches=2)
    step_to(you, "Start")
    you.press("Return")
    match, running = you.table.presenter.match, {}
    for _ in you.window.aids.scanner.stops():
        you.press("Space")
        running[you.focus()] = not match.held
    assert {name for name in running if running[name]} == {*you.rows("Deck")}
    assert {"Hint", "Pause and more"} <= {*running}
