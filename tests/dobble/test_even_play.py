"""Dobble together with real people: the bounds of Even play, wrong picks, listeners and turns."""

import json
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from qtcards.dobble.party import timing
from qtcards.dobble.party.game import LEAD_IN, start
from qtcards.dobble.party.moves import GoFirst, IllegalMove, Introduce, Listen, SetWait, Tick
from qtcards.dobble.party.pace import Pace
from qtcards.dobble.party.rules import MODES, Rules
from qtcards.dobble.party.sight import view_of
from qtcards.games.dobble.party import paces
from qtcards.games.dobble.party.codec import CODEC
from qtcards.games.dobble.party.engine import PartyEngine
from qtcards.games.dobble.party.simulated import HABITS, SimulatedPlayer
from qtcards.games.dobble.party.simulation import simulate, tally
from qtcards.storage.settings import Settings
from tests.dobble.picks import pick
from tests.habits import GUESSING, first_players_share
from tests.programs import run
from tests.reference import ROOT

MIXED = (1.5, 4, 9, 14)


def dealt(times, *first, weight=40, levels=None, **rules):
    """Deal to people whose paces are known, where there is a time."""
    seats = len(times)
    game = start(Rules(**{"size": 8, **rules}), ("",) * seats, levels or (None,) * seats, 7)
    known = [Introduce(seat, Pace(time, weight)) for seat, time in enumerate(times) if time]
    for move in (*known, *first):
        game = game.play(move)
    return game


def until(game, time):
    while (due := game.due) is not None and due <= time:
        game = game.play(Tick(due))
    return game


def picked(game, seat, after, *, right=True):
    """Pick so long after a seat's cards turn up."""
    at = max(game.time, game.racers[seat].up_at + after)
    game = until(game, at)
    return game.play(replace(pick(game, seat, right=right), at=at))


def waits(game):
    return view_of(game, None).waits


def moved(before, after):
    return max(abs(one - other) for one, other in zip(waits(before), waits(after), strict=True))


def next_game(game):
    """Deal again, with each pace as a profile keeps it."""
    again = start(game.rules, game.players, game.levels, 8)
    for seat in range(len(game.players)):
        paces.keep(kept := Settings(), view_of(game, seat))
        if pace := paces.recall(kept, view_of(again, seat)):
            again = again.play(Introduce(seat, pace))
    return again


def wild_steps(mode, seed):
    """Yield each game before and after a move, among players who do anything at any time."""
    dice = Random(f"{mode} {seed}")
    times = [dice.choice([None, 0.2, 1.5, 4, 14, 40]) for _ in range(dice.randint(2, 8))]
    game = dealt(times, weight=dice.choice([0.01, 2, 24, 64]), mode=mode, even=True)
    while not game.over and len(game.moves) < 150:
        seats = PartyEngine().movers(game)
        at = game.time + dice.choice([0.2, 0.4, 3, 30, 600])
        if not seats or (game.due or at) < at:
            move = Tick(game.due)
        elif dice.random() < 0.1 and game.racers[seats[0]].readings < timing.MOST_READINGS:
            move = Listen(seats[0], dice.choice([0, 5, 1e9]), at)
        else:
            right = bool(game.claims) or dice.random() < 0.7
            move = replace(pick(game, dice.choice(seats), right=right), at=at)
        yield game, (game := game.play(move))


@pytest.mark.parametrize("mode", MODES)
def test_no_move_shifts_a_wait_by_over_two_seconds_in_this_game_or_the_next(mode):
    for seed in range(6):
        for before, after in wild_steps(mode, seed):
            assert moved(before, after) <= 2
            if after.events:
                assert moved(next_game(before), next_game(after)) <= 2


@pytest.mark.parametrize("mode", MODES)
def test_no_lock_out_lasts_over_eight_seconds_or_past_its_card(mode):
    locked = 0
    for seed in range(6):
        for _, game in wild_steps(mode, seed):
            for seat in range(len(game.players)):
                if (view := view_of(game, seat)).state == "locked":
                    locked += 1
                    assert view.up_in <= 8
                    assert "found" not in [event.kind for event in game.events]
        assert CODEC.loads(CODEC.dumps(game)) == game
    assert locked > 50


@pytest.mark.parametrize("even", [False, True])
def test_a_lock_out_is_the_same_however_slow_the_player_and_however_often_wrong(even):
    locks = set()
    for seconds in (0.5, 3, 14, 40):
        game = dealt((seconds, 2, 2), even=even)
        for _ in range(6):
            game = picked(game, 0, 0.1, right=False)
            locks.add(round(game.racers[0].up_at - game.time, 6))
    assert locks == {timing.LOCK_OUT}


def test_after_a_wrong_pick_the_others_get_the_first_go_at_that_card():
    game = picked(picked(dealt((9, 9)), 0, 0.3, right=False), 0, 0.3)
    assert (game.scores, view_of(game, 0).held) == ((1, 1), (0,))
    assert picked(game, 1, 12).scores == (1, 2)
    assert until(game, 100).scores == (2, 1)


def test_a_first_find_of_half_a_minute_soon_counts_for_nothing():
    for after_it in (odd := picked(dealt((None,) * 4, even=True), 0, 30), next_game(odd)):
        assert max(waits(after_it)) <= 2
    dice, game = Random(1), odd
    for _ in range(24):
        took = [3 * dice.lognormvariate(0, 0.3) for _ in range(4)]
        seat = min(range(4), key=lambda each: game.racers[each].up_at + took[each])
        game = picked(game, seat, took[seat])
    assert max(waits(game)) < 1


def test_one_lucky_pick_hardly_moves_a_slow_players_start():
    game = dealt(MIXED, even=True)
    assert moved(game, picked(game, 3, 0.4)) < 1


def test_a_pace_that_was_far_too_slow_is_corrected_within_a_game():
    game = dealt((14, 3), weight=64, even=True)
    for _ in range(14):
        game = picked(game, 0, 1.5)
    assert waits(game)[1] < 1


def test_the_limit_gives_way_to_someone_who_stays_slower():
    pace = Pace(2, 64, 2.4)
    for _ in range(120):
        pace = pace.after_looking(pace.seconds, 0.25)
    assert pace.seconds > 6


def test_in_hot_potato_nobody_waits_for_a_player_who_is_out():
    game = picked(dealt((2, 2, 14), mode="potato", even=True), 2, 9)
    assert min(view_of(game, seat).up_in for seat in (0, 1)) == 0


def test_the_others_stop_waiting_for_someone_who_has_gone():
    game = dealt((2, 14), even=True)
    for _ in range(30):
        game = picked(game, 0, 2)
    assert waits(game)[0] == 0


@pytest.mark.parametrize("habit", GUESSING)
@pytest.mark.parametrize("seconds", [2, 14])
def test_guessing_does_not_pay_at_three_pictures_for_two(habit, seconds):
    assert max(first_players_share(Rules(size=3), (seconds,) * 2, GUESSING[habit], 200)) < 0.5


def test_people_have_fair_shares_of_the_cards_by_their_second_game():
    players = [SimulatedPlayer(seconds, listens=seconds == 9) for seconds in MIXED]
    games = islice(simulate(Rules(size=8, even=True), players, 5, 2), 1, 40, 2)
    cards = tally(games, 4, 5).cards
    assert all(0.22 < each / sum(cards) < 0.28 for each in cards)


def test_throwing_a_game_buys_few_cards_in_the_next():
    players = [SimulatedPlayer(1.5, HABITS["throws"]), *map(SimulatedPlayer, MIXED[1:])]
    games = islice(simulate(Rules(size=8, even=True), players, 5, 33), 4, 33, 4)
    cards = tally(games, 4, 5).cards
    assert cards[0] / sum(cards) < 0.33


def test_simulate_reports_second_games_and_the_longest_times():
    options = ("--players", "2:guesses,9:listens", "--games", 6, "--in-a-row", 3, "--seed", 1)
    report = json.loads(run("dobble", "simulate", *options, "--even", "--json").out)
    assert (sum(report["second_game_wins"]), report["longest_lock_out"]) == (2, timing.LOCK_OUT)
    assert "the longest lock-out 5 seconds" in run("dobble", "simulate", *options).out
    assert "SECONDS:listens" in run("dobble", "simulate", "--players", "2:sings,3").err


def being_read(seconds, times=(3, 3), **more):
    game = dealt(times, Listen(0), **more).play(Tick(LEAD_IN))
    return game.play(Listen(0, seconds, LEAD_IN))


@pytest.mark.parametrize("even", [False, True])
@pytest.mark.parametrize("times", [(2, 14), (14, 2)])
def test_nobody_sees_a_card_before_a_listener_has_heard_it(even, times):
    game = until(being_read(9.8, times, even=even), LEAD_IN + 9.7)
    assert (view_of(game, 1).states, game.being_read) == (("picking", "waiting"), (0,))
    assert game.racers[1].up_at == pytest.approx(LEAD_IN + 9.8 + waits(game)[1])


def test_a_listeners_time_starts_when_the_reading_ends():
    game = being_read(9.8, (3, None), levels=(None, "expert"))
    after = picked(game, 0, 9.8 + 3)
    assert after.scores == (2, 1)
    assert after.racers[0].pace.seconds == pytest.approx(3)


def test_a_match_that_is_heard_before_the_reading_ends_counts_at_once():
    game = being_read(9.8, (3, None), levels=(None, "expert"))
    assert picked(game, 0, 4.1).scores == (2, 1)


def test_a_quick_listeners_wait_comes_after_their_find():
    game = picked(being_read(5, (2, 14), even=True), 0, 5 + 2)
    assert picked(game, 1, 9).scores == (1, 2)
    assert until(game, LEAD_IN + 5 + 2 + waits(game)[0] + 0.01).scores == (2, 1)


def test_looking_during_a_reading_gives_no_start_on_other_people():
    game = picked(being_read(20), 0, 1)
    assert game.racers[1].up_at == LEAD_IN + 1
    assert picked(game, 1, 2.9).scores == (1, 2)


def test_a_listener_cannot_hold_the_table_up():
    game = being_read(1e9)
    assert game.racers[1].up_at == LEAD_IN + timing.longest_reading(8)
    for _ in range(timing.MOST_READINGS - 2):
        game = game.play(Listen(0, 1e9, LEAD_IN + 20))
    assert game.racers[1].up_at == LEAD_IN + timing.longest_reading(8)
    for move in (Listen(0, 1), Listen(1, -1), Listen(1, float("nan"))):
        with pytest.raises(IllegalMove):
            game.play(move)
    assert dealt((3, 3), Listen(0), SetWait(0, 0)).racers[1].up_at == LEAD_IN


def test_the_table_stops_waiting_for_readings_that_are_no_longer_told():
    game = picked(being_read(5), 1, 1)
    assert (game.being_read, picked(game, 1, 1).being_read) == ((0,), ())


def played_in_turns(mode, players, first, errs):
    game, turns = dealt((None,) * players, GoFirst(first), mode=mode, turns=True), Counter()
    while not game.over:
        view = view_of(game, game.turn)
        turns[game.turn] += 1
        target = view.targets.index(view.best_target())
        game = game.play(pick(game, game.turn, target, right=not errs(game.turn)))
    return game, turns


@pytest.mark.parametrize("mode", ["tower", "well", "grab", "gift"])
@pytest.mark.parametrize("players", [2, 3, 5, 8])
def test_everyone_gets_as_many_turns_whoever_errs(mode, players):
    dice = Random(players)
    for first in range(players):
        game, turns = played_in_turns(
            mode, players, first, lambda seat: seat % 3 == 1 and dice.random() < 0.3
        )
        assert (len(turns), len({*turns.values()}), next(iter(turns))) == (players, 1, first)
        faultless = {seat for seat, racer in enumerate(game.racers) if not racer.misses}
        assert mode == "gift" or {*game.winners} == faultless


@pytest.mark.parametrize("players", range(2, 9))
def test_in_hot_potato_in_turns_no_seat_is_better_than_another(players):
    game, turns = played_in_turns("potato", players, 1, lambda _seat: False)
    assert (len(game.winners), len({*turns.values()})) == (players, 1)


def test_the_first_turn_goes_round_from_game_to_game():
    new, firsts = dealt((None,) * 3, turns=True), []
    game = new
    for _ in range(4):
        game = CODEC.loads(CODEC.dumps(PartyEngine().following(new, game)))
        firsts.append(game.turn)
    assert firsts == [1, 2, 0, 1]


def test_the_sample_of_the_second_edition_replays():
    game = CODEC.loads((ROOT / "tests/samples/dobble-edition-2.json").read_text("utf-8"))
    assert (game.scores, waits(game)) == ((3, 4), (5.02, 0.0))
