from collections import Counter
from itertools import combinations
from math import dist, hypot

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtcards import dobble
from qtcards.dobble import Rules
from qtcards.dobble.layout import SMALLEST


def match(game):
    return next(picture for picture in game.deck if picture in game.pile)


def wrong(game):
    return next(picture for picture in game.deck if picture not in game.pile)


@pytest.mark.parametrize("size", dobble.SIZES)
def test_any_two_cards_share_exactly_one_picture(size):
    cards, count = dobble.deal(size, seed=size), size * size - size + 1
    assert len(cards) == count
    assert Counter(picture for card in cards for picture in card) == dict.fromkeys(
        range(count), size
    )
    assert {len(set(a) & set(b)) for a, b in combinations(cards, 2)} == {1}


@pytest.mark.parametrize(
    "rules",
    [
        {"size": 7},
        {"size": 11},
        {"cards": 14},
        {"cards": 1},
        {"seconds": 601},
        {"rival": 0},
        {"forgiving": "no"},
    ],
)
def test_impossible_rules_are_refused_by_name(rules):
    with pytest.raises(dobble.InvalidSetup) as caught:
        Rules(**rules)
    assert [caught.value.field] == list(rules)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("size", dobble.SIZES)
def test_pictures_never_overlap_or_leave_the_card_or_get_too_small(size, calm):
    for card in range(60):
        spots = dobble.lay_out(size, 7, card, calm=calm)
        assert len(spots) == size
        assert all(
            hypot(x, y) + radius < 0.96 and radius > SMALLEST - 1e-9 for x, y, radius, _ in spots
        )
        assert all(dist(a[:2], b[:2]) > a.radius + b.radius for a, b in combinations(spots, 2))
        radii = [spot.radius for spot in spots]
        assert max(radii) == min(radii) if calm else max(radii) > 1.15 * min(radii)
        assert any(spot.angle for spot in spots) != calm
    assert spots == dobble.lay_out(size, 7, card, calm=calm)


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    return sum((counts[cell] - expected) ** 2 / expected for cell in range(cells))


@pytest.mark.parametrize(("size", "limit"), [(4, 16.3), (8, 24.3)])  # p = 0.001
def test_neither_order_nor_place_nor_size_hints_at_the_match(size, limit):
    tallies = {name: Counter() for name in ("deck", "pile", "shift", "across", "size", "angle")}
    for seed in range(1200):
        game = dobble.start(Rules(size=size), seed=seed)
        here, there = game.deck.index(match(game)), game.pile.index(match(game))
        spots = dobble.lay_out(size, seed, 1)
        ranks = {"deck": here, "pile": there, "shift": (here - there) % size}
        for name, field in (("across", 0), ("size", 2), ("angle", 3)):
            ranks[name] = sorted(spots, key=lambda spot: spot[field]).index(spots[here])
        for name, rank in ranks.items():
            tallies[name][rank] += 1
    assert all(chi_squared(tally, size) < limit for tally in tallies.values())
    assert chi_squared(Counter({**tallies["deck"], 0: 1.5 * tallies["deck"][0]}), size) > limit


def test_a_find_moves_the_deck_s_card_to_the_pile_until_the_deck_is_used_up():
    game = dobble.start(Rules(cards=3))
    after = game.pick(match(game), at=5)
    assert (after.pile, after.left, after.score) == (game.deck, 1, 150)
    last = after.pick(match(after), at=5)
    assert (last.ending, last.score, last.deck) == ("deck", 350, ())
    with pytest.raises(dobble.IllegalPick):
        last.pick(last.pile[0], at=6)


@pytest.mark.parametrize(("lives", "ending"), [(3, "lives"), (None, None)])
def test_a_wrong_pick_costs_a_life_and_points_and_the_card_stays(lives, ending):
    game = dobble.start(Rules(lives=lives))
    game = start = game.pick(match(game), at=0)
    for _ in range(3):
        game = game.pick(wrong(game), at=1)
    assert (game.ending, game.score, game.deck) == (ending, 50, start.deck)


def test_time_ends_the_game_unless_it_is_off():
    game = dobble.start()
    assert not game.wait(59.9).over
    assert game.pick(match(game), at=60).events == (dobble.Ended("time"),)
    assert not dobble.start(Rules(seconds=None)).wait(1e9).over


def test_the_computer_takes_each_card_that_it_finds_first():
    game = dobble.start(Rules(cards=4, rival=5))
    game = game.pick(match(game), at=4)
    late = game.pick(match(game), at=9.5)
    assert (late.events, late.lives) == ((dobble.Lost(match(game)),), 3)
    assert (late.wait(99).outcome, late.pick(match(late), at=10).outcome) == ("lost", "won")


def test_a_hint_keeps_the_match_and_is_paid_for_once():
    game = dobble.start(Rules(size=5))
    game = game.pick(match(game), at=0).hint(at=1).hint(at=2)
    assert (game.score, len(game.ruled_out)) == (160, 2)
    assert match(game) in game.events[0].left


def final(rules, turns):
    """Play turns of (seconds, whether a wrong pick comes first)."""
    game = dobble.start(rules)
    for seconds, slip in turns:
        if slip and not game.over:
            game = game.pick(wrong(game), at=game.time)
        if not game.over:
            game = game.pick(match(game), at=game.time + seconds)
    return game.score


@given(st.lists(st.tuples(st.floats(0, 20), st.booleans()), min_size=1, max_size=12), st.data())
def test_being_slower_or_wrong_never_helps(turns, data):
    place = data.draw(st.integers(0, len(turns) - 1))
    seconds, slip = turns[place]
    for worse in ((seconds + data.draw(st.floats(0.01, 20)), slip), (seconds, True)):
        assert final(Rules(), [*turns[:place], worse, *turns[place + 1 :]]) <= final(Rules(), turns)


@pytest.mark.parametrize("card", ["deck", "pile"])
def test_in_a_forgiving_game_one_mistake_costs_one_life_until_the_card_turns(card):
    game = dobble.start(Rules(forgiving=True))
    game = game.pick(match(game), at=0)
    picture = next(each for each in getattr(game, card) if each != match(game))
    for at in range(5):
        game = game.pick(picture, at)
    assert (game.lives, game.score, game.events) == (2, 150, ())
    assert game.is_ruled_out(picture)
    assert not game.pick(match(game), at=5).is_ruled_out(picture)


@pytest.mark.parametrize(("forgiving", "lives"), [(True, 3), (False, 2)])
def test_a_picture_that_a_hint_ruled_out_costs_nothing_in_a_forgiving_game(forgiving, lives):
    game = dobble.start(Rules(forgiving=forgiving)).hint(at=0)
    assert game.pick(game.ruled_out[0], at=1).lives == lives


@pytest.mark.parametrize("seed", range(8))
def test_a_hint_is_not_spent_on_a_picture_that_was_tried(seed):
    game = dobble.start(Rules(size=6, forgiving=True), seed=seed)
    (hinted,) = game.pick(wrong(game), at=0).hint(at=1).events
    assert len(hinted.left) == 2
    assert match(game) in hinted.left
    assert wrong(game) not in hinted.left


def test_without_speed_scores_a_slow_find_is_worth_an_instant_one():
    slow = final(Rules(seconds=None, speed_scores=False), [(500, False)] * 3)
    assert slow == final(Rules(seconds=None), [(0, False)] * 3) == 600
