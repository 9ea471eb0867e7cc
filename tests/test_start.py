"""What the first frame does without."""

import sys
from pkgutil import resolve_name

import pytest
from babel import Locale

from qtcards import registry
from qtcards.games.hitotsu import art
from qtcards.games.hitotsu.views import cover
from qtcards.words import locales
from tests.programs import spawn
from tests.reference import ROOT

START = """
import builtins, gc, os, sys
from qtcards.cli import main, window

def report():
    print(gc.isenabled() and builtins.__import__ is builtins.__orig_import__, *sys.modules)

def spy(_args):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QMainWindow

    def quit_when_loaded():
        if "qtcards.views.settings.dialog" in sys.modules:
            QApplication.quit()

    def show(frame, show=QMainWindow.show):
        frame.first_painted.connect(report)
        QTimer(frame, interval=20, timeout=quit_when_loaded).start()
        show(frame)

    QMainWindow.show = show

window.require_display = spy
main(sys.argv[1:])
report()
"""
NEVER = (
    *("asyncio", "babel", "sdl2", "PySide6.QtMultimedia", "PySide6.QtTextToSpeech"),
    *("qtcards.net", "qtcards.preview", "qtcards.views.settings", "qtcards.views.together"),
    *("qtcards.views.learn", "qtcards.cli.commands"),
)
HITOTSU = "qtcards.hitotsu", "qtcards.games.hitotsu.controller", "qtcards.games.hitotsu.presenter"
DOBBLE = "qtcards.dobble", "qtcards.games.dobble.controller", "qtcards.games.dobble.presenter"
TABLES = "PIL", "filelock", "qtcards.table.match", "qtcards.controllers.game"


def imported(*args):
    """List the modules at the first frame, and a moment later."""
    done = spawn(sys.executable, "-c", START, *args, PYTHONPATH=str(ROOT))
    (as_usual, *first), (_, *later) = map(str.split, done.out.splitlines())
    assert (done.code, as_usual) == (0, "True"), done.err
    return {*first}, {*later}


@pytest.mark.parametrize(
    ("args", "shown", "left_out"),
    [
        ((), "qtcards.views.home.screen", (*HITOTSU, *DOBBLE, *TABLES)),
        (("--lang", "ja"), "qtcards.views.home.screen", (*HITOTSU, *DOBBLE, *TABLES)),
        (("--seed", "1"), "qtcards.hitotsu", (*DOBBLE, "qtcards.views.home")),
        (("dobble",), "qtcards.dobble", (*HITOTSU, "qtcards.views.home")),
    ],
)
def test_the_first_frame_imports_only_what_it_shows_and_the_games_follow(args, shown, left_out):
    first, later = imported(*args)
    assert shown in first
    assert first & {*NEVER, *left_out} == set()
    assert {HITOTSU[1], DOBBLE[1]} <= later


def test_the_cards_of_the_cover_are_those_of_the_game():
    for card in cover.CARDS:
        assert cover.picture(card).strip() == art.card_svg(card)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_bundled_languages_have_the_names_that_babel_has(language):
    assert locales.own_name(language) == Locale(language).get_display_name()


LOOK_AROUND = """
import sys
from qtcards import app

app.application()
window = app.build_window()
print(*(game.is_unfinished() or game.has_recent() for game in window.games.values()))
print(*sys.modules)
"""


def test_a_game_with_no_saves_does_not_load_their_format_to_say_so():
    done = spawn(sys.executable, "-c", LOOK_AROUND, PYTHONPATH=str(ROOT))
    assert done.code == 0, done.err
    answers, modules = map(str.split, done.out.splitlines())
    assert set(answers) == {"False"}
    assert "qtcards.net" not in modules


def test_a_codec_loads_neither_host_nor_guest():
    program = "import sys, qtcards.net.protocol.codec; print(*sys.modules)"
    modules = spawn(sys.executable, "-c", program, PYTHONPATH=str(ROOT)).out.split()
    assert "qtcards.net" in modules
    assert {"qtcards.net.host", "qtcards.net.guest", "websockets"} & {*modules} == set()


@pytest.mark.parametrize("name", registry.window_games())
def test_a_spec_names_its_requests_where_they_are_defined(name):
    for place in registry.window_games()[name].requests:
        kind = resolve_name(place)
        assert f"{kind.__module__}:{kind.__name__}" == place
