"""The wheel, and the script that sets a checkout up."""

import gzip
import re
import runpy
import shutil
import subprocess
import sys
import zipfile
from importlib import import_module

import polib
import pytest

from tests.programs import QTCARDS, run, spawn
from tests.reference import ROOT

WINDOW = """
from PySide6.QtWidgets import QApplication
from qtcards import app
qt = QApplication([])
window = app.build_window(language="ja")
window.games["dobble"].open().table.commands.run("start")
print(app.__file__, window.windowTitle(), window.grab().isNull())
"""


def test_a_wheel_built_from_the_source_archive_runs_by_itself(tmp_path):
    assert spawn(sys.executable, "-m", "build", "-n", "-o", tmp_path, ROOT).code == 0
    with zipfile.ZipFile(*tmp_path.glob("*.whl")) as wheel:
        wheel.extractall(tmp_path / "site")
        assert {"qtcards/i18n/ja.mo", "qtcards/i18n/glossary.md"} <= set(wheel.namelist())
    (entries,) = tmp_path.glob("site/*.dist-info/entry_points.txt")
    assert "[gui_scripts]\nqtcardsw = " in entries.read_text("utf-8")
    shown = spawn(sys.executable, "-c", WINDOW, PYTHONPATH=str(tmp_path / "site"), PYTHONUTF8="1")
    assert shown.out.strip() == f"{tmp_path / 'site/qtcards/app.py'} ドブル – QtCards False"


@pytest.fixture
def script():
    return runpy.run_path(str(ROOT / "packaging" / "run.py"))["main"].__globals__


@pytest.fixture
def calls(monkeypatch):
    made = []
    monkeypatch.setattr(subprocess, "call", lambda command, **_: made.append(command) or 0)
    return made


def test_a_second_start_installs_nothing(script, calls, tmp_path):
    script.update(VENV=tmp_path, PROGRAMS=tmp_path)
    for name in ("python", "python.exe"):
        (tmp_path / name).touch(0o755)
    for testing in (False, False, True, True, False):
        script["prepare_environment"](testing=testing)
    assert [command[-1] for command in calls] == [tmp_path, ".", ".[test]"]


@pytest.mark.linux("it is about Debian's packages")
def test_without_root_it_prints_the_one_command(script, calls, monkeypatch, capsys):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setattr("shutil.which", str)
    assert not script["install_packages"](["libegl1", "orca"])
    assert "sudo apt-get install -y --no-install-recommends libegl1 orca" in capsys.readouterr().err
    assert not calls


def test_one_failing_check_fails_the_run(script, monkeypatch):
    monkeypatch.setattr(subprocess, "call", lambda command, **_: command[0].name == "mypy")
    assert script["run_checks"]([]) == 1


@pytest.mark.linux("they are for a Linux desktop")
def test_the_desktops_files_pass_their_validators_in_both_languages(tmp_path, monkeypatch):
    if not (shutil.which("appstreamcli") and shutil.which("desktop-file-validate")):
        pytest.skip("the validators are not installed")
    monkeypatch.syspath_prepend(ROOT / "packaging")
    import_module("deb").write_share(tmp_path)
    for name in ("applications/*.QtCards.desktop", "metainfo/*", "mime/packages/*"):
        assert "ヒトツ" in next(tmp_path.glob(name)).read_text("utf-8")
    assert "x-scheme-handler/qtcards;" in next(tmp_path.glob("*/*.Invitation.desktop")).read_text()
    assert (
        "catalog" in gzip.decompress((tmp_path / "man/ja/man6/qtcards.6.gz").read_bytes()).decode()
    )


def test_one_more_file_in_i18n_is_one_more_language(tmp_path):
    for name in ("qtcards", "resources", "i18n"):
        shutil.copytree(ROOT / name, tmp_path / name)
    run("catalog", "new", "ru", "-o", path := tmp_path / "i18n/ru.po")
    made = polib.pofile(path)
    made.find("Seat {n}").msgstr = "Место {n}"
    made.save()
    dealt = spawn(*QTCARDS, "deal", "--seed", "1", LC_ALL="ru_RU.UTF-8", PYTHONPATH=str(tmp_path))
    assert (dealt.out[:8], dealt.err) == ("Место 1:", "")


def test_what_belongs_to_wine_is_found_in_a_bundle(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    (tmp_path / "_internal").mkdir()
    for name in ("Qt6Core.dll", "ICUUC.dll", "icudt78.dll", "uiautomationcore.dll"):
        (tmp_path / "_internal" / name).write_bytes(b"MZ")
    (tmp_path / "msvcp140.dll").write_bytes(b"MZ".ljust(64, b"\0") + b"Wine builtin DLL")
    assert import_module("bundle").stand_ins(tmp_path) == [
        "ICUUC.dll",
        "icudt78.dll",
        "msvcp140.dll",
        "uiautomationcore.dll",
    ]


def test_every_library_that_the_rig_builds_counts_as_a_stand_in(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    script = (ROOT / "packaging/wine/setup.sh").read_text("utf-8")
    built = re.findall(r'-o "\$\w+/(\w+\.(?:dll|exe))"', script)
    assert len(built) == 5
    assert all(map(import_module("bundle").STAND_INS.fullmatch, built))
