"""Names that can be heard: no camera's, and Japanese in Japanese."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtcards.decks.naming.cameras import is_cameras
from qtcards.decks.pictures import Picture
from qtcards.decks.word_cards import WordCards
from qtcards.decks.words.names import name_from_file, own_name
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.words import translator
from qtcards.words.kana.speech import for_voice
from tests.ears import Ears
from tests.folders import fruit

CAMERAS = """PXL_20260704_101112345.MP.jpg|IMG_1234.HEIC|IMG_E1234.JPG|IMG-20260704-WA0001.jpg
DSC01234.JPG|_DSC0042.jpg|DSCN0001.JPG|P1010001.JPG|DJI_0042.jpg|20260704_101112.jpg|0003.png
WhatsApp Image 2026-07-04 at 10.11.12.jpeg|Screenshot (12).png|Screen Shot 2026-07-04.png
スクリーンショット 2026-07-04 101112.png|2026-07-04 10.11.12.jpg|signal-2026-07-04-101112.jpg
image (3).png|image.png|photo_12.jpg|LINE_ALBUM_遠足_260704_1.jpg|写真 1.jpg|IMG_1234 (1).jpg
3F2504E0-4F89-41D3-9A0C-0305E82C3301.jpeg|FB_IMG_1751623872345.jpg|GOPR0012.JPG"""
PEOPLES = """Ann.jpg|Sam.png|Sam 2.png|7.png|100.png|1984.png|Room 101.jpg|photo frame.png|P.png
Boeing 747.jpg|りんご.png|写真家.png|imagination.png|face cafe bead decade.png|Class of 2026.jpg"""


def test_a_cameras_name_is_told_from_a_persons():
    def judged(files):
        return {it: is_cameras(name_from_file(it)) for it in files.replace("\n", "|").split("|")}

    assert [file for file, found in judged(CAMERAS).items() if not found] == []
    assert [file for file, found in judged(PEOPLES).items() if found] == []


def test_they_are_offered_for_naming_and_named_one_after_another(sit, qtbot, tmp_path):
    mine = fruit(tmp_path / "mine", 7)
    for number, name in enumerate(["banana", "fig", "grape"]):
        (mine / f"{name}.png").rename(mine / f"PXL_20260704_10111234{number}.png")
    you = sit(DobbleRequest(size=3, folder=str(mine)))
    qtbot.waitUntil(lambda: "3 pictures still have a camera's name." in you.said)
    you.settle()
    assert you.click("Name them first").endswith("101112340, and press Enter.")
    for name in ("Ann", "", "Cy"):
        QTest.keyClicks(QApplication.focusWidget(), name)
        you.press("Return")
    assert you.rows("Pictures")[-3:] == ["Ann", "PXL 20260704 101112341", "Cy"]
    assert (you.focus(), you.rows("This deck")[0]) == ("Cy", "Name them first")
    assert "1 picture still has" in you.dialog.intake.status.text
    you.press("Esc", "Esc")
    assert "Name them first" not in you.buttons()


@pytest.mark.parametrize(
    ("file", "names", "english", "japanese"),
    [
        ("IMG_1.jpg", {"ja": "アン"}, "アン", "アン"),
        ("IMG_1.jpg", {"en": "Ann"}, "Ann", "Ann"),
        ("IMG_1.jpg", {"*": "IMG 1", "fr": "Anne"}, "Anne", "Anne"),
        ("IMG_1.jpg", {"*": "Ann", "ja": "アン"}, "Ann", "アン"),
        ("0001.png", {"*": "beach", "ja": "海辺"}, "海辺", "海辺"),
        ("0001.png", {"*": "beach"}, "beach", "beach"),
        ("red_apple.png", {}, "red apple", "red apple"),
    ],
)
def test_one_name_serves_the_other_language(file, names, english, japanese):
    picture = Picture(file, print, names)
    with translator.speaking("ja"):
        assert own_name(picture) == japanese
    assert own_name(picture) == english


@pytest.mark.parametrize(
    ("word", "heard"),
    [
        ("海辺で過ごした", "海辺で過ごした"),
        ("なつ の 海辺", "なつ の 海辺"),
        ("うみべ", "umibe"),
        ("ｱﾝ・はな", "an hana"),
    ],
)
def test_a_reader_gets_a_word_whole_in_one_script(word, heard):
    picture = Picture("1.png", print, {"en": "beach", "ja": word})
    assert for_voice(WordCards("under", "ja").name(picture, (picture,))) == f"beach ({heard})"


@pytest.mark.parametrize("languages", [("en", "ja"), ("en",)])
def test_the_own_voice_changes_to_a_japanese_one_if_there_is_one(
    sit, qtbot, monkeypatch, languages
):
    ears = Ears(monkeypatch, languages=languages)
    you = sit(DobbleRequest(1, 3, words="mixed", word_language="ja"), speech="voice")
    you.press("Space", "D")
    you.table.say("Right: beach (海辺で過ごした). Go on.")
    qtbot.waitUntil(lambda: not you.window.context.announcer.voice.busy)
    words = you.rows("Deck") if "ja" in languages else [*map(for_voice, you.rows("Deck"))]
    assert ears.heard[-6:] == [*words, "Right: beach (", "海辺で過ごした", "). Go on."]
    other = languages[-1]
    assert ears.how[-7:] == ["en", other, other, other, "en", other, "en"]
