"""Latecomers, watchers, seats taken back, removal and chat, by the protocol alone."""

import json
from contextlib import aclosing

import pytest

from qtcards.net import addresses
from qtcards.net.guest import telling
from qtcards.net.guest.client import Cut, Guest, new_token
from qtcards.net.host import admission, remarks, roster
from qtcards.net.protocol.chat import ChatHistory
from qtcards.net.protocol.messages import Chat
from qtcards.words import translator
from tests.net.peers import deal, in_a_loop, step, table, update
from tests.positions import arranged


def one_move_from_the_end(monkeypatch):
    deal(monkeypatch, arranged("R20", "B50 B60", pile="R10"))


async def finish(peers):
    await step(peers)
    assert peers[0].state["saved"]


@pytest.mark.parametrize("knows_watching", [{"watch": False}, {}])
@in_a_loop
async def test_a_guest_who_comes_between_games_plays_the_next(monkeypatch, knows_watching):
    one_move_from_the_end(monkeypatch)
    async with table() as host:
        ann, bo = await host.seat("Ann", "Bo")
        await finish([ann, bo])
        assert await (await host.knock("Too soon")).reason() == "full"
        await bo.send(type="leave")
        await ann.news("left")
        cy = await host.join("Cy", **knows_watching)
        await ann.send(type="ready", at=ann.state["at"])
        dealt = await cy.until(
            lambda state: (state["view"] or {}).get("hand") and not state["saved"]
        )
        assert (dealt["seat"], [each["name"] for each in dealt["seats"]]) == (1, ["Ann", "Cy"])


@in_a_loop
async def test_a_seat_in_a_full_lobby_is_held_for_the_wait():
    async with table(players=None, computers=("steady",) * 7) as host:
        ann = await host.join("Ann")
        bo = await host.join("Bo", watch=False)
        await ann.line.close()
        await bo.news("dropped")
        assert (bo.state["seat"], await (await host.knock("Cy")).reason()) == (None, "full")
        host.referee.roster[0].left_at -= 60
        host.referee.open()
        assert (await bo.until(lambda state: state["seat"] == 0))["fresh"]


@in_a_loop
async def test_a_seat_goes_to_another_device_once_the_host_agrees():
    async with table() as host:
        host.referee.claims.on_claim = (claims := []).append
        ann, bo = await host.seat("Ann", "Bo")
        await ann.line.close()
        await bo.news("dropped")
        tablet = await host.join("", watch=False)
        await tablet.send(type="sit", seat=0)
        assert (await tablet.news("asked"))["view"]["hand"] == []
        host.referee.claims.agree(claims[0])
        seated = await tablet.until(lambda state: state["seat"] == 0)
        assert (seated["view"]["hand"], seated["seats"][0]["name"]) == (
            [*host.game.hands[0]],
            "Ann",
        )
        await step([tablet, bo])
        assert await (await host.knock("Ann", ann.token)).reason() == "started"


@in_a_loop
async def test_agreeing_does_nothing_once_the_owner_is_back():
    async with table() as host:
        host.referee.claims.on_claim = (claims := []).append
        ann, bo = await host.seat("Ann", "Bo")
        await ann.line.close()
        await bo.news("dropped")
        await (stranger := await host.join("Ann", watch=False)).send(type="sit", seat=0)
        await stranger.news("asked")
        await host.join("Ann", ann.token)
        host.referee.claims.agree(claims[0])
        assert host.referee.roster[0].key == roster.key_of(ann.token)


@in_a_loop
async def test_a_removal_can_be_undone():
    async with table(pace=60) as host:
        _, bo = await host.seat("Ann", "Bo")
        cy = await host.join("Cy", watch=True)
        for place, name, peer in ((2, "Cy", cy), (1, "Bo", bo)):
            host.referee.remove(place, name)
            assert await peer.reason() == "removed"
            assert await (await host.knock(name, peer.token, watch=True)).reason() == "removed"
        host.referee.undo_removal()
        assert (await host.join("Bo", bo.token)).state["view"]["hand"] == [*host.game.hands[1]]


@in_a_loop
async def test_the_recap_names_the_computers_moves(monkeypatch):
    deal(monkeypatch, arranged("R20 R30 R40", "B50 B60 B70", pile="R10"))
    async with table() as host:
        ann, bo = await host.seat("Ann", "Bo")
        await ann.send(type="leave")
        await bo.until(lambda state: state["view"]["legal_moves"])
        back = await host.join("Ann", ann.token)
        assert telling.greeting(update(back)).startswith(
            "You are back at the table. You missed 1 move. A computer made 1 move for you. "
            "The computer moves for you. Ann plays red"
        )


@in_a_loop
async def test_a_guest_who_missed_the_end_hears_who_won(monkeypatch):
    one_move_from_the_end(monkeypatch)
    async with table(wait=0) as host:
        ann, bo = await host.seat("Ann", "Bo")
        await bo.line.close()
        await ann.news("covered")
        await finish([ann])
        await ann.send(type="ready", at=ann.state["at"])
        await ann.until(lambda state: state["view"] is None)
        back = await host.join("Bo", bo.token)
        assert telling.greeting(update(back)).startswith("The game that you left was won by Ann.")


@in_a_loop
async def test_computers_play_for_a_watcher_who_then_leaves_the_result():
    async with table(players=None, computers=("steady", "steady")) as host:
        screen = await host.join(watch=True)
        host.referee.deal()
        ended = await screen.until(lambda state: state["saved"])
        await screen.send(type="ready", at=ended["at"])
        assert (await screen.next())["type"] == "state"
        assert (await screen.until(lambda state: state["view"] is None))["seat"] is None


@in_a_loop
async def test_each_hears_a_phrase_in_their_own_language_unless_they_mute():
    async with table(players=3) as host:
        ann, old = await host.join("<b>Ann", watch=False), await host.join("Old")
        await ann.send(type="chat", phrase="well-played")
        await ann.until(lambda state: state["said"])
        late = await host.join(watch=True)
        assert not any(
            json.loads(text).get("said") for text in [*old.heard, json.dumps(await old.next())]
        )
        (history := ChatHistory()).follow(update(late))
        assert history.lines() == ["<b>Ann says: Well played!"]
        with translator.speaking("ja"):
            assert history.lines() == ["<b>Ann「おみごと！」"]
        history.muted = {*history.speakers()}
        await ann.send(type="chat", phrase="hello")
        await late.until(lambda state: state["said"])
        assert (history.follow(update(late)), history.lines()) == ("", [])


@pytest.mark.parametrize(
    ("mode", "line", "reason"),
    [
        ("off", {"phrase": "hello"}, "no-chat"),
        ("phrases", {"text": "hi"}, "only-phrases"),
        ("phrases", {"phrase": "R50"}, "malformed"),
        ("text", {"text": " \n "}, "malformed"),
        ("text", {"text": "あ" * 201}, "long-chat"),
    ],
)
@in_a_loop
async def test_chat_keeps_to_what_the_host_allows(mode, line, reason):
    async with table(chat=mode) as host:
        assert await (await host.join(watch=False)).reason(type="chat", **line) == reason


@in_a_loop
async def test_free_text_is_one_plain_line_and_is_limited_in_rate():
    async with table(chat="text") as host:
        ann = await host.join("Ann", watch=False)
        for _ in range(remarks.REMARKS):
            await ann.send(type="chat", text="a\nb\x1b[2J")
            assert (await ann.next())["said"][0]["text"] == "a b\ufffd[2J"
        assert await ann.reason(type="chat", phrase="yes") == "too-often"


@in_a_loop
async def test_watchers_are_limited():
    async with table() as host:
        for _ in range(roster.MAX_WATCHERS):
            await host.join(watch=True)
        assert await (await host.knock(watch=True)).reason() == "too-many-watchers"
        assert (await host.join("Ann")).state["seat"] == 0


@in_a_loop
async def test_joining_and_leaving_in_a_loop_is_refused_but_locks_no_seated_guest_out():
    async with table(players=3) as host:
        ann = await host.join("Ann")
        for _ in range(admission.VISITS):
            await (peer := await host.join()).send(type="leave")
            await peer.line.wait_closed()
        await ann.line.close()
        assert await (await host.knock()).reason() == "too-many-joins"
        assert (await host.join("Ann", ann.token)).state["seat"] == 0


@in_a_loop
async def test_a_line_of_chat_that_is_sent_again_is_said_once():
    async with table() as host:
        ann = await host.join("Ann", watch=False)
        for phrase, ref in (("hello", "a"), ("hello", "a"), ("nonsense", "b"), ("yes", "c")):
            await ann.send(type="chat", phrase=phrase, ref=ref)
            assert (await ann.until(lambda each: each["type"] == "received"))["ref"] == ref
        late = await host.join(watch=True)
        assert [said["phrase"] for said in late.state["said"]] == ["hello", "yes"]


@in_a_loop
async def test_a_guest_sends_again_what_a_dead_line_swallowed():
    async with table(chat="text", players=3) as host:
        bo = await host.join("Bo", watch=False)
        guest = Guest(addresses.invitation(host.host.link), "Ann", new_token(), watch=False)
        async with aclosing(guest.listen()) as news:
            await anext(news)
            line = host.referee.roster[1].link._connection.transport
            line.pause_reading()
            await guest.send(Chat(text="before the cut is noticed"))
            line.abort()
            assert isinstance(await anext(news), Cut)
            await guest.send(Chat(text="during the cut"))
            await anext(news)
            said = [(await bo.until(lambda state: state["said"]))["said"] for _ in range(2)]
        assert [line["text"] for (line,) in said] == ["before the cut is noticed", "during the cut"]
