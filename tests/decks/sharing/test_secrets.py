"""Only what is ticked leaves, under the names that it was given, by whichever way it goes."""

import json
from contextlib import asynccontextmanager

import pytest
from PySide6.QtWidgets import QApplication

from qtcards.decks.images.crop import Crop
from qtcards.decks.models import editing, making
from qtcards.decks.naming import given
from qtcards.decks.pictures import Picture
from qtcards.decks.words.names import own_name
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.words import translator
from tests.decks.sharing import planted
from tests.decks.sharing.planted import PUPILS, WORD
from tests.programs import run


@pytest.fixture
def window(sit, qtbot):
    def open_dobble(**request):
        you = sit(DobbleRequest(size=3, **request))
        you.library = you.window.controller.library
        you.wait = lambda: qtbot.waitUntil(lambda: you.library.reading is None, timeout=20_000)
        you.wait()
        you.set(**{"dobble.words": "under"})
        return you

    return open_dobble


@pytest.fixture(params=["folder", "deck"])
def teacher(request, window, tmp_path):
    you = window(folder=str(planted.photos(tmp_path / "Class")))
    if request.param == "deck":
        making.make(you.library, [tmp_path / "Class"])
        you.wait()
    return you


def put_right(library, language="en"):
    *_, renamed, unticked, group = library.set.pictures
    assert not editing.rename(library, renamed, language, f"Old {WORD}")
    assert not editing.rename(library, renamed, language, "Bee")
    library.leave_out([unticked], out=True)
    if library.deck:
        assert not editing.crop(library, group, Crop(0, 0, 0.5, 1))
    else:
        library.leave_out([group], out=True)


def exported(you, tmp_path):
    assert "saved as" in editing.export(you.library, tmp_path / "out.qtdeck")
    return planted.in_deck_file(tmp_path / "out.qtdeck")


def print_dialog(you):
    you.window.commands.run("print")
    dialog = QApplication.activeModalWidget()
    dialog.fields["rules"].value, dialog.language.value = True, "ja"
    return dialog


def printed(you, tmp_path):
    print_dialog(you).write(tmp_path / "out.pdf")
    return planted.in_pdf(tmp_path / "out.pdf")


def hosted(you, _tmp_path):
    you.window.commands.run("together")
    dialog = QApplication.activeModalWidget()
    dialog.fields["size"].value = 3
    rules = dialog.set_up.rules()
    dialog.reject()
    return planted.at_table(planted.table_for(rules, you.window.home))


def printed_by_command(path, tmp_path):
    options = "--rules-sheet", "--words", "under", "--word-language", "ja"
    assert not run("dobble", "print", "-c3", "-i", path, "-o", tmp_path / "out.pdf", *options).code
    return planted.in_pdf(tmp_path / "out.pdf")


def served(path, _tmp_path):
    sent = []

    @asynccontextmanager
    async def look(store, **_options):
        sent.append(planted.at_table(store))
        raise OSError
        yield

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("qtcards.cli.serve.open_room", look)
        run("serve", "--game", "dobble", "-c3", "--players", 2, "-i", path)
    return sent[0]


WAYS = pytest.mark.parametrize("way", [exported, printed, hosted])
COMMANDS = pytest.mark.parametrize("command", [printed_by_command, served])


@WAYS
def test_from_the_window(teacher, way, tmp_path):
    teacher.library.leave_out(teacher.library.set.pictures[:3], out=True)
    teacher.window.controller.again()
    assert way(teacher, tmp_path).secrets == {"word", "colour"}  # The search finds what is there.
    teacher.library.leave_out(teacher.library.set.pictures, out=False)
    put_right(teacher.library)
    teacher.window.controller.again()
    sent = way(teacher, tmp_path)
    assert (sent.secrets, len(sent.images) >= 7) == (set(), True)
    assert all(map(sent.says, [*PUPILS, "Bee"]))


@WAYS
def test_from_a_window_that_was_opened_before_the_changes(teacher, window, way, tmp_path):
    put_right(window().library, "ja")
    sent = way(teacher, tmp_path)
    assert (sent.secrets, sent.says("Bee")) == (set(), True)


def test_from_a_print_dialog_that_was_opened_before_the_changes(teacher, window, tmp_path):
    other, dialog = window(), print_dialog(teacher)
    put_right(other.library)
    dialog.write(tmp_path / "out.pdf")
    assert planted.in_pdf(tmp_path / "out.pdf").secrets == set()


@COMMANDS
def test_from_the_command_line(teacher, command, tmp_path, monkeypatch):
    put_right(teacher.library)
    monkeypatch.chdir(teacher.library.set.folder)
    for path in (teacher.library.set.folder, "."):
        sent = command(path, tmp_path)
        assert (sent.secrets, sent.says("Bee"), len(sent.images) >= 7) == (set(), True, True)


@COMMANDS
def test_a_deck_file_has_the_ticks_of_the_deck_that_it_was_opened_as(window, command, tmp_path):
    library = window(folder=str(planted.photos(tmp_path / "Class"))).library
    library.leave_out(library.set.pictures[-1:], out=True)
    editing.export(library, path := tmp_path / "class.qtdeck")
    library = window(folder=str(path)).library
    library.leave_out(library.set.pictures[-2:], out=True)
    assert command(path, tmp_path).secrets == set()


def test_two_windows_keep_each_others_ticks_crops_and_names(teacher, window):
    one, two = teacher.library, window().library
    for library, place in ((one, 0), (two, 1)):
        library.leave_out([library.set.pictures[place]], out=True)
        editing.rename(library, library.set.pictures[place + 2], "en", f"Name {place}")
        if library.deck:
            editing.crop(library, library.set.pictures[place + 4], Crop(0, 0, 0.5, 1))
    teacher.window.commands.run("pictures")
    for library in (one, window().library):
        assert [*map(own_name, library.in_use()[:2])] == ["Name 0", "Name 1"]
        if library.deck:
            assert [each.artwork().box[2] for each in library.in_use()[2:5]] == [32, 32, 64]
            assert len(library.deck.details.crops) == 2


def test_a_window_does_not_send_what_it_shows_as_unticked(teacher, window, tmp_path):
    put_right(teacher.library)
    other = window().library
    other.leave_out(other.set.pictures, out=False)
    assert exported(teacher, tmp_path).secrets == set()


def test_commands_refuse_when_the_ticks_are_too_few_or_cannot_be_read(teacher, home):
    library, place = teacher.library, teacher.library.set.folder
    library.leave_out(library.set.pictures[:4], out=True)
    code, _, err = run("dobble", "deck", "-c3", "-i", place)
    assert (code, "6 pictures are ticked." in err) == (1, True)
    ticks = library.deck.folder / "deck.json" if library.deck else home / "settings.json"
    for damage in ("{", json.dumps({"v": 1, "left_out": 7, "dobble.left_out": 7})):
        ticks.write_text(damage)
        code, _, err = run("dobble", "deck", "-c3", "-i", place)
        assert (code, "which pictures are ticked" in err, ticks.read_text()) == (1, True, damage)


def test_the_files_name_goes_with_a_renamed_picture_once_that_is_asked_for(teacher, tmp_path):
    teacher.press("Ctrl+I", "Tab", "Return", "End", "Tab")
    fields = teacher.dialog.fields
    assert fields.tools.isVisible() == bool(teacher.library.deck)
    teacher.press("Tab")
    fields.names["ja"].setText("みんな")
    teacher.press("Return")
    assert teacher.library.outgoing().pictures[-1].names == {"ja": "みんな"}
    fields.tools.setFocus()
    teacher.press("End")
    assert teacher.focus() == "Share the file's name too"
    assert teacher.press("Return") == "The file's name now goes with the picture."
    assert teacher.library.outgoing().pictures[-1].names == {"en": "group", "ja": "みんな"}


@pytest.mark.parametrize(
    ("file", "stored", "sent"),
    [
        ("red_kite.png", {}, {"*": "red kite"}),
        ("0001.png", {"*": "red kite", "fr": "red kite"}, {"*": "red kite"}),
        ("0001.png", {"*": "file", "en": "Ann"}, {"en": "Ann"}),
        ("0001.png", {"*": "file", "en": "Ann", "fr": "file"}, {"en": "Ann"}),
        ("0001.png", {"*": "file", "fr": "Anne"}, {"fr": "Anne"}),
        ("0001.png", {"en": "Ann", "fr": "IMG 0042"}, {"en": "Ann"}),
        ("0001.png", {"en": "Room 101", "fr": "Salle"}, {"en": "Room 101", "fr": "Salle"}),
        ("apple.png", {"en": "apple", "ja": "りんご"}, {"en": "apple", "ja": "りんご"}),
        ("a.png", {"*": "apple", "ja": "りんご"}, {"en": "apple", "ja": "りんご"}),
        ("a.png", {"*": "Old", "en": "Ann", "ja": "アン"}, {"en": "Ann", "ja": "アン"}),
        ("a.png", {"en": "x" * 200 + WORD}, {"en": "x" * 101}),
    ],
)
def test_the_names_that_go(file, stored, sent):
    for language in ("en", "ja"):
        with translator.speaking(language):
            assert given.given_names(Picture(file, None, stored)) == sent
