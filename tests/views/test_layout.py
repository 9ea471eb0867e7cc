"""Nothing is clipped, hidden or too small to hit."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QScrollArea

from qtcards import hitotsu
from qtcards.hitotsu.cards import DECK
from qtcards.views.widgets.lists.placed_view import PlacedView
from tests.positions import arranged


def crowded(held, seats=8):
    others = DECK[held : held + seats - 1]
    return arranged(" ".join(DECK[:held]), *others, pile=DECK[-9], size=500, rules=hitotsu.PARTY)


def lists(you):
    return [view for view in you.table.findChildren(PlacedView) if view.isVisible()]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("size", [(800, 600), (1280, 800), (1920, 1080)])
@pytest.mark.parametrize("held", [1, 7, 14, 25, 50])
def test_everything_shows_without_scrolling_and_can_be_hit(sit, language, size, held):
    you = sit(crowded(held), size=size, language=language)
    you.settle()
    assert you.table.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    for view in lists(you):
        for row, place in enumerate(view.places):
            assert view.viewport().rect().contains(place)
            if view.hasFocus():
                corners = (place.topLeft(), place.topLeft() + QPoint(43, 43))
                assert [view.indexAt(corner).row() for corner in corners] == [row, row]


def test_the_cursor_stays_in_sight_in_a_hand_that_outgrows_the_window(sit):
    you = sit(crowded(90), size=(800, 600))
    hand = you.view("Your hand")
    for key in ("End", "Home"):
        you.press(key)
        place = hand.visualRect(hand.currentIndex())
        assert you.table.rect().contains(
            QRect(hand.mapTo(you.table, place.topLeft()), place.size())
        )
