"""The page's aids, as the host keeps and gives them."""

import pytest

from qtcards import hitotsu, registry
from qtcards.dobble.party.rules import Rules
from qtcards.net.page import aids, keys
from qtcards.storage import settings
from qtcards.words.kana.readings import KANJI
from tests.net.peers import deal, in_a_loop, table
from tests.net.seating import card, sit
from tests.positions import arranged


def test_a_host_gives_a_page_someones_aids_and_the_page_keeps_them(phone, host):
    opened = sit(phone, host, "G10 B20")
    own = settings.Settings()
    for key, value in {"scale": 200, "confirm": True, "auto_call": True}.items():
        own.set(settings.named(key), value)
    page = opened.referee.roster[0].link._page
    opened.loop.call_soon_threadsafe(page.give_aids, aids.of(own, registry.DEFAULT))
    phone.wait("return getComputedStyle(document.body).fontSize === '32px'")
    phone.open(opened.host.url)
    phone.tap(card("G10"))
    phone.wait_for("#answer", "again")
    assert opened.game.moves == ()
    phone.tap(card("G10"))
    phone.wait(f"return !$({card('G10')!r})")
    assert opened.game.moves == (hitotsu.Play("G10", call=True),)


@in_a_loop
async def test_each_guest_has_kana_as_they_ask_and_a_wrong_aid_is_passed_over(monkeypatch):
    deal(monkeypatch, arranged("B10 G10", "Y10 Y20", pile="G90"))
    async with table() as host:
        asked = {"kana_shown": True, "scale": "huge", "no such": 1}
        ann = await host.join("Ann", screen=True, language="ja", kept={"aids": asked})
        (ben,) = await host.seat("Ben", screen=True, language="ja")
        await ann.until(lambda screen: screen["hand"])
        assert not KANJI.search(ann.state["prompt"] + ann.state["hand"][0]["label"])
        assert KANJI.search(ben.state["hand"][0]["label"])
        await ben.send(type="press", at=0, aids={"kana": "on"})
        await ben.until(lambda screen: not KANJI.search(screen["hand"][0]["label"]))
        assert KANJI.search(ben.state["prompt"])


@pytest.mark.parametrize(
    ("game", "rules", "has", "lacks"),
    [
        ("hitotsu", hitotsu.CLASSIC, "UFWA", "NJX"),
        ("hitotsu", hitotsu.DUEL, "P", "UF"),
        ("hitotsu", hitotsu.Rules(deck="numbers", catching=True), "UX", "FWA"),
        ("dobble", Rules(), "CD", "NXTW"),
        ("dobble", Rules(mode="gift", team=True, even=True), "XTW", "N"),
    ],
)
def test_a_page_lists_only_the_keys_that_its_table_has(game, rules, has, lacks):
    entries = keys.chapter(registry.shared_games()[game].seat_presenter, rules).entries
    assert {each.key for each in entries} & {*has, *lacks} == {*has}
    assert "pause" not in "".join(each.text for each in entries)
