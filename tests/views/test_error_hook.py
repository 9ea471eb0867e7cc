import sys
from pathlib import Path

import pytest

from tests.programs import run, spawn

# The real start, with faults in showing a move, in painting, and on another thread.
FAULTY = """
import threading
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication
from qtcards import app, cli
from qtcards.views.regions import card_paint
from qtcards.views.regions.flying import FlyingCards

def use(window):
    window.context.announcer.said.connect(print)
    FlyingCards.show = lambda *_: 1 / 0
    card_paint.shadow = lambda *_: [].pop()
    QApplication.postEvent(window.table, QKeyEvent(QEvent.KeyPress, 32, Qt.NoModifier, " "))
    threading.Thread(target={}.popitem).start()
    QTimer.singleShot(500, lambda: read_log(window))

def read_log(window):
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
    code, out, err = spawn(sys.executable, "-c", FAULTY)
    assert code == 0
    assert "IndexError" in out
    assert "Something went wrong in QtCards. Your game is kept" in out
    assert "ZeroDivisionError" in out
    assert "KeyError" in out
    assert "Traceback" not in err
    assert "1 move" in run("check", *home.glob("games/*.json")).out


@pytest.mark.parametrize("fault", ["[][0]", "len(1)", "None.name", "raise ValueError"])
def test_no_kind_of_error_is_a_crash_by_key_click_timer_or_paint(fault):
    done = spawn(sys.executable, Path(__file__).with_name("faulty.py"), fault)
    assert (done.code, done.out.split()[-1]) == (0, "survived")


def test_a_command_ends_without_a_traceback(home, monkeypatch):
    monkeypatch.setattr("qtcards.hitotsu.start", lambda *_, **__: 1 / 0)
    log = home / "errors.log"
    told = f"qtcards: Something went wrong in QtCards. The details are in {log}.\n"
    assert run("deal", "--seed", 1) == (1, "", told)
    assert "ZeroDivisionError" in log.read_text("utf-8")
