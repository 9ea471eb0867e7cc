"""Inviting a friend far away and joining them, in two windows and with a stand-in for iroh."""

import pytest
from PySide6.QtGui import QGuiApplication

from qtcards.games.hitotsu.preview import table
from qtcards.net import Terms, addresses
from qtcards.net.far import relays
from qtcards.preview.screens import host
from qtcards.table.set_up import JoinRequest
from qtcards.views.together.dialogs import HostRequest
from qtcards.views.together.far import InviteDialog
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.forms.question import Question
from tests.net.far.stand_in import Iroh
from tests.views.together import hears, until


@pytest.fixture
def iroh(monkeypatch):
    monkeypatch.delenv(relays.VARIABLE)
    return Iroh(monkeypatch)


@pytest.fixture
def town(sit, monkeypatch, tmp_path):
    """Open a window on someone's own computer."""

    def open_window(name, request=None):
        monkeypatch.setenv("QTCARDS_HOME", str(tmp_path / name))
        return sit(request or table(), **{"together.name": name})

    return open_window


def shown(you, kind):
    return next((each for each in you.window.findChildren(kind) if each.isVisible()), None)


def invite(ann):
    ann.click("Invite a friend far away…")
    if question := shown(ann, Question):
        question.accept()
    until(ann, lambda: shown(ann, InviteDialog))
    return shown(ann, InviteDialog)


def let_in(ann, bo):
    hears(bo, "Waiting for the host to let you in…", shown(bo, Question).accept)
    until(
        ann, lambda: "Bo asks to come in from far away. Press Ctrl+Shift+Y to answer." in ann.said
    )
    ann.window.commands.run("let-in")
    shown(ann, Question).accept()


@pytest.fixture
def ann(town, iroh):
    host((you := town("Ann")).window)
    return you


def test_nothing_is_contacted_until_the_user_has_been_told_whom(ann, town, iroh):
    ann.press("Ctrl+Shift+I")
    cancel = ann.dialog.buttons.button(Button.Cancel)
    assert "iroh.link" in cancel.accessibleDescription()
    cancel.click()
    assert iroh.bound == []
    text = (dialog := invite(ann)).line.text()
    dialog.reject()
    bo = town("Bo", JoinRequest(text, ""))
    shown(bo, Question).reject()
    assert len(iroh.bound) == 1
    bo.dialog.reject()
    assert bo.window.controller.is_local


def test_a_friend_is_let_in_once_and_comes_back_from_their_list(ann, town, iroh):
    invite(ann).copy.click()
    text, bo = QGuiApplication.clipboard().text(), town("Bo")
    bo.window.shared().ask_to_join()
    bo.dialog.take(f"“{text[:50]}\n{text[50:]}”.")
    let_in(ann, bo)
    hears(bo, "You have a seat, with Ann and Aki.")
    ann.window.commands.run("leave")
    hears(bo, "The host has closed the table.", shown(ann, Question).accept)
    bo.click("Back to my own games")

    made = len(iroh.bound)
    host(ann.window)
    bo.window.shared().ask_to_join()
    bo.dialog.far_rooms.click()
    rooms = bo.dialog
    assert len(iroh.bound) == made
    hears(bo, "None of your rooms answers.", rooms.look.click)
    assert (dialog := invite(ann)).line.text() == text  # noqa: RUF018
    hears(bo, "Ann's room, Open now", rooms.look.click)
    hears(bo, "You have a seat", rooms.accept)

    dialog.withdraw.click()
    hears(bo, "The host has withdrawn this invitation.", shown(ann, Question).accept)
    until(ann, lambda: len(ann.rows("Players")) == 2)
    assert invite(ann).line.text() != text


def test_a_far_watcher_sees_the_game_and_no_code(ann, town):
    bo = town("Bo", JoinRequest(invite(ann).line.text(), "", watch=True))
    let_in(ann, bo)
    until(bo, lambda: not bo.dialog)
    ann.click("Deal")
    until(bo, lambda: getattr(bo.table, "only_watched", False))
    assert not [row for row in bo.rows("Middle of the table") if "Code" in row]


def test_a_room_that_is_taken_up_lets_its_far_guests_back(ann, town, iroh, monkeypatch):
    bo = town("Bo", JoinRequest(invite(ann).line.text(), ""))
    let_in(ann, bo)
    hears(bo, "You have a seat")
    hears(bo, "Hitotsu for 3", lambda: ann.click("Deal"))
    with monkeypatch.context() as killed:
        killed.setattr("qtcards.net.host.room.HostedRoom.close", lambda *_, **__: None)
        ann.window.close()
    ann.window.shared().resume()
    until(ann, lambda: "Friends far away can come back with your invitation." in ann.said)
    until(ann, lambda: any("Bo is back" in each for each in ann.said))


def test_without_iroh_the_host_is_told(town):
    host((you := town("Ann")).window)
    you.press("Ctrl+Shift+I")
    hears(you, "needs iroh", you.dialog.accept)


def test_a_class_takes_a_guest_from_far_away(town, iroh):
    ann = town("Ann")
    ann.window.shared().sit(HostRequest(Terms(players=None), addresses.LOOPBACK, class_size=2))
    hears(ann, "Your room is open.")
    ann.window.commands.run("invite")
    ann.dialog.accept()
    until(ann, lambda: shown(ann, InviteDialog))
    bo = town("Bo", JoinRequest(ann.dialog.line.text(), ""))
    let_in(ann, bo)
    until(ann, lambda: "New at table 1: Bo." in ann.said)
