"""The encrypted line, from the side of a guest that is written from docs/protocol.md alone."""

import asyncio
import json
from base64 import b64decode, b64encode, urlsafe_b64encode

import pytest
from nacl.public import Box, PrivateKey, PublicKey
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from qtcards import hitotsu, net
from qtcards.net import addresses
from qtcards.net.host import connection
from qtcards.net.protocol import messages
from tests.net.peers import in_a_loop, table


class Encrypted:
    """Stands for a peer's WebSocket, and keeps the `frames` that it sends."""

    def __init__(self, line):
        self.line, self.own, self.frames, self.sizes = line, PrivateKey.generate(), [], []
        self.sent, self.received = 0, 1

    async def shake_hands(self):
        await self.raw(
            json.dumps({"type": "hello", "key": b64encode(bytes(self.own.public_key)).decode()})
        )
        hello = json.loads(await self.line.recv())
        self.key, self.salt = b64decode(hello["key"]), b64decode(hello["salt"])
        self.box = Box(self.own, PublicKey(self.key))

    async def raw(self, frame):
        self.frames.append(frame)
        await self.line.send(frame)

    def sealed(self, text):
        nonce, self.sent = self.salt + self.sent.to_bytes(8, "big"), self.sent + 2
        return self.box.encrypt(text.encode(), nonce).ciphertext

    async def send(self, text):
        await self.raw(self.sealed(text))

    async def recv(self):
        nonce, self.received = self.salt + self.received.to_bytes(8, "big"), self.received + 2
        self.sizes.append(len(frame := await self.line.recv()))
        return self.box.decrypt(frame, nonce).decode()


async def joined(host, **more):
    peer = await host.call(close_timeout=0.1)
    peer.line = Encrypted(peer.line)
    await peer.line.shake_hands()
    await peer.send(type="join", v=1, code=host.host.code, token=peer.token, watch=False, **more)
    await peer.next()
    return peer


@in_a_loop
async def test_the_documented_handshake_plays_a_game_and_shows_the_links_key():
    async with table(computers=("steady",)) as host:
        ann = await joined(host)
        key = urlsafe_b64encode(ann.line.key).decode().rstrip("=")
        assert host.host.link == f"{host.host.url}#{host.host.code}.{key}"
        while not (state := await ann.next())["saved"]:
            if state["lines"] and state["view"]["legal_moves"]:
                await ann.send(**ann.move())
        assert hitotsu.loads(state["saved"]).over
        assert {size % 256 for size in ann.line.sizes} == {16}


@pytest.mark.parametrize("harm", ["altered", "repeated", "left out", "plain"])
@in_a_loop
async def test_a_message_that_is_not_the_guests_next_ends_the_visit(harm):
    async with table() as host:
        ann, text = await joined(host), json.dumps({"type": "chat", "phrase": "yes"})
        right = ann.line.sealed(text)
        await ann.line.raw(
            {
                "altered": right[:-1] + bytes([right[-1] ^ 1]),
                "repeated": ann.line.frames[-1],
                "left out": ann.line.sealed(text),
                "plain": text,
            }[harm]
        )
        assert (await ann.next())["reason"] == "malformed"
        assert not (await host.join(watch=True)).state["said"]


@in_a_loop
async def test_a_recorded_visit_cannot_be_played_back():
    async with table() as host:
        ann = await joined(host, name="Ann")
        link, copy = host.referee.roster[0].link, await host.call()
        for frame in ann.line.frames:
            await copy.line.send(frame)
        await copy.line.wait_closed()
        assert host.referee.roster[0].link is link


@pytest.mark.parametrize("key", [bytes(32), b"short"])
@in_a_loop
async def test_a_key_that_is_none_is_refused(key):
    async with table() as host:
        caller = await host.call()
        assert await caller.reason(type="hello", key=b64encode(key).decode()) == "malformed"


@in_a_loop
async def test_the_largest_message_still_fits():
    async with table() as host:
        ann = await joined(host)
        await ann.line.send('{"type":"ping"}'.ljust(messages.MAX_BYTES))
        assert (await ann.next())["type"] == "ping"
        await ann.line.send('{"type":"ping"}'.ljust(messages.MAX_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            await ann.next()


@in_a_loop
async def test_from_another_machine_a_plain_guest_is_told_to_update(monkeypatch):
    monkeypatch.setattr(connection.Connection, "address", "192.168.1.7")
    async with table(computers=("steady",)) as host:
        told = await (await host.knock("Ann")).next()
        assert (told["reason"], "Update" in told["text"]) == ("version", True)
        assert (await net.play(host.host.url, host.host.code, hitotsu.steady)).over


@in_a_loop
async def test_a_guest_with_a_link_tells_another_table_nothing():
    async with table() as invited, table(computers=("steady",)) as other:
        link = f"{other.host.url}#{other.host.code}.{invited.host.key}"
        with pytest.raises(net.Refused, match="Another table answers") as refusal:
            await net.play(link, "", hitotsu.steady)
        assert (refusal.value.reason, other.referee.roster.present) == ("wrong-key", [])
        assert (await net.play(other.host.link, "", hitotsu.steady)).over


@in_a_loop
async def test_a_host_that_does_not_encrypt_is_never_sent_the_code():
    heard = []

    async def refuse(line):
        heard.append(json.loads(await line.recv()))
        await line.send(json.dumps({"type": "closed", "reason": "malformed", "text": ""}))
        heard.extend([each async for each in line])

    async with serve(refuse, "127.0.0.1", 0) as server:
        url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
        with pytest.raises(net.Refused, match="Update"):
            await net.play(url, "123456", hitotsu.steady)
    assert [sorted(each) for each in heard] == [["key", "type"]]


@in_a_loop
async def test_a_table_that_is_taken_up_keeps_its_key(tmp_path):
    links = []
    for _ in range(2):
        async with net.serve(net.Terms(players=3), folder=tmp_path) as host:
            links.append(host.link)
            playing = asyncio.create_task(net.play(host.link, "", hitotsu.steady))
            while '"bookings":[]' in next(tmp_path.glob("*.jsonl")).read_text("utf-8"):
                await asyncio.sleep(0.01)
            playing.cancel()
            await asyncio.wait([playing])
    assert links[0] == links[1]


def test_a_link_gives_the_address_the_code_and_the_key():
    link = "http://192.168.1.5:8437/#123456.a-_B"
    assert addresses.invitation(link) == ("ws://192.168.1.5:8437/", "123456", "a-_B")
    assert addresses.invitation(f"{link}.", "654321")[1:] == ("654321", "a-_B")
