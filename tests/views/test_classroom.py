"""A class in its host's window, with guests on loopback."""

import pytest

from qtcards.games.hitotsu.preview import table
from qtcards.net import Terms, addresses
from qtcards.preview.screens import classroom
from qtcards.table.set_up import JoinRequest
from qtcards.views.together.classroom import ClassScreen
from qtcards.views.together.dialogs import HostRequest
from tests.views.together import hears, invitation_of, until


def is_dealt(you):
    return hasattr(you.table.presenter, "seat") and not you.table.presenter.seat.is_local


def names(you):
    return [[each.name for each in card.places] for card in you.table.tables.source.rows]


@pytest.fixture
def lesson(sit):
    """Seat three guests at tables of two."""
    teacher = sit(table())
    request = HostRequest(Terms(players=None, pace=3600), addresses.LOOPBACK, class_size=2)
    hears(teacher, "Your room is open.", lambda: teacher.window.shared().sit(request))
    guests = []
    for name, number in (("Ann", 1), ("Bo", 1), ("Cy", 2)):
        guests.append(sit(JoinRequest(*invitation_of(teacher), name)))
        hears(guests[-1], f"You are at table {number}. You have a seat")
        hears(teacher, f"New at table {number}: {name}.")
    return teacher, *guests


def test_the_dialog_opens_a_class_and_by_default_one_table(sit):
    you = sit(table())
    you.press("Ctrl+H")
    assert you.dialog.class_size.value == 0
    you.click("Host a class or a club")
    assert you.focus() == "4 at each"
    you.dialog.network.value = addresses.LOOPBACK
    hears(you, "Your room is open.", you.dialog.accept)
    assert (you.dialog, you.focus()) == (None, "Deal")
    assert you.rows("Tables") == ["Table 1. Nobody has joined yet."]
    assert you.press("Space") == "Nobody has joined yet."
    assert you.press("Ctrl+K") == "Choose a table and watch it first."
    you.click("Close the room")
    assert you.window.controller.is_local


def test_the_host_deals_pauses_and_watches_one_table(lesson):
    teacher, ann, _, cy = lesson
    teacher.click("Deal")
    until(teacher, lambda: is_dealt(cy) and "Pause everyone" in teacher.buttons())
    assert teacher.rows("Tables")[1].startswith("Table 2, Cards in hand. Cy, 7 cards")
    assert "Only the host can pause here." in ann.press("Esc")
    hears(cy, "The host has paused the game.", lambda: teacher.press("Esc"))
    assert cy.table.presenter.scene().prompt == "The host has paused the game."
    until(teacher, lambda: "Resume" in teacher.buttons())
    hears(cy, "The game goes on.", lambda: teacher.click("Resume"))

    teacher.click("Tables", 1)
    hears(teacher, "Press Ctrl+L to see all", lambda: teacher.click("Watch this table"))
    assert teacher.table.presenter.view.players == ("Cy", "Aki")
    assert teacher.press("Ctrl+E") == "The host of a class takes no seat."
    teacher.press("Ctrl+L")
    assert type(teacher.table) is ClassScreen
    teacher.press("Ctrl+L")
    hears(ann, "The host has closed the table.", teacher.dialog.accept)


def test_the_host_moves_mixes_and_changes_the_game_and_nobody_joins_again(lesson):
    teacher, *guests = lesson
    teacher.click("Tables", 0)
    teacher.click("Move someone to another table", 0)
    assert teacher.rows("Tables") == ["Table 2, Cy", "A new table"]
    hears(guests[0], "You are at table 2.", lambda: teacher.click("Tables", 0))
    until(teacher, lambda: names(teacher) == [["Bo"], ["Cy", "Ann"]])

    teacher.click("Deal")
    until(teacher, lambda: all(map(is_dealt, guests)) and "Mix and deal again" in teacher.buttons())
    hands = [you.table.presenter.view for you in guests]
    teacher.click("Mix and deal again")
    assert teacher.dialog.windowTitle() == "End the games?"
    teacher.dialog.accept()
    until(
        teacher,
        lambda: all(is_dealt(you) and you.table.presenter.view not in hands for you in guests),
    )

    teacher.click("Change the game")
    teacher.click("Host another game")
    teacher.click("Which game?", teacher.rows("Which game?").index("Dobble together"))
    until(teacher, lambda: teacher.dialog and teacher.dialog.set_up.spec.name == "dobble")
    teacher.dialog.class_size.value = 3
    teacher.dialog.accept()
    teacher.dialog.accept()
    until(teacher, lambda: "Deal" in teacher.buttons() and not any(map(is_dealt, guests)))
    teacher.click("Deal")
    until(teacher, lambda: all(map(is_dealt, guests)))
    assert {len(you.table.presenter.view.tops) for you in guests} == {4}
    assert not any("connection is lost" in each for you in guests for each in you.said)


def test_a_switch_reaches_every_order_and_table_and_the_way_out_last(sit):
    classroom((you := sit(table())).window)
    stops = [(stop.widget.accessibleName(), stop.row) for stop in you.table.stops()]
    assert [name for name, _ in stops] == [
        *("Pause everyone", "Deal at finished tables", "Mix and deal again", "Change the game"),
        *["Tables"] * 3,
        "Close the room",
    ]
    assert ", Away, 7 cards" in you.rows("Tables")[1]


def test_a_reader_is_not_told_each_change_of_the_table_that_has_focus(sit):
    classroom((you := sit(table())).window)
    (tables := you.table.tables).setFocus()
    tables.go_to(1)
    changed = []
    tables.source.dataChanged.connect(lambda first, last: changed.append((first.row(), last.row())))
    you.table.refresh()
    assert changed == [(0, 0), (2, 2)]
