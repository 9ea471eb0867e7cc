"""The rules of Hearts, on worked examples and by property, and its computers and saves."""

import json
from dataclasses import replace
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtcards.games.hearts.codec import CODEC
from qtcards.games.hearts.engine import HeartsEngine
from qtcards.games.hearts.rules import IllegalMove, Move, Reason
from qtcards.table.playing_cards import DECK, RANKS, in_order
from tests.benchmarks.hearts import rounds
from tests.hearts.positions import dealt, holding, onward, played
from tests.reference import SAMPLES

ENGINE = HeartsEngine()


def refusal(game, cards, seat=None):
    with pytest.raises(IllegalMove) as error:
        game.play(Move(game.movers[0] if seat is None else seat, tuple(cards.split())))
    return error.value.reason


def test_cards_go_left_right_across_and_then_nowhere():
    game = dealt(size=500)
    for distance in (1, 3, 2):
        gift = game.hands[0][:3]
        game = onward(game.play(Move(0, gift)), 3)
        assert game.view(distance).got == gift
        assert {*gift} <= {*game.hands[distance]} - {*game.hands[0]}
        game = onward(game, 52)
    assert game.view(game.movers[0]).playable == ("2C",)
    assert (onward(game, 52).passing, onward(game, 52).distance) == (True, 1)


def test_a_pass_is_three_different_cards_of_ones_own_once():
    game = dealt()
    for cards in ("4C 7C", "4C 4C 7C", "4C 7C AC", "4C 7C JC 4D"):
        assert refusal(game, cards) is Reason.NOT_A_MOVE
    assert refusal(game.play(Move(0, ("4C", "7C", "JC"))), "4D 8D TD", 0) is Reason.NOT_YOUR_TURN


def test_a_worked_round():
    game = holding("2C 5D 9H", "AC 3D 2H", "QS 4H 9D", "3C KD 7S")
    assert refusal(game, "5D") is Reason.LEAD_THE_TWO
    assert refusal(game, "AC", 1) is Reason.NOT_YOUR_TURN
    game = played(game, "2C")
    assert refusal(game, "3D") is Reason.FOLLOW_SUIT
    game = played(game, "AC")
    assert refusal(game, "QS") is refusal(game, "4H") is Reason.NO_POINTS_YET
    game = played(game, "9D 3C")
    assert refusal(game, "2H") is Reason.NOT_BROKEN
    game = played(game, "3D QS KD 5D")
    assert (game.movers, game.points(3), game.broken) == ((3,), 13, False)
    game = played(game, "7S 9H 2H 4H")
    assert (game.scores, game.winners) == ((0, 0, 0, 16), (0, 1, 2))


def test_with_no_choice_points_fall_on_the_first_trick_and_a_heart_is_led():
    game = played(holding("2C 3D", "QS 2H", "3C 4D", "4C 5D"), "2C")
    assert game.view(1).playable == ("QS", "2H")
    game = played(holding("2C 3D", "AC 2H", "3C 4D", "4C 5D"), "2C AC 3C 4C")
    assert game.view(1).playable == ("2H",)


@pytest.mark.parametrize(("jack", "scores"), [(False, (0, 26, 26, 26)), (True, (-10, 26, 26, 26))])
def test_shooting_the_moon(jack, scores):
    game = holding(*(" ".join(rank + suit for rank in RANKS) for suit in "CDSH"), jack=jack)
    assert onward(game, 52).scores == scores


def test_the_jack_of_diamonds_counts_only_by_the_house_rule():
    hands, cards = ("2C JD", "3C AD", "4C 2D", "5C 3D"), "2C 3C 4C 5C 3D JD AD 2D"
    assert played(holding(*hands), cards).scores == (0, 0, 0, 0)
    assert played(holding(*hands, jack=True), cards).scores == (0, -10, 0, 0)


@pytest.mark.parametrize(("before", "winners"), [(98, ()), (99, (2,))])
def test_the_lowest_score_wins_once_someone_has_100(before, winners):
    game = holding("2C 2H", "3C 3D", "4C 4D", "5C AD", size=100)
    game = played(replace(game, scores=(40, 30, 20, before)), "2C 3C 4C 5C AD 2H 3D 4D")
    assert game.winners == winners


@settings(max_examples=25)
@given(st.text(max_size=4), st.randoms(use_true_random=True), st.booleans())
def test_any_round_keeps_the_cards_the_points_and_the_secrets(secret, dice, jack):
    game = dealt(secret, jack=jack)
    while not game.over:
        view = game.view(seat := dice.choice(game.movers))
        seen = repr((view, [ENGINE.seen_by(seat, step) for step in game.history]))
        others = {card for n, hand in enumerate(game.hands) if n != seat for card in hand}
        assert not any(f"'{card}'" in seen for card in others - {*view.gave})
        for card in () if game.passing else {*view.hand} - {*view.playable}:
            assert refusal(game, card) not in (Reason.NOT_A_MOVE, Reason.NOT_YOUR_TURN)
        game = game.play(dice.choice(view.legal_moves))
    assert in_order(card for _, card in game.plays) == DECK
    assert sum(game.scores) + (10 if jack else 0) in (26, 78)
    assert CODEC.loads(CODEC.dumps(game)) == game


@pytest.mark.parametrize("jack", [False, True])
def test_every_level_plays_legally_and_does_not_depend_on_the_others_cards(jack):
    game = dealt("levels", levels=[*ENGINE.levels], jack=jack)
    while not game.over:
        seat = game.movers[0]
        player = ENGINE.levels[game.levels[seat]]
        blind = replace(
            game, hands=tuple(it if n == seat else () for n, it in enumerate(game.hands))
        )
        move = player(game.view(seat))
        assert move == player(blind.view(seat))
        assert move in game.view(seat).legal_moves
        game = game.play(move)


@pytest.mark.parametrize("pair", [("steady", "casual"), ("counter", "steady")])
def test_a_level_takes_fewer_points_than_three_of_the_one_below(pair):
    own, others, _ = zip(*rounds(*pair, 120, "test"), strict=True)
    assert mean(own) < mean(others) - 1


@pytest.mark.parametrize("level", ["steady", "counter", "expert"])
def test_a_computer_drops_the_queen_under_the_ace(level):
    game = holding("2C QS 3S 4D", "AC AS 5D 6D", "3C 4S 7D 8D", "4C 5S 9D TD")
    game = played(game, "2C AC 3C 4C AS 4S 5S")
    assert ENGINE.levels[level](game.view(0)).cards == ("QS",)


def test_the_sample_of_a_save_opens():
    game = CODEC.loads((SAMPLES / "hearts-1.json").read_text("utf-8"))
    assert game == onward(dealt(size=100), 62)
    assert (game.round, sum(game.scores), len(game.trick)) == (1, 26, 2)


@pytest.mark.parametrize(
    "change",
    [
        {"v": 2},
        {"size": 0},
        {"players": ["Ann"]},
        {"levels": [None, "sly", None, None]},
        {"moves": [{"seat": 0, "cards": ["1X"]}]},
        {"moves": [{"seat": 9, "cards": ["4C", "7C", "JC"]}]},
    ],
)
def test_a_damaged_save_is_refused(change):
    with pytest.raises(ValueError):  # noqa: PT011
        CODEC.loads(json.dumps(json.loads(CODEC.dumps(dealt())) | change))
