"""Setting up a game of either kind, or a shared table."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication

from qtcards import hitotsu
from qtcards.decks import settings as deck_settings
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.preview.screens import wait_until
from qtcards.storage import settings
from qtcards.views.widgets.forms.form import Button
from tests.folders import fruit
from tests.reference import ROOT
from tests.views.screens import visit

LONGEST = DealRequest(seed=1, players=8, size=123)  # with every seat, and the field for a target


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
@pytest.mark.parametrize(
    "screen",
    [
        "new-game",
        "dobble-new-game",
        "dobble-step-set-up",
        "together-set-up",
        "host",
        "join",
        "seating",
    ],
)
def test_the_usual_choices_fit_a_small_laptop_without_scrolling(sit, laptop, screen, language):
    _, dialog = visit(sit, screen, language=language, size=(1366, 700))
    assert dialog.height() <= 700
    assert dialog.form.verticalScrollBar().maximum() == 0


def test_every_preset_has_a_tile_that_deals_it(sit):
    you = sit(DealRequest(seed=1))
    for row, rules in enumerate(hitotsu.PRESETS.values()):
        you.press("Ctrl+N")
        you.click("Rules", row)
        you.press("Return")
        if rules in (hitotsu.DUEL, hitotsu.FIRST_STEPS):
            you.press("Return")  # Keep everyone.
        assert you.game.rules == rules


def test_passing_over_the_duel_or_an_unnamed_mix_loses_nothing(sit):
    mix = hitotsu.Rules(jump_in=True)
    you = sit(DealRequest(seed=1, players=5, rules=mix))
    names = you.game.players
    you.press("Ctrl+N", "Home", *["Right"] * len(hitotsu.PRESETS), "Return")
    assert (you.game.rules, you.game.players, you.dialog) == (mix, names, None)


def test_players_are_added_changed_and_removed_down_to_two(sit):
    you = sit(DealRequest(seed=1, players=2))
    you.press("Ctrl+N", "Tab", "End", "Return")
    assert you.focus() == "Ben, Computer: Normal"
    you.press("Return", "End", "Return", "Left", "Return")
    you.click("Remove this player")
    assert you.dialog.set_up.seated == [("Player 1", None), ("Ben", "expert")]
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


def scan_to(you, name):
    """Step with one switch until focus is on something, and choose it with the other."""
    for _ in range(60):
        if (you.focus() or QApplication.focusWidget().text()).partition(",")[0] == name:
            return you.press("Return")
        you.press("Space")
    pytest.fail(f"the scan never came to {name}")


def test_two_switches_change_a_player_and_a_house_rule(sit):
    you = sit(DealRequest(seed=1, players=2), switches=2)
    you.press("Ctrl+N")
    for name in ("Aki", "Computer: Normal", "Done", "House rules and more", "Jump in", "Deal"):
        scan_to(you, name)
    assert (you.game.levels, you.game.rules) == ((None, "counter"), hitotsu.Rules(jump_in=True))


def three_with_a_person_last():
    return hitotsu.start(["Ann", "Aki", "Bo"], levels=[None, "counter", None], seed=1)


@pytest.mark.parametrize(("preset", "name"), [("duel", "Duel"), ("first-steps", "First steps")])
@pytest.mark.parametrize(("answer", "players"), [(0, ("Ann", "Aki", "Bo")), (1, ("Ann", "Bo"))])
def test_rules_for_two_ask_before_a_player_is_dropped(sit, preset, name, answer, players):
    you = sit(first := three_with_a_person_last())
    you.press("Ctrl+N")
    dialog = you.dialog
    dialog.fields["preset"].value = preset
    you.press("Return")
    assert you.dialog.windowTitle() == f"{name} is meant for 2 players"
    assert you.rows("Who plays?") == ["Keep everyone", "Play without Aki"]
    you.press("Esc")
    assert (you.dialog, len(dialog.set_up.seated), you.game) == (dialog, 3, first)
    you.press("Return")
    you.click("Who plays?", answer)
    assert (you.game.players, you.game.rules) == (players, hitotsu.PRESETS[preset])
    assert not you.dialog


def test_nobody_is_asked_about_players_that_they_have_just_counted_or_kept(sit):
    you = sit(three_with_a_person_last())
    you.press("Ctrl+N", "End", "Tab", "End", "Return", "Tab", "Return")
    assert (len(you.game.players), you.game.rules, you.dialog) == (4, hitotsu.FIRST_STEPS, None)
    you.press("Ctrl+N", "Return")
    assert (len(you.game.players), you.dialog) == (4, None)


def test_passing_over_first_steps_gives_the_computers_their_levels_back(sit):
    you = sit(three_with_a_person_last())
    you.press("Ctrl+N", "End")
    assert "Aki, Computer: Easy" in you.exposed(you.dialog)
    you.press("Home", "Return")
    assert you.game.levels == (None, "counter", None)


def test_the_form_for_hosting_offers_nothing_that_a_shared_table_lacks(sit):
    you = sit(DealRequest(seed=1))
    local_only = ("Jump in", "jump in", "Deal number", "Add a player")
    for key, offered in (("Ctrl+N", True), ("Ctrl+H", False)):
        you.press(key)
        words = you.exposed(you.dialog)
        assert "Sevens and zeros" in words
        assert [each in words for each in local_only] == [offered] * len(local_only)
        you.press("Esc")


@pytest.mark.parametrize("key", ["Ctrl+N", "Ctrl+3", "Ctrl+H"])
def test_the_set_up_names_the_deck_and_starts_from_a_size_that_it_can_fill(sit, tmp_path, key):
    you = sit(DobbleRequest(1, 8, folder=str(fruit(tmp_path / "Fruit", 13))))
    wait_until(lambda: not you.window.controller.library.reading)
    you.press(key)
    assert you.rows("Pictures") == ["Deck: Fruit, 13 pictures"]
    assert you.dialog.fields["size"].value == 4
    you.dialog.fields["size"].value = 5
    assert you.press("Return").startswith("There are 13 pictures, but 5 per card needs 21.")


def test_the_set_up_follows_a_deck_that_is_still_being_read(sit, tmp_path):
    you = sit(DealRequest(seed=1))
    stored = you.window.context.settings
    stored.set(deck_settings.PICTURE_FOLDER, str(fruit(tmp_path / "Fruit", 7)))
    stored.set(deck_settings.PICTURE_SET, "folder")
    you.window.games["dobble"].new()
    assert you.rows("Pictures") == ["Reading the pictures…"]
    wait_until(lambda: you.rows("Pictures") == ["Deck: Fruit, 7 pictures"])
    you.settle()
    you.press("Return")
    wait_until(lambda: not you.window.controller.library.reading)
    assert (you.game.rules.size, you.window.notices.isVisible()) == (3, False)


@pytest.mark.parametrize(("leave", "size"), [("Return", 12), ("Esc", 4)])
def test_another_deck_is_chosen_in_the_set_up_and_dealt_only_after_it(sit, leave, size):
    you = sit(DobbleRequest(1, 4, theme="food"))
    first = you.table.presenter.round
    you.press("Ctrl+N", "End")
    dialog = you.dialog
    you.click("Pictures", 0)
    for deck, fits in (("animals", range(3, 12)), ("all", [12])):
        you.dialog.source.value = deck
        you.settle()
        assert dialog.fields["size"].value in fits
    you.press("Esc")
    assert you.focus().startswith("Deck: All built-in pictures")
    assert you.table.presenter.round is first
    you.press("Shift+Tab", leave)
    pictures = you.window.controller.library.in_use()
    assert (you.table.presenter.round.pictures, you.game.rules.size) == (pictures, size)


def test_a_profile_brings_its_switch_to_a_seat_of_dobble_together(sit):
    you = sit(DealRequest(seed=1))
    profiles = you.window.profiles
    own = profiles.settings_of(profiles.add("Bo", "owl"))
    own.set(settings.SWITCHES, 1)
    own.set(settings.FIRST_SWITCH, "key:F4")
    you.press("Ctrl+3", "Tab", "Right", "Return", "Return")
    assert you.focus() == "Bo, One switch"
    assert you.dialog.set_up.seated[1].first_switch == "key:F4"


def test_two_switches_answer_the_question_and_reach_the_deck(sit):
    you = sit(DealRequest(seed=1, players=3), switches=2)
    you.press("Ctrl+N")
    for name in ("Classic", "Party", "Deal", "Play without Ben"):
        scan_to(you, name)
    assert (you.game.rules, len(you.game.players)) == (hitotsu.DUEL, 2)
    you.press("Ctrl+3")
    scan_to(you, "Deck: All built-in pictures")
    assert you.dialog.windowTitle() == "Picture decks"


def test_a_built_in_deck_is_counted_without_the_pictures_that_are_left_out(sit):
    you = sit(DobbleRequest(1, theme="food"))
    library = you.window.controller.library
    library.leave_out(library.set.pictures[:3], out=True)
    you.press("Ctrl+N")
    assert you.rows("Pictures") == [f"Deck: Food, {len(library.set.pictures) - 3} pictures"]


def test_the_deck_is_changed_only_with_the_pin(sit, home):
    home.mkdir()
    shutil.copy(ROOT / "tests/samples/lock-1.json", home / "lock.json")
    you = sit(DobbleRequest(1))
    you.press("Ctrl+N")
    you.click("Pictures", 0)
    assert you.dialog.windowTitle() == "This is locked"
    you.press(*"2468", "Return")
    assert you.dialog.windowTitle() == "Picture decks"
