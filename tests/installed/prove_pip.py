"""The wheel, the source archive and a git URL, by pip and by pipx. Run it by name."""

import os
import subprocess
import sys

import pytest

from tests.orca.hear import Desktop
from tests.reference import ROOT


def call(*command, **options):
    subprocess.run([*map(str, command)], check=True, **options)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Return a folder with the archives, and an environment with pipx."""
    folder = tmp_path_factory.mktemp("built")
    call(sys.executable, "-m", "build", "-n", "-o", folder, ROOT)
    call(sys.executable, "-m", "venv", folder)
    call(folder / "bin/pip", "install", "-q", "pipx")
    return folder


@pytest.mark.parametrize("installer", ["pip", "pipx"])
@pytest.mark.parametrize("source", ["*.whl", "*.tar.gz", "git"])
def test_it_installs_and_plays_both_games(built, tmp_path, monkeypatch, home, source, installer):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    what = f"git+{ROOT.as_uri()}" if source == "git" else next(built.glob(source))
    if installer == "pip":
        call(sys.executable, "-m", "venv", tmp_path)
        call("bin/pip", "install", "-q", what)
    else:
        places = {f"PIPX_{name}": str(tmp_path / "pipx") for name in ("HOME", "MAN_DIR")}
        env = {**os.environ, **places, "PIPX_BIN_DIR": str(tmp_path / "bin")}
        call(built / "bin/pipx", "install", what, env=env)
    command = [str(tmp_path / "bin/qtcards"), "--seed", "3"]
    with Desktop(command, "ja_JP.UTF-8", {"QTCARDS_HOME": str(home)}) as desktop:
        desktop.wait_for("あなたの番です")
        desktop.press("space")
        desktop.wait_for("を引きました")
        desktop.press("ctrl+2", "space")
        desktop.wait_for("場札：")
        assert "Traceback" not in desktop.log()
    call(command[0], "catalog", "check")
