"""A guest under the real Orca."""

import pytest

from tests.net.peers import running, served

pytestmark = pytest.mark.orca


def test_a_guest_hears_the_lobby_the_deal_and_the_line(listen):
    options = ("--players", 2, "--pace", 0)
    with served(*options) as (server, url, code):
        desktop = listen("join", url, "--code", code, "--name", "Ann")
        desktop.wait_for("You have a seat. Nobody else has joined yet.")
        with running("join", url, "--code", code, "--name", "Bo", "--computer", "steady"):
            desktop.wait_for("Hitotsu for 2. Classic rules.*Your turn")
        desktop.wait_for("Bo is away")
        server.kill()
        desktop.wait_for("The connection is lost")
    with served(*options):
        desktop.wait_for("You are back at the table.*Your turn")
        desktop.press("space")
        desktop.wait_for("You draw")


def test_a_watcher_hears_the_game_chats_and_takes_a_seat(listen):
    options = ("--players", 3, "--computers", "steady,steady", "--pace", 60_000)
    with served(*options) as (server, url, code):
        join = ("join", url, "--code", code, "--name")
        with running(*join, "Bo", "--computer", "steady"):
            desktop = listen(*join, "Ann", "--watch")
            desktop.wait_for("You are watching.*take a seat")
            desktop.press("ctrl+k", "Right", "Return")
            desktop.wait_for("You say: Good luck!")
            desktop.press("e")
            desktop.wait_for(r"Bo \d+, Aki \d+, Ben \d+")
            desktop.press("ctrl+e", "Right")
            desktop.wait_for("Play in place of Aki")
            desktop.press("Return")
            desktop.wait_for("The host is being asked.*in place of Aki from the next deal")
            assert "Ann asks to play in place of Aki now" in server.stderr.readline()
            print(1, file=server.stdin, flush=True)
            desktop.wait_for("You have taken the seat")
