"""Japanese in kana, under the real Orca."""

import pytest

from qtcards.words.kana.readings import KANJI

pytestmark = pytest.mark.orca

ORCAS_OWN = ("通知", "項目", "選択", "押")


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
    heard = [event.text for event in desktop.events if event.text]
    ours = [text for text in heard if not any(word in text for word in ORCAS_OWN)]
    assert [text for text in ours if KANJI.search(text)] == []
