"""The rules of the first steps, and how a game of them is stored."""

import json
from collections import Counter
from itertools import groupby, pairwise, product
from random import Random

import pytest

from qtcards.dobble import IllegalPick, InvalidSetup, steps
from qtcards.dobble.steps import Rules, StepMove
from qtcards.games.dobble.steps.saves import FORMAT, Heading, SavedSteps
from tests.reference import SAMPLES

SAMPLE = (SAMPLES / "dobble-steps-1.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(("step", "spare"), [*product(steps.STEPS, (0, 1, 50))])
def test_whatever_is_picked_every_card_ends_in_a_find(step, spare):
    rules, chance = Rules(step, 7), Random(1)
    pictures = rules.choices + spare
    heading = Heading(players=("Ann",), deck="all", pictures=tuple(map(str, range(pictures))))
    for seed in range(10):
        saved = SavedSteps(heading, steps.start(rules, pictures, seed))
        while not saved.over:
            saved = saved.play(chance.choice(saved.legal_moves))
        assert (saved.game.found, saved.winners) == (7, (0,))
        assert all(len(card.picks) <= rules.choices for card in saved.game.cards)
        assert FORMAT.loads(FORMAT.dumps(saved)) == saved


@pytest.mark.parametrize(("step", "pictures"), [("two", 2), ("two", 9), ("three", 3)])
def test_neither_a_side_nor_a_picture_is_right_for_long(step, pictures):
    for seed in range(30):
        cards = steps.start(Rules(step, 18), pictures, seed).cards
        places = [card.choices.index(card.asked) for card in cards]
        assert {*Counter(places).values()} == {18 // steps.CHOICES[step]}
        assert max(len([*run]) for _, run in groupby(places)) <= 2
        assert all(one.asked != other.asked for one, other in pairwise(cards))


def test_a_faded_choice_cannot_be_picked_again_and_time_runs_forward():
    game = steps.Game(Rules("two", 1), (steps.StepCard(0, (1, 0)),)).play(StepMove(1, 2))
    for move in (
        StepMove(1, 3),
        StepMove(5, 3),
        StepMove("next", 3),
        StepMove(0, 1),
        StepMove(0, float("nan")),
    ):
        with pytest.raises(IllegalPick):
            game.play(move)


def test_one_picture_is_enough_for_any_step():
    cards = steps.start(Rules("three"), 1, 1).cards
    assert {(card.asked, *sorted(card.choices)) for card in cards} == {(0, 0, 1, 2)}
    with pytest.raises(InvalidSetup):
        steps.start(Rules("press"), 0, 1)


def test_the_sample_has_each_pick_and_its_time():
    saved = FORMAT.loads(SAMPLE)
    first, second = saved.game.cards
    assert saved.over
    assert saved.heading.pictures[first.asked] == "1F41E"
    assert (first.picks, first.missed, first.hinted) == ([(1, 2.5), (0, 4.25)], [1], False)
    assert (second.picks, second.missed, second.hinted) == ([(2, 9.5)], [], True)
    assert FORMAT.dumps(saved) == SAMPLE.strip()


@pytest.mark.parametrize(
    "damage",
    [
        {"v": 2},
        {"step": "three"},
        {"cards": []},
        {"pictures": ["1F41E"]},
        {"cards": [{"asked": 2, "choices": [0, 1]}], "moves": []},
        {"cards": [{"asked": 0, "choices": [0, 0]}], "moves": []},
        {"moves": [{"move": "next", "at": 1}]},
    ],
)
def test_a_damaged_save_is_refused(damage):
    with pytest.raises(ValueError):  # noqa: PT011
        FORMAT.loads(json.dumps(json.loads(SAMPLE) | damage))
