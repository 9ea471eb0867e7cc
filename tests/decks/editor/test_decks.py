"""The library of decks, in the window."""

import shutil
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from qtcards.decks.images import raster
from qtcards.decks.reading import deck_file
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.storage import files
from tests.folders import fruit, picture
from tests.reference import SAMPLES

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def teach(sit, qtbot):
    def open_dobble(**request):
        you = sit(DobbleRequest(**request))
        you.library = you.window.controller.library

        def wait():
            qtbot.waitUntil(lambda: you.library.reading is None, timeout=20_000)
            you.set()

        you.wait = wait
        wait()
        return you

    return open_dobble


def use(you, tools, title):
    row = next(n for n, tile in enumerate(tools.source.rows) if tile.title.startswith(title))
    tools.setFocus()
    tools.go_to(row)
    you.press("Return")
    you.wait()


def type_path(you, path):
    you.dialog.findChild(QLineEdit).setText(str(path))
    you.dialog.accept()
    you.wait()


def drop(you, *paths):
    data, top = QMimeData(), you.dialog or you.window
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(top, QDragEnterEvent(QPointF(5, 5), *how))
    QApplication.sendEvent(top, QDropEvent(QPointF(5, 5), *how))
    you.wait()


def test_a_deck_is_made_from_a_folder_named_thinned_exported_and_opened(teach, home, tmp_path):
    mine = fruit(tmp_path / "Class 2B", 8)
    you = teach(size=3)
    you.press("Ctrl+I")
    use(you, you.dialog.ways, "From a folder")
    type_path(you, mine)
    assert you.said[-2:].count(you.dialog.intake.status.text) == 1
    assert you.dialog.intake.status.text == (
        "“Class 2B” is now one of your decks. 8 pictures are ticked. A game of 3 per card uses 7. "
        "apple sits out this time. They all take turns."
    )
    shutil.rmtree(mine)
    assert you.press("Space").endswith("A game of 3 per card uses them all.")
    you.press("Right", "Tab")
    you.dialog.fields.names["en"].setText("Ben")
    you.press("Tab")
    you.dialog.fields.names["ja"].setText("ベン")
    you.click("Pictures", 2)
    you.dialog.name.setFocus()
    you.dialog.name.setText("Owls: 2/B")
    you.press("Esc")
    assert you.rows("Play with")[-1] == "Owls: 2/B, 7 pictures"
    use(you, you.dialog.tools, "Export")
    assert you.dialog.findChild(QLineEdit).text() == "Owls- 2-B.qtdeck"
    type_path(you, tmp_path / "owls")
    assert str(tmp_path / "owls.qtdeck") in you.said[-1]
    sent = deck_file.unpack(tmp_path / "owls.qtdeck")
    assert b"apple" not in sent.entries["names.csv"]
    assert b"banana" not in sent.entries["names.csv"]
    you.press("Esc")
    assert "Ben" in map(you.table.presenter.cards.name_of, range(7))
    assert (teach().library.name, len(teach().library.in_use())) == ("Owls: 2/B", 7)

    shutil.rmtree(home / "decks")
    assert "has been deleted" in teach().window.notices.words.text
    for news in ("is now one of your decks", "is one of your decks already"):
        you = teach(folder=str(tmp_path / "owls.qtdeck"))
        assert news in you.window.notices.words.text
        assert you.library.in_use()[0].names == {"en": "Ben", "ja": "ベン"}
    assert len(you.library.store.decks()) == 1


def test_dropped_pasted_and_built_in_pictures_come_into_a_deck(teach, tmp_path, qapp):
    mine = fruit(tmp_path / "mine", 2)
    picture(5).save(mine / "IMG_0042.jpg")
    (mine / "bad.png").write_text("?")
    you = teach()
    you.press("Ctrl+I")
    drop(you, mine / "bad.png")
    assert "No picture was found. bad.png is skipped" in you.said[-1]
    assert you.library.store.decks() == []
    drop(you, mine / "apple.png", mine / "IMG_0042.jpg")
    you.press("Right", "Tab")
    you.dialog.fields.names["en"].setText("Ann")
    (image := QImage(30, 30, QImage.Format.Format_RGB32)).fill(0xFF0000)
    qapp.clipboard().setImage(image)
    you.press("Ctrl+V")
    you.wait()
    qapp.clipboard().clear()
    use(you, you.dialog.tools, "Add built-in")
    you.press("Space", "Right", "Space")
    assert you.focus() == "dog, ticked"
    you.dialog.accept()
    you.wait()
    assert you.rows("Pictures") == ["apple", "Ann", "0003", "dog", "cat"]
    you.click("Pictures", 1)
    assert you.dialog.fields.names["ja"].text() == "Ann"
    use(you, you.dialog.tools, "Tick none")
    assert you.library.in_use() == ()
    use(you, you.dialog.tools, "Tick all")
    use(you, you.dialog.fields.tools, "Delete")
    you.dialog.accept()
    assert you.rows("Pictures") == ["apple", "0003", "dog", "cat"]
    you.press("Esc")
    use(you, you.dialog.tools, "Delete the deck")
    you.dialog.accept()
    assert (you.library.key, list(you.library.store.folder.glob("*/"))) == ("all", [])


def test_filling_up_a_folder_leaves_it_alone_and_keeps_its_ticks(teach, tmp_path):
    mine = fruit(tmp_path / "mine", 9)
    you = teach(size=3, folder=str(mine))
    you.press("Ctrl+I", "Tab", "Return", "Space", "Esc")
    use(you, you.dialog.tools, "Fill up to 13")
    assert you.said[-1].endswith("13 pictures are ticked. A game of 4 per card uses them all.")
    you.press("Esc")
    playing = you.table.presenter.dealt.pictures
    assert (sum(bool(each.english) for each in playing), len(list(mine.iterdir()))) == (5, 9)
    assert "apple" not in map(you.table.presenter.cards.name_of, range(13))
    you.press("Ctrl+I", "End")
    you.wait()
    assert (you.library.set.folder, you.library.left_out) == (str(mine), {"apple.png"})


def test_a_picture_is_cropped_by_pointer_and_by_keys(teach, tmp_path):
    picture(1, (800, 400)).save(tmp_path / "wide.png")
    you = teach()
    you.press("Ctrl+I")
    drop(you, tmp_path / "wide.png")
    use(you, you.dialog.fields.tools, "Crop")
    area = you.dialog.area
    place = area.shown().toRect()
    QTest.mousePress(area, LEFT, pos=place.topLeft())
    QTest.mouseMove(area, place.center())
    QTest.mouseRelease(area, LEFT, pos=place.center())
    assert you.said[-1] == "Across, 50% to 100%. Down, 50% to 100%."
    assert you.press("Left") == "Across, 45% to 95%. Down, 50% to 100%."
    you.press("Tab", "Space")
    you.dialog.accept()
    assert you.library.set.pictures[0].artwork().box[2:] == pytest.approx((200, 200), abs=3)
    use(you, you.dialog.fields.tools, "Crop")
    assert you.dialog.area.frame.round


def test_a_cancelled_or_failed_deck_leaves_nothing(teach, qtbot, tmp_path, monkeypatch):
    mine, you = fruit(tmp_path / "mine"), teach()
    go_on, read = threading.Event(), raster.read
    monkeypatch.setattr(raster, "read", lambda *file: go_on.wait(20) and read(*file))
    you.press("Ctrl+I")
    you.dialog._make([mine])
    reading = you.library.reading
    you.click("Stop reading")
    go_on.set()
    qtbot.waitUntil(reading.result.done)
    assert (you.dialog.windowTitle(), you.library.store.decks()) == ("Picture decks", [])

    def full(path, data, write=files.write_atomically):
        if path.name == "0003.png":
            raise OSError(28, "")
        write(path, data)

    monkeypatch.setattr(files, "write_atomically", full)
    drop(you, mine)
    assert "The disk is full." in you.said[-1]
    assert you.library.store.decks() == []


def test_a_deck_with_damaged_details_keeps_its_pictures(teach):
    folder = teach(folder=str(SAMPLES / "deck-1.qtdeck")).library.deck.folder
    (folder / "deck.json").write_text("{")
    you = teach(size=3)
    assert len(you.library.in_use()) == 7
    assert "could not be read, so check them" in you.window.notices.words.text
