"""Dobble together at one screen outlasts its window."""

import shutil

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from qtcards.decks import builtin
from qtcards.decks.models import making
from qtcards.decks.models.library import Library
from qtcards.decks.reading import folder
from qtcards.decks.sharing import leaving, sets
from qtcards.decks.words.names import own_name
from qtcards.games.dobble.party import codec
from qtcards.games.dobble.set_up import DobbleRequest
from tests import folders
from tests.clock import HandClock
from tests.reference import SAMPLES
from tests.views.party import match_of, party


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = HandClock()
    monkeypatch.setattr("qtcards.views.scene_table.QtClock", lambda _parent: clock)
    monkeypatch.setattr(sets, "_own", {})
    yield clock
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # while their sets are known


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
    you.table.presenter.coming = tuple  # A closed window would go on drawing its next cards.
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


def notice(you):
    return you.window.notices.words.text


@pytest.mark.parametrize("own", [False, True])
def test_a_deck_of_more_pictures_than_guests_would_get_goes_on(sit, clock, home, tmp_path, own):
    found = builtin.load()
    if own:
        (photos := tmp_path / "photos").mkdir()
        for number in range(sets.MOST_SHARED + 1):
            folders.picture(number, (8, 8)).save(photos / f"{number}.png")
        found = folder.load(photos)
    game = played(sit, clock, pictures=(key := sets.share(leaving.what_may_leave(found, home))))
    assert go_on(sit).table.game == game
    assert len(sets.find(key)) == len(found.pictures) > sets.MOST_SHARED


@pytest.mark.parametrize(
    "resave",
    [lambda text: text.rstrip(), lambda text: text + '{"kind":"ti', lambda text: "\ufeff" + text],
)
def test_a_file_that_an_editor_or_a_kill_has_left_opens_whole(sit, clock, home, resave):
    game = played(sit, clock)
    (save,) = home.glob("games/dobble/*.json")
    save.write_text(resave(save.read_text("utf-8")), "utf-8")
    assert go_on(sit).table.game == game


@pytest.mark.parametrize("word", ['"secret"', '"seated"', '"digits"'])
def test_damage_is_named_and_set_aside_and_go_on_leaves(sit, clock, home, word):
    played(sit, clock)
    (save,) = home.glob("games/dobble/*.json")
    save.write_text(save.read_text("utf-8").replace(word, '"x"'), "utf-8")
    you = go_on(sit)
    assert "A saved game is damaged." in notice(you)
    assert len([*home.glob("games/dobble/*.damaged-*")]) == 1
    assert "Go on with Dobble" not in you.buttons()


def test_a_recent_game_that_cannot_go_on_leaves_the_one_in_play_alone(sit, clock, home, tmp_path):
    photos = folders.fruit(tmp_path / "photos")
    played(sit, clock, pictures=sets.share(leaving.what_may_leave(folder.load(photos), home)))
    shutil.rmtree(photos)
    you = sit(party("left", "digits", size=4))
    ((_, take),) = you.window.controller.recent()
    take()
    assert "unticked or gone" in notice(you)
    find(you, clock)
    assert len([*home.glob("games/dobble/*.json")]) == 2


def test_a_game_whose_deck_is_deleted_ends_and_keeps_no_name_of_it(
    sit, clock, qtbot, home, tmp_path
):
    library = Library.of(sit().window)
    making.make(library, [folders.fruit(tmp_path / "Class")])
    qtbot.waitUntil(lambda: library.reading is None, timeout=20_000)
    played(sit, clock, pictures=sets.share(library.outgoing()))
    shutil.rmtree(library.deck.folder)
    you = go_on(sit)
    assert "unticked or gone" in notice(you)
    assert "Go on with Dobble" not in you.buttons()
    (ended,) = home.glob("games/dobble/**/*.json")
    assert (ended.parent.name, "notes" in ended.read_text("utf-8")) == ("finished", False)


def test_a_second_window_says_where_the_game_is(sit, clock):
    game = played(sit, clock)
    one, other = sit(), sit()
    one.click("Go on with Dobble")
    other.click("Go on with Dobble")
    assert one.table.game == game
    assert "open in another window" in notice(other)


def test_go_on_takes_the_game_that_was_played_last(sit, clock):
    played(sit, clock)
    (alone := sit(DobbleRequest(1))).press("Space")
    alone.window.close()
    assert go_on(sit).table.game == alone.game
