"""A small game gets a set-up, a form for hosting and stored choices by declaring an option."""

from dataclasses import dataclass, replace

import pytest

from qtcards import registry
from qtcards.storage.settings import choice
from qtcards.table.options import ChoiceOption
from qtcards.table.options.set_up import SetUp
from qtcards.words.options import SettingText
from tests import highest
from tests.cli.flags import served_rules
from tests.programs import run

HEAD_START = choice("highest.head_start", 0, 1, 2)


@dataclass(frozen=True)
class Rules:
    head_start: int = 0


class Engine(highest.HighestEngine):
    presets = {"classic": Rules()}  # noqa: RUF012

    def start(self, names, levels, rules, size, secret):
        game = super().start(names, levels, rules, size, secret)
        return replace(game, scores=(rules.head_start, *game.scores[1:]))


class Presenter(highest.HighestPresenter):
    engine = Engine()


class HighestSetUp(SetUp):
    def declare(self):
        text = SettingText("Head start", "", {0: "None", 1: "One point", 2: "Two points"})
        yield ChoiceOption("head_start", text, setting=HEAD_START)
        yield from super().declare()


CODEC = replace(highest.CODEC, rules=Rules)
DECLARING = replace(
    highest.HIGHEST,
    presenter=f"{__name__}:Presenter",
    set_up=f"{__name__}:HighestSetUp",
    codec=f"{__name__}:CODEC",
)


@pytest.fixture
def open_on(sit, monkeypatch):
    def open_window(spec):
        monkeypatch.setitem(registry.GAMES, "highest", spec)
        return sit(spec)

    return open_window


def test_a_game_that_declares_nothing_has_a_set_up_for_its_seats(open_on):
    you = open_on(highest.HIGHEST)
    you.press("Ctrl+N")
    assert you.dialog.windowTitle() == "New game of Highest"
    assert "More choices" not in you.buttons()
    you.press("End", "Return")
    you.click("Deal")
    assert you.game.players == ("Player 1", "Aki", "Ben")
    you.press("Ctrl+N")
    assert len(you.dialog.set_up.seated) == 3


def test_a_declared_option_sets_its_rule_and_is_remembered(open_on):
    you = open_on(DECLARING)
    you.press("Ctrl+N", "End", "Return")
    assert you.game.scores == (2, 0)
    you.window.close()
    later = open_on(DECLARING)
    assert later.game.scores == (2, 0)
    later.press("Ctrl+H")
    assert later.rows("Head start") == ["None", "One point", "Two points"]
    assert later.dialog.set_up.rules() == Rules(2)


def test_a_second_person_is_seated_and_plays(open_on):
    you = open_on(highest.HIGHEST)
    you.press("Ctrl+N", "Right", "Return", "Home", "Return")
    you.click("Deal")
    assert (you.game.players, you.game.levels) == (("Player 1", "Player 2"), (None, None))
    you.press(*["Return"] * 4)
    assert sorted(move.seat for move in you.game.moves) == [0, 1]


def test_a_declared_option_is_a_flag_of_serve(monkeypatch):
    monkeypatch.setitem(registry.GAMES, "highest", DECLARING)
    assert served_rules("--game highest --head-start 2") == Rules(2)
    assert "--head-start WORD" in run("serve", "--help").out
    assert "It takes: 0, 1, 2." in run("serve", "--game", "highest", "--head-start", 3).err
    assert "only for --game highest" in run("serve", "--head-start", 1).err
