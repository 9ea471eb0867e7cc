"""Only what has changed is repainted, and the screen must still look as if all of it were."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from qtcards import hitotsu
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.preview.screens import wait_until
from qtcards.views.regions.hand import CardDelegate
from qtcards.views.widgets.lists.text_list import LineDelegate
from tests.positions import arranged
from tests.views.driver import assert_fresh, find


def move(you):
    seat = you.table.seat
    seat.go_on()
    seat.step() if seat.waiting else seat.play(hitotsu.steady(seat.view))
    wait_until(lambda: not you.table.board.flying.flights.flights)


def drawn_by(delegate, monkeypatch):
    """Return a list that gets each value that a kind of delegate draws."""
    values, draw = [], delegate.draw

    def note(self, painter, rect, value, *, focused):
        values.append(value)
        draw(self, painter, rect, value, focused=focused)

    monkeypatch.setattr(delegate, "draw", note)
    return values


class Layouts(QObject):
    """Notes each widget whose layout is asked to run."""

    def __init__(self):
        super().__init__()
        self.asked = []

    def eventFilter(self, watched, event):  # noqa: N802
        if event.type() == QEvent.Type.LayoutRequest and watched.layout():
            self.asked.append(watched)
        return False


@pytest.mark.parametrize(
    ("players", "motion", "language"), [(3, "on", "en"), (8, "off", "ja"), (5, "on", "ar_XB")]
)
def test_the_screen_is_never_left_stale(sit, players, motion, language):
    you = sit(DealRequest(7, players, hitotsu.PARTY, 500), motion=motion, language=language)
    for _ in range(40 if motion == "off" else 12):
        move(you)
        assert_fresh(you)


@pytest.mark.parametrize(("language", "scale"), [("en", 100), ("ar_XB", 200), ("ja", 400)])
def test_nor_is_it_wherever_focus_and_the_cursors_go(sit, language, scale):
    you = sit(DealRequest(3, 4, hitotsu.PARTY), size=(900, 600), motion="off", language=language)
    you.set(scale=scale)
    for key in ("F6", "Up", ",", "Home", "Right", "End") * 6:
        move(you)
        assert_fresh(you)
        you.press(key)
        assert_fresh(you)


def test_nor_is_it_in_dobble(sit):
    you = sit(DobbleRequest(seed=1, seconds=600), motion="off")
    wait_until(lambda: you.window.controller.library.reading is None)
    you.press("Space")
    for _ in range(3):
        find(you)
        assert_fresh(you)
        you.view("Deck").go_to([each in you.game.pile for each in you.game.deck].index(False))
        you.press("Return")
        assert_fresh(you)


def test_a_new_line_of_history_is_drawn_with_only_the_one_before_it(sit, monkeypatch):
    you = sit(DealRequest(7, 8), size=(800, 600), motion="off")
    for _ in range(20):
        move(you)
    you.set()
    assert you.view("History").verticalOffset() > 0
    lines = drawn_by(LineDelegate, monkeypatch)
    move(you)
    you.set()
    assert set(lines) == set(you.table.history.rows[-2:])


def test_a_card_that_rises_is_drawn_without_the_rest_of_the_hand(sit, monkeypatch):
    you = sit(arranged("R20 R50 G10 G30 G40 B80", "R80 B60"), motion="off")
    you.press("Return")
    you.set()
    cards = drawn_by(CardDelegate, monkeypatch)
    you.press("N")
    assert {"R50", "B80"} <= set(cards)
    assert "G30" not in cards


def test_a_move_that_changes_no_height_lays_nothing_out(sit):
    you = sit(DealRequest(7, 8), motion="on")
    move(you)
    you.set()
    QApplication.instance().installEventFilter(layouts := Layouts())
    for _ in range(3):
        move(you)
        you.set()
    QApplication.instance().removeEventFilter(layouts)
    assert layouts.asked == []
