import json
from dataclasses import fields, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtcards import hitotsu
from qtcards.hitotsu import Problem
from qtcards.hitotsu.rules import choices
from tests.positions import played_out
from tests.reference import SAMPLES

GAME = played_out(hitotsu.start(["Ann", "Ben"], seed=5), 6)
SAVE = json.loads(hitotsu.dumps(GAME))


def refusal(text):
    with pytest.raises(hitotsu.InvalidSave) as caught:
        hitotsu.loads(text)
    return caught.value


def changed(**keys):
    return json.dumps({**SAVE, **keys})


def with_options(**options):
    return changed(options={**SAVE["options"], **options})


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("hitotsu-1.json", hitotsu.PARTY),
        ("qtcards-hitotsu-1.json", hitotsu.DUEL),
        ("qtcards-hitotsu-1-no-mercy.json", replace(hitotsu.NO_MERCY, reverse_four_returns=False)),
        (
            "qtcards-hitotsu-1-catching.json",
            hitotsu.Rules(deck="numbers", deal=5, catching=True, reverse_four_returns=True),
        ),
        ("qtcards-hitotsu-1-secret.json", hitotsu.JAPANESE),
    ],
)
def test_released_saves_open_whole(name, rules):
    text = (SAMPLES / name).read_text(encoding="utf-8").strip()
    game = hitotsu.loads(text)
    assert (game.rules, game.players, len(game.moves)) == (rules, ("Ann", "花子"), 12)
    assert hitotsu.dumps(game) == text


def test_exactly_the_rules_that_the_original_lacks_are_marked():
    original = {"stacking", "jump_in", "seven_zero", "draw_to_match", "wild_four", "deal"}
    for rule in (field.name for field in fields(hitotsu.Rules)):
        for value in set(choices(rule)) - {getattr(hitotsu.CLASSIC, rule)}:
            rules = hitotsu.NO_MERCY if value == "no-mercy" else hitotsu.Rules(**{rule: value})
            saved = hitotsu.dumps(hitotsu.start(["A", "B"], rules=rules))
            assert (json.loads(saved)["g"] == "hitotsu") == (
                rule in original and value not in ("free", "rising")
            )


@pytest.mark.parametrize(
    "option", [{"teams": 2}, {"finishOnNumber": True}, {"finishOnNumber": 0}, {"mode": "flip"}]
)
def test_an_unknown_option_is_refused_by_name(option):
    error = refusal(with_options(**option))
    assert (error.problem, [error.key]) == (Problem.UNKNOWN_OPTION, list(option))


def test_the_harmless_options_of_later_releases_are_read():
    assert hitotsu.loads(with_options(finishOnNumber=False, mode="classic")) == GAME


def test_numbers_read_as_in_javascript():
    assert hitotsu.loads(changed(v=1.0, seed=5.0, extra=[1e300])) == GAME


def test_names_are_written_as_the_original_writes_them():
    game = hitotsu.start(['"\\\n\x01', "\ud83d é"])
    assert r'["\"\\\n\u0001","\ud83d é"]' in hitotsu.dumps(game)
    assert hitotsu.loads(hitotsu.dumps(game)) == game


def test_an_illegal_move_is_named_with_its_reason():
    error = refusal(changed(moves=[*SAVE["moves"][:2], {"challenge": True}]))
    assert (error.move_number, error.illegal.reason) == (3, hitotsu.Reason.NO_CHALLENGE)


def test_limits():
    assert refusal(changed(padding="あ" * 2_000_000)).problem == Problem.TOO_LARGE
    assert refusal(changed(moves=[{}] * 100_001)).problem == Problem.TOO_MANY_MOVES
    assert refusal("[" * 100_000).problem == Problem.TOO_DEEP
    assert refusal(changed(seed=0).replace(": 0", ": " + "9" * 9999)).key == "seed"


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["R50", "R", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["play", "jump", "seat", "colour", "deal"]), inner)
    ),
    max_leaves=6,
)


@given(st.sampled_from(list(SAVE)), any_json)
def test_any_value_anywhere_loads_or_is_refused(key, value):
    for text in (changed(**{key: value}), changed(moves=[value])):
        try:
            game = hitotsu.loads(text)
        except hitotsu.InvalidSave:
            continue
        assert hitotsu.loads(hitotsu.dumps(game)) == game
