"""Whole games, what each guest may know, and what a guest may not do."""

import asyncio
import json
import re

import pytest

from qtcards import hitotsu, net
from qtcards.hitotsu.notation import write_move
from qtcards.net.protocol import wire
from qtcards.net.protocol.messages import from_guest, from_host
from qtcards.words.together import refusals
from tests.net.peers import in_a_loop, step, table
from tests.reference import ROOT

CARD = re.compile(r"\b[RYGBW][0-9A-Z][0-9]\b")


@pytest.mark.parametrize("preset", hitotsu.PRESETS)
@in_a_loop
async def test_programs_play_a_game_that_replays(preset):
    terms = net.Terms(players=3, computers=("counter",), rules=hitotsu.PRESETS[preset], size=60)
    async with net.serve(terms) as host:
        first, second = await asyncio.gather(
            net.play(host.url, host.code, hitotsu.steady, name="Ann"),
            net.play(host.url, host.code, hitotsu.LEVELS["counter"], name="Bo"),
        )
    assert first == second
    assert first.over
    assert not first.rules.jump_in
    assert sorted(first.players) == ["Aki", "Ann", "Bo"]
    assert len(json.loads(hitotsu.dumps(first))["secret"]) * 4 >= 128


def known_to(game, seat):
    """List the cards that a seat holds or has seen on the pile."""
    return {*game.view(seat).hand, *game.view(None).pile}


async def leaks(rules, **joining):
    """Play at two tables of a room with watchers and chat, and return what any byte gave away."""
    async with table(players=3, rules=rules, tables=2) as host:
        names = [[f"{name} of {number}" for name in ("Ann", "Ben", "Cy")] for number in (1, 2)]
        seated = [await host.seat(*each, **joining) for each in names]
        for number, peers in enumerate(seated, 1):
            peers.append(await host.join("Dee", watch=True, table=number, **joining))
        secrets = [json.loads(hitotsu.dumps(it.match.game))["secret"] for it in host.room.tables]
        plays = (
            leaks_at(each, peers, {*secrets, *others})
            for each, peers, others in zip(host.room.tables, seated, names[::-1], strict=True)
        )
        return set().union(*await asyncio.gather(*plays))


async def leaks_at(referee, peers, hidden):
    """Return the cards that one table's guests could not know, and the `hidden` words they got."""
    found, known, watcher, match = set(), [set() for _ in peers], peers[-1], referee.match
    await peers[0].send(type="chat", phrase="hello")
    await watcher.send(type="chat", phrase="good-luck")
    while not match.game.over:
        for seat, peer in enumerate(peers):
            known[seat] |= known_to(match.game, None if peer is watcher else seat)
            text = "".join(peer.heard)
            found |= set(CARD.findall(text)) - known[seat] | {it for it in hidden if it in text}
            peer.heard.clear()
        view, at = match.game.view(match.game.turn), referee.at
        move = hitotsu.steady(view)
        await peers[view.seat].send(type="move", seat=view.seat, at=at, move=write_move(move))
        for peer in peers:
            await peer.until(lambda state, at=at: state.get("at", 0) > at)
        # A seven or a zero can take away cards in the move that drew them.
        # A challenger is shown a hand.
        known[view.seat] |= {
            card
            for e in match.game.events
            if getattr(e, "seat", None) == view.seat
            for card in (*getattr(e, "cards", ()), *getattr(e, "hand", ()))
        }
        assert match.game.moves[-1] == move
    return found


@pytest.mark.parametrize("screen", [False, True])
@pytest.mark.parametrize("preset", ["classic", "party", "japanese"])
@in_a_loop
async def test_no_byte_gives_away_a_hidden_card(preset, screen):
    assert await leaks(hitotsu.PRESETS[preset], screen=screen) == set()


@in_a_loop
async def test_a_leak_would_be_found(monkeypatch):
    monkeypatch.setattr("qtcards.games.hitotsu.engine.seen_by", lambda _seat, events: events)
    assert await leaks(hitotsu.CLASSIC)


@in_a_loop
async def test_a_guest_rebuilds_exactly_its_view():
    async with table(rules=hitotsu.PARTY) as host:
        peers, reader = await host.seat("Ann", "Ben"), wire.UpdateReader()
        for _ in range(40):
            *_, update = [reader.read(from_host(text)) for text in peers[1].heard]
            peers[1].heard.clear()
            assert update.view == host.game.view(1)
            if host.game.over:
                break
            await step(peers)


@in_a_loop
async def test_a_wrong_move_changes_nothing_and_is_answered():
    async with table() as host:
        peers = await host.seat("Ann", "Ben")
        mover, other = peers[host.game.turn], peers[1 - host.game.turn]
        game, foreign = host.game, write_move(hitotsu.Play(host.game.stock[0]))
        assert await other.reason(**mover.move()) == "not-your-seat"
        assert await other.reason(**mover.move(seat=other.state["seat"])) == "not-your-turn"
        assert await mover.reason(**mover.move(foreign)) == "not-held"
        assert await mover.reason(**mover.move(at=0)) == "stale"
        assert await mover.reason(**mover.move({"fly": True})) == "malformed"
        jump = write_move(hitotsu.Jump(game.top, other.state["seat"]))
        assert await other.reason(**other.move(jump)) == "jump-in-off"
        assert await other.reason(type="ready", at=1) == "stale"
        assert host.game is game
        await mover.send(**(move := mover.move()))
        assert await mover.reason(**move) == "repeated"
        assert len(host.game.moves) == 1


@in_a_loop
async def test_the_host_arranges_the_seats_and_deals():
    async with table(players=None) as host:
        ann, ben, cy = [await host.join(name) for name in ("Ann", "Ben", "Cy")]
        host.referee.add_computer("expert")
        host.referee.shift(1, -1)
        host.referee.remove(2, "Cy")
        assert await cy.reason() == "removed"
        assert await (await host.knock("Cy", cy.token)).reason() == "removed"
        host.referee.deal()
        state = await ann.until(lambda state: state["view"])
        assert [seat["name"] for seat in state["seats"]] == ["Ben", "Ann", "Aki"]
        assert (await ben.until(lambda state: state["view"]))["seat"] == 0
        assert await (await host.knock("Dee")).reason() == "started"


@in_a_loop
async def test_the_next_game_waits_for_everyone():
    async with table() as host:
        ann, ben = peers = await host.seat("Ann", "Ben")
        while not host.game.over:
            await step(peers)
        assert hitotsu.loads(ann.state["saved"]) == host.game
        await ann.send(type="ready", at=ann.state["at"])
        await ben.until(lambda state: state["seats"][0]["ready"])
        assert host.game.over
        await ben.send(type="ready", at=ben.state["at"])
        state = await ann.until(lambda state: state["view"] and state["fresh"])
        assert (state["saved"], host.game.moves) == (None, ())


@in_a_loop
async def test_the_protocols_page_names_every_key_and_reason():
    page = (ROOT / "docs/protocol.md").read_text("utf-8")
    async with table() as host:
        ann, _ = await host.seat("Ann", "Ben")
    keys = {*ann.state, *ann.state["view"], *ann.state["seats"][0], *refusals._at_the_table()}
    assert [key for key in sorted(keys) if f"`{key}`" not in page] == []
    examples = re.findall(r"(?m)^    (\{.*)", page)
    assert [from_guest(text).__struct_config__.tag for text in examples] == ["join", "move", "move"]
