"""Dobble together across a network: delay, late picks, older guests and a killed host."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import pytest

from qtcards.dobble.party import game as engine
from qtcards.dobble.party.rules import Rules
from qtcards.games.dobble.party.codec import CODEC
from qtcards.net import Host
from tests.net.peers import Table, in_a_loop, running, served, table
from tests.net.racing import face_up, found, right_pick

DOBBLE = {"games": ["dobble"]}


@pytest.fixture(autouse=True)
def short_lead_in(monkeypatch):
    monkeypatch.setattr(engine, "LEAD_IN", 0.7)


@asynccontextmanager
async def slow_line(url, seconds):
    """Give an address that leads to a table, with a delay in each direction."""
    loop, port = asyncio.get_running_loop(), int(url.rstrip("/").rpartition(":")[2])

    ended = asyncio.Event()

    async def carry(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                loop.call_later(seconds, writer.write, data)
        await asyncio.sleep(seconds)
        writer.close()
        with suppress(OSError):
            await writer.wait_closed()

    async def relay(reader, writer):
        from_host, to_host = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, to_host), carry(from_host, writer))
        ended.set()

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        yield f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
        await ended.wait()


@pytest.mark.parametrize(("far_takes", "near_takes", "winner"), [(1, 1.2, 0), (1.2, 1, 1)])
@in_a_loop
async def test_with_300_ms_of_delay_the_quicker_finder_still_wins(far_takes, near_takes, winner):
    async def look(peer, seconds):
        await face_up(peer)
        move = right_pick(peer.state, seconds)
        await asyncio.sleep(seconds)
        await peer.send(**move)
        return await found(peer)

    async with table(game="dobble") as host, slow_line(host.url, 0.3) as address:
        direct, host.url = host.url, address
        far = await host.join("Far", **DOBBLE)
        host.url = direct
        near = await host.join("Near", **DOBBLE)
        assert await asyncio.gather(look(far, far_takes), look(near, near_takes)) == [winner] * 2
        assert [racer.misses for racer in host.game.racers] == [0, 0]
        await far.line.close()


@in_a_loop
async def test_a_pick_for_a_card_that_has_gone_costs_nothing_even_if_it_is_wrong():
    async with table(game="dobble") as host:
        ann, ben = await host.seat("Ann", "Ben", **DOBBLE)
        await asyncio.gather(face_up(ann), face_up(ben))
        late = right_pick(ben.state)
        late["move"]["picture"] += 1
        await ann.send(**right_pick(ann.state))
        assert await found(ben) == 0
        assert await ben.reason(**late) == "gone"
        assert (host.game.state(1), host.game.racers[1].misses) == ("picking", 0)


@in_a_loop
async def test_no_picture_is_sent_before_it_turns_up_for_that_guest():
    async with table(game="dobble", delays=(30, None)) as host:
        ann, ben = await host.seat("Ann", "Ben", **DOBBLE)
        await face_up(ben)
        await ben.send(**right_pick(ben.state))
        await found(ann)
        views = [json.loads(text)["view"] for text in ann.heard]
        assert not any(top[3] for view in views if view for top in view["tops"])


@in_a_loop
async def test_a_watcher_is_sent_no_card_while_a_player_waits_for_it():
    async with table(game="dobble", delays=(2, None)) as host:
        watcher = await host.join(watch=True, **DOBBLE)
        _, ben = await host.seat("Ann", "Ben", **DOBBLE)
        await face_up(ben)
        shown = await watcher.until(lambda state: state["view"] and state["view"]["tops"][0][3])
        assert shown["view"]["states"] == ["picking", "picking"]
        assert '["waiting","picking"]' in "".join(watcher.heard)


@in_a_loop
async def test_a_guest_who_drops_returns_to_the_same_cards():
    async with table(game="dobble", rules=Rules(mode="well")) as host:
        _, ben = await host.seat("Ann", "Ben", **DOBBLE)
        await face_up(ben)
        ben.line.transport.abort()
        back = await host.join(token=ben.token, code="", **DOBBLE)
        assert (back.state["seat"], back.state["view"]) == (1, ben.state["view"])


def test_a_killed_host_takes_the_game_up_again():
    async def find_two(url, code):
        async with AsyncExitStack() as stack:
            host = Table(stack, Host(url, code), None)
            ann, _ = [await host.join(token=letter * 22, **DOBBLE) for letter in "ab"]
            for _ in range(2):
                await face_up(ann)
                await ann.send(**right_pick(ann.state))
                await found(ann)
            server.kill()
            return ann.state["view"]["scores"]

    for scores in ([3, 1], [5, 1]):
        with served("--game", "dobble", "--players", 2, "--even") as (server, *invitation):
            assert asyncio.run(find_two(*invitation)) == scores


def test_two_programs_play_a_game_and_print_the_same_result():
    with served("--game", "dobble", "--mode", "well", "-c", 3, "--players", 2) as (_, url, code):
        join = ("join", url, "--code", code, "--computer", "expert", "--json")
        with running(*join) as first, running(*join) as second:
            one, other = (json.loads(each.communicate(timeout=60)[0]) for each in (first, second))
    game = CODEC.loads(one["saved"])
    assert one == other
    assert (one["winners"], one["scores"], 0 in game.scores) == (
        [*game.winners],
        [*game.scores],
        True,
    )


@in_a_loop
async def test_a_guest_who_cannot_follow_the_rules_gets_no_seat():
    async with table(game="dobble") as host:
        assert await (await host.knock(edition=2, **DOBBLE)).reason() == "version"
        assert not host.referee.roster
