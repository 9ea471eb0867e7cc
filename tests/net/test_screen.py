"""What the buttons of a phone's page do, without a browser."""

import pytest

from qtcards import hitotsu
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
