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
