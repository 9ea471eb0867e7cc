"""Hitotsu under the real Orca, played from what it says."""

import re

import pytest

from qtcards import hitotsu, words
from qtcards.hitotsu.events import seen_by
from qtcards.storage import saves
from qtcards.words.hitotsu.events import tell
from tests.positions import first_chance

pytestmark = pytest.mark.orca

# What a listener knows by heart: the phrases that call for a key.
HABITS = {
    "en": {
        "over": "Game over",
        "call": "Press U first",
        "draw": "Space (draws|takes)",
        "play": "Enter plays it",
        "look": r"Your turn\.",
        "playable": ", playable",
        "colour": "Pick a colour",
    },
    "ja": {
        "over": "ゲーム終了",
        "call": "Uでヒトツ",
        "draw": "スペースで",
        "play": "エンターで出す",
        "look": "あなたの番です",
        "playable": "、出せます",
        "colour": "色を選んで",
    },
}


@pytest.mark.parametrize("language", HABITS)
def test_a_whole_hand_by_ear(listen, home, language):
    cue = HABITS[language]
    desktop = listen("--seed", 15, "--players", 3, "--pace", 100, language=language)

    def press(key):
        desktop.press(key)
        return " ".join(desktop.heard("orca"))

    asks = "|".join(cue[name] for name in ("over", "draw", "play", "look"))
    heard = ""
    for _ in range(60):
        if not re.search(asks, heard):
            heard = desktop.wait_for(asks)
        if cue["over"] in heard:
            break
        if re.search(cue["draw"], heard):
            heard = press("space")
            continue
        if cue["call"] in heard:
            press("u")
        if cue["play"] not in heard:
            assert cue["playable"] in press("z")
        heard = press("Return")
        if cue["colour"] in heard:
            heard = press("g")

    (path,) = (home / "games" / "finished").iterdir()
    game = saves.read(path)
    assert {type(move) for move in game.moves} >= {hitotsu.Play, hitotsu.Draw}
    words.use_language(language)
    wanted = [tell(seen_by(0, events), game.view(0)) for events in game.history]
    spoken = [event.text for event in desktop.events if event.text]
    news = [line for line in spoken if any(sentence in line for sentence in wanted)]
    assert len(news) == len(wanted)
    assert all(sentence in line for sentence, line in zip(wanted, news, strict=True))
    assert wanted[-1] in desktop.braille()


def can_play(face):
    return lambda view: any(getattr(move, "card", "  ")[1] == face for move in view.legal_moves)


@pytest.mark.parametrize(
    ("moment", "dialogue"),
    [
        pytest.param(
            lambda view: (
                len(view.hand) > 2 and hitotsu.Play(view.hand[0], swap=2) in view.legal_moves
            ),
            [
                ("", "seven, playable"),
                ("Return", "Pick a player"),
                ("2", "swap hands with Cy. You hold"),
            ],
            id="swap",
        ),
        pytest.param(
            lambda view: view.pending == 2 and can_play("D")(view) and not can_play("F")(view),
            [("", "can stack"), ("z", "draw two, playable"), ("Return", "faces 4 cards")],
            id="stack",
        ),
        pytest.param(
            lambda view: hitotsu.Challenge() in view.legal_moves,
            [("", "F challenges"), ("f", r"You challenge \w+\. It was fair\. You take 6")],
            id="challenge",
        ),
        pytest.param(
            lambda view: len(view.jump_ins) == 1,
            [("", "Press J to jump in"), ("j", "You jump in with")],
            id="jump-in",
        ),
    ],
)
def test_the_party_rules_by_ear(listen, tmp_path, moment, dialogue):
    saves.write(tmp_path / "party.json", first_chance(moment))
    desktop = listen(tmp_path / "party.json", "--pace", "wait")
    for key, answer in dialogue:
        desktop.press(*key.split())
        assert desktop.wait_for(answer)


def test_the_hand_is_out_of_a_reader_s_reach_during_a_hand_over(listen, tmp_path):
    saves.write(tmp_path / "two.json", hitotsu.start(["Ann", "Ben"], seed=42))
    desktop = listen(tmp_path / "two.json")
    desktop.wait_for("Hand over to Ann")
    desktop.press("Return", "d")
    assert "red three" in desktop.tree()
    desktop.press("w", "Return", "g")
    desktop.wait_for("Hand over to Ben")
    assert not re.search("red three|red zero", desktop.tree())


def test_the_menus_and_every_field_of_a_new_game_are_named(listen):
    desktop = listen("--seed", 1)
    desktop.wait_for("Your turn")
    desktop.press("F10")
    desktop.wait_for("New game")
    desktop.press("Return")
    desktop.wait_for("^Rules")
    desktop.press("Down")
    desktop.wait_for("^Party")
    for name in ("^Length", "^Seed", "^Seats", "^Seat 1", "Who sits in seat 1"):
        desktop.press("Tab")
        assert desktop.wait_for(name)
