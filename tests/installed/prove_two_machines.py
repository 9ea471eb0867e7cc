"""Both games between an installed window and a browser on another machine. Run it by name."""

import json
import re
import subprocess
import sys
from threading import Thread

import pytest

from tests import folders
from tests.net import browsers
from tests.net.machines import HOST, captured, inside, on, readable, two_machines
from tests.orca.hear import Desktop
from tests.reference import ROOT


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", "-q", f"git+{ROOT.as_uri()}"], check=True)
    return str(folder / "bin/qtcards")


def play_hitotsu(desktop):
    """Play the first card that fits, or draw. A key that does not apply only says so."""
    desktop.press("u", "z", "Return", "r", "space", "Return", "r")


def play_dobble(desktop):
    cards = []
    for key in "cd":
        desktop.press(key)
        cards += re.findall(r"(?:Middle|Your card): (.*?)\.", " ".join(desktop.heard()))[-1:]
    if len(cards) == 2 and len(match := {*cards[0].split(", ")} & {*cards[1].split(", ")}) == 1:
        desktop.press(str(cards[1].split(", ").index(*match) + 1), "Return")


@pytest.mark.parametrize("game", ["hitotsu", "dobble"])
def test_a_window_and_a_browser_play_over_the_encrypted_line(command, tmp_path, home, game):
    serve = [command, "serve", "--host", HOST, "--players", "2", "--game", game, "--json"]
    if game == "dobble":
        serve += ["-i", folders.fruit(tmp_path / "photos"), "-c", "4", "--card-waits", "0,4"]
    with (
        two_machines() as (host, guests),
        captured(host) as packets,
        subprocess.Popen([*on(host), *serve], stdout=subprocess.PIPE, cwd=tmp_path) as server,
    ):
        try:
            invitation = json.loads(server.stdout.readline())
            join = [command, "join", invitation["link"], "--name", "Annabel"]
            with (
                inside(guests),
                Desktop(join, "en_US.UTF-8", {"QTCARDS_HOME": str(home)}) as desktop,
                browsers.chromium() as phone,
            ):
                desktop.wait_for("You have a seat")
                phone.resize(390, 700)
                phone.join(invitation["link"], "Benedict")
                (tapping := Thread(target=phone.play_to_the_result)).start()
                while tapping.is_alive():
                    {"hitotsu": play_hitotsu, "dobble": play_dobble}[game](desktop)
                desktop.settle()
                heard = " ".join(event.text or "" for event in desktop.events)
                assert re.search(r"You win|Benedict wins", heard)
                assert re.search(r"Annabel (plays|takes it)", phone.text("#history"))
                assert "Traceback" not in desktop.log()
        finally:
            server.terminate()
    secrets = ("Annabel", "Benedict", invitation["code"], "banana", '"hand"', '"press"')
    assert [each for each in secrets if each.encode() in readable(packets)] == []
