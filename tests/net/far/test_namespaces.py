"""The real iroh, with no relay, on machines that can reach nothing else."""

import signal
import subprocess
import sys

import pytest

from qtcards import hitotsu
from qtcards.net.far.invitation import find
from tests import folders
from tests.net.far.internet import HOST, internet
from tests.net.far.programs import after_moves, hosting, joining, result

pytestmark = pytest.mark.linux("it has network namespaces")


def test_a_game_through_a_router_outlasts_delay_loss_and_a_new_address(home):
    with (
        internet(delay=0.02, loss=0.05) as net,
        hosting(net, "--pace", 20) as (_, invitation),
        joining(net, f"“{invitation[:60]}", f"{invitation[60:]}”.") as guest,
    ):
        after_moves(home, guest, 2)
        guest.send_signal(signal.SIGSTOP)  # Else the game could end before the change does.
        net.place_guest(3)
        guest.send_signal(signal.SIGCONT)
        assert hitotsu.loads(result(guest)["saved"]).over
    assert net.lost
    assert net.senders() >= {HOST, "198.51.100.2", "198.51.100.3"}
    heard = b"".join(net.packets)
    secrets = (b"Benedict", b"websocket", b'"type"', find(invitation).password)
    assert [each for each in secrets if each in heard] == []


def test_pictures_arrive_and_the_invitation_lasts_until_a_new_one_is_asked_for(tmp_path):
    deck = ("--game", "dobble", "-i", folders.fruit(tmp_path / "photos", 7), "-c", 3)
    with internet() as net:
        with hosting(net, *deck) as (server, invitation), joining(net, invitation):
            assert (
                server.stderr.readline()
                == "qtcards: The pictures are being sent to Benedict, far away.\n"
            )
            server.send_signal(signal.SIGINT)
            assert (server.communicate(timeout=30)[1], server.returncode) == ("", 130)
        with hosting(net) as (_, again):
            assert again == invitation
            assert find(again).addresses == (f"{HOST}:8437",)
        with hosting(net, "--new") as (_, new):
            assert find(new).room != find(invitation).room


def test_iroh_is_not_loaded_until_an_endpoint_is_made():
    modules = "qtcards.cli.serve, qtcards.cli.join, qtcards.controllers.together"
    check = f"import sys, {modules}; sys.exit('iroh' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", check]) == 0
