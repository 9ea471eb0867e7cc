"""Dobble together at one screen outlasts its window."""

import shutil

import pytest

from qtcards.decks.reading import folder
from qtcards.decks.sharing import leaving, sets
from qtcards.decks.words.names import own_name
from qtcards.games.dobble.party import codec
from tests import folders
from tests.clock import HandClock
from tests.reference import SAMPLES
from tests.views.party import match_of, party


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = HandClock()
    monkeypatch.setattr("qtcards.views.scene_table.QtClock", lambda _parent: clock)
    monkeypatch.setattr(sets, "_own", {})
    return clock


def find(you, clock):
    clock.wait(4)
    you.settle()
    you.press(str(match_of(you.table, 1)[1] + 1))


def played(sit, clock, **rules):
    """Find one card, close the window, and return the game."""
    find(you := sit(party("left", "digits", size=4, **rules)), clock)
    game = you.table.game
    assert game.scores == (1, 2)
    you.window.close()
    sets._own.clear()
    return game


def go_on(sit):
    (you := sit()).click("Go on with Dobble")
    return you


def test_it_goes_on_paused_with_everyones_keys_and_is_filed_when_it_ends(sit, clock, home):
    game = played(sit, clock)
    you = go_on(sit)
    assert (you.table.game, you.table.presenter.paused) == (game, True)
    assert "Press Escape to go on." in " ".join(you.said[-2:])
    you.press("Esc")
    while not you.table.game.over:
        find(you, clock)
    (finished,) = home.glob("games/dobble/**/*.json")
    assert finished.parent.name == "finished"
    assert codec.CODEC.loads(finished.read_text("utf-8")) == you.table.game


@pytest.mark.parametrize("gone", [False, True])
def test_its_own_pictures_are_found_again_and_never_copied(sit, clock, home, tmp_path, gone):
    photos = folders.fruit(tmp_path / "photos")
    key = sets.share(leaving.what_may_leave(folder.load(photos), home))
    game = played(sit, clock, pictures=key)
    (save,) = home.glob("games/dobble/*.json")
    assert save.stat().st_size < 2000
    if gone:
        photos.rename(tmp_path / "elsewhere")
        assert "unticked or gone" in go_on(sit).window.notices.words.text
        (tmp_path / "elsewhere").rename(photos)
    assert go_on(sit).table.game == game
    assert "ice plum" in map(own_name, sets.find(key))


def test_the_stored_sample_opens_whole(sit, home):
    (home / "games/dobble").mkdir(parents=True)
    shutil.copy(SAMPLES / "dobble-at-screen-1.json", home / "games/dobble")
    table = go_on(sit).table
    assert table.game.scores == (1, 2)
    assert [each.controls for each in table.presenter.at_screen.seated] == ["left", "digits"]
