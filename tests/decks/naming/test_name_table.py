import csv

import pytest

from qtcards import words
from qtcards.decks.naming.name_table import NameTable, UnreadableNamesError
from qtcards.decks.pictures import Flaw, Picture
from qtcards.decks.words.names import own_name
from tests.reference import SAMPLES

PLAIN = "file,en,ja\napple.png,Red apple,ｱｯﾌﾟﾙ①りんご\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "names.csv"


@pytest.mark.parametrize(
    "saved",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.replace(",", ";").encode(),
        ("sep=;\r\n" + PLAIN.replace(",", ";")).encode("utf-8-sig"),
        ("Our pictures, May\n\n,,\n" + PLAIN.replace("\n", "\n,,\n\n")).encode(),
        PLAIN.replace("file,en,ja", " File , EN ,ja-JP").replace("apple.png", "APPLE.PNG").encode(),
        PLAIN.replace("apple.png", "apple").encode(),
        "ja,file,en\nｱｯﾌﾟﾙ①りんご,apple.png,Red apple".encode(),
    ],
)
def test_it_reads_as_spreadsheets_save_it(path, saved):
    path.write_bytes(saved)
    assert NameTable(path).of("apple.png") == {"en": "Red apple", "ja": "ｱｯﾌﾟﾙ①りんご"}


def test_a_released_file_opens_whole():
    names = NameTable(SAMPLES / "names-1.csv")
    assert names.of("apple.png") == {"en": "Red apple", "ja": "りんご"}
    assert names.of("banana.png") == {"en": "=banana"}


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "＝1", "'=1", 'a;"b",c', "'tis"])
def test_a_name_comes_back_as_typed_and_never_runs(path, name):
    NameTable(path).rename("=a.png", {"en": name})
    assert NameTable(path).of("=a.png") == {"en": name}
    cells = [cell for row in csv.reader(path.read_text("utf-8-sig").splitlines()) for cell in row]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@＝"))]


def test_renaming_keeps_all_else(path):
    path.write_text("My list\nfile;fr\napple.png;pomme;ripe\ngone.png;parti\n")
    NameTable(path).rename("apple.png", {"ja": "りんご"})
    assert list(csv.reader(path.read_text("utf-8-sig").splitlines())) == [
        ["My list"],
        ["file", "fr", "", "ja"],
        ["apple.png", "pomme", "ripe", "りんご"],
        ["gone.png", "parti", "", "parti"],  # the name that was shown in Japanese too
    ]


def test_something_else_is_refused(path):
    path.write_text("Dear diary\n")
    with pytest.raises(UnreadableNamesError):
        NameTable(path)


def flaws(path):
    return [each.flaw for each in NameTable(path).doubts]


def shown(path, language):
    words.use_language(language)
    return own_name(Picture("a.png", None, NameTable(path).of("a.png")))


@pytest.mark.parametrize(
    ("table", "english", "japanese"),
    [
        ("file,name\na.png,cat", "cat", "cat"),
        ("File,English\na.png,cat", "cat", "cat"),
        ("file,ru\na.png,кошка", "кошка", "кошка"),
        ("file,Word\na.png,cat", "cat", "cat"),
        ("a.png,ねこ", "ねこ", "ねこ"),
        ("No,File name,Pupil\n1,a,cat", "cat", "cat"),
        ("filename,ja,en\na.png,ねこ,cat", "cat", "ねこ"),
        ("ファイル名,ja,en\na.png,ねこ,cat", "cat", "ねこ"),
        ("ファイル名,日本語名,英語\na.png,ねこ,cat", "cat", "ねこ"),
        ("Japanese;Photo;English (UK);Notes\nねこ;a.png;cat;old", "cat", "ねこ"),
        ("file,JP,en_GB\na.png,ねこ,cat", "cat", "ねこ"),
        ("file,name,ja\na.png,cat,ねこ", "cat", "ねこ"),
        ("file,en,ja\na.png,,ねこ", "ねこ", "ねこ"),
        ("file,name_en,Name (Japanese)\na.png,cat,ねこ", "cat", "ねこ"),
        ("file,English name,日本語\na.png,cat,ねこ", "cat", "ねこ"),
        ("Surname,First name,Photo\nSmith,Ann,a", "Ann", "Ann"),
        ("Email,Name,Photo\nann@example.org,Ann,a.png", "Ann", "Ann"),
        ("出席番号,氏名,写真\n1,田中,a.png", "田中", "田中"),
        ("file,Student,Child\na.png,1041,Ann", "Ann", "Ann"),
        ("file,name\na.HEIC,cat", "cat", "cat"),
        ("file,name\na.png,cat\na.jpg,dog", "cat", "cat"),
    ],
)
def test_headers_are_read_as_people_type_them(path, table, english, japanese):
    path.write_text(table, "utf-8")
    assert (shown(path, "en"), shown(path, "ja"), NameTable(path).doubts) == (english, japanese, [])


@pytest.mark.parametrize(
    "table",
    [
        "file,animal,colour\na.png,cat,red",
        "a.png,ねこ,cat",
        "file,Notes\na.png,shy",
        "file,ID\na.png,S1",
    ],
)
def test_columns_that_could_mean_anything_get_a_message(path, table):
    path.write_text(table, "utf-8")
    assert (NameTable(path).of("a.png"), flaws(path)) == ({}, [Flaw.NAMES_UNCLEAR])
    NameTable(path).rename("b.png", {"en": "Ben"})
    assert NameTable(path).of("a.png") == {}


@pytest.mark.parametrize("header", ["file,name", "file,Pupil", "file,ru", "file,en"])
def test_renaming_one_picture_leaves_the_others_their_names(path, header):
    path.write_text(f"{header}\na.png,cat\nb.png,dog")
    NameTable(path).rename("b.png", {"ja": "いぬ"})
    assert shown(path, "ja") == "cat"
    assert own_name(Picture("b.png", None, NameTable(path).of("b.png"))) == "いぬ"


@pytest.mark.parametrize(
    ("user", "encoding", "name"),
    [("en_GB", "cp1252", "Ann’s £1 cat"), ("ru_RU", "cp1251", "кошка"), ("zh_CN", "gbk", "苹果")],
)
def test_a_file_that_is_not_unicode_is_named_and_kept(path, monkeypatch, user, encoding, name):
    monkeypatch.setenv("LC_ALL", user)
    path.write_bytes(original := f"file,name\r\na.png,{name}\r\n".encode(encoding))
    assert (shown(path, "en"), flaws(path)) == (name, [Flaw.NAMES_NOT_UNICODE])
    for new in ("dog", "hound"):
        NameTable(path).rename("b.png", {"en": new})
    assert (shown(path, "en"), NameTable(path).doubts) == (name, [])
    kept = {each.name: each.read_bytes() for each in path.parent.glob("names.csv.*")}
    assert kept == {"names.csv.original-1": original}


PRIVATE = [
    *("My notes", "Is adopted", "English level", "To do", "No photos", "en_level", "Name ID"),
    *("ID", "No", "No.", "My", "Is", "To", "Age", "Sex", "Class", "DOB", "SEN", "TA", "PE", "CA"),
    *("id", "no", "my", "is", "to", "it", "ln", "tel", "name_id", "English (level)", "Last name"),
    *("Parent name", "英語レベル", "保護者名", ""),
]


@pytest.mark.parametrize("heading", PRIVATE)
@pytest.mark.parametrize("named", ["name", "Pupil", "en"])
def test_no_other_column_becomes_a_name(path, heading, named):
    path.write_text(f"file,{heading},{named}\na.png,secret,Fox\nb.png,private,Owl", "utf-8")
    assert {*NameTable(path).of("a.png").values()} == {"Fox"}
    NameTable(path).rename("b.png", {"ja": "ふくろう"})
    assert {*NameTable(path).of("a.png").values()} == {"Fox"}
    assert "secret" in path.read_text("utf-8")


@pytest.mark.parametrize("marks", [("85", "90"), ("A", "B+"), ("beginner", "beginner")])
def test_marks_in_a_subject_are_no_names(path, marks):
    path.write_text("file,Name,English\na.png,Fox,{}\nb.png,Owl,{}".format(*marks))
    assert NameTable(path).of("a.png") == {"*": "Fox"}


def test_a_language_whose_code_is_a_word_comes_back(path):
    path.write_text("file,Icelandic,id\na.png,refur,S1")
    NameTable(path).rename("a.png", {"id": "rubah"})
    assert NameTable(path).of("a.png") == {"is": "refur", "id": "rubah"}


def as_released(*rows):
    return "".join(",".join(f'"{c}"' for c in row.split(",")) + "\r\n" for row in rows)


def test_what_a_release_wrote_keeps_its_names_but_not_its_notes(path):
    path.write_text(as_released("file,animal", "a.png,cat"), "utf-8-sig", newline="")
    NameTable(path).rename("b.png", {"ja": "いぬ"})
    assert NameTable(path).of("a.png") == {"*": "cat", "ja": "cat"}
    path.write_text(
        as_released("file,en,ja,name,my,is", "a.png,,,Fox,shy,yes"), "utf-8-sig", newline=""
    )
    assert NameTable(path).of("a.png") == {"*": "Fox"}


@pytest.mark.parametrize("last", ["Frog,b", 'Frog",b', '"Frog",b', '"Frog,b'])
def test_a_stray_quote_swallows_nothing_and_is_named(path, last):
    path.write_bytes(
        saved := f'file,name,notes\na.png,"Fox,a\nb.png,Owl,secret\nc.png,{last}\n'.encode()
    )
    table = NameTable(path)
    assert [table.of(f"{n}.png")["*"].strip('"') for n in "abc"] == ["Fox", "Owl", "Frog"]
    assert table.doubts == [("names.csv", Flaw.STRAY_QUOTE, 2)]
    table.save()
    assert (path.with_name("names.csv.original-1").read_bytes(), flaws(path)) == (saved, [])


def test_a_note_of_several_lines_is_no_stray_quote(path):
    path.write_text('file,notes,name\na.png,"shy,\nbut kind, and ""quick""",Fox\nb.png,,Owl')
    assert (NameTable(path).of("a.png"), flaws(path)) == ({"*": "Fox"}, [])


def test_another_formats_row_is_lent_but_never_changed(path):
    path.write_text("file,en,ja\na.HEIC,cat,ねこ\nb.png,dog,いぬ", "utf-8")
    path.with_name("b.png").touch()
    NameTable(path).rename("a.jpg", {"en": "Tom"})
    assert [NameTable(path).of(file) for file in ("a.jpg", "a.HEIC", "b.jpg")] == [
        {"en": "Tom", "ja": "ねこ"},
        {"en": "cat", "ja": "ねこ"},
        {},
    ]


@pytest.mark.parametrize("rest", ["a,b\n" * 20_000, "," * 600_000 + "x"], ids=["rows", "cells"])
def test_a_vast_table_is_refused_but_empty_rows_do_not_count(path, rest):
    path.write_text("file,name\n" + rest)
    with pytest.raises(UnreadableNamesError, match=Flaw.NAMES_TOO_LARGE):
        NameTable(path)
    path.write_text("file,name\na.png,cat\n" + ",\n" * 100_000)
    assert NameTable(path).of("a.png") == {"*": "cat"}
