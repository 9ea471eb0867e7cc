"""A deck as one file, and the library that it goes into."""

import io
import json
import random
import zipfile

import pytest
from PIL import Image

from qtcards.cli import arguments, commands
from qtcards.decks import builtin, pictures
from qtcards.decks.images import crop
from qtcards.decks.library import store, stored_deck
from qtcards.decks.pictures import Flaw, PictureSet
from qtcards.decks.reading import deck_file, folder
from qtcards.decks.sharing import leaving, packing
from qtcards.decks.words.names import own_name
from qtcards.words import translator
from tests.folders import fruit, picture
from tests.programs import run
from tests.reference import SAMPLES

pytestmark = pytest.mark.usefixtures("qapp")
DETAILS = '{"v": 1, "name": "Class"}'


def zipped(path, entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return path


def png(number):
    picture(number).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def names(found, language="en"):
    with translator.speaking(language):
        return [own_name(each) for each in found.pictures]


def nothing(*_):
    pass


def new_deck(home, pictures):
    return store.Store(home, nothing).create("Class", stored_deck.prepare(pictures, nothing))


def test_a_deck_file_holds_pictures_and_names_and_nothing_of_the_camera_or_the_files(tmp_path):
    (mine := tmp_path / "mine").mkdir()
    exif = Image.Exif()
    exif[0x010F], exif[0x0112] = "SECRET maker", 6
    picture(1).save(mine / "SECRET.jpg", exif=exif, comment="SECRET", xmp=b"SECRET")
    picture(2).convert("RGBA").rotate(30).save(mine / "red_kite.png", exif=exif)
    (mine / "dot.svg").write_text('<svg viewBox="0 0 9 9"><!--SECRET--><circle r="5"/></svg>')
    (mine / "names.csv").write_text("file,en,ja,notes\nSECRET.jpg,Ann,アン,SECRET", "utf-8")
    pictures = [*folder.load(mine).pictures, builtin.load().pictures[0]]
    data = packing.pack(
        leaving.what_may_leave(PictureSet(pictures, name="all"), tmp_path)._replace(name="2年B組")
    )
    (path := tmp_path / "a.qtdeck").write_bytes(data)
    with zipfile.ZipFile(path) as archive:
        assert json.loads(archive.read("deck.json"))["v"] == 1
        assert not [n for n in archive.namelist() if b"SECRET" in n.encode() + archive.read(n)]
        photo = Image.open(archive.open("0003.jpg"))
        assert (photo.size, dict(photo.getexif())) == ((40, 60), {})
    found = deck_file.unpack(path).load()
    assert (found.name, found.skipped) == ("2年B組", ())
    assert names(found) == ["dot", "red kite", "Ann", "cat"]
    assert names(found, "ja") == ["dot", "red kite", "アン", "ねこ"]
    assert found.pictures[-1].artwork().vector


def test_the_samples_open(home):
    listed = run("dobble", "deck", "-j", "-c3", "-i", SAMPLES / "deck-1.qtdeck", "--lang", "ja")
    assert {"りんご", "ねこ"} < set(json.loads(listed.out)["pictures"])
    assert not home.exists()
    (home / "decks" / "a").mkdir(parents=True)
    (home / "decks/a/deck.json").write_bytes((SAMPLES / "deck-1.json").read_bytes())
    (deck,) = store.Store(home, pytest.fail).decks()
    assert (deck.name, deck.details.left_out) == ("Class 2B", ["0002.png"])
    assert deck.details.crops == {"0001.png": crop.Crop(0.25, 0, 0.5, 1, round=True)}


def test_paths_in_a_zip_lead_nowhere(tmp_path):
    entries = {"a/deck.json": DETAILS, "../../up.png": png(1), "/abs.png": png(2)}
    entries |= {
        "C:\\x\\win.png": png(3),
        "__MACOSX/._up.png": "?",
        "run.exe": "?",
        "a/bad.png": "?",
    }
    (inside := tmp_path / "one" / "two").mkdir(parents=True)
    found = deck_file.unpack(path := zipped(inside / "a.qtdeck", entries)).load()
    deck = new_deck(inside, found.pictures)
    assert (names(deck.load(nothing)), found.skipped[0].file) == (["abs", "up", "win"], "bad.png")
    written = {each for each in tmp_path.rglob("*.*") if each != path and each.name != ".lock"}
    assert all(each.is_relative_to(deck.folder) for each in written)


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"a.txt": "?"}, "holds no picture"),
        ({"deck.json": "[1]"}, "is damaged"),
        ({"deck.json": "[" * 100_000}, "is damaged"),
        ({"deck.json": '{"v": 3}'}, "needs a newer QtCards"),
        ({"deck.json": DETAILS, **{f"{n}.png": "" for n in range(501)}}, "at most 500 pictures"),
        ({"deck.json": DETAILS, **{f"{n}.txt": "" for n in range(3501)}}, "at most 500 pictures"),
        ({"deck.json": DETAILS, "a.png": bytes(2_000_000)}, "at most 100 MB"),
    ],
)
def test_refusals(tmp_path, monkeypatch, entries, cause):
    monkeypatch.setattr(deck_file, "MAX_BYTES", 1_000_000)
    path = zipped(tmp_path / "a.qtdeck", entries)
    for command in (["dobble", "deck", "-i", path], [path]):
        code, out, err = run(*command)
        assert (code, out, cause in err) == (1, "", True)


def test_a_damaged_file_is_refused_or_read_but_never_crashes(tmp_path):
    whole, dice = (SAMPLES / "deck-1.qtdeck").read_bytes(), random.Random(1)
    refused, path = 0, tmp_path / "a.qtdeck"
    for _ in range(200):
        at = len(whole) - 1 - dice.randrange(900)
        path.write_bytes(whole[:at] + dice.choice([b"", dice.randbytes(2) + whole[at + 2 :]]))
        try:
            deck_file.unpack(path)
        except pictures.DeckError:
            refused += 1
    assert refused > 100


def test_a_file_alone_on_the_command_line_goes_to_dobble():
    command, args = arguments.parse(
        ["a b.QTDECK"], commands.all_commands, arguments.CatalogLibrary()
    )
    assert (command.name, args.words) == ("dobble", ["a b.QTDECK"])


def test_what_is_cropped_away_does_not_travel_and_can_be_brought_back(tmp_path):
    group = Image.new("RGB", (3000, 1500), "red")
    group.paste("blue", (0, 0, 1500, 1500))
    group.paste("red", (0, 0, 100, 100))
    group.save(tmp_path / "group.png")
    found = folder.gather([tmp_path / "group.png"], nothing, stored_deck.ORIGINAL_SIDE)
    deck = new_deck(tmp_path, found.pictures)
    (face,) = (found := deck.load(nothing)).pictures
    deck.crop(face, crop.Crop(0, 0, 0.49, 1, round=True))
    packed = packing.pack(leaving.what_may_leave(found, tmp_path))
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        sent = Image.open(archive.open("0001.png"))
        assert sent.height == 512
        assert sent.getchannel("R").getextrema()[1] < 60  # in the clear corners too
    deck.crop(face, crop.Crop())
    assert deck.load(nothing).pictures[0].artwork().box == (0, 0, 512, 256)


def test_a_picture_is_added_once_and_deleted_with_its_name_and_original(tmp_path):
    pictures = folder.load(fruit(tmp_path / "mine", 3)).pictures
    deck = new_deck(tmp_path, pictures[:2])
    (twin,) = deck.add(stored_deck.prepare(pictures[1:], nothing))
    assert twin == ("banana.png", Flaw.DUPLICATE, "banana")
    deck.remove("0002.png")
    assert names(deck.load(nothing)) == ["apple", "cherry"]
    assert b"banana" not in (deck.folder / "names.csv").read_bytes()
    assert not list(deck.folder.rglob("0002*"))
