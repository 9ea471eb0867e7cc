"""What the buttons of a phone's page do, without a browser."""

import json

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu.presenter import HitotsuPresenter
from tests.net.peers import deal, in_a_loop, table
from tests.positions import arranged


async def press(peer, label):
    controls = [
        each for part in ("choice", "hand", "buttons", "questions") for each in peer.state[part]
    ]
    await peer.send(**next(each["send"] for each in controls if each["label"].startswith(label)))
    answer = await peer.next()
    return answer.get("say", answer.get("text"))


@pytest.mark.parametrize(
    ("hand", "rules", "labels", "move"),
    [
        (
            "WW0 B10",
            hitotsu.CLASSIC,
            ["wild", "Hitotsu!", "Blue"],
            hitotsu.Play("WW0", colour="B", call=True),
        ),
        ("WW0 G10 B10", hitotsu.CLASSIC, ["wild", "Cancel", "green"], hitotsu.Play("G10")),
        ("G70 B10 B20", hitotsu.PARTY, ["green", "Cy"], hitotsu.Play("G70", swap=2)),
        (
            "G50 B50 R50 R10 R20",
            hitotsu.JAPANESE,
            ["green", "Add red", "Play 2"],
            hitotsu.Play("G50", more=("R50",)),
        ),
    ],
)
@in_a_loop
async def test_choices_lead_to_the_move(monkeypatch, hand, rules, labels, move):
    deal(monkeypatch, arranged(hand, "Y10 Y20", "Y30 Y40", pile="G90", rules=rules))
    async with table(players=3) as host:
        ann, *_ = await host.seat("Ann", "Ben", "Cy", screen=True)
        assert all([await press(ann, label) for label in labels])
        assert host.game.moves == (move,)


@in_a_loop
async def test_a_card_that_does_not_fit_says_why(monkeypatch):
    deal(monkeypatch, arranged("B10 G10", "Y10 Y20", pile="G90"))
    async with table() as host:
        ann, _ = await host.seat("Ann", "Ben", screen=True)
        assert await press(ann, "blue") == "Blue one does not fit. Play green or a nine."


@in_a_loop
async def test_the_page_has_the_windows_hint_questions_and_reminder(monkeypatch):
    deal(
        monkeypatch,
        arranged("G50 B50 R50", "Y10 Y20", pile="G90", rules=hitotsu.Rules(play_several=True)),
    )
    async with table() as host:
        ann, _ = await host.seat("Ann", "Ben", screen=True)
        assert await press(ann, "Everyone's card count") == "You 3, Ben 2."
        assert "green five" in (await press(ann, "Hint")).lower()
        assert await press(ann, "Sort by number") == "Sorted by number."
        await press(ann, "green")
        assert (await press(ann, "blue five")).endswith("Call Hitotsu first.")


def marks(peer):
    return {
        each["key"]: each.get("chosen") or each.get("marked", False) for each in peer.state["hand"]
    }


@in_a_loop
async def test_a_tap_adds_that_very_card_and_another_takes_it_back(monkeypatch):
    hand = "G50 B50 B51 R50 R10"
    deal(monkeypatch, arranged(hand, "Y10 Y20", pile="G90", rules=hitotsu.JAPANESE))
    async with table() as host:
        ann, _ = await host.seat("Ann", "Ben", screen=True)
        for card in ("G50", "B50", "R50", "R50", "R10"):
            await ann.send(type="press", at=ann.state["at"], card=card)
            await ann.next()
        assert ann.state["answer"] == "You cannot add red one to these cards."
        assert json.dumps(marks(ann), sort_keys=True) == (
            '{"B50": 2, "B51": true, "G50": 1, "R10": false, "R50": true}'
        )
        await press(ann, "Play 2")
        assert host.game.moves == (hitotsu.Play("G50", more=("B50",)),)


@in_a_loop
async def test_what_the_page_kept_comes_back_unless_it_is_wrong_or_out_of_date(monkeypatch):
    deal(monkeypatch, arranged("R90 G10", "Y10 Y20", pile="G90"))
    async with table() as host:
        ann, _ = await host.seat("Ann", "Ben", screen=True)
        await press(ann, "Sort by number")
        await press(ann, "Hitotsu!")
        kept = ann.state["kept"]
        again = await host.join(token=ann.token, screen=True, kept=kept)
        assert ([*marks(again)], again.state["kept"]) == (["G10", "R90"], kept)
        spoilt = {**kept, "hand": ["B10"], "settings": {"sort": 5, "unknown": 1}}
        again = await host.join(token=ann.token, screen=True, kept=spoilt)
        assert ([*marks(again)], again.state["kept"]) == (["R90", "G10"], {})


@in_a_loop
async def test_a_prompt_names_keys_only_after_a_key(monkeypatch):
    deal(monkeypatch, arranged("R10 R20 R30", "Y10 Y20", pile="G90"))
    async with table() as host:
        ann, _ = await host.seat("Ann", "Ben", screen=True)
        for keyboard in (True, False):
            await ann.send(type="press", at=ann.state["at"], command="hand", keyboard=keyboard)
            screen = await ann.next()
            assert ("Space" in screen["prompt"]) == keyboard
            assert screen["answer"] == screen["say"] != ""
        assert await ann.reason(type="press", at=ann.state["at"], command="review") == "stale"


@in_a_loop
async def test_the_lobby_has_the_windows_lessons_for_this_tables_rules():
    async with table(rules=hitotsu.PARTY) as host:
        lobby = (await host.join("Ann", screen=True)).state
        manual = HitotsuPresenter.manual(host.referee.terms.rules)
    *lessons, keys = lobby["learn"]
    assert [(one["title"], [entry["text"] for entry in one["entries"]]) for one in lessons] == [
        (lesson.title, [point.text for point in lesson.points]) for lesson in manual.lessons
    ]
    assert {"heading": "", "text": "Hint", "key": "H"} in keys["entries"]
    assert lobby["prompt"] == "Party: stack and swap · One round"
    assert any(note.startswith("Stacking") for note in lobby["notes"])


@in_a_loop
async def test_names_can_be_told_apart_from_each_other_and_from_you():
    long = "Maximiliana Wolkenstein"
    async with table(players=4) as host:
        ann, *_ = await host.seat("Ann", long, "you", long, screen=True)
    names = [seat["name"] for seat in ann.state["seats"]]
    assert names == ["You", f"{long} (2)", "you (3)", f"{long} (4)"]


@in_a_loop
async def test_only_the_seat_on_turn_has_a_countdown_and_a_reload_keeps_it(monkeypatch):
    deal(monkeypatch, arranged("R10 R20", "Y10 Y20", pile="G90"))
    async with table(timers=(300,)) as host:
        ann, ben = await host.seat("Ann", "Ben", screen=True)
        again = await host.join(token=ann.token, screen=True)
    assert 0 < again.state["seconds"] <= ann.state["seconds"] <= 300
    assert ben.state["seconds"] is None


@in_a_loop
async def test_another_device_asks_for_the_seat_and_gets_its_cards(monkeypatch):
    deal(monkeypatch, arranged("R10 R20", "Y10 Y20", pile="G90"))
    async with table() as host:
        host.referee.claims.on_claim = (claims := []).append
        ann, ben = await host.seat("Ann", "Ben")
        await ann.line.close()
        await ben.news("dropped")
        tablet = await host.join(screen=True, watch=False)
        assert (await press(tablet, "I am Ann")).startswith("The host is being asked")
        assert tablet.state["hand"] == []
        host.referee.claims.agree(claims[0])
        await tablet.until(lambda screen: screen["hand"])
        assert [*marks(tablet)] == ["R10", "R20"]
