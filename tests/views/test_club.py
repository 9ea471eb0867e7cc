"""A club in the window, and the keys of chat."""

import pytest

from qtcards.games.hitotsu.preview import table
from qtcards.net import addresses
from qtcards.table.set_up import JoinRequest
from tests.views.together import hears, invitation_of, until

OFFERS = "What would you like to do?"


@pytest.fixture
def members(sit):
    ann = sit(table(), **{"together.name": "Ann"})
    ann.press("Ctrl+H")
    ann.click("Host a class or a club")
    dialog = ann.dialog
    dialog.class_size.value, dialog.chat.value = None, "text"
    dialog.network.value = addresses.LOOPBACK
    hears(ann, "You are in the room.", dialog.accept)
    bo = sit(JoinRequest(*invitation_of(ann), "Bo"))
    hears(ann, "Bo has joined.")
    until(bo, lambda: len(bo.rows("Players")) == 2)
    return ann, bo


def test_a_table_is_opened_joined_and_left_by_keyboard(members):
    ann, bo = members
    assert bo.focus() == "Open a table of Hitotsu"
    ann.press("Right")
    hears(ann, "Table 1 is open for Hitotsu.", lambda: bo.press("Return"))
    assert ann.focus() == "Open a table of Dobble together"
    until(bo, lambda: "Invite Ann" in bo.rows(OFFERS))
    assert bo.focus() == "Deal"
    hears(ann, "Bo invites you to table 1.", lambda: bo.press("Right", "Right", "Return"))
    assert ann.rows("Players") == ["Ann, Here", "Bo, Table 1"]
    hears(ann, "You have a seat, with Bo.", lambda: ann.press("Home", "Return"))
    hears(bo, "Hitotsu for 2", lambda: ann.press("Return"))
    hears(bo, "You are in the room.", lambda: bo.press("Ctrl+L"))
    until(bo, lambda: bo.rows(OFFERS)[0] == "Watch Bo and Ann play Hitotsu, table 1")
    assert [stop.name() for stop in bo.table.stops()][-1] == "Leave the room"
    bo.press("Ctrl+L")
    assert bo.window.controller.is_local


def test_keys_read_the_chat_and_send_a_line_from_the_hand(members):
    ann, bo = members
    hears(ann, "You have a seat.", lambda: ann.press("Return"))
    hears(ann, "Hitotsu for 2", lambda: ann.press("Return"))
    card = ann.whereabouts()
    assert ann.press("Ctrl+Up") == "Nobody has said anything yet."
    bo.press("Ctrl+K")
    for words in ("one", "two"):
        bo.dialog.text.setText(words)
        hears(ann, f"Bo says to the room: {words}", bo.dialog.accept)
    assert bo.dialog.text.text() == ""
    bo.dialog.reject()
    read = [ann.press(key)[-3:] for key in ("M", "Ctrl+Up", "Ctrl+Up", "Ctrl+Up", "Ctrl+Down")]
    assert read == ["two", "two", "one", "one", "two"]
    assert "Bo says to the room: one" in [each.text for each in ann.table.history.rows]

    ann.press("Ctrl+Shift+K")
    ann.dialog.text.setText("soon")
    ann.dialog.to_room.click()
    hears(bo, "Ann says to the room: soon", ann.dialog.accept)
    ann.settle()
    assert (ann.dialog, ann.whereabouts()) == (None, card)
