"""The rules, the computers and the stored form."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtcards.games.pairs.codec import CODEC
from qtcards.games.pairs.engine import MEMORY, PairsEngine, choose
from qtcards.games.pairs.rules import PAIRS, Move, Rules
from qtcards.table.engine import IllegalMove
from qtcards.table.picture_cards import card_name, columns_for
from tests.pairs.deals import laid, turned
from tests.reference import SAMPLES

ENGINE = PairsEngine()


def kinds(game):
    return [event.kind for event in game.events]


def test_a_pair_is_yours_and_you_go_again():
    game = turned(laid(), 0, 2)
    assert (kinds(game), game.scores, game.turn) == (["second", "pair"], (1, 0), 0)
    assert [move.place for move in game.view(0).legal_moves] == [1, 3, 4, 5]


def test_a_miss_stays_up_for_every_person_and_then_the_turn_passes():
    game = turned(laid(levels=(None, "casual", None)), 0, 1)
    assert (ENGINE.movers(game), game.view(1).up) == ((0, 2), (0, 1))
    with pytest.raises(IllegalMove, match="not_your_turn"):
        ENGINE.play(game, 1, Move(1, 3), 0)
    game = game.play(Move(2))
    assert (kinds(game), game.up, ENGINE.movers(game)) == ([], (0, 1), (0,))
    game = game.play(Move(0))
    assert (kinds(game), game.up, ENGINE.movers(game)) == (["hidden"], (), (1,))


@pytest.mark.parametrize("move", [Move(0, 0), Move(0, 3), Move(0, 6), Move(0, -1), Move(1, 1)])
def test_a_card_that_is_taken_up_or_absent_cannot_be_turned(move):
    with pytest.raises(IllegalMove):
        turned(laid(), 0, 2, 3).play(move)


@pytest.mark.parametrize(
    ("rules", "scores", "winners"),
    [({}, (3, 0), (0,)), ({"team": True}, (3, 0), (0, 1)), ({"face_up": True}, (2, 1), (0,))],
)
def test_who_wins(rules, scores, winners):
    game = turned(laid(**rules), 0, 2, 1, 5, 3, 4)
    assert (game.over, game.scores, game.winners, game.tries) == (True, scores, winners, 3)


@settings(max_examples=25)
@given(
    st.sampled_from(PAIRS[:9]),
    st.lists(st.sampled_from([None, *MEMORY]), min_size=1, max_size=8),
    st.booleans(),
    st.integers(),
)
def test_any_game_ends_keeps_its_secrets_and_reads_back(pairs, levels, team, seed):
    dice, shown = Random(seed), set()
    game = ENGINE.start(["P"] * len(levels), levels, Rules(pairs, team=team), 1, str(seed))
    while not game.over:
        view = game.view(seat := dice.choice(ENGINE.movers(game)))
        assert {place for place, card in enumerate(view.cards) if card} == shown
        assert replace(view, seat=None, legal_moves=()) == game.view(None)
        move = choose(view, MEMORY[levels[seat] or "casual"])
        game = ENGINE.play(game, seat, move, 0)
        shown |= {move.place} - {None}
        assert len(game.up) <= 2
    assert sum(game.scores) == pairs
    assert game.winners
    assert CODEC.loads(CODEC.dumps(game)) == game


def test_a_computer_knows_only_the_cards_that_its_level_keeps_in_mind():
    game = turned(laid("focdp pdcof", (None,)), 0, 1, None, 2, 3, None, 9)
    knowing = [level for level, play in ENGINE.levels.items() if play(game.view(0)).place == 0]
    assert knowing == ["steady", "counter", "expert"]


def test_each_level_takes_more_pairs_than_the_one_below():
    for levels in zip(MEMORY, [*MEMORY][1:], strict=False):
        taken = dict.fromkeys(levels, 0)
        for number in range(10):
            seated = levels[::-1] if number % 2 else levels
            game = ENGINE.start(seated, seated, Rules(18), 1, str(number))
            while not game.over:
                seat = game.looking[0] if game.looking else game.turn
                game = game.play(ENGINE.levels[seated[seat]](game.view(seat)))
            for level, score in zip(seated, game.scores, strict=True):
                taken[level] += score
        assert taken[levels[1]] > 1.2 * taken[levels[0]], taken


def test_a_save_reads_back_after_a_computer_has_taken_a_seat():
    game = turned(laid(levels=(None, None)), 0, 1, None, 3, 5, None, 0)
    loaded = CODEC.loads(CODEC.dumps(ENGINE.with_players(game, "AB", (None, "steady"))))
    assert (loaded.up, loaded.turn, loaded.seen) == (game.up, game.turn, game.seen)


def test_the_sample_opens():
    game = CODEC.loads((SAMPLES / "pairs-1.json").read_text("utf-8"))
    assert game == turned(laid(), 0, 1, None, 3, 4, 0)


@pytest.mark.parametrize(
    "change",
    [
        {"v": 2},
        {"cards": [[1, False]] * 6},
        {"levels": [None, "wizard"]},
        {"players": []},
        {"rules": {"pairs": 27}},
        {"moves": [{"seat": 0, "place": 9}]},
        {"moves": None},
    ],
    ids=str,
)
def test_a_damaged_save_is_refused(change):
    with pytest.raises(ValueError):  # noqa: PT011
        CODEC.loads(json.dumps(json.loads(CODEC.dumps(laid())) | change))


def test_a_grid_fits_a_phone_and_its_places_are_named_as_in_a_spreadsheet():
    assert [columns_for(count) for count in (4, 6, 12, 14, 24, 52)] == [2, 3, 4, 4, 6, 7]
    assert [card_name(place, 52) for place in (0, 6, 7, 51)] == ["A1", "G1", "A2", "C8"]
