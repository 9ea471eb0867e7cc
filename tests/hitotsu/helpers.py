"""Games under any mix of rules, and the reason for a refusal."""

import random
from dataclasses import fields

import pytest
from hypothesis import strategies as st

from qtcards import hitotsu
from qtcards.hitotsu.rules import choices
from tests.positions import NAMES


def workable(values):
    values["play_drawn"] &= not values["draw_ends_turn"]
    values["knock_out"] |= values["deck"] == "no-mercy"
    return hitotsu.Rules(**values)


def deal_to(count, rules, **setup):
    return hitotsu.start(NAMES[: min(count, rules.seat_counts[-1])], rules=rules, **setup)


anything = {f.name: st.sampled_from(choices(f.name)) for f in fields(hitotsu.Rules)}
mixes = st.fixed_dictionaries(anything).map(workable) | st.sampled_from([*hitotsu.PRESETS.values()])
deals = st.builds(
    deal_to,
    st.integers(2, 8),
    mixes,
    seed=st.integers(-(2**40), 2**40),
    size=st.sampled_from([1, 120]),
)


def wander(game, moves=150):
    """Yield the games along a random walk."""
    dice = random.Random(game.seed)
    yield game
    while moves and not game.over:
        remarks = (game.view(seat).call_or_catch for seat in range(len(game.players)))
        remarks = tuple(filter(None, remarks)) if game.view(None).uncalled is not None else ()
        game = game.play(dice.choice(game.legal_moves + game.jump_ins + remarks))
        moves -= 1
        yield game


def refusal(game, move):
    with pytest.raises(hitotsu.IllegalMove) as caught:
        game.play(move)
    return caught.value.reason
