import csv

import pytest

from qtcards.games.dobble.pictures.names import Names, UnreadableNamesError
from tests.reference import SAMPLES

PLAIN = "file,en,ja\napple.png,Red apple,ｱｯﾌﾟﾙ①りんご\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "names.csv"


@pytest.mark.parametrize(
    "saved",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp932")),
        PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.replace(",", ";").encode(),
        ("sep=;\r\n" + PLAIN.replace(",", ";")).encode("utf-8-sig"),
        ("Our pictures, May\n\n,,\n" + PLAIN.replace("\n", "\n,,\n\n")).encode(),
        PLAIN.replace("file,en,ja", " File , EN ,ja-JP").replace("apple.png", "APPLE.PNG").encode(),
        PLAIN.replace("apple.png", "apple").encode(),
        PLAIN.partition("\n")[2].encode(),
        "ja,file,en\nｱｯﾌﾟﾙ①りんご,apple.png,Red apple".encode(),
    ],
)
def test_it_reads_as_spreadsheets_save_it(path, saved):
    path.write_bytes(saved)
    assert Names(path).of("apple.png") == {"en": "Red apple", "ja": "ｱｯﾌﾟﾙ①りんご"}


def test_a_released_file_opens_whole():
    names = Names(SAMPLES / "names-1.csv")
    assert names.of("apple.png") == {"en": "Red apple", "ja": "りんご"}
    assert names.of("banana.png") == {"en": "=banana"}


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "＝1", "'=1", 'a;"b",c', "'tis"])
def test_a_name_comes_back_as_typed_and_never_runs(path, name):
    Names(path).rename("=a.png", "en", name)
    assert Names(path).of("=a.png") == {"en": name}
    cells = [cell for row in csv.reader(path.read_text("utf-8-sig").splitlines()) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@＝"))]


def test_renaming_keeps_all_else(path):
    path.write_text("My list\nfile;fr\napple.png;pomme;ripe\ngone.png;parti\n")
    Names(path).rename("apple.png", "ja", "りんご")
    assert list(csv.reader(path.read_text("utf-8-sig").splitlines())) == [
        ["My list"],
        ["file", "fr", "", "ja"],
        ["apple.png", "pomme", "ripe", "りんご"],
        ["gone.png", "parti"],
    ]


def test_something_else_is_refused(path):
    path.write_text("Dear diary\n")
    with pytest.raises(UnreadableNamesError):
        Names(path)
