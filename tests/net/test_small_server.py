"""The systemd unit and the Caddyfile, as far as they can be tried without a domain."""

import asyncio
import json
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import AsyncExitStack, suppress

import pytest

from qtcards.net.host.server import Host
from tests.net.peers import Table, running
from tests.reference import ROOT

UNIT = (ROOT / "packaging/server/qtcards.service").read_text("utf-8")
CADDYFILE = (ROOT / "packaging/server/Caddyfile").read_text("utf-8")
A_SERVICE = "which is not installed for tests, since its package starts a service"
# On loopback alone, with a certificate from Caddy's own authority, which is installed nowhere.
LOCAL = """{
admin off
local_certs
skip_install_trust
auto_https disable_redirects
default_bind 127.0.0.1
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason=f"needs systemd, {A_SERVICE}")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "qtcards.service"
    unit.write_text(UNIT.replace("/opt/qtcards/bin/qtcards", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, "qtcards" in done.stderr) == (0, False), done.stderr


@pytest.mark.skipif(not shutil.which("caddy"), reason=f"needs caddy, {A_SERVICE}")
def test_the_units_command_can_be_joined_through_caddy(tmp_path):
    domain, port = f"localhost:{free_port()}", str(free_port())

    def here(text):
        return text.replace("cards.example.org", domain).replace("8437", port)

    async def join(code, trust):
        async with AsyncExitStack() as stack:
            room = Table(stack, Host(f"https://{domain}/", code), None)
            peer = await room.call(ssl=trust, origin=f"https://{domain}")
            await peer.send(type="join", v=1, code=code, token=peer.token, screen=True)
            return (await peer.next())["title"]

    (tmp_path / "Caddyfile").write_text(LOCAL + here(CADDYFILE))
    command = shlex.split(here(re.search(r"ExecStart=\S+ (.*)", UNIT)[1]))
    env = os.environ | dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    with (
        running(*command, "--json") as server,
        subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=env) as caddy,
    ):
        try:
            code, title = json.loads(server.stdout.readline())["code"], None
            while title is None:
                assert caddy.poll() is None
                time.sleep(0.1)
                with suppress(OSError):  # until Caddy has made its certificate
                    root = tmp_path / "caddy/pki/authorities/local/root.crt"
                    title = asyncio.run(join(code, ssl.create_default_context(cafile=root)))
        finally:
            caddy.kill()
    assert title == "In the room"
