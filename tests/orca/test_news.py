"""The order of the news, the menus and the braille line, under the real Orca."""

import json
import re
import shutil
import sys

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu.storage import saves
from tests.orca.hear import Desktop
from tests.reference import ROOT

pytestmark = pytest.mark.orca

GAME = ("--seed", 15, "--players", 3, "--pace", "wait")
EMBEDDING = """
from PySide6.QtWidgets import QApplication, QMainWindow
from qtcards import hitotsu, views

app, window = QApplication([]), QMainWindow(windowTitle="Host")
game = hitotsu.start(["Ann", "Aki", "Ben"], seed=15, computers=[False, True, True])
window.setCentralWidget(table := views.HitotsuTable(game))
table.set_pace(0)
window.show()
app.exec()
"""


def test_the_result_comes_first_the_hand_is_no_notification_and_menus_are_named(listen):
    desktop = listen(*GAME)
    desktop.wait_for("Your turn")
    desktop.press("Right")
    desktop.wait_for("red six, playable")
    desktop.press("Return")
    assert desktop.wait_for("red five|You play|Your hand") == "You play red six. red five."
    for _ in range(2):
        desktop.press("d")
        assert desktop.wait_for("You hold|notification").startswith("You hold 6 cards")
    for key, name, item in (("F10", "Game", "Home screen"), ("Right", "Table", "Skip the wait")):
        desktop.press(key)
        desktop.wait_for(f"^{name} popup menu")
        desktop.wait_for(f"^{item}")


def test_the_braille_line_follows_the_game_and_no_message_covers_it(listen, home):
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"v": 1, "braille": True}))
    desktop = listen(*GAME)
    desktop.wait_for("Your turn")
    for key, line in (
        ("Right", "You r2 7 r6*"),
        ("Return", "Aki r6 6 r5 - You r6"),
        ("n", "Ben r7 6 r5 - Aki r7"),
        ("n", "You g7 6 r5 - Ben g7, Aki r7"),
    ):
        desktop.press(key)
        desktop.wait_for(re.escape(line))
        assert desktop.braille().removesuffix(" list item").endswith(line)


def test_a_friend_s_hand_is_not_read_out(listen, home, tmp_path):
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"v": 1, "unspoken": ["Ann"]}))
    saves.write(tmp_path / "two.json", hitotsu.start(["Ann", "Ben"], seed=42))
    desktop = listen(tmp_path / "two.json")
    desktop.wait_for("Hand over to Ann")
    desktop.press("Return", "d", "Right")
    desktop.wait_for("^card 2")
    assert not re.search("red three|red zero|playable", str(desktop.events))


def test_an_embedded_table_loses_no_move_however_fast_they_come():
    if not shutil.which("orca"):
        pytest.skip("Orca is not installed")
    command, env = [sys.executable, "-c", EMBEDDING], {"PYTHONPATH": str(ROOT)}
    with Desktop(command, "en_US.UTF-8", env) as desktop:
        desktop.wait_for("Your turn")
        desktop.settle()
        desktop.press("Right", "Return")
        desktop.wait_for("Ben plays green seven")
        spoken = " ".join(filter(None, (event.text for event in desktop.events)))
    assert re.search("You play red six.*Aki plays red seven.*Ben plays green seven", spoken)
