"""The guards of a table. After each refusal, the others play on."""

import asyncio
import shutil
import socket
import ssl
from contextlib import suppress
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from qtcards import hitotsu, net
from qtcards.net import addresses
from qtcards.net.host import admission, connection, guest_handler
from qtcards.net.protocol import messages
from tests.net.peers import certificate, in_a_loop, step, table


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"v": 2, "token": None}, "version"),
        ({"code": "wrong"}, "wrong-code"),
        ({"name": "n" * 41}, "long-name"),
        ({"token": "short"}, "malformed"),
        ({"type": "leave"}, "malformed"),
        ({}, "started"),
    ],
)
@in_a_loop
async def test_a_caller_is_told_why_not(changes, reason):
    async with table() as host:
        peers = await host.seat("Ann", "Ben")
        assert await (await host.knock(**changes)).reason() == reason
        await step(peers)


@in_a_loop
async def test_a_refusal_is_in_the_guests_language():
    async with table() as host:
        caller = await host.knock(code="0", language="ja-JP")
        assert (await caller.next())["text"] == "テーブルのコードがちがいます。"


@in_a_loop
async def test_wrong_codes_lock_out_guessers_but_not_the_seated():
    async with table(players=3) as host:
        ann = await host.join("Ann")
        reasons = [
            await (await host.knock(code=str(n))).reason() for n in range(admission.WRONG_CODES)
        ]
        assert set(reasons) == {"wrong-code"}
        assert await (await host.knock()).reason() == "too-many-codes"
        assert (await host.join(token=ann.token)).state["seat"] == 0


@in_a_loop
async def test_a_large_message_or_a_flood_ends_only_that_connection():
    async with table(players=3, wait=0) as host:
        ann, ben, cy = await host.seat("Ann", "Ben", "Cy")
        await ben.send(type="press", at=0, card="x" * messages.MAX_BYTES)
        with pytest.raises(ConnectionClosed, match="1009"):
            await ben.until(lambda _: False)
        for _ in range(connection.BURST + 10):
            await cy.send(type="ready", at=0)
        assert (await cy.until(lambda each: each["type"] == "closed"))["reason"] == "too-fast"
        while not ann.state["view"]["legal_moves"]:
            await ann.next()
        await step([ann])


@in_a_loop
async def test_idlers_are_dropped_and_lock_nobody_out(monkeypatch):
    async with table() as host:
        idlers = [await host.call() for _ in range(admission.MAX_WAITING + 1)]
        await asyncio.wait_for(idlers[0].line.wait_closed(), 2)
        await step(await host.seat("Ann", "Ben"))
        monkeypatch.setattr(guest_handler, "JOIN_SECONDS", 0.05)
        assert await (await host.call()).reason() == "too-slow"


@in_a_loop
async def test_a_guest_who_stops_reading_is_dropped_before_memory_grows():
    async with table() as host:
        ann, ben = await host.seat("Ann", "Ben")
        ben.line.transport.pause_reading()
        transport = host.referee.roster[1].link._connection.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        most = 0
        while host.referee.roster[1].link:
            host.referee.updater.tell()
            most = max(most, transport.get_write_buffer_size())
            await ann.next()
        assert connection.MAX_UNREAD <= most < connection.MAX_UNREAD + 10_000
        await ann.news("dropped")
        ben.line.transport.abort()


@pytest.mark.parametrize(
    ("origin", "welcome"),
    [
        ("http://127.0.0.1:{port}", True),
        ("https://cards.example", True),
        ("https://other.example", False),
        ("http://127.0.0.1:1", False),
        ("null", False),
    ],
)
@in_a_loop
async def test_only_our_own_page_connects(origin, welcome):
    async with table(origins=["https://cards.example/"]) as host:
        connected = False
        with suppress(InvalidStatus):
            connected = bool(await host.call(origin=origin.format(port=host.url[15:-1])))
        assert connected == welcome


def test_a_site_that_points_its_name_at_us_is_no_friend():
    guard = admission.Admission("1", "0.0.0.0", (), float)
    assert not guard.trusts("http://other.example:8437", "other.example:8437")
    assert guard.trusts("http://192.168.1.5:8437", "192.168.1.5:8437")


@in_a_loop
async def test_only_the_pages_own_files_are_served():
    def get(path, **headers):
        line = HTTPConnection(addresses.as_typed(host.host.url), timeout=5)
        line.request("GET", path, headers=headers)
        with line.getresponse() as response:
            return response.status, response.read().decode()

    async with table() as host:
        for path in ("/", "/page.js?1", "/page.css", "/cards.svg", "/icon.svg"):
            status, text = await asyncio.to_thread(get, path)
            assert status == 200
            assert "://" not in text.replace("http://www.w3.org/2000/svg", "")
        for path in ("/index.html", "/../style.qss", "/%2e%2e/felts.toml", "/page/page.js"):
            assert await asyncio.to_thread(get, path) == (404, "Not Found")
        _, page = await asyncio.to_thread(get, "/", **{"Accept-Language": "xx, ja-JP;q=0.8, en"})
        assert '<html lang="ja"' in page


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
@in_a_loop
async def test_a_guest_plays_through_a_tls_proxy(tmp_path, monkeypatch):
    pem, key = certificate(tmp_path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem, key)
    monkeypatch.setenv("no_proxy", "*")

    async def pour(reader, writer):
        with suppress(OSError):
            while data := await reader.read(4096):
                writer.write(data)
        writer.transport.abort()

    async def relay(reader, writer):
        inner = await asyncio.open_connection("127.0.0.1", int(host.url[15:-1]))
        await asyncio.gather(pour(reader, inner[1]), pour(inner[0], writer))

    async with (
        table(computers=("steady",)) as host,
        await asyncio.start_server(relay, "127.0.0.1", 0, ssl=context) as proxy,
    ):
        url = f"wss://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/"
        with pytest.raises(net.Refused, match="certificate"):
            await net.play(url, host.host.code, hitotsu.steady)
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert (await net.play(url, host.host.code, hitotsu.steady)).over
        await asyncio.sleep(0.05)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" 192.168.1.5 ", "ws://192.168.1.5:8437/"),
        ("１９２。１６８．１．５：９", "ws://192.168.1.5:9/"),
        ("HTTP://Desk.local:80", "ws://desk.local:80/"),
        ("https://cards.example/table/", "wss://cards.example/table/"),
        ("[::1]:5", "ws://[::1]:5/"),
    ],
)
def test_an_address_is_read_however_it_is_typed(typed, url):
    assert addresses.invitation(typed, "１２３-456 ") == (url, "123456", "")


@pytest.mark.parametrize("typed", ["", "a b", "ftp://x", "x:99999", "[", "a..b"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(net.Refused, match="not an address"):
        addresses.invitation(typed)
