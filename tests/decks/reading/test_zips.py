"""Plain zips of pictures, and decks that were zipped again."""

import io
import json
import unicodedata
import zipfile
from pathlib import Path

import pytest

from qtcards.decks.pictures import Flaw
from qtcards.decks.reading import deck_file
from qtcards.decks.words.names import own_name
from tests.folders import FRUIT, picture
from tests.programs import run

pytestmark = pytest.mark.usefixtures("qapp")
DETAILS = b'{"v": 1, "name": "Class"}'
# In code page 932, the second byte of 表, ソ and 十 is a backslash.
JAPANESE = ["りんご", "ねこ", "表", "ソファ", "いぬ", "かさ", "十字"]


def png(number):
    picture(number).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def zipped(path, entries, encoding=None):
    """Write a zip. With an `encoding`, its names are in that one and do not say so."""
    spelt = (
        {f"Q{n}Q".ljust(len(name.encode(encoding)), "x"): name for n, name in enumerate(entries)}
        if encoding
        else {}
    )
    stand_ins = {name: each for each, name in spelt.items()}
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(stand_ins.get(name, name), data)
    data = packed.getvalue()
    for each, name in spelt.items():
        data = data.replace(each.encode(), name.encode(encoding))
    path.write_bytes(data)
    return path


def read(path):
    found = deck_file.unpack(path).load()
    return sorted(map(own_name, found.pictures)), {each.file: each.flaw for each in found.skipped}


def test_a_plain_zip_is_played_as_its_folder_would_be(tmp_path):
    entries = {f"Photos/IMG_{n}.png": png(n) for n in range(7)}
    rows = [f"IMG_{n}.png,{name}" for n, name in enumerate(FRUIT[:7])]
    entries["Photos/Names.CSV"] = "\n".join(["file,name", *rows])
    code, out, err = run("dobble", "deck", "-jc3", "-i", zipped(tmp_path / "2B.zip", entries))
    assert (code, sorted(json.loads(out)["pictures"]), err) == (0, FRUIT[:7], "")
    assert deck_file.unpack(tmp_path / "2B.zip").name == "2B"


@pytest.mark.parametrize(
    ("encoding", "form", "names"),
    [
        ("cp932", "NFC", JAPANESE),
        ("cp850", "NFC", ["Zoë", "Renée", "Jürgen", "François"]),
        ("utf-8", "NFD", ["ぶどう", "Zoë"]),
    ],
    ids=["Japanese Explorer", "Western Explorer", "Finder"],
)
def test_a_deck_that_was_zipped_again_keeps_its_pictures_and_names(tmp_path, encoding, form, names):
    entries = {unicodedata.normalize(form, f"a/{x}.png"): png(n) for n, x in enumerate(names)}
    entries |= {"a/deck.json": DETAILS, "a/names.csv": f"file,name\n{names[0]}.png,Ann"}
    entries |= {"__MACOSX/a/._deck.json": "?", "a/.DS_Store": "?", "a/Thumbs.db": "?"}
    assert read(zipped(tmp_path / "a.qtdeck", entries, encoding)) == (
        sorted(["Ann", *names[1:]]),
        {},
    )


def test_a_comma_in_a_name_does_not_blur_a_printed_list(tmp_path):
    path = zipped(tmp_path / "a.zip", {f"{FRUIT[n]}_,_to.png": png(n) for n in range(7)})
    cards = run("dobble", "deck", "-c3", "-i", path).out.splitlines()
    assert [card.count(",") for card in cards] == [2] * 7


def test_a_deck_file_inside_a_zip_is_that_deck(tmp_path):
    inner = zipped(tmp_path / "a.qtdeck", {"deck.json": DETAILS, "cat.png": png(1)})
    outer = zipped(tmp_path / "a.zip", {"a.qtdeck": inner.read_bytes(), "__MACOSX/._a.qtdeck": "?"})
    assert read(outer) == (["cat"], {})
    assert deck_file.unpack(outer).digest == deck_file.unpack(inner).digest


@pytest.mark.parametrize(
    "tables",
    [
        {"A/names.csv": "1.png,Ann", "B/names.csv": "1.png,Ben"},
        {"names.csv": "A/1.png,Ann\nB\\1.png,Ben"},
    ],
)
def test_files_of_one_name_in_two_folders_are_two_with_their_own_names(tmp_path, tables):
    path = zipped(tmp_path / "a.zip", {"A/1.png": png(1), "B/1.png": png(2), **tables})
    assert read(path) == (["Ann", "Ben"], {})


def test_every_file_is_used_or_named(tmp_path):
    heic = Path(__file__).with_name("turned.heic").read_bytes()
    entries = {"cat.png": png(1), ".dog.png": png(2), "notes.txt": "?", "more.zip": "?"}
    path = zipped(tmp_path / "a.zip", entries | {"a.heic": heic, "b.jpg": heic, "c.png": "?"})
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("d.png", png(3), zipfile.ZIP_BZIP2)
        with pytest.warns(UserWarning, match="Duplicate"):
            archive.writestr("cat.png", png(4))
    assert read(path) == (
        [".dog", "cat", "cat (2)"],
        {
            "a.heic": Flaw.HEIC_IN_ZIP,
            "b.jpg": Flaw.HEIC_IN_ZIP,
            "c.png": Flaw.BROKEN,
            "d.png": Flaw.SEALED,
            "more.zip": Flaw.NO_PICTURE,
            "notes.txt": Flaw.NO_PICTURE,
        },
    )


def test_a_zip_of_a_librarys_deck_plays_nothing_unticked_or_uncropped(tmp_path):
    entries = {"a/deck.json": '{"v": 1, "left_out": ["dog.png"]}', "a/cat.png": png(1)}
    entries |= {"a/dog.png": png(2), "a/originals/cat.png": png(3)}
    skipped = dict.fromkeys(["a/dog.png", "a/originals/cat.png"], Flaw.LEFT_OUT)
    assert read(zipped(tmp_path / "a.zip", entries)) == (["cat"], skipped)


@pytest.mark.parametrize(
    ("entries", "kept", "cause"),
    [
        ({"a.txt": "?"}, None, "The zip holds no picture."),
        ({"a.png": "?"}, -9, "The zip is damaged."),
        ({"a.png": bytes(20_000)}, None, "at most 1000 MB"),
        ({"a.png": "?"}, 0, "not a folder or a deck file"),
    ],
)
def test_refusals(tmp_path, monkeypatch, entries, kept, cause):
    monkeypatch.setattr(deck_file, "MAX_ZIP_BYTES", 10_000)
    path = zipped(tmp_path / "a.zip", entries)
    path.write_bytes(path.read_bytes()[:kept])
    code, out, err = run("dobble", "deck", "-i", path)
    assert (code, out, cause in err.replace(",", "")) == (1, "", True)
