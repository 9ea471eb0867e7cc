"""Waiting at a shared table of Dobble: countdowns, listeners, turns and an empty table."""

import asyncio

import pytest

from qtcards.dobble.party import game as engine
from qtcards.dobble.party.rules import Rules
from tests.net.peers import in_a_loop, table
from tests.net.racing import face_up, found, right_pick

DOBBLE = {"games": ["dobble"]}


@pytest.fixture(autouse=True)
def short_lead_in(monkeypatch):
    monkeypatch.setattr(engine, "LEAD_IN", 0.2)


async def press(page, command):
    await page.send(type="press", at=page.state["at"], command=command)


async def seated(host):
    page, other = await host.join("Ann", screen=True), await host.join("Ben", **DOBBLE)
    await other.until(lambda state: state["view"])
    return page, other


@in_a_loop
async def test_a_countdown_goes_on_after_a_question_and_a_reload():
    async with table(game="dobble", delays=(30, None)) as host:
        page, other = await seated(host)
        await face_up(other)
        await asyncio.sleep(0.6)
        await press(page, "left")
        asked = await page.until(lambda screen: screen.get("answer"))
        await asyncio.sleep(0.6)
        back = await host.join(token=page.token, code="", screen=True)
        assert 29.5 > asked["seconds"] > back.state["seconds"] + 0.5


@in_a_loop
async def test_a_page_is_told_why_it_waits_and_hears_the_last_second():
    async with table(game="dobble", delays=(1.4, None)) as host:
        page, _ = await seated(host)
        await page.until(lambda screen: ["count", 0] in screen.get("cues", ()))
        assert sum("was set for this seat" in each for each in page.heard if '"say"' in each)
        assert host.game.state(0) == "waiting"


@in_a_loop
async def test_the_table_waits_for_a_listener_on_a_page_who_asks_for_that():
    async with table(game="dobble") as host:
        page, other = await seated(host)
        assert "Wait for my reading" in (await page.until(lambda it: it.get("rounds")))["say"]
        await face_up(other)
        await press(page, "wait-for-reading")
        await other.until(lambda state: state["view"]["listeners"] == [0])
        await other.send(**right_pick(other.state))
        waiting = await other.until(lambda state: state["view"]["up_in"] > 3)
        assert waiting["view"]["states"] == ["picking", "waiting"]
        assert not any(top[3] for top in waiting["view"]["tops"])


@in_a_loop
async def test_a_guest_cannot_give_a_reading_for_another_seat_or_of_no_length():
    async with table(game="dobble") as host:
        ann, _ = await host.seat("Ann", "Ben", **DOBBLE)
        for move in ({"seat": 1}, {"seat": 0, "seconds": -1}, {"kind": "first", "seat": 0}):
            assert await ann.reason(**ann.move({"kind": "listen"} | move)) == "not-a-move"


@pytest.mark.parametrize("how", ["cut", "leave"])
@pytest.mark.parametrize("watched", [False, True])
@in_a_loop
async def test_the_deck_does_not_score_while_no_player_is_connected(monkeypatch, how, watched):
    monkeypatch.setattr(engine, "LONGEST_WAIT", 0.5)
    async with table(game="dobble", rules=Rules(size=8, team=True), wait=0) as host:
        guests = await host.seat("Ann", "Ben", **DOBBLE)
        if watched:
            await host.join(watch=True, **DOBBLE)
        for guest in guests:
            await (guest.line.close() if how == "cut" else guest.send(type="leave"))
        while host.referee.roster.present:
            await asyncio.sleep(0.01)
        before = host.game
        await asyncio.sleep(1)
        assert host.game is before
        back = await host.join(token=guests[0].token, code="", **DOBBLE)
        await back.until(lambda state: state["view"]["deck_points"] > before.deck_points)


@in_a_loop
async def test_nor_does_it_score_on_lines_that_have_gone_dead_unnoticed(monkeypatch):
    monkeypatch.setattr(engine, "LONGEST_WAIT", 0.7)
    async with table(game="dobble", rules=Rules(size=8, team=True)) as host:
        guests = await host.seat("Ann", "Ben", **DOBBLE)
        for guest in guests:
            guest.line.transport.pause_reading()
        await asyncio.sleep(1.5)
        assert (len(host.referee.roster.present), host.game.deck_points) == (2, 0)
        back = await host.join(token=guests[0].token, code="", **DOBBLE)
        await asyncio.sleep(0.1)
        assert host.game.deck_points == 0
        await back.until(lambda state: state["view"]["deck_points"])
        for guest in guests:
            guest.line.transport.abort()


@in_a_loop
async def test_in_turns_the_next_game_begins_with_the_next_guest():
    async with table(game="dobble", rules=Rules(size=3, turns=True)) as host:
        guests = await host.seat("Ann", "Ben", **DOBBLE)
        for turn in range(4):
            await face_up(guest := guests[turn % 2])
            await guest.send(**right_pick(guest.state))
            for each in guests:
                await found(each)
        for guest in guests:
            await guest.send(type="ready", at=guest.state["at"])
        dealt = await guests[0].until(lambda state: state["view"] and not state["view"]["over"])
        assert dealt["view"]["states"] == ["resting", "picking"]
