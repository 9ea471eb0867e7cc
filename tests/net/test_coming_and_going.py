"""Guests who come late, go early, wait their turn, or change to another device."""

import pytest

from qtcards import hitotsu
from qtcards.net.guest import telling
from tests.net.peers import in_a_loop, table, update
from tests.net.rooms import finish, until

SLOW = {"computers": ("counter",), "pace": 60}


def names(host):
    return [each.name for each in host.referee.roster]


async def next_game(host, *peers):
    finish(host.referee)
    last = host.referee.match
    for peer in peers:
        await peer.send(type="ready", at=host.referee.at)
    await until(lambda: host.referee.match not in (None, last))


@in_a_loop
async def test_joining_the_next_game_takes_a_computers_seat_if_there_is_no_other():
    async with table(**SLOW) as host:
        (ann,) = await host.seat("Ann")
        bo = await host.join("Bo", watch=True)
        await bo.send(type="sit")
        await bo.until(lambda state: state["watchers"][0]["games"] == 1)
        await next_game(host, ann)
        assert (host.game.players, host.game.levels) == (("Ann", "Bo"), (None, None))


@pytest.mark.parametrize("how", ["leave", "drop"])
@pytest.mark.parametrize("when", ["playing", "result"])
@in_a_loop
async def test_the_table_goes_on_once_a_computers_stand_in_has_gone(how, when):
    async with table(**SLOW, wait=0) as host:
        host.referee.claims.on_claim = host.referee.claims.agree
        (ann,) = await host.seat("Ann")
        await (bo := await host.join("Bo", watch=False)).send(type="sit", seat=1)
        await ann.news("sat")
        if when == "result":
            finish(host.referee)
        await (bo.send(type="leave") if how == "leave" else bo.line.close())
        await until(lambda: not host.referee.roster[1].link)
        await next_game(host, ann)
        assert host.game.levels == (None, "counter")


@in_a_loop
async def test_more_people_than_seats_take_turns_and_are_told_when():
    async with table(pace=60) as host:
        peers = await host.seat("Ann", "Bo", watch=False)
        peers += [await host.join(name, watch=False) for name in ("Cy", "Di", "Ed")]
        assert [telling.standing(update(peer)) for peer in peers[3:]] == [
            "The game has begun, so you are watching. You will play in the next game.",
            "The game has begun, so you are watching. You will play after 2 games.",
        ]
        for playing in (["Cy", "Di"], ["Ed", "Ann"], ["Bo", "Cy"]):
            await next_game(host, *peers)
            assert [*host.game.players] == playing


@in_a_loop
async def test_a_second_device_can_ask_for_a_seat_that_is_still_connected():
    async with table(pace=60) as host:
        host.referee.claims.on_claim = (claims := []).append
        ann, _ = await host.seat("Ann", "Bo")
        again = await host.join("ann", watch=False)
        offers = [each.label for each in telling.seat_offers(update(again))]
        assert offers == ["I am Ann: ask for my seat", "Only watch"]
        assert await again.reason(type="sit", seat=1) == "seat-taken"
        await again.send(type="sit", seat=0)
        await again.news("asked")
        host.referee.claims.agree(*claims)
        assert await ann.reason() == "elsewhere"
        seated = await again.until(lambda state: state["seat"] == 0)
        assert (seated["view"]["hand"], names(host)) == ([*host.game.hands[0]], ["Ann", "Bo"])


@in_a_loop
async def test_a_request_for_a_seat_outlasts_a_reload_but_not_being_taken_back():
    async with table(pace=60) as host:
        host.referee.claims.on_claim = (claims := []).append
        await host.seat("Ann", "Bo")
        await (again := await host.join("Ann", watch=True)).send(type="sit", seat=0)
        await again.news("asked")
        await again.line.close()
        await until(lambda: not host.referee.roster.audience)
        page = await host.join("Ann", again.token, screen=True, watch=True)
        assert page.state["notes"] == ["The host is being asked to give you the seat of Ann."]

        await page.send(type="watch")
        await page.until(lambda screen: screen["notes"] == ["You are watching."])
        host.referee.claims.agree(claims.pop())
        assert host.referee.roster.watchers

        await page.send(type="sit", seat=0)
        await until(lambda: claims)
        await page.line.close()
        await until(lambda: not host.referee.roster.audience)
        host.referee.claims.agree(claims.pop())
        assert (await host.join("Ann", again.token, watch=True)).state["seat"] == 0


@in_a_loop
async def test_a_computers_moves_for_you_are_shown_and_are_not_called_yours():
    async with table(pace=60, wait=0) as host:
        ann, _ = await host.seat("Ann", "Bo")
        await ann.line.close()
        await until(lambda: host.referee.roster[0].covered)
        match = host.referee.match
        while len(host.referee.roster[0].stood_in) < 3:
            match.play(match.game.turn, hitotsu.steady(match.view(match.game.turn)))
        screen = (await host.join("Ann", ann.token, screen=True)).state
        assert screen["answer"] == "A computer made 3 moves for you."
        mine = [each for each in screen["lines"] if each.startswith("The computer moves for you.")]
        assert len(mine) == 3
        assert all("you. Ann " in each for each in mine)
        assert "You play" not in " ".join([*screen["lines"], screen["say"]])


@in_a_loop
async def test_only_watching_after_leaving_gives_no_seat_but_a_cut_keeps_it():
    async with table(pace=60) as host:
        ann, bo = await host.seat("Ann", "Bo")
        await bo.line.close()
        assert (await host.join("Bo", bo.token, watch=True)).state["seat"] == 1
        await ann.send(type="leave")
        await ann.line.wait_closed()
        watching = (await host.join("Ann", ann.token, watch=True)).state
        assert (watching["seat"], watching["seats"][0]["status"]) == (None, "covered")


@pytest.mark.parametrize("name", [*"\u200b\u2060\u3164\u2800\ufe0f\xad\0\u202e", "\u200b \u200d"])
@in_a_loop
async def test_a_name_that_cannot_be_seen_is_no_name(name):
    async with table(chat="text") as host:
        guest = await host.join(name, watch=False)
        assert (names(host), telling.names(update(guest))) == ([""], ("Seat 1",))
        assert await guest.reason(type="chat", text=name) == "malformed"
