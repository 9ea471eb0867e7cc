"""The `.deb` on a minimal Debian without Python. Run it by name, as root, after `bundle.py`.

Orca is written in Python, so it listens from outside, through the sockets in `/tmp`.
The bare system is kept in `build/debian` for the next run.
"""

import json
import os
import re
import shutil
import subprocess

import pytest

from qtcards.bundled import APP_ID
from qtcards.registry import GAMES
from tests.installed.bundles import differences
from tests.orca.hear import Desktop
from tests.reference import ROOT

pytestmark = pytest.mark.timeout(1800)

NETWORK = f"qtcards-deb-{os.getpid()}"
# The program starts without any of these, so only its self-test can miss them.
LOADED_LATE = ("iroh/*.so", "_miniaudio*", "_cffi_backend*", "_pi_heif*", "PIL/_avif*")
ENTER = """
for folder in dev proc tmp; do mount --bind /$folder "$0/$folder"; done
exec env -u XDG_DATA_HOME -u QTCARDS_HOME HOME=/root PATH=/usr/sbin:/usr/bin chroot "$0" "$@"
"""


def output(*command):
    return subprocess.check_output(command, stdin=subprocess.DEVNULL, text=True)


@pytest.fixture
def root(tmp_path):
    """Make the system from this machine's own release and mirror."""
    sources = output("apt-get", "indextargets", "--format", "$(RELEASE) $(REPO_URI)")
    release, mirror = next(
        line.split() for line in sources.splitlines() if "-" not in line.split()[0]
    )
    if not (bare := ROOT / "build" / "debian" / f"{release}.tar").exists():
        output("debootstrap", "--variant=minbase", release, tmp_path / "bare", mirror)
        output("tar", "-cf", tmp_path / bare.name, "--remove-files", "-C", tmp_path, "bare")
        bare.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(tmp_path / bare.name, bare)
    output("tar", "-xf", bare, "-C", tmp_path)
    output("ip", "netns", "add", NETWORK)
    try:
        output("ip", "-n", NETWORK, "link", "set", "lo", "up")
        yield tmp_path / "bare"
    finally:
        output("ip", "netns", "delete", NETWORK)
        shutil.rmtree(tmp_path / "bare")


def inside(root, *command):
    """Return a command that runs in `root`, with mounts that end when it does.

    All but apt have a network with only loopback.
    """
    network = [] if command[0] == "apt-get" else ["ip", "netns", "exec", NETWORK]
    return [*network, "unshare", "--mount", "sh", "-ec", ENTER, str(root), *map(str, command)]


def test_install_play_and_remove(root, monkeypatch):
    monkeypatch.setenv("DEBIAN_FRONTEND", "noninteractive")
    shutil.copy(*(ROOT / "dist").glob("*.deb"), root / "qtcards.deb")
    assert (root / "qtcards.deb").stat().st_size < 60e6
    output(*inside(root, "apt-get", "update"))
    install = ("apt-get", "install", "-y", "--no-install-recommends")
    output(*inside(root, *install, "/qtcards.deb", "fonts-noto-cjk"))
    assert not [*root.glob("usr/bin/python*")]
    assert differences(root / "usr/lib/qtcards") == []
    assert output(*inside(root, "qtcards", "--self-test")).split() == [*GAMES]
    for pattern in LOADED_LATE:
        (library,) = root.glob(f"usr/lib/qtcards/_internal/{pattern}")
        away = library.rename(root / "away")
        with pytest.raises(subprocess.CalledProcessError):
            output(*inside(root, "qtcards", "--self-test"))
        away.rename(library)

    entry = (root / f"usr/share/applications/{APP_ID}.desktop").read_text("utf-8")
    command = inside(root, re.search(r"Exec=(\S+)", entry)[1])
    with Desktop(command, "en_US.UTF-8") as desktop:
        desktop.wait_for("Home. Choose a game")
        desktop.press("Return")
        desktop.wait_for("Hitotsu for 4.*guided")
        desktop.press("space")
        desktop.wait_for("You draw")
        desktop.press("ctrl+h")
        desktop.wait_for("Your name", 30)
        desktop.press("Tab", "End")
        desktop.wait_for("This computer only")
        desktop.press("Return")
        said = desktop.wait_for("Your table is open")
        code, address = re.search(r"code is (.*)\. The address is (127.*)\.", said).groups()
        join = inside(
            root, "qtcards", "join", address, "--code", code, "--name", "Bo", "--computer", "expert"
        )
        with subprocess.Popen(join) as guest:
            try:
                desktop.wait_for("Bo has joined")
                desktop.press("Return")
                desktop.wait_for("Hitotsu for 2")
                desktop.press("space", "p")
                desktop.wait_for("Bo (plays|draws)")
            finally:
                guest.kill()
        desktop.press("ctrl+q")
        assert "Traceback" not in desktop.log()

    with Desktop([*command, "dobble", "--time", "off"], "ja_JP.UTF-8") as desktop:
        desktop.wait_for("ドブル、1枚に絵が4個")
        desktop.press("space")
        cards = re.search("場札：(.*?)。.*山札：(.*?)。", desktop.wait_for("場札："))
        pile, deck = (names.split("、") for names in cards.groups())
        desktop.press(str(next(n for n, name in enumerate(deck, 1) if name in pile)), "Return")
        desktop.wait_for("正解")
        assert "Traceback" not in desktop.log()

    bench = ("simulate", "--computers", "expert,steady", "--games", 2, "--jobs", 2, "--json")
    assert json.loads(output(*inside(root, "qtcards", *bench)))["games"] == 2
    output(*inside(root, "qtcards", "dobble", "print", "-o", "/root/deck.pdf"))
    output(*inside(root, "qtcards", "catalog", "new", "fr", "-o", "/root/fr.po"))
    output(*inside(root, "qtcards", "catalog", "preview", "/root/fr.po", "-o", "/root/preview"))

    home = root / "root/.local/share/qtcards"
    stored = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert [*home.glob("games/*.json")]
    assert not (home / "errors.log").exists()
    output(*inside(root, "apt-get", "purge", "-y", "qtcards"))
    assert not [*(root / "usr").rglob("*[qQ]t[cC]ards*")]
    assert stored == {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
