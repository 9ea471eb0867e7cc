"""Dobble alone outlasts its window."""

import random
import shutil

import pytest

from qtcards import dobble
from qtcards.games.dobble.saves import FORMAT, SavedGame, Step
from qtcards.games.dobble.set_up import DobbleRequest, Round
from tests import folders
from tests.clock import HandClock
from tests.reference import SAMPLES
from tests.views.driver import find


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = HandClock()
    monkeypatch.setattr("qtcards.views.scene_table.QtClock", lambda _parent: clock)
    return clock


@pytest.fixture
def ready(qtbot):
    def wait(you):
        qtbot.waitUntil(lambda: you.window.controller.library.reading is None)
        you.settle()
        return you

    return wait


def played(you, clock):
    you.press("Space")
    clock.wait(2.5)
    find(you)
    you.press("H")
    clock.wait(17.5)
    return you.game, you.rows("Deck"), you.rows("Pile")


def go_on(sit):
    (you := sit()).click("Go on with Dobble")
    return you


@pytest.mark.parametrize("killed", [False, True])
def test_it_goes_on_paused_with_its_cards_and_its_clock(sit, clock, home, killed):
    game, *cards = played(you := sit(DobbleRequest(1)), clock)
    (save,) = home.glob("games/dobble-alone/*.json")
    in_mid_game = save.read_bytes()
    you.window.close()
    if killed:
        save.write_bytes(in_mid_game + b'{"at":2')
    you = go_on(sit)
    assert you.said[-1].endswith("Paused. Press Escape to go on.")
    clock.wait(100)
    assert (you.game, you.table.presenter.seconds_left) == (game, 40)
    assert you.press("Esc").startswith("Pile: ")
    assert [you.rows("Deck"), you.rows("Pile")] == cards
    clock.wait(40)
    assert you.game.ending == "time"
    (finished,) = home.glob("games/dobble-alone/**/*.json")
    assert finished.parent.name == "finished"
    assert FORMAT.loads(finished.read_text("utf-8")).game == you.game


def test_a_deal_that_was_never_started_and_the_practice_leave_no_save(sit, home):
    you = sit(DobbleRequest(1))
    you.press("Ctrl+R", "Shift+F2", "Space")
    find(you)
    assert not [*home.glob("games/**/*.json")]


def test_an_earlier_game_is_among_the_recent_ones(sit, clock):
    game, *_ = played(you := sit(DobbleRequest(1)), clock)
    you.press("Ctrl+R")
    ((label, take),) = you.window.controller.recent()
    assert label.endswith("Player 1, 2 moves")
    take()
    assert (you.game, you.table.presenter.paused) == (game, True)
    assert not you.window.controller.has_recent()


@pytest.mark.parametrize("gone", [False, True])
def test_it_names_no_picture_and_outlasts_its_deck(sit, clock, ready, home, tmp_path, gone):
    photos = folders.fruit(tmp_path / "photos")
    you = ready(sit(DobbleRequest(size=3, folder=str(photos))))
    game, *cards = played(you, clock)
    you.window.close()
    (save,) = home.glob("games/dobble-alone/*.json")
    assert not [name for name in (*folders.FRUIT, "photos") if name in save.read_text("utf-8")]
    if gone:
        shutil.rmtree(photos)
    (you := ready(go_on(sit))).press("Esc")
    assert (you.game, [you.rows("Deck"), you.rows("Pile")] != cards) == (game, gone)


def test_a_damaged_save_is_set_aside(sit, home):
    (folder := home / "games/dobble-alone").mkdir(parents=True)
    sample = (SAMPLES / "dobble-alone-1.json").read_text("utf-8")
    (folder / "a.json").write_text(sample + '{"at":30,"move":999}\n', "utf-8")
    you = go_on(sit)
    assert "A saved game is damaged." in you.window.notices.words.text
    assert (len([*folder.glob("a.json.damaged-*")]), you.table.presenter.started) == (1, False)


def test_the_stored_sample_opens_whole(sit, home):
    (home / "games/dobble-alone").mkdir(parents=True)
    shutil.copy(SAMPLES / "dobble-alone-1.json", home / "games/dobble-alone")
    game = go_on(sit).game
    assert (game.found, game.score, game.time, len(game.ruled_out)) == (1, 127, 20, 2)


@pytest.mark.parametrize("seed", range(40))
def test_any_game_is_read_as_it_was_written(seed):
    dice = random.Random(seed)
    rules = dobble.Rules(size=4, seconds=30, rival=dice.choice([None, 2, 5]), forgiving=seed > 20)
    saved, at = SavedGame.begin(Round(rules, seed, ()), "Ann"), 0
    while not saved.over:
        at += dice.random() * 2
        saved = saved.play(Step(at, dice.choice([*[None] * 9, "hint", *saved.game.deck])))
        assert FORMAT.loads(FORMAT.dumps(saved)) == saved
