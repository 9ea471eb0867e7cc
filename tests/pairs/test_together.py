"""Pairs at a shared table: guests, the page and the command line."""

import json

from selenium.webdriver import Keys

from qtcards.games.pairs.rules import Rules
from tests import folders
from tests.net.conftest import browser, host, phone, seeded_deals  # noqa: F401
from tests.net.peers import in_a_loop, running, served, step, table
from tests.programs import run


@in_a_loop
async def test_guests_see_only_what_is_turned_and_a_miss_waits_for_each():
    async with table(game="pairs", rules=Rules(26)) as shared:
        ann, ben = peers = await shared.seat("Ann", "Ben", games=["pairs"])
        assert not any(ben.state["view"]["cards"])
        await step(peers)
        await step(peers)
        assert [place for place, card in enumerate(ben.state["view"]["cards"]) if card] == [0, 1]
        await ben.send(**ben.move())
        await ben.until(lambda state: not state["view"]["legal_moves"])
        assert await ben.reason(**ben.move({"seat": 1, "place": 2})) == "not-your-turn"
        await ann.send(**ann.move())
        await ben.until(lambda state: len(state["view"]["legal_moves"]) == 52)


def test_a_computer_joins_a_served_table_with_its_own_pictures(tmp_path):
    deck = folders.fruit(tmp_path / "fruit", 3)
    with (
        served("--game", "pairs", "-i", deck, "--computers", "casual", "--players", 2) as (
            _,
            url,
            code,
        ),
        running("join", url, "--code", code, "--computer", "expert", "--json") as guest,
    ):
        out, errors = guest.communicate(timeout=60)
    assert sum(json.loads(out)["scores"]) == 3, errors


def test_simulate_counts_the_wins_of_each_level():
    done = run(
        "simulate",
        "--game",
        "pairs",
        "--computers",
        "expert,casual",
        "--pairs",
        "12",
        "--games",
        "6",
        "--seed",
        "1",
        "--json",
    )
    tally = json.loads(done.out)
    assert (tally["wins"], sum(tally["points"])) == ([6, 0], 72)


def test_the_largest_grid_fits_a_small_phone_and_is_played_by_keys(phone, host):  # noqa: F811
    shared = host(game="pairs", rules=Rules(26, words="under"), players=2, computers=("casual",))
    phone.resize(320, 640)
    phone.join(shared.link)
    phone.tap(".tile[data-key='8']")
    phone.wait_for("#banner", "Turn a second card.")
    phone.check("pairs")
    phone.press(Keys.DOWN, "l", Keys.ENTER)
    phone.wait_for("#banner", "to go on")
    assert shared.game.up == (8, 15)
    phone.press(" ")
    phone.wait_for("#history", "The cards turn back.")
