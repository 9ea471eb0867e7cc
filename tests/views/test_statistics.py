"""Every game's statistics, in one file and one dialog."""

import json
import shutil

import pytest
from msgspec.structs import replace

from qtcards import registry
from qtcards.games.dobble.set_up import DobbleRequest
from tests import highest
from tests.reference import SAMPLES
from tests.views.driver import find
from tests.views.party import match_of, party


def chart(you):
    you.press("Ctrl+T")
    found = you.dialog.windowTitle(), *you.rows("Statistics")
    you.press("Esc")
    return found


def win_for(you, seat):
    """Finish a game in turns, in which the others only pick wrongly."""
    presenter = you.table.presenter
    while not you.game.over:
        turn = presenter.view.turn
        place, row = match_of(you.table, turn)
        pictures = presenter.sight.view_of(turn).top(place).pictures
        presenter.pick(place, pictures[row if turn == seat else row - 1], turn)


def test_dobble_counts_its_own_games_alone_and_together(sit, home):
    home.mkdir()
    for name in ("statistics", "scores"):
        shutil.copy(SAMPLES / f"{name}-1.json", home / f"{name}.json")
    you = sit(DobbleRequest(1, 3, seconds="off"))
    old_score = "4 pictures, 13 cards, 60 seconds, Three lives: at best 1,800 points."
    assert chart(you) == ("Your games of Dobble", "Best scores", old_score)
    you.press("Space")
    while not you.game.over:
        find(you)
    together = party("usual", "left", size=3, turns=True)
    first, second = together.seated
    together = together._replace(seated=[replace(first, name="Player 1"), second])
    you.window.games["dobble-together"].open(together)
    win_for(you, 1)
    assert chart(you) == (
        "Your games of Dobble",
        "In all, you won 1 of 2 games (50%).",
        "Dobble alone",
        "3 pictures: won 1 of 1 game (100%).",
        "Dobble together",
        "The Tower: won 0 of 1 game (0%).",
        "Best scores",
        old_score,
        "3 pictures, 7 cards, Three lives: at best 1,200 points.",
    )
    you.press("Ctrl+1")
    assert chart(you)[:2] == ("Your games of Hitotsu", "In all, you won 6 of 10 games (60%).")


def test_a_game_together_counts_for_each_profile_that_played(sit):
    for name in ("Ben", "Cy", "Ann"):
        sit(profile=name).window.close()
    you = sit(party("usual", "left", size=3, turns=True), profile="Cy")
    win_for(you, 1)
    files = {it.name: it.folder / "statistics.json" for it in you.window.profiles.present}
    assert {name: json.loads(it.read_bytes()) for name, it in files.items() if it.exists()} == {
        "Ann": {"v": 1, "dobble: tower": {"won": 0, "played": 1}},
        "Ben": {"v": 1, "dobble: tower": {"won": 1, "played": 1}},
    }


@pytest.fixture
def third(sit, monkeypatch):
    monkeypatch.setitem(registry.GAMES, "highest", highest.HIGHEST)
    return sit(highest.HIGHEST)


def test_a_game_that_says_nothing_about_them_has_statistics(third):
    assert chart(third)[1].startswith("Nothing yet.")
    third.press("Right", "Return", "N", "N", "End", "Return", "Return", "N")
    assert third.game.winners == (0,)
    assert chart(third) == (
        "Your games of Highest",
        "In all, you won 1 of 1 game (100%).",
        "Against Normal: won 1 of 1 game (100%).",
    )


def test_and_is_copied_and_pasted_from_any_other(third):
    third.press("Return", "Ctrl+C")
    game = third.game
    third.press("Ctrl+R", "Ctrl+1", "Ctrl+V")
    assert third.game == game
