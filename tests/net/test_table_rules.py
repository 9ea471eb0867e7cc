"""Catching and shown hands at a shared table."""

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu.preview import TOUR
from tests.net.peers import deal, in_a_loop, table
from tests.positions import arranged

CATCHING = hitotsu.Rules(catching=True)


async def make(peer, move, *others):
    at = peer.state["at"]
    await peer.send(**peer.move(move))
    for each in (peer, *others):
        await each.until(lambda state: state.get("at", 0) > at)


@in_a_loop
async def test_anyone_catches_and_the_next_move_still_counts(monkeypatch):
    deal(monkeypatch, arranged("R20 R30", "R40 B50 B60", "G10 G20", rules=CATCHING, people=3))
    async with table(players=3, rules=CATCHING) as host:
        ann, ben, cy = await host.seat("Ann", "Ben", "Cy")
        await make(ann, {"play": "R20"}, ben, cy)
        assert cy.state["view"]["uncalled"] == 0
        assert await cy.reason(**cy.move({"catch": True, "seat": 1})) == "not-your-turn"
        await make(cy, {"catch": True, "seat": 2})
        assert await ann.reason(**ann.move({"lateCall": True, "seat": 0})) == "stale"
        await ben.send(**(late := ben.move({"play": "R40"})))  # chosen before the catch
        await ben.until(lambda state: state["view"]["counts"] == [3, 2, 2])
        assert await ben.reason(**late) == "repeated"


@in_a_loop
async def test_only_the_challenger_is_sent_the_hand(monkeypatch):
    deal(monkeypatch, arranged("WF0 R20 B30", "G10", "G20", people=3))
    async with table(players=3) as host:
        ann, ben, cy = await host.seat("Ann", "Ben", "Cy")
        watcher = await host.join("Dee", watch=True)
        await make(ann, {"play": "WF0", "colour": "B"}, ben, cy, watcher)
        await make(ben, {"challenge": True}, cy, watcher)
        assert ben.state["lines"][-1][0]["hand"] == ["R20", "B30"]
        late = await host.join("Eve", watch=True)
        assert not [text for peer in (cy, watcher, late) for text in peer.heard if "B30" in text]


@pytest.mark.parametrize("rules", [CATCHING, hitotsu.FIRST_STEPS, hitotsu.NO_MERCY])
@in_a_loop
async def test_no_guest_changes_the_tables_rules(rules):
    async with table(rules=rules) as host:
        await host.seat("Ann", "Ben")
        assert host.game.rules == rules


async def press(peer, **what):
    await peer.send(type="press", at=peer.state["at"], **what)
    return await peer.next()


@in_a_loop
async def test_a_phone_catches_and_is_shown_a_challenged_hand(monkeypatch):
    deal(
        monkeypatch, arranged("WF0 R20", "G10 G20", stock="Y10 Y20 Y30 Y40 Y50 Y60", rules=CATCHING)
    )
    async with table(rules=CATCHING) as host:
        ann = await host.join("Ann")
        (ben,) = await host.seat("Ben", screen=True)
        await ann.until(lambda state: state["view"])
        await make(ann, {"play": "WF0", "colour": "B"}, ben)
        assert "Catch!" in [button["label"] for button in ben.state["buttons"]]
        assert (await press(ben, command="catch"))["say"].startswith("You catch Ann!")
        (shown,) = (await press(ben, command="challenge"))["shown"]
        assert (shown["name"], shown["pictures"]) == ("Ann shows you", ["R2", "Y1", "Y2"])


@in_a_loop
async def test_a_phone_sees_the_cards_left_and_steps_into_its_review(monkeypatch):
    deal(monkeypatch, game := TOUR.screens["advice"].request())
    async with table(computers=["steady"]) as host:
        ann = await host.join("Ann", screen=True, language="ja")
        await ann.until(lambda screen: screen["stage"] == "result")
        assert ann.state["seats"][1]["pictures"] == [card[:2] for card in game.hands[0]]
        await press(ann, command="advice")
        tip, *_ = (await ann.until(lambda screen: screen["choice"]))["choice"]
        assert tip["label"].startswith("1手目。ワイルドを出して、青を選びました。")
        assert len((await press(ann, option=tip["key"]))["hand"]) == 7
        assert len((await press(ann, command="forward"))["hand"]) == 6
        assert (await press(ann, command="review"))["choice"][0] == tip
