"""A table on one machine, and its guests on another."""

import gzip
import json
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.sync.client import connect

from qtcards import hitotsu
from tests import folders
from tests.net import browsers
from tests.net.machines import HOST, captured, inside, ip, on, readable
from tests.net.peers import running, served

WATCH = """
import asyncio, json
from qtcards.net.discovery import watch
asyncio.run(watch(lambda tables: print(json.dumps(tables), flush=True)))
"""

WINDOW = f"""
from PySide6.QtWidgets import QApplication
from qtcards import app
from qtcards.net import Terms
from qtcards.storage import settings
from qtcards.views.together.dialogs import HostRequest
qt = QApplication([])
window = app.build_window()
window.context.settings.set(settings.OWN_NAME, "Annabel")
window.shared().sit(HostRequest(Terms(players=None), "{HOST}"))
qt.exec()
"""

pytestmark = pytest.mark.linux("it has network namespaces")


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


@pytest.mark.parametrize(
    ("adapter", "address"),
    [("tun0", "10.8.0.6/24"), ("office", "10.8.0.6/32"), ("x", "100.70.1.2/10")],
)
def test_with_a_vpn_the_invitation_names_the_local_network(machines, adapter, address):
    for words in (
        f"link add {adapter} type veth peer name far",
        f"address add {address} dev {adapter}",
        f"link set {adapter} up",
        "link set far up",
        "route add default via 192.168.77.2",
        f"route add 0.0.0.0/1 dev {adapter}",
        f"route add 128.0.0.0/1 dev {adapter}",
    ):
        assert ip("-n", machines[0], words).returncode == 0
    with served("--host", "0.0.0.0", before=on(machines[0])) as (server, url, _):
        assert url.startswith(f"http://{HOST}:")
        assert address.partition("/")[0] in server.stderr.readline()


def test_a_plain_guest_on_another_machine_is_refused_and_can_be_overheard(machines):
    """It shows too that a capture finds what is not encrypted."""
    with (
        served("--host", HOST, before=on(machines[0])) as (_, url, code),
        captured(machines[0]) as packets,
        inside(machines[1]),
        connect(url.replace("http", "ws"), proxy=None, compression=None) as line,
    ):
        line.send(json.dumps({"type": "join", "v": 1, "code": code, "token": "t" * 22}))
        assert json.loads(line.recv(10))["reason"] == "version"
    assert f'"code": "{code}"'.encode() in readable(packets)


@pytest.mark.parametrize("game", ["hitotsu", "dobble"])
def test_a_capture_of_a_whole_game_holds_nothing_of_it(machines, tmp_path, game):
    options = ("--host", HOST, "--players", 2, "--chat", "text", "--game", game)
    if game == "dobble":
        options += ("-i", folders.fruit(tmp_path / "photos", 7), "-c", 3)
    with (
        captured(machines[0]) as packets,
        served(*options, before=on(machines[0])) as (_, url, code),
        inside(machines[1]),
        browsers.chromium() as phone,
    ):
        phone.resize(390, 700)
        phone.join(f"{url}#{code}", "Annabel")
        phone.wait("return document.body.dataset.stage === 'lobby'")
        phone.js("$('#message').value = 'my secret'; $('#typing').requestSubmit()")
        phone.wait_for("#said", "my secret")
        join = ("join", url, "--code", code, "--name", "Benedict", "--json", "--computer", "steady")
        with running(*join) as program:
            phone.play_to_the_result()
            assert json.loads(program.stdout.readline())["winners"]
    heard = readable(packets)
    assert len(heard) > 100_000
    assert b"GET /cards.svg" in heard
    secrets = ("Annabel", "Benedict", "my secret", code, "banana", "UklGR", "WEBPVP8", '"token"')
    assert [each for each in secrets if each.encode() in heard] == []
    assert {*re.findall(rb'"type": ?"(\w+)"', heard)} == {b"hello"}


def test_the_window_announces_its_game_and_not_its_host(machines):
    watcher = [*on(machines[1]), "timeout", "30", sys.executable, "-c", WATCH]
    with (
        captured(machines[1]) as packets,
        subprocess.Popen([*on(machines[0]), sys.executable, "-c", WINDOW]) as window,
        subprocess.Popen(watcher, stdout=subprocess.PIPE) as watching,
    ):
        try:
            assert json.loads(watching.stdout.readline())[0][0] == "Hitotsu"
        finally:
            watching.terminate()
            window.terminate()
    assert b"_qtcards" in readable(packets)
    assert b"Annabel" not in readable(packets)


def test_on_slow_wifi_every_phone_gets_the_pictures(machines):
    slow = "tc qdisc add dev cable root tbf rate 600kbit burst 16kb latency 100ms"
    assert ip("netns exec", machines[0], slow).returncode == 0

    def download(_):
        with build_opener(ProxyHandler({})).open(Request(f"{url}cards.svg", headers=packed)) as got:
            return gzip.decompress(got.read())

    packed = {"Accept-Encoding": "gzip"}
    with (
        served("--host", HOST, "--game", "dobble", before=on(machines[0])) as (_, url, _),
        inside(machines[1]),
        ThreadPoolExecutor(4) as phones,
    ):
        assert all(cards.endswith(b"</svg>") for cards in phones.map(download, range(4)))
