"""A game that does nothing but register plays in the window, on the page and through `serve`."""

import json
import sys
from subprocess import PIPE, Popen

import pytest

from qtcards import registry
from qtcards.preview.screens import wait_until
from qtcards.storage.journal import Journal
from tests import highest
from tests.net.peers import in_a_loop, table
from tests.programs import run
from tests.reference import ROOT

REGISTERED = """
import sys
from qtcards import cli, registry
from tests.highest import HIGHEST
registry.GAMES["highest"] = HIGHEST
sys.exit(cli.main())
"""


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(registry.GAMES, "highest", highest.HIGHEST)


def test_it_is_tiny():
    assert len((ROOT / "tests/highest.py").read_text("utf-8").splitlines()) < 200


def test_in_the_window(sit):
    you = sit()
    assert you.press("Ctrl+3") == "The cards are dealt. Play a card."
    assert you.rows("Your hand") == ["card 1", "card 2", "card 3"]
    assert (
        you.press("Right", "Return", "N")
        == "Player 1 plays. Aki plays. Player 1 scores. Play a card."
    )
    assert you.press("N") == "Aki plays. Play a card."  # Whoever is ready may go first.
    assert you.click("Your hand", 1) == "Player 1 plays. Player 1 scores. Play a card."
    assert you.press("Return") == "Player 1 plays."
    assert you.press("N") == "Aki plays. Aki scores. Game over."
    assert you.rows("Scores") == ["You, 2 points", "Aki, 1 point"]
    assert you.press("Return") == "The cards are dealt. Play a card."
    you.press("F1")
    assert "The highest wins a point." in you.exposed(you.dialog)


def test_it_gets_the_questions_a_hint_and_a_replay(sit):
    you = sit(highest.HIGHEST)
    assert you.press("H") == "Try card 1."
    you.press("Right", "Return", "N")
    assert you.press("S") == "You, 1 point, Aki, 0 points."
    assert you.press("T") == "Play a card."
    assert you.press("Ctrl+G").endswith("The deal. 2 moves follow.")
    assert you.rows("Your hand") == ["card 1", "card 2", "card 3"]
    assert you.press("]") == "Player 1 plays. Move 1 of 2."
    assert you.press("Return").startswith("You are stepping through the game.")
    you.press("Escape")
    assert (len(you.game.moves), you.rows("Your hand")) == (2, ["card 1", "card 3"])


def test_it_gets_the_largest_size_and_switches_from_the_table(sit):
    you = sit(highest.HIGHEST, size=(1366, 700))
    hand = you.view("Your hand")
    usual = hand.places[0].height()
    you.set(scale=400, switches=2)
    assert hand.places[0].height() >= 2 * usual
    assert you.press("Space", "Return").endswith("Player 1 plays.")
    assert you.rows("Your hand") == ["card 1", "card 3"]


def test_the_window_hosts_it(sit):
    you = sit(highest.HIGHEST)
    you.press("Ctrl+H")
    you.dialog.accept()
    wait_until(lambda: "Add a computer" in you.buttons())
    you.click("Add a computer")
    wait_until(lambda: you.rows("Players")[1:])
    you.click("Deal")
    wait_until(lambda: "Play a card." in you.said[-1])
    you.press("End", "Return")
    wait_until(lambda: "scores." in " ".join(you.said))
    assert you.rows("Your hand") == ["card 1", "card 2"]


@in_a_loop
async def test_on_the_page_both_play_at_once_and_the_moves_are_stored(tmp_path):
    async with table(Journal.new(tmp_path), game="highest") as host:
        ann, ben = await host.seat("Ann", "Ben", screen=True)
        for _ in highest.CARDS:
            at, presses = ann.state["at"], (ann.state["hand"][-1], ben.state["hand"][0])
            for guest, card in zip((ann, ben), presses, strict=True):
                await guest.send(**card["send"])  # Ben has not seen Ann's move yet.
            for guest in (ann, ben):
                await guest.until(lambda screen: screen["at"] == at + 2)  # noqa: B023
        assert (ann.state["title"], host.game.scores) == ("A draw", (1, 1))
        assert highest.CODEC.loads(next(tmp_path.glob("finished/*")).read_text()) == host.game


@in_a_loop
async def test_a_guest_who_does_not_know_it_is_told_so():
    async with table(game="highest") as host:
        assert await (await host.knock("Ann")).reason() == "version"


def test_through_serve():
    serve = ("serve", "--game", "highest", "--computers", "steady", "--port", "0", "--json")
    with Popen([sys.executable, "-c", REGISTERED, *serve], cwd=ROOT, stdout=PIPE) as server:
        try:
            url, code, _link = json.loads(server.stdout.readline()).values()
            result = run("join", url, "--code", code, "--computer", "steady", "--json")
        finally:
            server.kill()
    assert json.loads(result.out)["winners"] == [0, 1]
    assert "It takes: classic." in run("serve", "--game", "highest", "--rules", "party").err


def test_it_is_saved_and_goes_on(sit):
    you = sit(highest.HIGHEST)
    you.press("Right", "Return")
    you.window.close()
    assert sit(highest.HIGHEST).rows("Your hand") == ["card 1", "card 3"]
