"""The computer players, their hints, and the bench."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given, settings

from qtcards import hitotsu
from qtcards.games.hitotsu.words.hints import hint
from qtcards.hitotsu import Draw, Play, casual, simulate, steady
from qtcards.hitotsu.cards import by_colour
from qtcards.hitotsu.computers.counter import advise
from qtcards.hitotsu.computers.steady import steady_in
from tests.hitotsu.helpers import deals, wander
from tests.positions import NAMES, arranged


def with_hidden_cards_moved(game, dice):
    position = game._position.copy()
    others = [hand for seat, hand in enumerate(position.hands) if seat != game.turn]
    hidden = [*position.stock, *(card for hand in others for card in hand)]
    dice.shuffle(hidden)
    for cards in (*others, position.stock):
        cards[:] = sorted((hidden.pop() for _ in cards), key=by_colour)
    return replace(game, seed=game.seed + 1, _position=position)


@given(deals)
@settings(max_examples=20)
def test_every_level_moves_legally_under_any_mix_wherever_the_hidden_cards_lie(deal):
    dice = random.Random(0)
    for game in wander(deal, 40):
        if not game.over:
            view, moved = game.view(game.turn), with_hidden_cards_moved(game, dice)
            for player in hitotsu.LEVELS.values():
                move = player(view)
                assert move == player(moved.view(game.turn))
                assert move in game.legal_moves
            assert hint(view, advise(view)).endswith(".")


@given(deals)
@settings(max_examples=40)
def test_steady_chooses_the_same_from_a_position_as_from_a_view_under_any_mix(deal):
    for game in wander(deal, 60):
        if not game.over:
            assert steady_in(game._position) == steady(game.view(game.turn))


@pytest.mark.parametrize("level", hitotsu.LEVELS)
def test_no_level_moves_out_of_turn(level):
    with pytest.raises(hitotsu.IllegalMove):
        hitotsu.LEVELS[level](hitotsu.start(NAMES[:2]).view(1))


def test_the_same_seed_gives_the_same_games_everywhere():
    tally = simulate([*hitotsu.LEVELS.values()], 2, seed=5)
    assert (tally.moves, tally.wins) == (85, (0, 1, 1, 0))


def test_casual_sometimes_forgets_to_call():
    saves = []
    simulate([casual, casual], 30, on_save=saves.append)
    events = [event for save in saves for event in hitotsu.loads(save).view(None).history]
    assert any(isinstance(event, hitotsu.Called) for event in events)
    assert any(getattr(event, "cause", "") == "missed-call" for event in events)


def test_a_hint_names_the_colour_that_the_next_seat_drew_on():
    game = arranged("G20 G40 R40 R60 Y90", "B70 B80 R50 R70", pile="G10", stock="B30 B50 B60")
    game = game.play_all([Play("G20"), Draw()])
    game = replace(game, _position=replace(game._position, pile=["G10", "G20", "Y40"], colour="B"))
    view = game.view(0)
    assert hint(view, advise(view)) == "Play green four. Ben drew on green, so may have none."


def test_the_expert_finds_the_run_that_goes_out():
    game = arranged("RS0 GS0 G40 RR0", "B70 B80", pile="R10")
    assert hitotsu.expert(game.view(0)) == Play("RR0")


@pytest.mark.parametrize("preset", hitotsu.PRESETS)
def test_simulated_games_finish_and_replay_as_steady_plays_them_through_views(preset):
    def through_a_view(view):
        return steady(view)

    quick, slow, rules = [], [], hitotsu.PRESETS[preset]
    tally = simulate([steady] * 3, 40, rules=rules, on_save=quick.append)
    simulate([through_a_view] * 3, 40, rules=rules, on_save=slow.append)
    games = [*map(hitotsu.loads, quick)]
    assert all(game.over for game in games)
    assert [game.moves for game in games] == [hitotsu.loads(save).moves for save in slow]
    assert tally.moves == sum(len(game.moves) for game in games)
    winners = [game.players[seat] for game in games for seat in game.winners]
    assert tally.wins == tuple(winners.count(f"steady#{n}") for n in (1, 2, 3))
    assert [game.players[0] for game in games[:3]] == ["steady#1", "steady#3", "steady#2"]


def test_the_result_depends_on_neither_executor_nor_batch():
    with ThreadPoolExecutor(3) as pool:
        shared = simulate([casual, steady], 150, executor=pool, batch=1)
    assert shared == simulate([casual, steady], 150) != simulate([casual, steady], 150, seed=2)


def test_an_entered_player_sees_no_hidden_card_and_cannot_cheat():
    def peeks(view):
        assert not any(event.cards for event in view.history if isinstance(event, hitotsu.Drew))
        return steady(view)

    assert simulate([peeks, steady], 5).games == 5
    with pytest.raises(hitotsu.IllegalMove):
        simulate([lambda view: hitotsu.Pass(), steady], 1)


def test_the_interval_is_wilsons():
    assert hitotsu.Tally(100, 0, (50, 0)).interval(0) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert hitotsu.Tally(100, 0, (50, 0)).interval(1) == pytest.approx((0, 0.037), abs=1e-4)
