"""Two machines on one cable, as network namespaces that the test makes."""

import json
import os
import shutil
import subprocess
import sys
import time

import pytest

from qtcards import hitotsu
from tests.net.peers import running, served

WATCH = """
import asyncio, json
from qtcards.net.discovery import watch
asyncio.run(watch(lambda tables: print(json.dumps(tables), flush=True)))
"""

pytestmark = pytest.mark.linux("it has network namespaces")


def ip(*words):
    return subprocess.run(["ip", *" ".join(words).split()], capture_output=True, text=True)


@pytest.fixture
def machines():
    """Yield the names of the host's machine and the guest's."""
    names = [f"qtcards-{role}-{os.getpid()}" for role in ("host", "guest")]
    if not shutil.which("ip"):
        pytest.skip("iproute2 is not installed")
    try:
        steps = [f"netns add {name}" for name in names]
        steps.append(f"-n {names[0]} link add cable type veth peer name cable netns {names[1]}")
        for number, name in enumerate(names, 1):
            steps += [f"-n {name} address add 192.168.77.{number}/24 dev cable"]
            steps += [f"-n {name} link set {link} up" for link in ("lo", "cable")]
        for words in steps:
            if (done := ip(words)).returncode:
                pytest.skip(f"network namespaces cannot be made here: {done.stderr.strip()}")
        yield names
    finally:
        for name in names:
            ip("netns delete", name)


def on(machine):
    return ("ip", "netns", "exec", machine)


def test_a_table_is_found_and_goes_when_it_closes(machines):
    watcher = [*on(machines[1]), "timeout", "30", sys.executable, "-c", WATCH]
    with (
        served("--host", "0.0.0.0", "--name", "<b>あき", before=on(machines[0])) as (
            server,
            url,
            _,
        ),
        subprocess.Popen(watcher, stdout=subprocess.PIPE) as watching,
    ):
        try:
            assert json.loads(watching.stdout.readline()) == [["<b>あき", url]]
            assert url.startswith("http://192.168.77.1:")
            server.send_signal(2)
            assert json.loads(watching.stdout.readline()) == []
        finally:
            watching.terminate()


def test_a_game_outlasts_a_cut_link(machines, home):
    def moves():
        return sum(len(path.read_bytes().splitlines()) for path in home.glob("tables/*.jsonl"))

    def connected():
        return bool(ip("netns exec", machines[0], "ss -Htn state established").stdout)

    options = ("--host", "192.168.77.1", "--players", 2, "--computers", "steady", "--size", 200)
    with (
        served(*options, "--pace", 10, before=on(machines[0])) as (_, url, code),
        running(
            "join", f"{url}#{code}", "--computer", "steady", "--json", before=on(machines[1])
        ) as guest,
    ):
        while moves() < 6:
            assert guest.poll() is None
        ip("-n", machines[1], "link set cable down")
        deadline = time.monotonic() + 40
        while connected():  # until the host has noticed
            assert time.monotonic() < deadline
            time.sleep(0.3)
        assert guest.poll() is None
        ip("-n", machines[1], "link set cable up")
        assert hitotsu.loads(json.loads(guest.communicate(timeout=60)[0])["saved"]).over


@pytest.mark.parametrize("route", ["default via 10.9.0.254", ""])
def test_the_invitation_names_the_real_network_and_offers_the_others(machines, route):
    for words in (
        "link add docker0 type veth peer name inside",
        "address add 192.168.1.1/24 dev docker0",
        "link set docker0 up",
        "address add 10.9.0.1/24 dev cable",
        *([f"route add {route}"] if route else ["address delete 192.168.77.1/24 dev cable"]),
    ):
        assert ip("-n", machines[0], words).returncode == 0
    with served("--host", "0.0.0.0", before=on(machines[0])) as (server, url, _):
        assert url.startswith("http://10.9.0.1:")
        assert server.stderr.readline().endswith("192.168.1.1.\n")
