"""The lock and its PIN."""

import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent

from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.storage import settings
from tests.reference import ROOT
from tests.views.driver import FromTheSystem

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
