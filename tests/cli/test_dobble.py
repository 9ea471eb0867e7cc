import json
import os
from itertools import combinations
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.folders import fruit
from tests.programs import NO_DISPLAY, QTCARDS, run, spawn

pytestmark = pytest.mark.usefixtures("qapp")


def deck(*args):
    return json.loads(run("dobble", "deck", "--json", *args).out)


def test_a_deck_as_json_follows_its_seed_and_changes_no_setting(home):
    printed = deck("-c", 9, "--seed", 4)
    assert list(printed) == ["pictures", "cards"]
    assert len(set(printed["pictures"])) == len(printed["cards"]) == 73
    assert {len(set(a) & set(b)) for a, b in combinations(printed["cards"], 2)} == {1}
    assert printed == deck("-c9", "-s4") != deck("-c9", "-s5")
    assert deck("-c9", "-s4", "--lang", "ja")["cards"] == printed["cards"]
    assert not home.exists()


def test_a_folder_is_named_in_the_language_asked_for_with_no_display(tmp_path):
    (fruit(tmp_path / "絵") / "NAMES.CSV").write_bytes(
        "file;ja\r\nfig.png;いちじく".encode("cp932")
    )
    (tmp_path / "絵" / "bad.png").write_text("?")
    command = ("dobble", "deck", "-j", "-i", tmp_path / "絵", "--lang", "ja")
    code, out, err = spawn(*QTCARDS, *command, without=NO_DISPLAY)
    assert code == 0
    assert {"いちじく", "ice plum"} <= set(json.loads(out)["pictures"])
    names, bad = err.splitlines()
    assert names.startswith("qtcards: NAMES.CSVはUnicodeで保存されていない")
    assert bad == "qtcards: bad.pngはこわれているか絵ではないため、使いません。"


def test_a_picture_of_text_is_drawn_with_no_display(tmp_path):
    if "WINDIR" in os.environ and not any(Path(os.environ["WINDIR"], "Fonts").iterdir()):
        pytest.skip("this Windows has no fonts in its Fonts folder, as under Wine")
    folder = fruit(tmp_path / "words")
    (folder / "kiwi.png").unlink()
    (folder / "word.svg").write_text('<svg viewBox="0 0 40 20"><text y="15">Hi</text></svg>')
    code, out, err = spawn(*QTCARDS, "dobble", "deck", "-j", "-i", folder, without=NO_DISPLAY)
    assert (code, err) == (0, "")
    assert "word" in json.loads(out)["pictures"]


@pytest.mark.parametrize(
    ("args", "code", "named"),
    [
        (
            ["deck", "-c", "7"],
            2,
            "No full deck exists with 7 pictures per card. The nearest sizes: 6, 8.",
        ),
        (["-c", "11"], 2, "nearest sizes: 10, 12"),
        (["deck", "-c", "2"], 2, "3, 4, 5, 6, 8, 9, 10, 12"),
        (["--time", "601"], 2, "1 to 600, off"),
        (["--step", "four"], 2, "press, one, two, three, off"),
        (["--step", "two", "-c", "3"], 2, "cannot be combined"),
        (["print"], 2, "needs -o"),
        (["shuffle"], 2, "“shuffle” is not expected"),
        (["-i", "/no/such/folder"], 1, "no such file or folder"),
        (["deck", "-i", __file__], 1, "It is not a folder"),
        (["print", "-o", "/no/such/deck.pdf"], 1, "cannot be saved"),
    ],
)
def test_refusals(args, code, named):
    result = run("dobble", *args)
    assert (result.code, result.out) == (code, "")
    assert named in result.err


def test_too_few_pictures_says_what_would_work(tmp_path):
    assert run("dobble", "deck", "-i", fruit(tmp_path, 9)) == (
        1,
        "",
        "qtcards: There are 9 pictures, but 4 per card needs 13. The largest size that works is 3 "
        "per card.\n",
    )


@pytest.mark.parametrize(
    ("options", "pages", "size"),
    [
        ([], 3, (595, 842)),
        (["--paper", "letter"], 3, (612, 792)),
        (["--card-size", 180], 13, (595, 842)),
    ],
)
def test_a_printed_deck_is_vectors_with_a_credit_on_each_sheet(tmp_path, options, pages, size):
    assert run("dobble", "print", "-s1", "-o", tmp_path / "deck.pdf", *options) == (0, "", "")
    sheets = PdfReader(tmp_path / "deck.pdf").pages
    assert len(sheets) == pages
    for sheet in sheets:
        assert (round(sheet.mediabox.width), round(sheet.mediabox.height)) == size
        assert not sheet.images
        assert "CC BY-SA 4.0" in " ".join(sheet.extract_text().split())
