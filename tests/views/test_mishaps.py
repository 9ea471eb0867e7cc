import sys

from tests.programs import run, spawn

# The real start, with a fault in the middle of showing a move, and one on another thread.
FAULTY = """
import threading
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from qtcards import app, cli
from qtcards.views.hitotsu.feedback import Feedback

def use(window):
    window.room.announcer.said.connect(print)
    Feedback._cues = lambda *_: 1 / 0
    QTest.keyClick(window.table, " ")
    threading.Thread(target={}.popitem).start()
    QTest.qWait(200)
    window.commands.run("log")
    print(*(line.text for line in QApplication.activeModalWidget().focusWidget().source.rows))
    QApplication.exit()

build = app.build_window
def watched(*args, **options):
    window = build(*args, **options)
    QTimer.singleShot(100, lambda: use(window))
    return window
app.build_window = watched
cli.main(["--seed", "3", "--pace", "wait"])
"""


def test_an_unexpected_error_is_told_and_logged_and_the_game_is_kept(home):
    _, out, err = spawn(sys.executable, "-c", FAULTY)
    assert "Something went wrong in QtCards. Your game is kept" in out
    assert "ZeroDivisionError" in out
    assert "KeyError" in out
    assert "Traceback" not in err
    assert "1 move" in run("check", *home.glob("games/*.json")).out


def test_a_command_ends_without_a_traceback(home, monkeypatch):
    monkeypatch.setattr("qtcards.hitotsu.start", lambda *_, **__: 1 / 0)
    log = home / "errors.log"
    told = f"qtcards: Something went wrong in QtCards. The details are in {log}.\n"
    assert run("deal", "--seed", 1) == (1, "", told)
    assert "ZeroDivisionError" in log.read_text()
