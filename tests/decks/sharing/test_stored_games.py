"""A stored game sends only what its deck still lets leave, and keeps no copy of it."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from qtcards.decks.images.crop import Crop
from qtcards.decks.library import store, stored_deck
from qtcards.decks.reading import folder
from qtcards.decks.sharing import leaving, packing, sets, stored_games
from qtcards.decks.words.names import own_name
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.net import Refused
from tests.decks.sharing import planted
from tests.decks.sharing.planted import PUPILS, go_on
from tests.folders import fruit
from tests.reference import ROOT, SAMPLES

# A deck and a hosted game, as the release that kept copies in `*.pictures` stores them.
EARLIER = """
import sys
from pathlib import Path
from qtcards.dobble.party.rules import Rules
from qtcards.games.dobble.party import sets
from qtcards.games.dobble.pictures import builtin, folder, names, store
from qtcards.net import Terms
from qtcards.net.roster import StoredPlayer
from qtcards.net.table_store import Record, TableStore
from qtcards.storage.journal import Journal

assert Path(store.__file__).is_relative_to(Path.cwd())
home, photos = map(Path, sys.argv[1:])
nothing = lambda *_: None
pictures = [*folder.load(photos).pictures, builtin.load().pictures[0]]
deck = store.Store(home, nothing).create("Class", store.prepare(pictures, nothing))
table = names.Names(deck.folder / "names.csv")
table.put("0001.png", {"fr": "Renard"})
table.put("0008.png", {"en": "Bee"})
table.save()
deck.change(left_out=["0009.png", "0010.png"])
ticked = [each for each in deck.load(nothing).pictures if each.file not in deck.details.left_out]
terms = Terms(game="dobble", players=2, rules=Rules(size=3, pictures=sets.offer(ticked)))
record = Record(terms=terms, address="127.0.0.1", port=0, own_token="t" * 32)
record.players = [StoredPlayer(name, None, "0" * 64, None) for name in ("Ann", "Bo")]
hosted = TableStore(record, Journal.new(home / "tables"))
hosted.pack()
assert hosted.keep(terms.spec.engine.start(["Ann", "Bo"], [None] * 2, terms.rules, 1, "0" * 32))
"""


def nothing(*_):
    pass


@pytest.fixture
def deck(home, tmp_path):
    pictures = folder.load(fruit(tmp_path / "mine", 9)).pictures
    made = store.Store(home, pytest.fail).create("Class", stored_deck.prepare(pictures, nothing))
    made.leave_out(["0009.png"], out=True)
    return made


def host(deck, home):
    return planted.table_for(sets.share(leaving.what_may_leave(deck.load(nothing), home)), home)


def left_in(home):
    return sorted(path.suffix for path in (home / "tables").iterdir() if path.suffix != ".lock")


def test_it_goes_on_with_the_same_pictures_also_in_a_moved_data_folder(deck, home, tmp_path):
    sent = (table := host(deck, home)).attachments
    table.release()
    assert next(home.glob("tables/*.pictures")).stat().st_size < 300
    again = go_on(home.rename(tmp_path / "moved"))
    assert (again.attached, again.attachments, again.game) == (table.attached, sent, table.game)


def test_the_sample_opens(deck, home):
    host(deck, home).release()
    shutil.copy(SAMPLES / "table-2.pictures", next(home.glob("tables/*.pictures")))
    deck.folder.rename(deck.folder.with_name("5f0c9a1e"))
    assert own_name(sets.find(go_on(home).attached)[-1]) == "grape"


@pytest.mark.parametrize("still_open", [False, True])
def test_new_names_and_crops_are_what_is_sent(deck, home, still_open):
    table = host(deck, home)
    deck.rename("0001.png", {"en": "Ann"})
    deck.crop(deck.load(nothing).pictures[1], Crop(0.5, 0.5, 0.5, 0.5))
    if not still_open:
        table.release()
        table = go_on(home)
    sent = planted.at_table(table)
    assert (sent.says("Ann"), sent.says("apple")) == (True, False)
    assert sent.images[1].width < 0.6 * sent.images[0].width


def test_it_waits_while_one_of_its_pictures_is_unticked(deck, home):
    table = host(deck, home)
    deck.leave_out(["0003.png"], out=True)
    with pytest.raises(Refused):
        planted.at_table(table)
    table.release()
    assert go_on(home, pytest.fail) is None
    deck.leave_out(["0003.png"], out=False)
    assert len(go_on(home).attachments) == 8


def test_it_waits_for_a_folder_that_is_unplugged_or_whose_names_cannot_be_read(home, tmp_path):
    mine = fruit(tmp_path / "mine", 7)
    planted.table_for(sets.share(leaving.what_may_leave(folder.load(mine), home)), home).release()
    away = mine.rename(tmp_path / "away")
    stored_games.tidy(home)
    assert go_on(home, pytest.fail) is None
    away.rename(mine)
    (mine / "names.csv").write_text("no table")
    assert go_on(home, pytest.fail) is None
    (mine / "names.csv").unlink()
    assert len(go_on(home).attachments) == 7


@pytest.mark.parametrize("delete", [stored_deck.Deck.delete, lambda deck: deck.remove("0002.png")])
def test_a_deletion_ends_it_whether_it_is_open_or_stored(deck, home, delete):
    host(deck, home).release()
    table, told = host(deck, home), []
    delete(deck)
    with pytest.raises(Refused):
        planted.at_table(table)
    table.release()
    assert go_on(home, told.append) is None
    assert told == ["An unfinished shared game has ended, because its pictures have been deleted."]
    assert left_in(home) == []


def test_the_window_says_so_before_a_deletion_ends_it(deck, home, sit, qtbot):
    host(deck, home).release()
    you = sit(DobbleRequest(size=3, folder=str(deck.folder)))
    qtbot.waitUntil(lambda: you.window.controller.library.reading is None)
    you.press("Ctrl+I", "Tab", "Return")
    for place, warned in (("End", False), ("Home", True)):
        you.dialog.view.setFocus()
        you.press(place)
        you.dialog.fields.tools.setFocus()
        you.press("End", "Return")
        assert ("will end" in you.exposed(you.dialog)) == warned
        you.dialog.reject() if warned else you.dialog.accept()
        you.settle()
    assert left_in(home) == [".jsonl", ".pictures"]
    you.press("Esc")
    you.dialog.tools.setFocus()
    you.press("End", "Return")
    assert "will end" in you.exposed(you.dialog)
    you.dialog.accept()
    assert (left_in(home), [*home.rglob("*.png"), *home.rglob("*.jpg")]) == ([], [])


def test_copies_without_a_table_are_deleted(deck, home):
    table = host(deck, home)
    for name in ("a.pictures", "b.pictures", "b.pictures.spare", f".{'0' * 16}.tmp"):
        shutil.copy(SAMPLES / "table-1.pictures", home / "tables" / name)
        os.utime(home / "tables" / name, (0, 0))
    (home / "tables/b.jsonl.damaged-1").write_text("{")
    stored_games.tidy(home)
    assert left_in(home) == [".damaged-1", ".jsonl", ".pictures"]
    assert len(table.attachments) == 8


@pytest.fixture(scope="module")
def stored_earlier(tmp_path_factory):
    made = tmp_path_factory.mktemp("earlier")
    command = ["git", "archive", "-o", made / "a.zip", "59d2167", "qtcards", "i18n", "resources"]
    if not shutil.which("git") or subprocess.call(command, cwd=ROOT, stderr=subprocess.DEVNULL):
        pytest.skip("needs the history of this clone")
    shutil.unpack_archive(made / "a.zip", made)
    arguments = made / "home", planted.photos(made / "Class")
    subprocess.run([sys.executable, "-c", EARLIER, *arguments], cwd=made, check=True)
    return made / "home"


@pytest.fixture
def earlier_deck(stored_earlier, home):
    shutil.copytree(stored_earlier, home)
    assert planted.WORD in next(home.glob("tables/*.pictures")).read_text("utf-8")
    return store.Store(home, pytest.fail).decks()[0]


def test_an_earlier_releases_deck_and_game_open_whole_and_send_no_secret(earlier_deck, home):
    table = go_on(home, pytest.fail)
    assert [*map(own_name, sets.find(table.attached))] == [*PUPILS, "Bee", "cat"]
    assert (planted.at_table(table).secrets, planted.at_table(table).says("Renard")) == (
        set(),
        True,
    )
    assert json.loads(next(home.glob("tables/*.pictures")).read_bytes()).keys() == {"v", "origin"}
    found = earlier_deck.load(nothing)
    (home / "a.qtdeck").write_bytes(packing.pack(leaving.what_may_leave(found, home)))
    assert (len(found.pictures), planted.in_deck_file(home / "a.qtdeck").secrets) == (11, set())


@pytest.mark.parametrize("before_the_update", [False, True])
def test_an_earlier_releases_copy_goes_with_its_deck(earlier_deck, home, deck, before_the_update):
    if not before_the_update:
        assert stored_games.uses(home, earlier_deck.folder)
    earlier_deck.delete()
    stored_games.tidy(home)
    assert all(path.stat().st_size < 20 for path in home.glob("tables/*.pictures"))
    assert (go_on(home), left_in(home)) == (None, [])
