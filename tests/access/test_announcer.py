import pytest
from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from qtcards.access.announcer import Announcer
from qtcards.access.outputs import gap_after, orca_takes_events
from qtcards.access.spacing import Spacing
from qtcards.access.typing_echo import TypingEcho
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
    qtbot.waitUntil(lambda: " ".join(heard) == "one two")
    announcer.say("three")
    qtbot.waitUntil(lambda: heard[-1] == "three")


def test_messages_that_come_together_or_too_soon_are_joined_and_a_key_drops_those_that_wait(qtbot):
    sent, owner = [], QObject()
    spacing = Spacing(owner, lambda text: sent.append(text) or 60)
    spacing.say("One.")
    spacing.say("Two.")
    qtbot.waitUntil(lambda: bool(sent))
    spacing.say("Three.")
    QApplication.processEvents()
    assert sent == ["One. Two."]
    spacing.hush()
    spacing.say("Four.")
    qtbot.waitUntil(lambda: sent == ["One. Two.", "Four."])


@pytest.mark.parametrize(("system", "least", "most"), [("darwin", 1, 3), ("linux", 0.11, 0.2)])
def test_voiceover_gets_time_to_finish_and_orca_time_to_take_the_next(
    monkeypatch, system, least, most
):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", system)
        gap = gap_after("Aki plays red seven. Your turn.")
    assert least < gap < most


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("Ctrl+A P a", ["Player 1, selected", "P", "a"]),
        ("Left Left Right End", ["1", "space", "1", "end of the text"]),
        ("Home Left Del", ["P", "P", "P, deleted"]),
        ("Backspace 1 1 .", ["1, deleted", "1", "1", "dot"]),
        ("Ctrl+A Del Left", ["Player 1, selected", "Player 1, deleted", "empty"]),
        ("Shift+Left F5", ["1, selected"]),
    ],
)
def test_the_own_voice_echoes_a_text_field(qtbot, keys, said):
    field, heard = QLineEdit("Player 1"), []
    qtbot.addWidget(field)
    field.installEventFilter(TypingEcho(field, heard.append))
    with qtbot.waitActive(field):
        field.show()
        field.activateWindow()
    field.end(False)
    for key in keys.split():
        if len(key) == 1:
            QTest.keyClicks(field, key)
        else:
            QTest.keySequence(field, QKeySequence(key))
        QApplication.processEvents()
    assert heard == said


@pytest.mark.parametrize(
    ("printed", "takes"),
    [
        ("44.2", False),
        ("45.0", True),
        ("Orca version 48.1, AT-SPI2 version: 2.56.2", True),
        ("", False),
    ],
)
def test_only_an_orca_known_to_speak_events_gets_them(printed, takes):
    assert orca_takes_events(printed) == takes


@pytest.mark.parametrize("table", [declared.HITOTSU, declared.DOBBLE])
def test_no_key_does_two_things(table):
    keys = [command.key for command in (*declared.WINDOW, *table) if command.key]
    assert len(set(keys)) == len(keys)
