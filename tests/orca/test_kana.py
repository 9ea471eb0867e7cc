"""Japanese in kana, under the real Orca."""

import pytest

from qtcards.words.kana.readings import KANJI

pytestmark = pytest.mark.orca

ORCAS_OWN = ("通知", "項目", "選択", "押")


def with_kanji(desktop):
    heard = [event.text for event in desktop.events if event.text]
    ours = [text for text in heard if not any(word in text for word in ORCAS_OWN)]
    return [text for text in ours if KANJI.search(text)]


def test_the_table_the_menus_and_a_dialog_are_read_without_kanji(listen):
    desktop = listen("--seed", 15, "--players", 3, "--pace", 100, "--kana", language="ja")
    desktop.wait_for("あなたの ?ばん")
    for key, words in [
        ("Right", "あか|あお|きいろ|みどり|ワイルド"),
        ("e", "まい"),
        ("F10", "ホームがめん"),
        ("Down", "あたらしい"),
        ("Return", "."),
        *[("Tab", ".")] * 3,
        ("Escape", "てふだ"),
    ]:
        desktop.press(key)
        desktop.wait_for(words)
    assert with_kanji(desktop) == []


def test_a_table_that_is_opened_from_home_is_read_without_kanji(listen):
    desktop = listen("--kana", language="ja")
    desktop.wait_for("ヒトツ")
    desktop.press("Return")
    desktop.wait_for("てふだ|手札")
    for _ in range(3):
        desktop.press("F6")
        desktop.wait_for(".")
    assert with_kanji(desktop) == []
