"""Setting up a game of either kind, or a shared table."""

import pytest
from PySide6.QtWidgets import QApplication

from qtcards import hitotsu
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.hitotsu.set_up import Deal
from qtcards.views.widgets.forms.form import Button
from tests.views.screens import visit

LONGEST = Deal(seed=1, players=8, size=123)  # with every seat, and the field for a target


@pytest.mark.parametrize(
    ("opening", "key"), [(LONGEST, "Ctrl+N"), (DobbleRequest(1), "Ctrl+N"), (LONGEST, "Ctrl+H")]
)
def test_the_button_that_deals_is_at_most_eight_tabs_away(sit, opening, key):
    you = sit(opening)
    you.press(key)
    visited = []
    for _ in range(8):
        you.press("Tab")
        visited.append(QApplication.focusWidget())
    assert you.dialog.buttons.button(Button.Ok) in visited


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("screen", ["new-game", "dobble-new-game", "host", "join", "seating"])
def test_the_usual_choices_fit_a_small_laptop_without_scrolling(sit, laptop, screen, language):
    _, dialog = visit(sit, screen, language=language, size=(1366, 700))
    assert dialog.height() <= 700
    assert dialog.form.verticalScrollBar().maximum() == 0


def test_every_preset_has_a_tile_that_deals_it(sit):
    you = sit(Deal(seed=1))
    for row, rules in enumerate(hitotsu.PRESETS.values()):
        you.press("Ctrl+N")
        you.click("Rules", row)
        you.press("Return")
        assert you.game.rules == rules


def test_passing_over_the_duel_or_an_unnamed_mix_loses_nothing(sit):
    mix = hitotsu.Rules(jump_in=True)
    you = sit(Deal(seed=1, players=5, rules=mix))
    names = you.game.players
    you.press("Ctrl+N", "Home", *["Right"] * len(hitotsu.PRESETS), "Return")
    assert (you.game.rules, you.game.players, you.dialog) == (mix, names, None)


def test_players_are_added_changed_and_removed_down_to_two(sit):
    you = sit(Deal(seed=1, players=2))
    you.press("Ctrl+N", "Tab", "End", "Return")
    assert you.focus() == "Ben, Computer: Normal"
    you.press("Return", "End", "Return", "Left", "Return")
    you.click("Remove this player")
    assert you.dialog.seats.players == [("Player 1", None), ("Ben", "expert")]
    you.press("Return")
    assert "Remove this player" not in you.buttons()
    you.press("Home", "Esc", "Tab", "Return")
    assert you.game.levels == (None, "expert")


def test_a_game_that_is_not_in_play_is_opened_only_by_the_deal(sit):
    you = sit(DobbleRequest(1))
    game = you.window.games["hitotsu"]
    game.new()
    you.press("Esc")
    assert not game.opened
    game.new()
    you.settle()
    you.press("Right", "Return")
    assert you.game.rules == hitotsu.PARTY


def test_two_switches_change_a_player_and_a_house_rule(sit):
    you = sit(Deal(seed=1, players=2), switches=2)

    def choose(name):
        for _ in range(60):
            if (you.focus() or QApplication.focusWidget().text()).partition(",")[0] == name:
                return you.press("Return")
            you.press("Space")
        pytest.fail(f"the scan never came to {name}")

    you.press("Ctrl+N")
    for name in ("Aki", "Computer: Normal", "Done", "House rules and more", "Jump in", "Deal"):
        choose(name)
    assert (you.game.levels, you.game.rules) == ((None, "counter"), hitotsu.Rules(jump_in=True))
