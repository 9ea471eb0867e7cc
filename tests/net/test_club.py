"""A club, whose guests open tables, invite each other and talk."""

import asyncio
import json
from contextlib import AsyncExitStack

from qtcards import hitotsu, net
from qtcards.decks.reading import folder
from qtcards.decks.sharing import sets
from qtcards.dobble.party.rules import Rules
from qtcards.net.guest import club
from qtcards.net.host.server import Host
from qtcards.net.protocol.chat import ChatHistory
from qtcards.net.protocol.messages import EDITION, from_host
from qtcards.net.protocol.wire import UpdateReader
from tests import folders
from tests.net.peers import Table, in_a_loop, served, table, update
from tests.net.rooms import until

MEMBER = {"club": True, "watch": False, "games": ["hitotsu", "dobble"], "edition": EDITION}


async def go(host, peer, **wish):
    """Ask for another place, and come to it."""
    await peer.send(**wish)
    await peer.until(lambda message: message["type"] == "moved")
    return await host.join(token=peer.token, **MEMBER)


def labels(peer):
    return [offer.label for offer in club.offers(update(peer))]


def chat_of(peer):
    reader, history = UpdateReader(), ChatHistory()
    for text in (each for each in peer.heard if json.loads(each)["type"] == "state"):
        history.follow(reader.read(from_host(text)))
    return history.lines()


@in_a_loop
async def test_a_guest_opens_a_table_of_any_game_invites_another_and_deals():
    async with table(club=True, tables=2, pace=60) as host:
        ann, bo, cy = [await host.join(name, **MEMBER) for name in ("Ann", "Bo", "Cy")]
        await ann.until(lambda state: len(state["club"]["people"]) == 3)
        assert labels(ann) == [
            f"Open a table of {game}" for game in ("Hitotsu", "Dobble together", "Pairs", "Hearts")
        ]
        ann = await go(host, ann, type="open", game="dobble")
        assert [ann.state[key] for key in ("game", "table", "seat")] == ["dobble", 1, 0]
        assert labels(ann)[1:] == ["Add a computer", "Invite Bo", "Invite Cy", "Back to the room"]

        await bo.until(lambda state: state["club"]["tables"])
        before = update(bo)
        await ann.send(type="invite", id=bo.state["you"])
        await bo.until(lambda state: any(each["invited"] for each in state["club"]["people"]))
        assert club.news(before, update(bo)) == "Ann invites you to table 1."
        assert labels(bo)[0] == "Join Ann for Dobble together, table 1"
        bo = await go(host, bo, type="enter", table=1)
        assert await cy.reason(type="deal") == "stale"
        await bo.send(type="deal")
        await cy.until(lambda state: "club" in state and not state["club"]["tables"][0]["free"])
        assert labels(cy)[0] == "Watch Ann and Bo play Dobble together, table 1"
        assert [each.spoken for each in club.people(update(cy))] == [
            *("Cy, Here", "Ann, Table 1", "Bo, Table 1")
        ]
        cy = await go(host, cy, type="enter", table=1, watch=True)
        assert (cy.state["seat"], len(cy.state["view"]["scores"])) == (None, 2)

        for peer in (ann, bo):
            assert (await go(host, peer, type="enter", table=0)).state["table"] == 0
        await cy.until(lambda message: message["type"] == "moved")
        assert len(host.room.tables) == 1


@in_a_loop
async def test_wrong_wishes_change_nothing():
    async with table(club=True, tables=1) as host:
        ann, bo = [await host.join(name, **MEMBER) for name in ("Ann", "Bo")]
        ann = await go(host, ann, type="open", game="hitotsu")
        assert await bo.reason(type="open", game="hitotsu") == "too-many-tables"
        assert await bo.reason(type="open", game="chess") == "version"
        assert await bo.reason(type="enter", table=9) == "stale"
        assert await bo.reason(type="sit") == await bo.reason(type="sit", seat=0) == "seat-taken"
        reasons = [await ann.reason(type="invite", id="nobody") for _ in range(10)]
        assert reasons == ["stale"] * 9 + ["too-often"]
    async with table() as host:
        assert await (await host.join()).reason(type="open", game="hitotsu") == "malformed"


@in_a_loop
async def test_chat_is_the_tables_or_the_rooms_and_equal_names_are_told_apart():
    async with table(club=True, chat="text") as host:
        first, second, bo = [await host.join(name, **MEMBER) for name in ("Ann", "ann", "Bo")]
        first = await go(host, first, type="open", game="hitotsu")
        second = await go(host, second, type="enter", table=1)
        await first.send(type="chat", text="only us")
        await second.until(lambda state: state["said"])
        await second.send(type="chat", text="all", room=True)
        await bo.until(lambda state: state["said"])
        await bo.send(type="chat", phrase="hello")
        for peer in (second, bo):
            await peer.until(lambda state: [it for it in state["said"] if it["phrase"]])
        assert chat_of(second) == [
            *("Ann (1) says: only us", "You say to the room: all", "Bo says to the room: Hello!")
        ]
        assert chat_of(bo) == ["ann (3) says to the room: all", "You say to the room: Hello!"]
        assert "only us" not in "".join(bo.heard)


@in_a_loop
async def test_the_hosts_pictures_go_only_to_a_table_that_plays_with_them(tmp_path, monkeypatch):
    monkeypatch.setattr(sets, "_own", {})
    key = sets.offer(folder.load(folders.fruit(tmp_path / "photos", 7)).pictures)
    async with table(club=True, tables=2, game="dobble", rules=Rules(pictures=key)) as host:
        ann, bo = [await host.join(name, **MEMBER) for name in ("Ann", "Bo")]
        other = await go(host, ann, type="open", game="hitotsu")
        await bo.send(type="open", game="dobble")
        await bo.until(lambda message: message["type"] == "moved")
        assert (await (await host.knock(token=bo.token, **MEMBER)).next())["count"] == 7
        await other.send(type="deal")
        await other.until(lambda state: state["view"])
        everything = "".join([*ann.heard, *bo.heard, *other.heard])
        assert (key in everything, "attach" in everything) == (False, False)


@in_a_loop
async def test_programs_get_a_table_on_the_hosts_terms():
    async with table(club=True, tables=2) as host:
        plays = (net.play(host.host.url, host.host.code, hitotsu.steady) for _ in range(4))
        assert len({*map(hitotsu.dumps, await asyncio.gather(*plays))}) == 2
        await until(lambda: len(host.room.tables) == 1)


def test_a_killed_club_keeps_its_code_and_its_games():
    async def visit(url, code, game):
        async with AsyncExitStack() as stack:
            host = Table(stack, Host(url, code), None)
            ann = await host.join("Ann", "a" * 22, **MEMBER)
            if game:
                await (ann := await go(host, ann, type="open", game=game)).send(type="deal")
                await ann.until(lambda state: state["view"])
            server.kill()
            return url, code, ann.state["game"], ann.state["table"], ann.state["view"]["seed"]

    found = []
    for game in ("dobble", ""):
        with served("--open") as (server, *invitation):
            found.append(asyncio.run(visit(*invitation, game)))
    assert found[0] == found[1]
