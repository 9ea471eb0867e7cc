"""A recording goes where its picture goes, and nowhere else."""

import base64
import json
import shutil
import zipfile

import pytest

from qtcards.decks import builtin
from qtcards.decks.library import store, stored_deck
from qtcards.decks.models import editing, making
from qtcards.decks.pictures import Flaw, quietly
from qtcards.decks.reading import deck_file, folder
from qtcards.decks.sharing import leaving, packing, payload, sets
from qtcards.decks.words.names import own_name
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.net.protocol.messages import Attachment
from qtcards.storage import audio
from tests import release
from tests.decks.sharing import planted
from tests.ears import beep, recorded_deck, wav
from tests.folders import fruit
from tests.reference import SAMPLES

APPLE, CHERRY, ELDER, GRAPE = (beep(200 * number) for number in (1, 3, 5, 7))
# Prints the pictures of the table as soon as it has a view of the game.


@pytest.fixture
def deck(home, tmp_path):
    return recorded_deck(home, tmp_path, count=9)


@pytest.fixture(scope="module")
def last_release(tmp_path_factory):
    if not release.unpack(old := tmp_path_factory.mktemp("released"), release.WITH_DECKS):
        pytest.skip(f"needs git, and a clone that has the commit {release.WITH_DECKS}")
    return old


def sounds_of(pictures):
    return {own_name(each): each.recording for each in pictures if each.recording}


def exported(found, home):
    (path := home.with_name("out.qtdeck")).write_bytes(
        packing.pack(leaving.what_may_leave(found, home))
    )
    assert not planted.in_deck_file(path).says(planted.WORD)
    opened = deck_file.unpack(path).load()
    assert opened.skipped == ()
    sounds = sounds_of(opened.pictures)
    assert sum(it.endswith(".wav") for it in deck_file.unpack(path).entries) == len(sounds)
    return sounds


def host(found, home):
    return planted.table_for(sets.share(leaving.what_may_leave(found, home)), home)


def hosted(found, home):
    return sounds_of(payload.unpacked(host(found, home).attachments))


def holding(home, sound):
    forms = sound[:300], base64.b64encode(sound[:300])
    stored = (path for path in home.rglob("*") if path.is_file())
    return [path.name for path in stored if any(each in path.read_bytes() for each in forms)]


@pytest.mark.parametrize("way", [exported, hosted])
def test_the_disk_decides_what_leaves_whatever_was_read_before(deck, home, way):
    earlier = deck.load()
    assert way(earlier, home) == {"apple": APPLE, "cherry": CHERRY, "elder": ELDER, "grape": GRAPE}
    deck.leave_out(["0001.png"], out=True)
    deck.rename("0003.png", {"en": "Ann"})
    deck.remove("0005.png")
    deck.record("0007.png", b"")
    deck.record("0002.png", beep(900))
    (deck.folder / "recordings/0003.wav").write_bytes(wav(CHERRY, tag=planted.WORD.encode()))
    assert way(earlier, home) == {"banana": beep(900), "Ann": CHERRY}


def test_a_stored_game_has_no_copy_and_sends_what_is_there_now(deck, home):
    table = host(deck.load(), home)
    assert holding(home, APPLE) == ["0001.wav"]
    deck.record("0001.png", b"")
    assert [*sounds_of(payload.unpacked(table.attachments))] == ["cherry", "elder", "grape"]
    table.release()
    deck.record("0003.png", beep(900))
    table = planted.go_on(home)
    assert sounds_of(payload.unpacked(table.attachments))["cherry"] == beep(900)
    table.release()
    deck.remove("0005.png")
    assert [holding(home, each) for each in (APPLE, CHERRY, ELDER)] == [[], [], []]
    deck.delete()
    assert holding(home, GRAPE) == []


def test_a_table_follows_what_its_own_window_changes(deck, home, sit, qtbot):
    library = sit(DobbleRequest(size=3, folder=str(deck.folder))).window.controller.library
    qtbot.waitUntil(lambda: library.reading is None)
    table = planted.table_for(sets.share(library.outgoing()), home)
    apple, _, cherry, *_ = library.set.pictures
    assert not editing.record(library, apple, b"")
    assert not editing.rename(library, cherry, "en", "Ann")
    assert [*sounds_of(payload.unpacked(table.attachments))] == ["Ann", "elder", "grape"]


def test_a_profile_holds_no_recording_so_none_outlasts_its_erasing(deck, home, sit, qtbot):
    you = sit(DobbleRequest(size=3, folder=str(deck.folder)))
    qtbot.waitUntil(lambda: you.window.controller.library.reading is None)
    you.press("Space", "H")
    you.window.close()
    assert [*home.glob("games/dobble-alone/*.json")]
    assert holding(home, APPLE) == ["0001.wav"]


def test_a_deck_that_is_made_of_another_has_its_recordings(deck, home, sit, qtbot):
    library = sit(DobbleRequest(size=4, theme="sounds")).window.controller.library
    making.add(library, [deck.folder])
    qtbot.waitUntil(lambda: library.reading is None)
    both = sounds_of([*builtin.load("sounds").pictures, *deck.load().pictures])
    assert (len(both), library.deck is None) == (17, False)
    assert exported(library.set, home) == hosted(library.set, home) == both


def test_a_zipped_deck_keeps_back_the_recording_of_an_unticked_picture(deck, tmp_path):
    deck.leave_out(["0001.png"], out=True)
    found = deck_file.unpack(tmp_path / shutil.make_archive(tmp_path / "z", "zip", deck.folder))
    assert [*sounds_of(found.load().pictures)] == ["cherry", "elder", "grape"]
    assert ("recordings/0001.wav", Flaw.LEFT_OUT, "") in found.load().skipped


def test_the_sounds_in_a_plain_folder_are_not_taken(tmp_path, home):
    (mine := fruit(tmp_path / "mine", 7) / "recordings").mkdir()
    (mine / "apple.wav").write_bytes(wav(APPLE))
    assert exported(folder.load(mine.parent), home) == {}


@pytest.mark.parametrize(
    "data",
    [b"", wav(APPLE)[:-9], wav(APPLE, 44_100), wav(APPLE, channels=2), wav(APPLE * 81)],
    ids=["empty", "cut", "rate", "stereo", "long"],
)
def test_a_bad_recording_is_named_and_its_picture_stays(deck, tmp_path, data):
    (deck.folder / "recordings/0001.wav").write_bytes(data)
    zipped = tmp_path / shutil.make_archive(tmp_path / "z", "zip", deck.folder)
    for found in (deck.load(), deck_file.unpack(zipped).load()):
        assert ("0001.wav", Flaw.BAD_RECORDING, "") in found.skipped
        assert (len(found.pictures), len(sounds_of(found.pictures))) == (9, 3)


@pytest.mark.parametrize(
    "recording", ["?", 7, "AA==", base64.b64encode(APPLE * 81).decode()], ids=range(4)
)
def test_a_guest_refuses_what_is_no_recording(recording):
    with pytest.raises(ValueError, match=r"recording|\d"):
        payload.unpacked([Attachment(b"", {"built_in": "1F431", "recording": recording})])


def test_the_recording_of_a_picture_that_has_gone_is_tidied_away(deck, home):
    (deck.folder / "0001.png").unlink()
    store.Store(home).tidy()
    assert holding(home, APPLE) == []


def test_version_1_opens_and_becomes_version_2_only_with_a_recording(home, tmp_path):
    def version_of(deck):
        (path := tmp_path / "out.qtdeck").write_bytes(
            packing.pack(leaving.what_may_leave(deck.load(), home))
        )
        with zipfile.ZipFile(path) as archive:
            return json.loads(archive.read("deck.json"))["v"]

    old = deck_file.unpack(SAMPLES / "deck-1.qtdeck").load().pictures
    deck = store.Store(home).create("Old", stored_deck.prepare(old, quietly))
    assert version_of(deck) == 1
    deck.record("0001.png", APPLE)
    assert version_of(deck) == 2
    assert [*map(own_name, deck.load().pictures)] == [*map(own_name, old)]


def test_the_sample_of_version_2_opens_also_when_it_is_unpacked(home, tmp_path):
    shutil.unpack_archive(SAMPLES / "deck-2.qtdeck", tmp_path / "open", "zip")
    for found in (
        deck_file.unpack(SAMPLES / "deck-2.qtdeck").load(),
        folder.load(tmp_path / "open"),
    ):
        assert {name: audio.seconds(it) for name, it in exported(found, home).items()} == {
            "apple": pytest.approx(0.05, abs=0.001)
        }


def test_the_last_release_plays_such_a_deck_and_says_what_its_file_needs(deck, last_release, capfd):
    listing = "-m", "qtcards", "dobble", "deck", "-j", "-c3", "-i"
    with release.python_in(last_release, *listing, deck.folder) as program:
        assert len(json.load(program.stdout)["pictures"]) == 7
    with release.python_in(last_release, *listing, SAMPLES / "deck-2.qtdeck") as program:
        assert program.wait() == 1
    assert "needs a newer QtCards" in capfd.readouterr().err


def test_a_stored_table_with_the_deck_of_sounds_goes_on_with_them(home):
    planted.table_for("sounds", home).release()
    assert sounds_of(sets.find(planted.go_on(home).attached)) == sounds_of(sets.find("sounds"))
