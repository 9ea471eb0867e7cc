"""Guests who drop, and hosts that are killed."""

import asyncio
import json
import shutil
from contextlib import AsyncExitStack

import pytest

from qtcards import hitotsu
from qtcards.hitotsu.notation import write_move
from qtcards.net import Host, addresses
from qtcards.net.guest.tickets import Ticket
from qtcards.net.host.table_store import TableStore
from qtcards.storage.journal import Journal
from tests.net.peers import Table, deal, in_a_loop, running, served, step, table
from tests.positions import arranged
from tests.reference import ROOT

MANY = "Y10 Y20 Y30 Y40 Y50 Y60"


@in_a_loop
async def test_a_guest_comes_back_to_the_same_seat_and_hears_what_was_missed():
    async with table() as host:
        peers = await host.seat("Ann", "Ben")
        mover, other = peers[host.game.turn], peers[1 - host.game.turn]
        await other.line.close()
        await mover.news("dropped")
        await step([mover])
        back = await host.join("Someone", other.token, code="", seen=other.state["at"], screen=True)
        assert back.state["say"].startswith("You are back at the table. You missed 1 move.")
        assert back.state["lines"][-1] in back.state["say"]
        assert (await mover.news("back"))["seats"] == other.state["seats"]


@in_a_loop
async def test_a_second_window_takes_the_seat_from_the_first():
    async with table() as host:
        ann, _ = await host.seat("Ann", "Ben")
        assert (await host.join(token=ann.token)).state["view"] == ann.state["view"]
        assert await ann.reason() == "elsewhere"


AWKWARD = {
    "a colour choice": lambda: arranged("WW0 " + MANY.replace("Y", "B"), MANY, pile="G90"),
    "a roulette's colour": lambda: arranged(
        "B10 B20", MANY, pile="G10 WC0", rules=hitotsu.NO_MERCY, colour="G", naming=True
    ),
    "a pending stack": lambda: arranged(
        "BD0 B10 B20", MANY, pile="G10 RD0", rules=hitotsu.Rules(stacking="same"), pending=2
    ),
    "an open challenge": lambda: arranged("B10 B20", "WF0 " + MANY, pile="G10", turn=1).play(
        hitotsu.Play("WF0", colour="Y")
    ),
}


@pytest.mark.parametrize("moment", AWKWARD)
@in_a_loop
async def test_a_computer_keeps_the_seat_after_the_wait(monkeypatch, moment):
    deal(monkeypatch, game := AWKWARD[moment]())
    async with table(wait=0.2) as host:
        ann, ben = await host.join("Ann", screen=True), await host.join("Ben")
        await ann.until(lambda screen: screen["hand"])
        await ann.send(type="press", at=ann.state["at"], card="WW0")
        await ann.next()
        assert bool(ann.state["choice"]) == ("colour" in moment)
        ann.line.transport.abort()
        await ben.news("dropped")
        assert host.game is game
        await ben.news("covered")
        await ben.until(lambda state: state["lines"])
        assert host.game.moves[len(game.moves)] == hitotsu.steady(game.view(0))
        back = await host.join(token=ann.token)
        assert (back.state["seat"], back.state["seats"][0]["status"]) == (0, "here")


@in_a_loop
async def test_a_timer_runs_out_for_one_seat_and_not_for_another(monkeypatch):
    monkeypatch.setattr("qtcards.table.match.WARNING", 0.5)
    deal(monkeypatch, arranged("G10 B20 B30", MANY, pile="G90"))
    async with table(timers=(1, 0)) as host:
        ann, ben = await host.seat("Ann", "Ben")
        await ann.news("hurry")
        await ben.news("timed-out")
        assert [*host.referee.match._tasks(0)] == []  # Nothing will end Ben's turn.
        assert host.game.moves == (hitotsu.Play("G10"),)


@in_a_loop
async def test_a_move_that_cannot_be_saved_is_not_made(tmp_path, monkeypatch):
    async with table(Journal.new(tmp_path)) as host:
        mover = (peers := await host.seat("Ann", "Ben"))[host.game.turn]
        with monkeypatch.context() as broken:
            broken.setattr(Journal, "add", lambda *_: open("/dev/null/none"))  # noqa: PTH123, SIM115
            assert await mover.reason(**mover.move()) == "unsaved"
        await step(peers)
        assert len(host.game.moves) == 1


def test_a_killed_host_resumes_with_every_acknowledged_move():
    async def join(url, code, tokens, moves):
        async with AsyncExitStack() as stack:
            host = Table(stack, Host(url, code), None)
            peers = [await host.join(token=token) for token in tokens]
            for peer in peers:
                while not peer.state["view"]:
                    await peer.next()
            for _ in range(moves):
                await step(peers)
            server.kill()
            return [(peer.state["at"], peer.state["view"]) for peer in peers]

    tokens, before = ("a" * 22, "b" * 22), None
    for moves in (3, 0, 2, 0):
        with served("--players", 2) as (server, *invitation):
            now = (invitation, asyncio.run(join(*invitation, tokens, moves)))
        assert moves or now == before
        before = now


def test_guests_find_a_restarted_host_by_themselves(home):
    options = ("--players", 3, "--computers", "steady", "--size", 200, "--pace", 5)
    with served(*options) as (server, url, code):
        join = ("join", url, "--code", code, "--computer", "steady", "--json")
        with running(*join) as first, running(*join) as second:
            while not any(len(f.read_bytes().split()) > 12 for f in home.glob("tables/*.jsonl")):
                assert server.poll() is first.poll() is None
            server.kill()
            server.wait()
            with served(*options) as (_, *again):
                results = [
                    json.loads(guest.communicate(timeout=50)[0]) for guest in (first, second)
                ]
    assert again == [url, code]
    assert results[0] == results[1]
    game = hitotsu.loads(results[0]["saved"])
    assert results[0] == {
        "winners": [*game.winners],
        "scores": [*game.scores],
        "saved": hitotsu.dumps(game),
    }
    assert [hitotsu.loads(f.read_text("utf-8")) for f in home.glob("tables/finished/*.json")] == [
        game
    ]


def find(folder, trouble=pytest.fail):
    return TableStore.find(folder, lambda _record: True, trouble)


def test_the_sample_table_opens_also_with_half_a_last_line(tmp_path):
    path = shutil.copy(ROOT / "tests/samples/table-1.jsonl", tmp_path)
    with open(path, "a") as file:  # noqa: PTH123
        file.write(json.dumps(write_move(hitotsu.Draw()))[:5])
    store = find(tmp_path)
    assert find(tmp_path) is None  # It is held.
    store.release()
    assert (store.game.players, len(store.game.moves)) == (("Ann", "Ben"), 3)
    assert (store.record.code, store.record.terms.timers) == ("123456", (30, 0))


def test_a_damaged_table_is_set_aside(tmp_path):
    (tmp_path / "x.jsonl").write_text("{")
    told = []
    assert find(tmp_path, told.append) is None
    assert "x.jsonl.damaged-1" in told[0]


def test_the_sample_ticket_opens(tmp_path):
    (tmp_path / "tickets").mkdir()
    shutil.copy(ROOT / "tests/samples/ticket-1.jsonl", tmp_path / "tickets")
    ticket = Ticket(tmp_path, addresses.invitation("127.0.0.1#123456"))
    ticket.put_down(keep=False)
    assert ticket.token == "a" * 32
    assert not [*(tmp_path / "tickets").iterdir()]
