"""A slow proof on a bad line, which runs only by name: `pytest tests/net/far/prove_far.py`."""

from qtcards import hitotsu
from tests import folders
from tests.net.far.internet import internet
from tests.net.far.programs import after_moves, hosting, joining, result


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
            assert guest.communicate(timeout=60)[1].startswith("The room does not answer.")
