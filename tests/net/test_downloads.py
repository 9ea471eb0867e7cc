"""The page's files: small, kept by the browser, and never cut while they move."""

import asyncio
import gzip
import re
import socket
from http.client import HTTPConnection

import pytest

from qtcards.net import addresses
from qtcards.net.host import admission, connection
from qtcards.net.page import site
from tests.net.peers import in_a_loop, table


def get(host, path, **headers):
    line = HTTPConnection(addresses.as_typed(host.host.url), timeout=10)
    line.request(
        "GET", path, headers={key.replace("_", "-"): text for key, text in headers.items()}
    )
    with line.getresponse() as response:
        return response, response.read()


@pytest.mark.parametrize("game", ["hitotsu", "dobble"])
def test_a_first_visit_is_under_300_kb_and_a_second_fetches_nothing_again(host, game):
    opened, total = host(game=game), 0
    files = site.files(opened.referee.terms.spec, opened.referee.terms.rules)
    for path in ["/", *(path for path in files if not path.endswith(".wav"))]:  # Sounds are off.
        first, packed = get(opened, path, Accept_Encoding="gzip, deflate")
        assert gzip.decompress(packed) == get(opened, path)[1]
        total += len(packed) + len(str(first.headers))
        second, body = get(opened, path, If_None_Match=first.headers["ETag"])
        assert (second.status, body) == (304, b"")
    assert total < 300_000


def test_another_games_cards_are_not_taken_from_the_browsers_copy(host):
    tag = get(host(), "/cards.svg")[0].headers["ETag"]
    response, cards = get(host(game="dobble"), "/cards.svg", If_None_Match=tag)
    assert response.status == 200
    names = re.findall(r' id="([^"]*)"', cards.decode())
    assert len({*names}) == len(names) > 100
    assert all(name.startswith("art-") for name in names)


async def slow_reader(host):
    """Ask for the largest file, through buffers that hold little of it."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
    line.connect(("127.0.0.1", int(host.url[15:-1])))
    reader, writer = await asyncio.open_connection(sock=line, limit=8192)
    writer.write(b"GET /cards.svg HTTP/1.1\r\nHost: x\r\n\r\n")
    length = re.search(rb"Content-Length: (\d+)", await reader.readuntil(b"\r\n\r\n"))[1]
    return reader, writer, int(length)


@pytest.fixture
def small_buffers(monkeypatch):
    made = connection.Connection.connection_made

    def with_a_small_buffer(self, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)
        made(self, transport)

    monkeypatch.setattr(connection.Connection, "connection_made", with_a_small_buffer)


@pytest.mark.usefixtures("small_buffers")
@in_a_loop
async def test_a_slow_download_outlasts_the_time_to_join_and_a_crowd(monkeypatch):
    monkeypatch.setattr(connection, "JOIN_SECONDS", 0.5)
    async with table(game="dobble") as host:
        reader, writer, left = await slow_reader(host)
        for _ in range(admission.MAX_WAITING + 1):
            await host.call(close_timeout=0)
        await asyncio.sleep(1.5)
        while piece := await reader.read(65536):
            left -= len(piece)
        writer.close()
        assert left == 0


@pytest.mark.usefixtures("small_buffers")
@in_a_loop
async def test_a_download_that_stands_still_and_a_silent_caller_are_dropped(monkeypatch):
    monkeypatch.setattr(connection, "STALL_SECONDS", 0.1)
    monkeypatch.setattr(connection, "JOIN_SECONDS", 0.5)
    async with table(game="dobble") as host:
        reader, writer, length = await slow_reader(host)
        silent, silent_writer = await asyncio.open_connection("127.0.0.1", int(host.url[15:-1]))
        assert await silent.read() == b""
        await asyncio.sleep(0.5)
        assert len(await reader.read()) < length
        writer.close()
        silent_writer.close()
