"""Several tables behind one address and one code, and a pause at one of them."""

import asyncio
import json
from contextlib import AsyncExitStack, ExitStack

import pytest

from qtcards import hitotsu, net
from qtcards.net.guest import telling
from qtcards.net.host.server import Host
from tests.net.peers import Table, in_a_loop, running, served, step, table, update
from tests.net.rooms import finish, until


@in_a_loop
async def test_tables_are_filled_in_turn_and_then_a_latecomer_watches():
    async with table(tables=2) as host:
        peers = [await host.join(name) for name in ("Ann", "Bo", "Cy")]
        assert [peer.state["table"] for peer in peers] == [1, 1, 2]
        assert telling.greeting(update(peers[2])).startswith("You are at table 2.")
        await host.join("Di")
        assert await (await host.knock("Robot")).reason() == "started"
        ed, flo = [await host.join(name, watch=False) for name in ("Ed", "Flo")]
        assert [(each.state["table"], each.state["seat"]) for each in (ed, flo)] == [
            (1, None),
            (2, None),
        ]
        assert (await host.join(watch=True, table=2)).state["seats"][0]["name"] == "Cy"
        assert (await host.join("", peers[2].token, code="")).state["table"] == 2


@in_a_loop
async def test_a_room_of_one_table_does_not_number_it():
    async with table() as host:
        assert (await host.join("Ann")).state["table"] is None


@in_a_loop
async def test_two_who_are_left_at_two_tables_are_brought_together():
    async with table(tables=2, pace=60) as host:
        ann, bo, cy, di = await host.seat("Ann", "Bo", "Cy", "Di")
        for each, (stays, goes) in zip(host.room.tables, [(ann, bo), (cy, di)], strict=True):
            finish(each)
            await goes.send(type="leave")
            await stays.send(type="ready", at=each.at)
        await cy.until(lambda message: message["type"] == "moved")
        await host.join("Cy", cy.token)
        assert host.game.players == ("Ann", "Cy")


@in_a_loop
async def test_many_programs_from_one_address_each_get_their_own_tables_game():
    async with net.serve(net.Terms(players=2), tables=40) as host:
        plays = (net.play(host.url, host.code, hitotsu.steady, name=str(n)) for n in range(80))
        games = await asyncio.gather(*plays)
    assert all(str(n) in game.players and game.over for n, game in enumerate(games))
    assert len({hitotsu.dumps(game) for game in games}) == 40


@pytest.mark.parametrize("tables", [0, 501])
@in_a_loop
async def test_a_number_of_tables_past_the_limits_is_refused(tables):
    with pytest.raises(hitotsu.InvalidSetup):
        await AsyncExitStack().enter_async_context(net.serve(net.Terms(), tables=tables))


def test_each_guest_of_serve_prints_their_own_tables_result():
    with served("--tables", 2, "--players", 2) as (_, url, code), ExitStack() as stack:
        join = ("join", url, "--code", code, "--computer", "steady", "--json", "--name")
        guests = {name: stack.enter_context(running(*join, name)) for name in "ABCD"}
        results = {n: json.loads(each.communicate(timeout=120)[0]) for n, each in guests.items()}
    assert all(name in hitotsu.loads(each["saved"]).players for name, each in results.items())
    assert len({each["saved"] for each in results.values()}) == 2


def test_a_killed_host_takes_up_every_table():
    async def play(url, code, moves):
        async with AsyncExitStack() as stack:
            host = Table(stack, Host(url, code), None)
            peers = [await host.join(token=letter * 22) for letter in "abcdef"]
            for peer in peers:
                while not peer.state["view"]:
                    await peer.next()
            for first in (0, 2, 4):
                for _ in range(moves and moves + first):
                    await step(peers[first : first + 2])
            server.kill()
            return [[peer.state[key] for key in ("table", "at", "view")] for peer in peers]

    found = []
    for moves in (1, 0):
        with served("--tables", 3, "--players", 2) as (server, *invitation):
            found.append((invitation, asyncio.run(play(*invitation, moves))))
    assert found[0] == found[1]
    assert [at for _, at, _ in found[1][1]] == [2, 2, 4, 4, 6, 6]


@in_a_loop
async def test_a_guest_pauses_their_own_table_and_any_other_there_goes_on():
    async with table(tables=2) as host:
        peers = await host.seat("Ann", "Bo", "Cy", "Di")
        watcher = await host.join("Ed", watch=True)
        assert await watcher.reason(type="pause") == "no-pause"
        mover = peers[host.game.turn]
        move = mover.move()
        await peers[0].send(type="pause")
        assert (await peers[1].news("paused"))["paused"] == "guest"
        assert await mover.reason(**move) == "paused"
        assert host.referee.match.held
        await step(peers[2:])

        await peers[1].send(type="pause", on=False)
        for peer in peers[:2]:
            assert (await peer.news("resumed"))["fresh"]
        assert telling.greeting(update(mover)) == "The game goes on."
        await step(peers[:2])


@in_a_loop
async def test_a_program_goes_on_once_whoever_paused_has_left():
    async with table() as host:
        ann = await host.join("Ann")
        robot = asyncio.create_task(net.play(host.host.url, host.host.code, hitotsu.steady))
        await until(lambda: host.referee.match)
        await ann.send(type="pause")
        await ann.news("paused")
        await ann.send(type="leave")
        assert (await robot).over


@pytest.mark.parametrize("game", ["hitotsu", "dobble"])
@in_a_loop
async def test_a_page_can_ask_for_a_pause_which_hides_a_race(game):
    async with table(game=game) as host:
        ann, bo = [await host.join(name, screen=True) for name in ("Ann", "Bo")]
        for peer in (ann, bo):
            await peer.until(lambda screen: screen["stage"] == "playing")
        (ask,) = (each for each in ann.state["questions"] if each["label"] == "Pause everyone")
        await ann.send(**ask["send"])
        paused = await bo.until(lambda screen: "Ann has paused the game." in screen["say"])
        assert paused["prompt"] == "Paused."
        assert not any(card["spots"] for card in (paused["rounds"] or {}).get("cards", ()))
        (resume,) = (each for each in paused["buttons"] if each["label"] == "Resume")
        await bo.send(**resume["send"])
        going = await ann.until(lambda screen: "The game goes on." in screen["say"])
        assert going["prompt"] != paused["prompt"]
