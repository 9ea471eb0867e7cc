"""Who comes in by an invitation, and what they count as."""

import asyncio
import json
import secrets
from contextlib import AsyncExitStack, asynccontextmanager
from unittest.mock import Mock

import msgspec
import pytest
from websockets.asyncio.client import connect

from qtcards.net import Refused, Terms
from qtcards.net.far import door as doors
from qtcards.net.far import notes, relays
from qtcards.net.far.keys import Keys
from qtcards.net.far.visit import Visit, is_open
from qtcards.net.guest.client import Guest
from qtcards.net.host.admission import VISITS
from qtcards.net.host.server import open_room
from qtcards.net.host.table_store import Record, TableStore
from qtcards.net.protocol import messages
from qtcards.net.protocol.channel import Channel
from tests.net.far.stand_in import Iroh
from tests.net.peers import Table, in_a_loop


@pytest.fixture(autouse=True)
def iroh(monkeypatch):
    return Iroh(monkeypatch)


class FarTable(Table):
    def visit(self, name="Bo", badge=None):
        return Visit(self.invitation, name, badge=badge)

    def guest(self, visit, watch=None):
        guest = Guest(visit.table, "Bo", secrets.token_hex(16), watch=watch, dial=visit.dial)
        self.stack.push_async_callback((news := guest.listen()).aclose)
        return news

    async def line(self):
        dialled = await self.stack.enter_async_context(self.visit().dial())
        return await self.stack.enter_async_context(connect("ws://far.invalid/", sock=dialled))

    async def ask(self, visit):
        """Knock, and return the first update to come and whom the host is asked about."""
        first = asyncio.ensure_future(anext(news := self.guest(visit)))
        while not (waiting := await self.asked.get()):
            pass
        return first, waiting[-1], news


@asynccontextmanager
async def far_table(home, *, asks=False, relay="off", offer=None):
    store = TableStore(Record(terms=Terms(players=None), address="127.0.0.1", port=0))
    async with (
        doors.Door() as door,
        open_room(store, any_port=True, offer=offer, on_listening=door.lead_to) as (host, room),
        AsyncExitStack() as stack,
    ):
        table = FarTable(stack, host, room)
        table.door, table.keys, table.asked = door, Keys(home, "", pytest.fail), asyncio.Queue()
        stack.callback(table.keys.release)
        door.on_newcomers = table.asked.put_nowait if asks else None
        table.invitation = await door.open(table.keys, relay, "Ann")
        yield table


async def why(news):
    with pytest.raises(Refused) as refusal:
        await (news if isinstance(news, asyncio.Future) else _to_the_end(news))
    return refusal.value.reason


async def _to_the_end(news):
    async for _ in news:
        pass


URL = "https://relay.example"


@pytest.mark.parametrize(
    ("hosts", "guests", "bound", "via"),
    [
        ("", None, [("n0", "public")] * 2, None),
        ("off", None, [("minimal", "none")] * 2, None),
        (URL, None, [("minimal", (URL,))] * 2, URL),
        (URL, "off", [("minimal", (URL,)), ("minimal", "none")], None),
        ("", URL, [("n0", "public"), ("minimal", (URL,))], URL),
    ],
)
@in_a_loop
async def test_only_the_relay_that_was_chosen_is_used(
    home, iroh, monkeypatch, hosts, guests, bound, via
):
    monkeypatch.delenv(relays.VARIABLE)
    async with far_table(home, relay=hosts) as table:
        assert (await anext(table.guest(Visit(table.invitation, "Bo", guests)))).seat == 0
    assert [(each.preset, each.relay_mode) for each in iroh.bound] == bound
    assert iroh.dialled[0][1] == via
    assert bool(table.invitation.addresses) == bool(hosts)
    assert not iroh.listening


@in_a_loop
async def test_the_host_is_asked_once_even_a_week_later_and_again_after_a_removal(home):
    async with far_table(home, asks=True) as table:
        first, newcomer, _ = await table.ask(visit := table.visit())
        assert (newcomer.name, table.room.everyone) == ("Bo", [])
        table.door.answer(newcomer, welcome=False)
        assert await why(first) == "not-let-in"
        first, newcomer, _ = await table.ask(visit)
        table.door.answer(newcomer, welcome=True)
        assert (await first).seat == 0
    async with far_table(home, asks=True) as table:
        assert table.invitation == visit.invitation
        await anext(news := table.guest(visit))
        assert table.asked.empty()
        table.referee.remove(0, "Bo")
        assert await why(news) == "removed"
        first, newcomer, _ = await table.ask(visit)
        await table.door.withdraw(table.keys)
        assert await why(first) == "uninvited"


@in_a_loop
async def test_a_withdrawn_invitation_frees_its_seats_and_finds_nobody(home):
    async with far_table(home) as table:
        await anext(news := table.guest(table.visit()))
        old = table.invitation
        assert await is_open(old)
        ending = asyncio.create_task(why(news))
        await table.door.withdraw(table.keys)
        assert (await ending, table.room.everyone) == ("uninvited", [])
        new = await table.door.open(table.keys, "off", "Ann")
        assert (await is_open(old), await is_open(new)) == (False, True)
        table.invitation = msgspec.structs.replace(new, password=old.password)
        assert await why(table.guest(table.visit())) == "uninvited"


@in_a_loop
async def test_a_far_guest_is_not_on_loopback_and_is_shown_no_profiles(home):
    join = {"v": 1, "code": "", "token": "t" * 22}
    async with far_table(home, offer=(offer := Mock())) as table:
        await (line := await table.line()).send(json.dumps({"type": "join", **join}))
        assert json.loads(await line.recv())["reason"] == "version"  # Only loopback may be plain.
        await (channel := Channel(await table.line())).greet("")
        await channel.send(messages.Join(**join, screen=True, face=""))
        assert json.loads(await channel.receive())["type"] == "screen"
        assert not offer.mock_calls


@in_a_loop
async def test_all_far_guests_share_one_limit_of_visits_which_is_not_loopbacks(home):
    async with far_table(home) as table:
        for _ in range(VISITS):
            await anext(news := table.guest(table.visit(), watch=True))
            await news.aclose()
        assert await why(table.guest(table.visit())) == "too-many-joins"
        assert (await table.join("Near")).state["seat"] == 0


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ("MAX_GUESTS", "far-full"),
        ("MAX_NEWCOMERS", "too-many-newcomers"),
        ("QUESTIONS", "too-many-newcomers"),
        ("MAX_FRIENDS", "too-many-friends"),
    ],
)
@in_a_loop
async def test_past_a_limit_the_door_refuses_and_the_host_is_left_alone(
    home, monkeypatch, limit, reason
):
    monkeypatch.setattr(doors, limit, 1)
    async with far_table(home, asks=True) as table:
        first, _, _ = await table.ask(table.visit())
        assert await why(table.guest(table.visit("Cy"))) == reason
        assert table.asked.empty()
        first.cancel()
        assert await table.asked.get() == ()


@in_a_loop
async def test_a_newcomer_is_told_if_the_host_does_not_answer(home, monkeypatch):
    monkeypatch.setattr(notes, "ANSWER_SECONDS", 0)
    async with far_table(home, asks=True) as table:
        assert await why(table.guest(table.visit())) == "no-answer"
