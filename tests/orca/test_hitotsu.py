"""Hitotsu under the real Orca, played from what it says."""

import re

import pytest

from qtcards import hitotsu
from qtcards.games.hitotsu.preview import TOUR
from qtcards.games.hitotsu.storage import saves
from tests import by_ear
from tests.positions import first_chance

pytestmark = pytest.mark.orca


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_whole_hand_by_ear(listen, home, language):
    by_ear.play_hitotsu(listen(*by_ear.HITOTSU, language=language), language, home)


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
            [("", "can stack"), ("z", "draw two, playable"), ("Return", "penalty of 4 cards")],
            id="stack",
        ),
        pytest.param(
            lambda view: hitotsu.Challenge() in view.legal_moves,
            [("", "F challenges"), ("f", r"shows you .+\. It was fair\. You take 6")],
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
    desktop.press("F10", "Down")
    desktop.wait_for("New game")
    desktop.press("Return")
    desktop.wait_for("^Rules")
    desktop.press("Down")
    desktop.wait_for("^Party")
    for name in ("^Player 1, Person", "^One round", "^House rules and more", "^Deal"):
        desktop.press("Tab")
        assert desktop.wait_for(name)


def test_the_cards_left_and_the_review_by_ear(listen, tmp_path):
    saves.write(tmp_path / "over.json", TOUR.screens["advice"].request())
    desktop = listen(tmp_path / "over.json", "--pace", "wait")
    for key, answer in [
        ("", "Play again"),
        ("shift+e", r"You held .+ points"),
        ("q", r"Move 1\. You played wild"),
        ("Return", "The expert says"),
        ("Escape", r"Move 1\. You played wild"),
    ]:
        desktop.press(*key.split())
        assert desktop.wait_for(answer, timeout=60)
