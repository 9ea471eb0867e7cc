"""The flags of `serve`, which follow from each game's set-up."""

from dataclasses import replace

import pytest

from qtcards import hitotsu, registry
from qtcards.cli.arguments import all_options
from qtcards.cli.commands import SHARED
from tests.cli.flags import served_rules, served_terms
from tests.programs import QTCARDS, run, spawn


@pytest.mark.parametrize("preset", hitotsu.PRESETS)
def test_a_preset_is_served_as_it_is_and_for_one_hand(preset):
    terms = served_terms(f"--rules {preset}")
    assert (terms.rules, terms.size) == (replace(hitotsu.PRESETS[preset], jump_in=False), 1)


def test_house_rules_change_a_preset():
    rules = served_rules("--rules party --no-seven-zero --catching --stacking Rising --deal 5")
    changes = {"seven_zero": False, "catching": True, "stacking": "rising", "deal": 5}
    assert rules == replace(hitotsu.PARTY, jump_in=False, **changes)


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", {"mode": "tower", "size": 4, "turns": False, "team": False, "pictures": "all"}),
        ("--mode well --even -c 6", {"mode": "well", "even": True, "size": 6}),
        ("--turns --team --set food", {"turns": True, "team": True, "pictures": "food"}),
        ("--words under --word-language ja_JP", {"words": "under", "word_language": "ja"}),
    ],
)
def test_the_flags_of_dobble(flags, expected):
    rules = served_rules(f"--game dobble {flags}")
    assert {name: getattr(rules, name) for name in expected} == expected


def test_waits_go_to_the_terms():
    assert served_terms("--game dobble --card-waits 3,auto").delays == (3, None)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--mode well", "--mode is only for --game dobble."),
        ("--game dobble --no-call", "--call is only for --game hitotsu."),
        ("--game dobble --size 200", "--size is only for --game hitotsu."),
        ("--game dobble --mode x", "It takes: tower, well, potato, grab, gift."),
        ("--game dobble --turns --even", "--turns has no clock"),
        ("--game dobble --mode grab -c 3 -p 8", "too small for 8 players"),
        ("--catching=1", "--catching takes no value."),
        ("--jump-in", "There is no option --jump-in."),
    ],
)
def test_a_wrong_flag_names_its_cause(flags, cause):
    code, _, err = run("serve", *flags.split())
    assert (code, cause in err) == (2, True), err


def test_no_flag_of_a_game_passes_for_an_option_that_all_games_take():
    flags = {it.spelling for game in registry.shared_games().values() for it in game.flags().all()}
    assert flags
    assert not flags & {option.spelling for option in all_options(SHARED)}


def test_reading_the_set_ups_loads_no_qt():
    done = spawn(*QTCARDS, "serve", "--game", "dobble", "--mode", "x", PYTHONPROFILEIMPORTTIME="1")
    assert "qtcards.table.options.set_up" in done.err
    assert "PySide6" not in done.err


@pytest.mark.parametrize("name", [*registry.GAMES][1:])
def test_game_opens_the_window_on_another_game(monkeypatch, name):
    asked = []
    monkeypatch.setattr("qtcards.cli.window.show", lambda request, _args: asked.append(request))
    assert (run("--game", name).code, asked) == (0, [registry.GAMES[name]])
    assert "in the window" in run("--game", name, "--players", 3).err
