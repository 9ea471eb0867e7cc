"""A watcher who wants a computer's seat must not learn its cards, nor change a result."""

import json

import pytest

from qtcards import hitotsu
from qtcards.net.guest import telling
from qtcards.net.host.referee import Referee
from qtcards.net.host.table_store import TableStore
from qtcards.storage.journal import Journal
from qtcards.table.thinker import Thinker
from tests.clock import HandClock
from tests.net.peers import deal, in_a_loop, table, update
from tests.positions import arranged

SLOW = {"players": 3, "computers": ("counter",), "pace": 60}


def seats(state):
    return [(each["name"], each["level"]) for each in state["seats"]]


async def asking(host, seat, name="Cy"):
    """Return a watcher who has asked for a seat."""
    watcher = await host.join(name, watch=True)
    await watcher.send(type="sit", seat=seat)
    await watcher.until(lambda state: state["watchers"][-1]["wants"] == seat)
    return watcher


def play_to_a_result(host):
    match = host.referee.match
    while not match.result:
        match.play(match.game.turn, hitotsu.steady(match.view(match.game.turn)))


async def leave_the_result(host, *peers):
    for peer in peers:
        await peer.send(type="ready", at=host.referee.at)


@in_a_loop
async def test_sitting_and_leaving_shows_no_hand():
    async with table(players=4, computers=("steady",) * 3, pace=60) as host:
        await host.seat("Ann")
        for seat in (1, 2, 3):
            spy = await asking(host, seat)
            await spy.send(type="leave")
            await spy.line.wait_closed()
            assert not [card for card in host.game.hands[seat] if f'"{card}"' in "".join(spy.heard)]
        assert host.game.players == ("Ann", "Aki", "Ben", "Cy")


@in_a_loop
async def test_with_the_hosts_consent_the_seat_changes_hands_and_goes_back():
    async with table(**SLOW) as host:
        host.referee.claims.on_claim = (claims := []).append
        ann, _ = await host.seat("Ann", "Bo")
        cy = await asking(host, 2)
        assert await cy.reason(type="sit", seat=0) == "seat-taken"
        assert await (await host.join(watch=True)).reason(type="sit", seat=2) == "seat-taken"
        host.referee.claims.agree(*claims)
        seated = await cy.until(lambda state: state.get("seat") == 2)
        assert seated["view"]["hand"] == [*host.game.hands[2]]
        assert telling.greeting(update(cy)) == "You have taken the seat."
        assert seats(await ann.news("sat"))[2] == ("Cy", None)
        assert hitotsu.loads(hitotsu.dumps(host.game)).players == ("Ann", "Bo", "Cy")
        assert await cy.reason(type="sit", seat=1) == "repeated"

        await cy.send(type="leave")
        assert seats(await ann.news("returned"))[2] == ("Aki", "counter")
        assert (host.game.players[2], host.game.levels[2]) == ("Aki", "counter")
        assert (await host.join("Cy", cy.token, watch=False)).state["seat"] is None


@in_a_loop
async def test_without_it_the_seat_comes_with_the_next_deal():
    async with table(**SLOW, size=10_000) as host:
        ann, bo = await host.seat("Ann", "Bo")
        cy = await asking(host, 2)
        told = update(await host.join("Cy", cy.token, watch=True))
        assert telling.standing(told).endswith("in place of Aki from the next deal.")
        assert [offer.label for offer in telling.seat_offers(told)] == ["Only watch"]
        cy = await host.join("Cy", cy.token, watch=True)
        play_to_a_result(host)
        assert host.game.players[2] == "Aki"
        await leave_the_result(host, ann, bo)
        seated = await cy.until(lambda state: state["seat"] == 2)
        assert seated["view"]["hand"] == [*host.game.hands[2]]
        assert seated["lines"][-1][0]["type"] == "dealt"


@in_a_loop
async def test_a_request_that_was_taken_back_is_not_granted():
    async with table(**SLOW) as host:
        host.referee.claims.on_claim = (claims := []).append
        await host.seat("Ann", "Bo")
        await (cy := await asking(host, 2)).send(type="watch")
        await cy.until(lambda state: state["watchers"][0]["wants"] is None)
        host.referee.claims.agree(*claims)
        assert host.game.players[2] == "Aki"


@pytest.mark.parametrize("size", [1, 10_000])
@in_a_loop
async def test_a_result_keeps_its_names_whoever_comes_or_goes(size):
    async with table(players=3, computers=("counter", "casual"), pace=60, size=size) as host:
        host.referee.claims.on_claim = (claims := []).append
        (ann,) = await host.seat("Ann")
        cy = await asking(host, 1, "Cy")
        host.referee.claims.agree(claims.pop())
        di = await asking(host, 2, "Di")
        play_to_a_result(host)
        host.referee.claims.agree(claims.pop())
        await cy.send(type="leave")
        await ann.news("left")
        ed = await asking(host, 1, "Ed")
        assert (host.game.players, claims) == (("Ann", "Cy", "Ben"), [])
        assert not any((json.loads(text)["view"] or {}).get("hand") for text in di.heard + ed.heard)

        await ed.send(type="watch")
        await ed.until(lambda state: state["watchers"][-1]["wants"] is None)
        await leave_the_result(host, ann)
        dealt = await di.until(lambda state: state["seat"] == 2 and state["view"])
        assert seats(dealt) == [("Ann", None), ("Aki", "counter"), ("Di", None)]


@in_a_loop
async def test_before_the_deal_the_seat_is_free_to_take_and_goes_back_too():
    async with table(players=None, computers=("expert",)) as host:
        ann = await host.join("Ann", watch=True)
        await (cy := await host.join("Cy", watch=True)).send(type="sit", seat=0)
        assert seats(await ann.news("sat")) == [("Cy", None)]
        await cy.send(type="leave")
        assert seats(await ann.news("left")) == [("Aki", "expert")]


@in_a_loop
async def test_a_stored_table_knows_whose_seat_it_was(tmp_path, monkeypatch):
    deal(monkeypatch, arranged("R20 R30", "B50 B60", pile="R10"))
    async with table(Journal.new(tmp_path), computers=("counter",), pace=60) as host:
        host.referee.claims.on_claim = host.referee.claims.agree
        await host.seat("Ann")
        await (cy := await host.join("Cy", watch=True)).send(type="sit", seat=1)
        await cy.until(lambda state: state["seat"] == 1)
    store = TableStore.find(tmp_path, bool, pytest.fail)
    referee = Referee(store, HandClock(), Thinker())
    referee.leave(referee.roster[1])
    store.release()
    assert referee.match.game.levels[1] == "counter"
