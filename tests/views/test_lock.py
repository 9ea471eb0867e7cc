"""The lock and its PIN."""

import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent
from PySide6.QtWidgets import QApplication

from qtcards.access.narrator import name_of
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.storage import settings
from tests.reference import ROOT
from tests.views.driver import FromTheSystem
from tests.views.test_moving import choose, wait_for

ASKING = "This is locked"


def enter(you, pin):
    you.dialog.field.setText(pin)
    return you.press("Return")


@pytest.fixture
def you(sit, home):
    home.mkdir()
    shutil.copy(ROOT / "tests/samples/lock-1.json", home / "lock.json")  # 2468
    return sit(DealRequest(7))


def test_locking_takes_the_pin_twice_and_lasts(sit, home):
    you = sit()
    you.click("Lock")
    assert [enter(you, pin) for pin in ("123", "abcd")] == ["A PIN is 4 digits."] * 2
    enter(you, "１２３４")
    assert enter(you, "1243") == "That is not the same PIN."
    assert enter(you, "1234") == "The lock is on."
    assert "1234" not in (home / "lock.json").read_text()
    later = sit()
    later.click("Unlock")
    assert enter(later, "4321") == "That is not the PIN."
    assert enter(later, "1234") == "The lock is off."
    assert "Lock" in later.buttons()


def test_one_switch_can_open_the_lock_that_it_has_closed_but_only_at_home(sit):
    def press(button):
        return wait_for(you, lambda _: name_of(QApplication.focusWidget()) == button)

    def give(pin):
        for digit in pin:
            choose(you, digit)
        return press("Done")

    you = sit(switches=1)
    choose(you, "Lock")
    give("1234")
    assert give("1234") == "The lock is on."
    choose(you, "Play Hitotsu")
    choose(you, "Pause and more")
    assert "Lock or unlock…" not in you.buttons()
    choose(you, "Home screen")
    choose(you, "Pause and more")
    choose(you, "Lock or unlock")
    press("Cancel")
    assert (you.dialog, you.window.lock.closed) == (None, True)
    choose(you, "Pause and more")
    choose(you, "Lock or unlock")
    assert give("1234") == "The lock is off."


def test_settings_hosting_files_and_quitting_ask_for_the_pin(you):
    locked = "settings how-i-play host open save paste languages pictures print quit"
    for name in locked.split():
        you.window.commands.run(name)
        assert you.dialog.windowTitle() == ASKING, name
        you.press("Esc")
    you.menu("View", "Theme", "Light")
    you.press("Esc", "Alt+Home")
    for button in ("Add a profile", "Change my name or face", "How I play", "日本語"):
        you.click(button)
        assert you.dialog.windowTitle() == ASKING, button
        you.press("Esc")
    assert (you.dialog, you.window.context.settings[settings.THEME]) == (None, "system")


def test_the_pin_lets_one_thing_through(you):
    you.press("Ctrl+,")
    assert enter(you, "1111") == "That is not the PIN."
    enter(you, "2468")
    assert you.dialog.windowTitle() == "Settings"
    you.press("Esc", "Ctrl+,")
    assert you.dialog.windowTitle() == ASKING


def test_play_size_and_sound_need_no_pin(you):
    you.press("Ctrl++", "F7", "Ctrl+R", "Ctrl+2")
    own = you.window.context.settings
    assert (you.dialog, own[settings.SCALE], own[settings.SOUND]) == (None, 125, True)


def test_a_file_cannot_be_dropped(you, home):
    def accepted():
        data, none = QMimeData(), Qt.KeyboardModifier.NoModifier
        data.setUrls([QUrl.fromLocalFile(home)])
        drag = QDragEnterEvent(
            QPointF(), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, none
        )
        you.window.dragEnterEvent(drag)
        return drag.isAccepted()

    assert not accepted()
    (home / "lock.json").unlink()  # the way to recover a forgotten PIN
    assert accepted()


def test_the_windows_close_button_asks(you):

    you.window.closeEvent(event := FromTheSystem())
    you.settle()
    assert (event.isAccepted(), you.dialog.windowTitle()) == (False, ASKING)
    you.dialog.field.setText("2468")
    you.dialog.accept()
    assert not you.window.isVisible()
