"""A slow proof on a bad line, which runs only by name: `pytest tests/net/far/prove_far.py`."""

import subprocess
import sys

from qtcards import hitotsu
from tests import folders
from tests.net.far.internet import internet
from tests.net.far.programs import after_moves, hosting, joining, result
from tests.net.machines import on


def test_a_game_on_a_very_bad_line_outlasts_a_new_address_and_a_killed_host(home):
    options = ("--pace", 20, "--size", 1)
    with (
        internet(delay=0.15, loss=0.1) as net,
        hosting(net, *options) as (server, invitation),
        joining(net, invitation) as guest,
    ):
        after_moves(home, guest, 2)
        net.place_guest(3)
        after_moves(home, guest, 6)
        server.kill()
        server.wait()
        with hosting(net, *options):
            assert hitotsu.loads(result(guest)["saved"]).over


def test_dobble_with_the_hosts_photos_is_played_to_its_end(tmp_path):
    deck = ("--game", "dobble", "-i", folders.fruit(tmp_path / "photos", 7), "-c", 3)
    with (
        internet(delay=0.1, loss=0.05) as net,
        hosting(net, *deck) as (_, invitation),
        joining(net, invitation) as guest,
    ):
        assert result(guest)["winners"]


def test_a_closed_room_is_given_up_in_words():
    with internet() as net:
        with hosting(net) as (_, invitation):
            pass
        with joining(net, invitation) as guest:
            assert guest.communicate(timeout=60)[1].startswith("qtcards: The room does not")


WINDOW = """
import sys
from PySide6.QtWidgets import QApplication
from qtcards import app
from qtcards.preview.screens import host, wait_until
from qtcards.table.set_up import JoinRequest
qt = QApplication([])
qt.setQuitOnLastWindowClosed(False)
window = app.build_window(JoinRequest(sys.argv[1], "", "Bo") if sys.argv[1:] else None)
said = []
window.context.announcer.said.connect(said.append)
window.show()
def hears(words):
    wait_until(lambda: words in " ".join(said))
if sys.argv[1:]:
    wait_until(lambda: qt.activeModalWidget().windowTitle() == "Play over the internet?")
    qt.activeModalWidget().accept()
    hears("You have a seat")
    hears("The host has closed the table.")
else:
    host(window)
    window.commands.run("invite")
    qt.activeModalWidget().accept()
    wait_until(lambda: hasattr(qt.activeModalWidget(), "line"))
    print(qt.activeModalWidget().line.text(), flush=True)
    hears("Bo asks to come in")
    window.commands.run("let-in")
    qt.activeModalWidget().accept()
    hears("Bo has joined.")
window.close()
"""


def test_two_windows_meet_and_part(tmp_path):
    def window(machine, *words):
        settings = (f"QTCARDS_HOME={tmp_path / machine}", "QTCARDS_RELAY=off")
        command = [*on(machine), "env", *settings, sys.executable, "-c", WINDOW, *words]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    with (
        internet(delay=0.05) as net,
        window(net.host) as host,
        window(net.guest, host.stdout.readline()) as guest,
    ):
        for each in (host, guest):
            errors = each.communicate(timeout=60)[1]
            assert (each.returncode, "Traceback" in errors) == (0, False), errors
