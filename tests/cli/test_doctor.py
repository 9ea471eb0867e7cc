"""The system report, and the program with no console."""

import sys

import pytest

from qtcards import __version__, app
from qtcards.cli import main
from tests.programs import QTCARDS, spawn


def doctor(*args, **env):
    done = spawn(*QTCARDS, "doctor", *args, without=["QT_QPA_PLATFORM", "DISPLAY"], **env)
    assert done.code == 0
    return done.out.splitlines()


def test_it_says_what_it_finds_with_no_display(home):
    title, *lines = doctor()
    assert title == f"QtCards {__version__}"
    found = dict(line.split(": ", 1) for line in lines)
    assert {*found} >= {"Screen reader", "Route", "Voices", "Sound", "Fonts", "Versions"}
    assert found["Data folder"] == f"{home}, which can be written to."
    assert "Qt 6." in found["Versions"]
    assert [*home.iterdir()] == []


def test_it_follows_the_settings_and_names_a_folder_that_takes_no_file(tmp_path):
    (tmp_path / "file").touch()
    report = "\n".join(doctor("--lang", "ja", "--speech", "off", QTCARDS_HOME=f"{tmp_path}/file"))
    assert "読み上げがオフ" in report
    assert "書き込めません" in report


@pytest.fixture
def without_console(monkeypatch):
    """Run the command as a windowed program does, and return its code and what it showed."""

    def run(*args):
        shown = []
        with monkeypatch.context() as patch:
            for stream in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, stream, None)
            patch.setattr(app, "show_failure", shown.append)
            for name in ("open_window", "run"):
                patch.setattr(app, name, lambda *_, **__: None)
            return main([*map(str, args)]), shown

    return run


@pytest.mark.parametrize(
    "args", ["", "dobble", "play", "simulate --computers steady,casual --games 2"]
)
def test_with_no_console_a_normal_end_is_no_error(without_console, home, args):
    assert without_console(*args.split()) == (0, [])
    assert not (home / "errors.log").exists()


def test_with_no_console_a_window_says_why_a_file_does_not_open(without_console, tmp_path):
    (path := tmp_path / "bad.hitotsu").write_text("?")
    code, (shown,) = without_console(path)
    assert code == 1
    assert "bad.hitotsu cannot be read" in shown
    assert without_console("check", path) == (1, [])  # A script must not be left waiting.
