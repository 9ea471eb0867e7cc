"""A phone's page in Japanese, at a table whose host speaks English."""

import pytest

from qtcards.words.kana import speech
from qtcards.words.kana.readings import KANJI
from tests.net.peers import deal, in_a_loop, table
from tests.positions import arranged


@pytest.mark.parametrize("wanted", [True, False])
@in_a_loop
async def test_what_a_page_speaks_is_in_kana_if_the_host_asks(monkeypatch, wanted):
    monkeypatch.setattr(speech, "_on_pages", wanted)
    deal(monkeypatch, arranged("B10 G10", "Y10 Y20", pile="G90"))
    async with table() as host:
        ann, _ = await host.seat("Ann", "Ben", screen=True, language="ja")
        screen = ann.state
        await ann.send(**screen["hand"][0]["send"])
        said = (await ann.next())["say"]
    labels = [each["label"] for each in (*screen["hand"], *screen["middle"])]
    for texts in ([said], labels, [seat["spoken"] for seat in screen["seats"]]):
        assert bool(KANJI.search("".join(texts))) != wanted
    assert KANJI.search("".join(button["label"] for button in screen["buttons"]))


@in_a_loop
async def test_a_page_has_the_computers_names_in_its_own_script_and_a_guests_as_typed():
    async with table(players=3, computers=("steady",), pace=60) as host:
        ann, ben = await host.seat("Ann", "Ben", screen=True, language="ja")
        assert {seat["name"] for seat in ann.state["seats"]} == {"あなた", "アキ", "Ben"}
        assert host.game.players == ("Ann", "Ben", "Aki")
        assert "Aki" not in "".join(ben.heard)
