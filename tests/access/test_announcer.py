import pytest
from PySide6.QtWidgets import QWidget

from qtcards.access.announcer import Announcer
from qtcards.access.outputs import orca_takes_events
from qtcards.storage.settings import Settings
from tests import commands as declared


def test_what_is_said_before_a_reader_finds_the_window_is_kept_in_order(qtbot):
    class Recorder(list):
        say = list.append

    widget = QWidget()
    qtbot.addWidget(widget)
    announcer = Announcer(widget, Settings())
    announcer.output = heard = Recorder()
    announcer.say("one")
    widget.show()
    announcer.say("two")
    assert not heard
    qtbot.waitUntil(lambda: len(heard) == 2)
    announcer.say("three")
    assert heard == ["one", "two", "three"]


@pytest.mark.parametrize(
    ("printed", "takes"),
    [("43.1", False), ("Orca version 48.1, AT-SPI2 version: 2.56.2", True), ("", False)],
)
def test_only_an_orca_known_to_speak_events_gets_them(printed, takes):
    assert orca_takes_events(printed) == takes


@pytest.mark.parametrize("table", [declared.HITOTSU, declared.DOBBLE])
def test_no_key_does_two_things(table):
    keys = [command.key for command in (*declared.WINDOW, *table) if command.key]
    assert len(set(keys)) == len(keys)
