"""Keys under every layout and system. `tests/orca` and `tests/windows` press real ones."""

import ast
import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from qtcards.access.commands import Commands
from qtcards.storage import settings
from qtcards.table.commands import Action
from tests import commands as declared
from tests.programs import spawn
from tests.reference import ROOT

M = Qt.KeyboardModifier
NONE, SHIFT, CTRL, ALT = M.NoModifier, M.ShiftModifier, M.ControlModifier, M.AltModifier
# The code of each place on a US keyboard: a PC's, and Apple's.
PLACES = {"1": (2, 18), "2": (3, 19), "6": (7, 22), "8": (9, 28), "0": (11, 29), "Q": (16, 12)}
PLACES |= {"E": (18, 14), "A": (30, 0), "Z": (44, 6), "C": (46, 8), ",": (51, 43), "=": (13, 24)}


def command_for(typed, modifiers, place, chosen=None, key=None):
    scan, apple = PLACES[place]
    virtual = ord(place) if place.isalnum() else 0xBB
    codes = {"linux": (scan + 8, 0), "win32": (scan, virtual), "darwin": (0, apple)}[sys.platform]
    event = QKeyEvent(QEvent.Type.KeyPress, key or ord(typed.upper()), modifiers, *codes, 0, typed)
    (preferences := settings.Settings()).set(settings.KEYS, chosen or {})
    commands = Commands(
        preferences, [Action(each, None) for each in (*declared.HITOTSU, *declared.WINDOW)]
    )
    return (command := commands.asked_for(event)) and command.name


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize(
    ("typed", "modifiers", "place", "command"),
    [
        pytest.param("2", CTRL, "2", "dobble", id="US Ctrl+2"),
        pytest.param(",", CTRL, ",", "settings", id="US Ctrl+comma"),
        pytest.param("=", CTRL, "=", "larger", id="US Ctrl+equals"),
        pytest.param("+", CTRL | SHIFT, "=", "larger", id="US Ctrl+plus"),
        pytest.param("!", SHIFT, "1", None, id="US Shift+1"),
        pytest.param("2", CTRL | M.KeypadModifier, "2", "dobble", id="keypad"),
        pytest.param("с", NONE, "C", "top", id="Russian C"),
        pytest.param("С", SHIFT, "C", "sort-colour", id="Russian Shift+C"),
        pytest.param("я", CTRL, "Z", "undo", id="Russian Ctrl+Z"),
        pytest.param("б", NONE, ",", "earlier", id="Russian comma"),
        pytest.param(";", CTRL, "Q", "quit", id="Greek Ctrl+Q"),
        pytest.param("~", SHIFT, "Z", "playable-back", id="Arabic Shift+Z"),
        pytest.param("é", CTRL, "2", "dobble", id="French Ctrl+2"),
        pytest.param("&", NONE, "1", "number-1", id="French 1"),
        pytest.param("1", SHIFT, "1", "number-1", id="French Shift+1"),
        pytest.param("-", CTRL, "6", "smaller", id="French Ctrl+minus"),
        pytest.param("w", NONE, "Z", "colour-W", id="French W"),
        pytest.param("a", CTRL, "Q", None, id="French Ctrl+A"),
        pytest.param("é", CTRL, "0", "usual-size", id="Czech Ctrl+0"),
        pytest.param("[", CTRL | ALT, "8", "back", id="German AltGr on Windows"),
        pytest.param("[", M.GroupSwitchModifier, "8", "back", id="German AltGr on X11"),
        pytest.param("€", M.GroupSwitchModifier, "E", None, id="AltGr+E"),
        pytest.param("e", CTRL | ALT, "E", None, id="Ctrl+Alt+E"),
    ],
)
def test_a_key_means_what_it_types_or_else_its_place(
    monkeypatch, system, typed, modifiers, place, command
):
    monkeypatch.setattr(sys, "platform", system)
    assert command_for(typed, modifiers, place) == command


def test_a_key_that_the_user_chose_outranks_the_place():
    assert command_for("с", NONE, "C", {"hitotsu.hint": "С"}) == "hint"


def test_a_place_that_is_mapped_to_an_arrow_is_only_an_arrow():
    assert command_for("", NONE, "E", key=Qt.Key.Key_Up) is None


def test_no_qt_flag_is_inverted():
    """In PySide's Windows wheel, `~` of a flag loses other flags too."""
    trees = {path: ast.parse(path.read_text("utf-8")) for path in ROOT.glob("qtcards/**/*.py")}
    with_qt = {path: tree for path, tree in trees.items() if "PySide6" in ast.dump(tree)}
    assert len(with_qt) > 50
    assert [path for path, tree in with_qt.items() if "Invert()" in ast.dump(tree)] == []


def test_on_macos_no_command_has_the_key_that_hides_the_window():
    script = (
        "import sys, qtcards.access.commands; sys.platform = 'darwin';"
        "from qtcards.controllers import window; "
        "print(*(each.key for each in window.all_commands()))"
    )
    assert {"Ctrl+H", "Ctrl+Shift+H"} & {*spawn(sys.executable, "-c", script).out.split()} == {
        "Ctrl+Shift+H"
    }
