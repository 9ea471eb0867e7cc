import csv

import pytest

from qtcards import words
from qtcards.dobble.pictures import Flaw, Picture
from qtcards.games.dobble.pictures.names import Names, UnreadableNamesError
from qtcards.games.dobble.words.names import own_name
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
        ["gone.png", "parti", "", "parti"],  # the name that was shown in Japanese too
    ]


def test_something_else_is_refused(path):
    path.write_text("Dear diary\n")
    with pytest.raises(UnreadableNamesError):
        Names(path)


def shown(path, language):
    words.use_language(language)
    return own_name(Picture("a.png", None, Names(path).of("a.png")))


@pytest.mark.parametrize(
    ("table", "english", "japanese"),
    [
        ("file,name\na.png,cat", "cat", "cat"),
        ("File,English\na.png,cat", "cat", "cat"),
        ("file,ru\na.png,кошка", "кошка", "кошка"),
        ("file,animal\na.png,cat", "cat", "cat"),
        ("a.png,ねこ", "ねこ", "ねこ"),
        ("No,File name,Animal\n1,a,cat", "cat", "cat"),
        ("filename,ja,en\na.png,ねこ,cat", "cat", "ねこ"),
        ("ファイル名,ja,en\na.png,ねこ,cat", "cat", "ねこ"),
        ("ファイル名,日本語名,英語\na.png,ねこ,cat", "cat", "ねこ"),
        ("Japanese;Photo;English (UK);Notes\nねこ;a.png;cat;old", "cat", "ねこ"),
        ("file,JP,en_GB\na.png,ねこ,cat", "cat", "ねこ"),
        ("file,name,ja\na.png,cat,ねこ", "cat", "ねこ"),
        ("file,en,ja\na.png,,ねこ", "a", "ねこ"),
    ],
)
def test_headers_are_read_as_people_type_them(path, table, english, japanese):
    path.write_text(table, "utf-8")
    assert (shown(path, "en"), shown(path, "ja"), Names(path).doubts) == (english, japanese, [])


@pytest.mark.parametrize("table", ["file,animal,colour\na.png,cat,red", "a.png,ねこ,cat"])
def test_columns_that_could_mean_anything_get_a_message(path, table):
    path.write_text(table, "utf-8")
    assert Names(path).doubts == [Flaw.NAMES_UNCLEAR]


@pytest.mark.parametrize("header", ["file,name", "file,animal", "file,ru", "file,en"])
def test_renaming_one_picture_leaves_the_others_their_names(path, header):
    path.write_text(f"{header}\na.png,cat\nb.png,dog")
    Names(path).rename("b.png", "ja", "いぬ")
    assert shown(path, "ja") == "cat"
    assert own_name(Picture("b.png", None, Names(path).of("b.png"))) == "いぬ"


@pytest.mark.parametrize(
    ("user", "encoding", "name"),
    [("en_GB", "cp1252", "Ann’s £1 cat"), ("ru_RU", "cp1251", "кошка"), ("zh_CN", "gbk", "苹果")],
)
def test_a_file_that_is_not_unicode_is_named_and_kept(path, monkeypatch, user, encoding, name):
    monkeypatch.setenv("LC_ALL", user)
    path.write_bytes(original := f"file,name\r\na.png,{name}\r\n".encode(encoding))
    assert (shown(path, "en"), Names(path).doubts) == (name, [Flaw.NAMES_NOT_UNICODE])
    for new in ("dog", "hound"):
        Names(path).rename("b.png", "en", new)
    assert (shown(path, "en"), Names(path).doubts) == (name, [])
    kept = {each.name: each.read_bytes() for each in path.parent.glob("names.csv.*")}
    assert kept == {"names.csv.original-1": original}
