"""The engine of Dobble together: the five games, lock-outs, Even play and the record."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtcards.dobble.party.game import LEAD_IN, start
from qtcards.dobble.party.moves import IllegalMove, Reason, SetWait, Tick
from qtcards.dobble.party.pace import Pace
from qtcards.dobble.party.places import MIDDLE, Place
from qtcards.dobble.party.rules import MODES, DeckTooSmall, Rules
from qtcards.dobble.party.sight import view_of
from qtcards.games.dobble.party.codec import CODEC
from qtcards.games.dobble.party.engine import PAINTING, PartyEngine
from tests.dobble.picks import pick
from tests.habits import GUESSING, first_players_share
from tests.programs import run
from tests.reference import ROOT


def dealt(players=3, **rules):
    game = start(Rules(**{"size": 6, **rules}), ("",) * players, (None,) * players, 7)
    return game if game.rules.turns else game.play(Tick(LEAD_IN))


def top(game, place):
    return game.piles.lying[Place("seat", place) if isinstance(place, int) else place][-1]


def test_in_the_tower_the_middle_card_becomes_the_finders():
    game = dealt(mode="tower")
    after = game.play(pick(game, 1))
    assert (top(after, 1), after.scores) == (top(game, MIDDLE), (1, 2, 1))


def test_in_the_well_the_finders_card_goes_to_the_middle():
    game = dealt(mode="well")
    after = game.play(pick(game, 1))
    assert (top(after, MIDDLE), after.scores) == (top(game, 1), (10, 9, 10))


def test_in_hot_potato_all_that_is_held_goes_on_and_the_last_holder_keeps_it():
    game = dealt(mode="potato")
    game = game.play(pick(game, 0))
    assert (game.scores, game.state(0)) == ((0, 2, 1), "out")
    game = game.play(pick(game, 1))
    assert (game.piles.kept, game.piles.round) == ((0, 0, 3), 2)


def test_in_grab_them_all_the_middle_stays_until_the_cards_around_it_are_taken():
    game = first = dealt(mode="grab")
    for seat in (0, 0, 2):
        assert top(game, MIDDLE) == top(first, MIDDLE)
        game = game.play(pick(game, seat))
    assert (game.scores, game.piles.round) == ((2, 0, 1), 2)


def test_in_the_gift_the_middle_card_goes_to_another_player():
    game = dealt(mode="gift")
    after = game.play(pick(game, 0, 1))
    assert (top(after, 2), after.scores) == (top(game, MIDDLE), (1, 1, 2))


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=12)
@given(st.integers(2, 6), st.booleans(), st.booleans(), st.booleans(), st.randoms())
def test_any_game_ends_loses_no_card_and_replays_from_its_record(
    mode, players, turns, team, even, dice
):
    game = dealt(players, mode=mode, turns=turns, team=team, even=even)
    while not game.over:
        if seats := PartyEngine().movers(game):
            move = pick(game, dice.choice(seats), dice.randrange(8), right=len(game.moves) % 7 > 0)
        game = game.play(move if seats else Tick(game.due))
        lying = [card for pile in (*game.piles.lying.values(), game.piles.stock) for card in pile]
        if mode == "potato" and game.rules.equal_turns:  # A small deck is gone through again.
            lying = [card for pile in game.piles.lying.values() for card in pile]
            assert len({*lying}) == len(lying) in (0, players)
        else:
            assert len({*lying}) == len(lying) <= len(game.cards) - sum(game.piles.kept)
    if not team:
        best = max(game.scores) if mode in ("tower", "grab") else min(game.scores)
        assert {game.scores[seat] for seat in game.winners} == {best}
    assert mode != "potato" or team or game.piles.round >= 5
    assert CODEC.loads(CODEC.dumps(game)) == game


def test_the_sample_record_replays():
    game = CODEC.loads((ROOT / "tests/samples/dobble-1.json").read_text("utf-8"))
    assert (game.players, game.scores, game.winners) == (("Ann", "花子"), (4, 3), (0,))


@pytest.mark.parametrize(("edition", "seconds"), [(1, [2, 4, 9]), (2, [5, 5, 5])])
def test_a_wrong_pick_hides_that_players_cards(edition, seconds):
    game, locks = dealt(edition=edition), []
    for _ in range(3):
        right, game = pick(game, 0), game.play(pick(game, 0, right=False))
        assert not any(each.pictures for each in view_of(game, 0).tops)
        assert game.state(1) == "picking"
        with pytest.raises(IllegalMove) as refused:
            game.play(right)
        assert refused.value.reason is Reason.FACE_DOWN
        locks.append(game.due - game.time)
        game = game.play(Tick(game.due))
    assert locks == seconds


def test_in_turns_nothing_is_timed_and_a_wrong_pick_passes_the_turn():
    game = dealt(turns=True)
    game = game.play(pick(game, 0, right=False))
    assert (game.due, game.turn, game.scores) == (None, 1, (1, 1, 1))


def test_a_team_wins_together_or_loses_to_the_deck():
    won = lost = dealt(2, team=True)
    while not won.over:
        won = won.play(pick(won, 0))
    while not lost.over:
        lost = lost.play(Tick(lost.due))
    assert (won.winners, lost.winners) == ((0, 1), ())


def test_a_deck_that_is_too_small_names_the_size_that_would_do():
    with pytest.raises(DeckTooSmall) as refused:
        dealt(8, mode="potato")
    assert refused.value.enough == 8


def test_a_wait_by_hand_holds_one_players_cards_back():
    game = start(Rules(), ("", ""), (None, None), 1).play(SetWait(0, 5)).play(Tick(LEAD_IN))
    assert (game.state(0), game.state(1), game.due) == ("waiting", "picking", LEAD_IN + 5)


@pytest.mark.parametrize(("said", "believed"), [(0, 5 - 0.3 - PAINTING), (4.8, 4.8), (99, 5)])
def test_a_players_own_time_counts_only_as_far_as_their_delay_explains_it(said, believed):
    game = dealt()
    move = replace(pick(game, 0), took=said)
    timed = PartyEngine().timed(game, 0, move, LEAD_IN + 5, lambda _seat: 0.3)
    assert timed.took == pytest.approx(believed)


def test_a_pace_that_has_been_shown_cannot_be_talked_down_by_dawdling():
    pace = Pace()
    for took in [2] * 30 + [12] * 15:
        pace = pace.after_find(took)
    assert 2 < pace.seconds < 3.2


def wins(*more):
    options = ("--mode", "tower", "-c", 6, "--players", "1.5,4,9,14", "--seed", 1, "--json")
    return json.loads(run("dobble", "simulate", *options, *more).out)["wins"]


def test_the_fastest_wins_unless_even_play_is_on():
    assert wins("--games", 10) == [10, 0, 0, 0]
    assert min(wins("--games", 60, "--even")) >= 8


@pytest.mark.parametrize("habit", GUESSING)
def test_guessing_wins_less_than_a_fair_share(habit):
    won, cards = first_players_share(Rules(size=4), (2,) * 4, GUESSING[habit], 100)
    assert won < 0.25 > cards


@pytest.mark.parametrize("habit", GUESSING)
def test_guessing_gains_no_cards_among_slow_players_either(habit):
    _, cards = first_players_share(Rules(size=4), (9,) * 4, GUESSING[habit], 200)
    assert cards < 0.255


def test_an_onlooker_sees_the_middle_only_while_every_player_does():
    game = dealt()
    assert view_of(game, None).top(MIDDLE).pictures
    assert not view_of(game.play(pick(game, 0, right=False)), None).top(MIDDLE).pictures


@pytest.mark.parametrize("said", [None, 0, 0.003, 5])
def test_no_pick_is_stored_as_quicker_than_the_floor(said):
    game = dealt()
    move = replace(pick(game, 0), took=said)
    assert PartyEngine().timed(game, 0, move, game.time + 0.003, lambda _seat: 0).took == 0.2
