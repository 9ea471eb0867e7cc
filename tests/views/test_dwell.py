"""Choosing by looking, in the window."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QWidget,
)

from qtcards.access.narrator import name_of
from qtcards.access.scanner import NOT_BY_SWITCH
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.storage import settings
from qtcards.views.round_cards.card import CardView
from qtcards.views.widgets.forms.file_dialog import file_dialog
from qtcards.views.widgets.lists.placed_view import PlacedView
from tests.positions import arranged
from tests.reference import ROOT
from tests.views.driver import shared
from tests.views.eyes import ELSEWHERE, Eyes, stop_time, targets_in
from tests.views.party import card_at, match_of, party
from tests.views.screens import SCREENS, visit

HAND = "R20 Y30 G40 B50", "B60 B70"


@pytest.fixture
def clock(monkeypatch):
    return stop_time(monkeypatch)


@pytest.fixture
def gaze(sit, clock):
    def open_window(request=None, **options):
        you = sit(request, motion="off", **options)
        you.window.context.settings.set(settings.DWELL_MS, 500)
        return you, Eyes(you, clock)

    return open_window


@pytest.fixture
def locked(home):
    home.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests/samples/lock-1.json", home / "lock.json")  # 2468


def test_a_look_at_a_card_or_at_the_draw_pile_only_selects_it(gaze):
    you, eyes = gaze(arranged(*HAND))
    assert "This one" not in str(eyes.names())
    eyes.look("yellow three", "Draw pile", "red two")
    assert (you.game.moves, you.focus()) == ((), "red two, playable")
    eyes.look("This one: red two")
    assert (len(you.game.moves), len(you.rows("Your hand"))) == (1, 3)
    assert "This one" not in str(eyes.names())


def test_moves_that_are_confirmed_take_the_second_target_twice(gaze):
    you, eyes = gaze(arranged(*HAND), confirm=True)
    eyes.look("red two", "This one")
    assert not you.game.moves
    eyes.look("This one")
    assert len(you.game.moves) == 1


def test_at_the_largest_size_the_arrows_lead_through_the_hand(gaze):
    you, eyes = gaze(arranged(*HAND), scale=400)
    later = next(target for target in targets_in(you.window) if target.key == 1)
    eyes.look_at(later.area.center())
    assert you.focus() == "yellow three"


def test_searching_the_pictures_costs_no_life(gaze):
    you, eyes = gaze(DobbleRequest(seed=1, seconds=600))
    eyes.look("Deck")
    lives, deck = you.game.lives, you.rows("Deck")
    match = deck[shared(you)]
    eyes.look(*deck, match)
    assert (you.game.lives, you.game.found) == (lives, 0)
    eyes.look("This one")
    assert (you.game.lives, you.game.found) == (lives, 1)


@pytest.mark.parametrize("step", ["press", "two"])
def test_in_a_first_step_a_look_chooses_at_once_and_the_menu_is_behind_rest(gaze, step):
    you, eyes = gaze(DobbleRequest(7, step=step))
    eyes.rest_on(ELSEWHERE, 5)
    assert not {"Menu", "Game", "Pause"} & {*eyes.names()}
    card = next(target for target in targets_in(you.window) if target.round)
    eyes.look_at(card.area.center())
    assert len(you.game.moves) == 1
    eyes.look("Rest", "Menu", "Home screen")
    assert you.table is you.window.home_screen.table


def test_how_i_play_turns_it_on_and_only_a_second_look_turns_it_off(sit, clock):
    you = sit()
    you.click("How I play")
    you.click("Choose what helps you", 3)
    assert you.said[-1] == "Keep looking at something until its ring is full."
    eyes = Eyes(you, clock)
    eyes.look("Off", "2 seconds", "This one", "Look to choose")
    assert you.window.context.settings[settings.DWELL_MS] == 2000
    eyes.look("This one")
    assert eyes.dwell is None


def test_the_ring_fills_round_what_is_looked_at(gaze):
    you, eyes = gaze()
    eyes.rest_on(place := eyes.place_of("Learn Dobble"), 0.3)
    ring = eyes.dwell.ring.drawing
    assert ring.geometry().contains(you.window.mapFromGlobal(place))
    image, middle = you.window.grab(ring.geometry()).toImage(), ring.height() // 2
    sides = [image.pixelColor(x, middle).name() for x in (ring.width() - 5, 5)]
    assert sides == ["#f6c62e", "#000000"]
    eyes.rest_on(ELSEWHERE, 0.5)
    assert (eyes.dwell.ring.drawing, you.dialog) == (None, None)


def test_a_screen_that_changes_under_the_pointer_chooses_nothing(gaze):
    you, eyes = gaze(arranged(*HAND))
    eyes.look("Menu", "Game")
    eyes.look_at(place := eyes.place_of("Back"))
    assert [it.name for it in targets_in(you.window) if not it.distance(place)] == ["Pause"]
    eyes.rest_on(place, 5)
    assert not you.table.presenter.paused
    eyes.look_at(place)
    assert you.table.presenter.paused


def test_a_helpers_click_is_not_repeated_by_the_pointer_that_stays(gaze):
    you, eyes = gaze()
    eyes.rest_on(place := eyes.place_of("Rest"), 0.2)
    at = you.window.mapFromGlobal(place)
    QTest.mouseClick(you.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    eyes.rest_on(place, 3)
    assert eyes.dwell.resting


def test_during_a_rest_only_wake_is_a_target(gaze):
    you, eyes = gaze(arranged(*HAND))
    draw = eyes.place_of("Draw")
    eyes.look("Rest")
    assert you.said[-1] == "Resting. Look at Wake to go on."
    eyes.look_at(draw)
    assert not you.game.moves
    eyes.look("Wake")
    eyes.look_at(draw)
    assert you.game.moves


def test_the_menu_pauses_goes_home_and_turns_it_off(gaze):
    you, eyes = gaze(DobbleRequest(seed=1))
    width = you.table.width()
    eyes.look("Start", "Menu", "Pause")
    assert you.table.presenter.paused
    eyes.look("Menu", "Resume", "Menu", "Home screen")
    assert you.table is you.window.home_screen.table
    eyes.look("Menu", "Stop choosing by looking", "Cancel")
    eyes.look("Menu", "Stop choosing by looking", "Stop choosing by looking")
    assert (eyes.dwell, you.said[-1]) == (None, "Looking no longer chooses.")
    assert you.table.width() == you.window.width() > width
    assert not you.window.profiles.settings_of(you.window.profiles.current)[settings.DWELL_MS]


def test_every_menu_and_submenu_opens_as_tiles(gaze):
    you, eyes = gaze(DealRequest(7))
    eyes.look("Menu", "Game", "Back", "View", "Theme", "Light")
    assert (you.dialog, you.window.context.settings[settings.THEME]) == (None, "light")
    eyes.look("Help", "About QtCards")
    assert you.dialog.windowTitle() == "About QtCards"


def test_a_menu_that_a_helper_left_open_can_be_used_or_closed(gaze):
    you, eyes = gaze(DealRequest(7))
    you.press("F10")
    eyes.look_at(you.window.geometry().center())
    assert not QApplication.activePopupWidget()
    you.press("F10")
    eyes.rest_on(ELSEWHERE, 0.1)
    items = eyes.dwell.targets.of(QApplication.activePopupWidget())
    eyes.rest_on(next(item for item in items if item.name == "Home screen").area.center(), 0.6)
    assert you.table is you.window.home_screen.table


def test_typing_scrolling_and_a_list_that_opens(gaze):
    you, eyes = gaze(size=(800, 600), scale=200)
    eyes.look("Menu", "View", "Settings", "Pages", "Playing", "Single-letter keys")
    assert not you.window.context.settings[settings.SINGLE_KEYS]
    eyes.look("Search the settings", "F", "E", "E", "Done")
    assert you.dialog.search.text() == "Fee"


def test_a_file_is_chosen_in_qts_own_dialog(gaze, tmp_path, qtbot):
    (folder := tmp_path / "files" / "saves").mkdir(parents=True)
    (folder / "one.json").touch()
    (you, eyes), chosen = gaze(), []
    dialog = file_dialog(you.window, "Open", {"Games": "*.json"}, chosen.append)
    dialog.setDirectory(str(folder.parent))
    dialog.open()
    assert QApplication.testAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    for name in ("saves", "saves", "one.json", "Open"):
        qtbot.waitUntil(lambda name=name: name in eyes.names())
        eyes.look(name)
    assert chosen == [folder / "one.json"]


def test_locked_things_are_no_targets_but_the_pin_can_be_given(locked, gaze):
    you, eyes = gaze()
    assert not {"How I play", "Host a table", "Add a profile", "Unlock"} & {*eyes.names()}
    eyes.look("Set up Dobble")
    assert not [name for name in eyes.names() if name.startswith(("Deck:", "Play across"))]
    eyes.look("Cancel", "Menu")
    assert "Stop choosing by looking" not in eyes.names()
    eyes.look("View")
    assert not [name for name in eyes.names() if name.startswith(("Settings", "Theme"))]
    eyes.look("Lock or unlock", *"2468", "Done")
    assert not you.window.lock.closed
    assert "How I play" in eyes.names()


def test_locked_things_are_no_stops_of_a_switch(locked, sit):
    you = sit(switches=2)
    scanner = you.window.aids.scanner

    def stops():
        return {name_of(stop.widget) for stop in scanner.stops()}

    assert "Play Dobble" in stops()
    assert not {"How I play", "Host a table", "Add a profile", "Unlock", "日本語"} & stops()
    you.click("Pause and more")
    assert "Home screen" in stops()
    assert not {"Settings…", "Quit", "Host a table…", "Leave switch mode"} & stops()


def test_among_several_it_belongs_to_whoever_has_the_pointer(sit, clock):
    you = sit(motion="off")
    profiles = you.window.profiles
    profiles.settings_of(profiles.add("Cy", "owl")).set(settings.DWELL_MS, 1500)
    you.window.games["dobble-together"].open(party("usual", "pointer", "pointer", mode="well"))
    assert you.window.context.settings[settings.DWELL_MS] == 1500
    eyes, table = Eyes(you, clock), you.table
    eyes.rest_on(ELSEWHERE, 4)
    looked_at = {target.widget for target in targets_in(you.window)}
    assert [card_at(table, seat) in looked_at for seat in range(3)] == [False, False, True]
    place, row = match_of(table, 2)
    card, before = card_at(table, place), [card_at(table, it).card.height for it in range(3)]
    eyes.look_at(card.mapToGlobal(card.places[row].center()))
    eyes.look("This one")
    assert [before[it] - card_at(table, it).card.height for it in range(3)] == [0, 0, 1]
    you.press("Alt+Home")
    assert eyes.dwell is None


def clickable(window, top):
    """List each button, field and tile, whether or not it is scrolled into sight."""
    for each in top.findChildren(QWidget):
        if not (each.isVisible() and each.isEnabled() and each.window() is top):
            continue
        if window.table.keeps_the_scan and top is window and isinstance(each, QAbstractButton):
            continue  # A small child has only the cards, and the menu behind Rest.
        looker = isinstance(each, CardView) and window.table.presenter.looker()
        if looker and each.card.key not in looker.cards:
            continue  # It is another player's.
        if isinstance(each, PlacedView):
            rows = [row for row, place in enumerate(each.places) if not place.isEmpty()]
            yield from ((each, row) for row in rows if each.clickable(row))
        elif isinstance(each, QLineEdit) and (each.isReadOnly() or each.property(NOT_BY_SWITCH)):
            continue
        elif isinstance(each, QAbstractButton | QComboBox | QLineEdit):
            yield each, None


def clicked_at(target):
    """Return what a click in the middle of a target would land on."""
    widget, middle = target.widget, target.widget.mapFromGlobal(target.area.center())
    return widget, widget.indexAt(middle).row() if isinstance(widget, PlacedView) else None


LARGEST = "table", "dobble", "home", "new-game", "built-in-pictures", "dwell-menu"


@pytest.mark.parametrize(
    ("screen", "scale"), [*((each, 100) for each in SCREENS), *((each, 400) for each in LARGEST)]
)
def test_a_look_reaches_every_control(sit, monkeypatch, screen, scale):
    you, top = visit(sit, screen, size=(800, 600), scale=scale)
    clock = stop_time(monkeypatch)
    for time in (0, 300):  # It starts anew, on the hand clock.
        you.set(dwell_ms=time)
    eyes, taken, reached = Eyes(you, clock), [], set()
    take = eyes.dwell._take
    monkeypatch.setattr(eyes.dwell, "_take", taken.append)
    assert "Rest" in eyes.names()
    for way in (eyes.dwell.bar.up, eyes.dwell.bar.down):
        for _ in range(200):
            eyes.rest_on(ELSEWHERE, 0.5)
            for target in targets_in(you.window):
                if (part := clicked_at(target)) not in reached:
                    QCursor.setPos(target.area.center())
                    clock.wait(0.35)
                    reached |= {part} if taken[-1:] == [target] else set()
            if not way.isVisible():
                break
            take(*eyes.dwell.targets.of(way))
    missed = [(it, row) for it, row in clickable(you.window, top) if (it, row) not in reached]
    assert [(name_of(it), row) for it, row in missed] == []
