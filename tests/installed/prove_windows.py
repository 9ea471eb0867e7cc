"""The Windows installer and the portable copy, under Wine.

Run it by name, after `packaging/run.py --test-windows`. It builds them first, and once also the
installer of an earlier release, which is kept in `build/releases`.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager

import pytest

from qtcards import __version__
from qtcards.registry import GAMES
from tests import release
from tests.folders import fruit
from tests.installed.bundles import differences
from tests.reference import ROOT
from tests.windows.hear import RIG, Windows

pytestmark = pytest.mark.timeout(3600)

SETUP = ROOT / "dist" / f"QtCards-{__version__}-setup.exe"
BUNDLE = ROOT / "build" / "windows" / "qtcards"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\QtCards"
# The parts of Windows 10 that the bundle may count on. Wine has more, such as Visual C++'s.
IN_WINDOWS = (
    "api-ms-win-.*|advapi32|authz|avrt|bcrypt|comctl32|comdlg32|crypt32|d3d(9|11|12)|dnsapi|dwmapi"
    "|dwrite|dxgi|gdi32|icuuc|imm32|iphlpapi|kernel32|mpr|netapi32|ntdll|ole32|oleaut32|rpcrt4"
    "|secur32|setupapi|shell32|shlwapi|uiautomationcore|user32|userenv|uxtheme|version|winhttp"
    "|winmm|ws2_32|wtsapi32|propsys|xmllite|mscms|bcryptprimitives|msvcrt|combase"
)


@pytest.fixture(scope="module", autouse=True)
def built():
    """Build, unless `QTCARDS_BUILT` says that `dist/` is up to date."""
    if not os.environ.get("QTCARDS_BUILT"):
        subprocess.run([sys.executable, ROOT / "packaging" / "bundle.py", "--windows"], check=True)


@pytest.fixture(scope="module")
def earlier_setup():
    """Return the installer that an earlier release's own code makes."""
    source = ROOT / "build" / "releases" / release.WITH_DECKS
    if not (kept := source.with_name(f"{source.name}-setup.exe")).exists():
        shutil.rmtree(source, ignore_errors=True)
        (source / "build").mkdir(parents=True)
        archive = source / "build" / "source.tar"
        subprocess.run(["git", "archive", "-o", archive, source.name], cwd=ROOT, check=True)
        subprocess.run(["tar", "-xf", archive], cwd=source, check=True)
        (source / "build" / "wine").symlink_to(RIG.parent)  # It installs its own packages there.
        subprocess.run([sys.executable, source / "packaging/bundle.py", "--windows"], check=True)
        next(source.glob("dist/*-setup.exe")).rename(kept)
        shutil.rmtree(source)
    return kept


@pytest.fixture
def computer(tmp_path):
    """Return a way to start a Windows of its own, with no Python on the path."""
    shutil.copytree(RIG / "prefix", prefix := tmp_path / "prefix", symlinks=True)
    yield lambda lang="en": Windows(lang=lang, env={"RIG_PATH": ""}, prefix=prefix)
    shutil.rmtree(prefix)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_installer_is_small():
    assert SETUP.stat().st_size < 50e6


def test_install_play_reinstall_and_remove(computer):
    with computer() as windows:
        assert windows.run(SETUP, "/S").returncode == 0
        (program,) = windows.prefix.glob("drive_c/users/*/AppData/Local/Programs/QtCards")
        home, console = program.parents[1] / "qtcards", program / "qtcards.exe"
        (shortcut,) = program.parents[2].rglob("Start Menu/Programs/QtCards.lnk")
        assert __version__ in windows.run("reg", "query", ENTRY).stdout.decode()
        assert differences(program) == ["uninstall.exe is not listed."]
        assert (program / "licences" / "NSIS.txt").exists()  # which is the uninstaller's
        assert windows.run(console, "--self-test").stdout.decode().split() == [*GAMES]

        open_as_explorer_does(windows, "/unix", shortcut)
        windows.wait_for("Home. Choose a game")
        windows.press("Return")
        windows.wait_for("Hitotsu for 4")
        windows.wait_for("guided")
        windows.press("space")
        assert windows.wait_for("You draw") in [
            text for by, text in windows.events if by == "braille"
        ]
        host_a_table(windows, console)
        before = contents(program)
        assert windows.run(SETUP, "/S").returncode == 2  # It is running.
        assert contents(program) == before
        windows.press("ctrl+q")
        windows.wait_for_window("Close the table")
        windows.press("shift+Tab", "space")
        wait_for_its_end(windows)

        assert "NVDA is running" in windows.run(console, "doctor").stdout.decode()
        bench = (
            "simulate",
            "--computers",
            "expert,steady",
            "--games",
            "2",
            "--jobs",
            "2",
            "--json",
        )
        assert json.loads(windows.run(console, *bench).stdout)["games"] == 2
        assert windows.run(console, "dobble", "print", "-o", r"C:\deck.pdf").returncode == 0
        assert b"/Font" in (windows.prefix / "drive_c/deck.pdf").read_bytes()

    stored = contents(home)
    (save,) = home.glob("games/*.json")
    (program / "_internal" / "from-an-older-release.dll").touch()
    with computer("ja") as windows:
        assert windows.run(SETUP, "/S").returncode == 0
        assert (contents(program).keys(), contents(home)) == (before.keys(), stored)

        shutil.copy(save, opened := windows.home / "続き の.hitotsu")
        open_as_explorer_does(windows, command_for(windows, ".hitotsu"), f"Z:{opened}")
        windows.wait_for("ヒトツ")
        windows.press("ctrl+2", "space")
        assert "場札：" in windows.wait_for("場札：") == windows.braille()
        windows.press("ctrl+q")
        wait_for_its_end(windows)
        assert windows.run(console, "check", f"Z:{save}").returncode == 0

        stored = contents(home)
        windows.run(program / "uninstall.exe", "/S")
        windows.wait_until("the uninstaller", lambda: windows.run("reg", "query", ENTRY).returncode)
        assert windows.run("reg", "query", r"HKCU\Software\Classes\.hitotsu").returncode
    assert not program.exists()
    assert not shortcut.exists()
    assert contents(home) == stored
    assert not (home / "errors.log").exists()


def test_an_upgrade_leaves_no_old_file_and_finds_all_that_was_stored(
    computer, earlier_setup, tmp_path
):
    names = deck_file(deck := tmp_path / "Class.qtdeck")
    people = {"Aki": "15", "花子": "16"}
    with computer() as windows:
        assert windows.run(earlier_setup, "/S").returncode == 0
        (program,) = windows.prefix.glob("drive_c/users/*/AppData/Local/Programs/QtCards")
        home, window = program.parents[1] / "qtcards", program / "qtcardsw.exe"
        assert __version__ not in windows.run("reg", "query", ENTRY).stdout.decode()
        with playing(windows, window, "dobble", "--profile", "Aki", "-i", f"Z:{deck}", "-c", "3"):
            pile_in_dobble(windows)
        hands = {}
        for name, seed in people.items():
            with playing(windows, window, "--profile", name, "--seed", seed, "--pace", "wait"):
                windows.wait_for("Your turn", 60)
                windows.press("space")
                hands[name] = hand(windows)
        assert hands["Aki"] != hands["花子"]
        deck.unlink()
        stored, old_files = contents(home), contents(program).keys()
        kinds = ("games/*.json", "settings.json", "profile.json", "decks/*/deck.json")
        assert all([*home.rglob(kind)] for kind in kinds)

        assert windows.run(SETUP, "/S").returncode == 0
        assert __version__ in windows.run("reg", "query", ENTRY).stdout.decode()
        assert contents(home) == stored
        now = contents(program)
        assert old_files - now.keys()  # So there was something to remove.
        del now[program / "uninstall.exe"], now[program / "licences" / "NSIS.txt"]
        fresh = {program / p.relative_to(BUNDLE): data for p, data in contents(BUNDLE).items()}
        assert [path for path in now | fresh if now.get(path) != fresh.get(path)] == []

        for name in people:
            with playing(windows, window, "--profile", name, "--pace", "wait"):
                windows.wait_for("Hitotsu", 60)
                assert hand(windows) == hands[name]
        # Only Aki's settings say which deck it is, and how many pictures are on a card.
        with playing(windows, window, "dobble", "--profile", "Aki"):
            pile = pile_in_dobble(windows)
            assert (len(pile), {*pile} - names) == (3, set())
    assert {*stored} <= {*contents(home)}
    assert [*home.rglob("*.damaged-*"), *home.glob("errors.log")] == []


def deck_file(path):
    """Write a deck of seven pictures, and return their names."""
    pictures = sorted(fruit(path.with_suffix(""), 7).glob("*.png"))
    names = {picture.name: f"our {picture.stem}" for picture in pictures}
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("deck.json", json.dumps({"v": 1, "name": path.stem}))
        archive.writestr("names.csv", "\n".join(["file,name", *map(",".join, names.items())]))
        for picture in pictures:
            archive.write(picture, picture.name)
    return {*names.values()}


@contextmanager
def playing(windows, *command):
    windows.take()
    windows.launch(*command)
    yield
    windows.press("ctrl+q")
    assert windows.wait_for_exit() == 0


def hand(windows):
    """Return the cards that the player is told of."""
    windows.settle()
    windows.take()
    windows.press("d")
    said = windows.wait_for("red|yellow|green|blue")
    assert len(re.findall(",", said)) >= 6
    return said


def pile_in_dobble(windows):
    windows.wait_for("to start", 60)
    windows.press("space")
    return re.search(r"Pile: (.*?)\.", windows.wait_for("Pile: "))[1].split(", ")


def command_for(windows, ending):
    """Look up the program for a type of file, since Wine passes over a user's own types."""

    def value(key):
        listed = windows.run("reg", "query", rf"HKCU\Software\Classes\{key}", "/ve").stdout
        return listed.partition(b"REG_SZ")[2].strip().decode()

    return re.fullmatch('"(.*)" "%1"', value(rf"{value(ending)}\shell\open\command"))[1]


def open_as_explorer_does(windows, *command):
    """Start the program with no standard handles."""
    assert windows.run("start", *command).returncode == 0
    windows.wait_for_window("QtCards")


def wait_for_its_end(windows):
    listing = ("wmic", "process", "get", "name")
    windows.wait_until(
        "its end", lambda: b"qtcardsw" not in windows.run(*listing).stdout.replace(b"\0", b"")
    )


def host_a_table(windows, console):
    windows.press("ctrl+h")
    windows.wait_for_window("Host a table")
    windows.press("Tab", "End", "Return")
    said = windows.wait_for("Your table is open", 30)
    code, address = re.search(r"code is (.*)\. The address is (127.*)\.", said).groups()
    windows.start_also(
        console, "join", address, "--code", code, "--name", "Bo", "--computer", "expert"
    )
    windows.wait_for("Bo has joined", 30)
    windows.press("space")  # Wine can miss the release of the Enter that closed the dialog.
    windows.wait_for("Hitotsu for 2")
    windows.press("space", "p")
    windows.wait_for("Bo (plays|draws)", 30)


def test_the_portable_copy_keeps_its_data_beside_itself(computer, tmp_path):
    with zipfile.ZipFile(SETUP.with_name(f"QtCards-{__version__}-portable.zip")) as archive:
        archive.extractall(tmp_path / "USB スティック")
    copy = tmp_path / "USB スティック" / "QtCards"
    with computer() as windows:
        windows.launch(copy / "qtcardsw.exe", "--seed", "15")
        windows.wait_for("Your turn")
        windows.press("space", "ctrl+q")
        assert windows.wait_for_exit() == 0
        assert not [*windows.prefix.glob("drive_c/users/*/AppData/Local/qtcards")]
    assert [*copy.glob("data/games/*.json")]


def test_the_bundle_loads_only_its_own_libraries_and_those_of_windows():
    files = [p for p in BUNDLE.rglob("*") if p.suffix in (".exe", ".dll", ".pyd")]
    listing = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", *files], text=True)
    loaded = {name.lower() for name in re.findall(r"DLL Name: (.*)", listing)}
    outside = loaded - {path.name.lower() for path in files}
    assert "kernel32.dll" in outside
    assert [name for name in outside if not re.fullmatch(rf"({IN_WINDOWS})\.dll", name)] == []
