"""The tiles that dialogs and the home screen are made of."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.views.widgets.forms.form import Complaint
from qtcards.views.widgets.tiles.choices import TileButtons, TileChoice, chips
from qtcards.views.widgets.tiles.dialog import SetUpDialog
from qtcards.views.widgets.tiles.shapes import CARDS, CHIPS, ROWS, Tile

FRUIT = {"a": "Apple", "b": "Banana", "c": "Cherry"}


def ask(you, tiles):
    dialog = SetUpDialog(you.window, you.window.context, "Lunch", "Eat", "More")
    dialog.form.field("Fruit", tiles)
    dialog.more.field("Drink", TileChoice(you.window.context, chips({1: "Tea"})))
    tiles.setFocus()
    dialog.open()
    you.settle()
    return dialog


def test_an_arrow_or_a_click_chooses_and_an_offer_is_silent(sit):
    you, edits = sit(DealRequest(seed=1)), []
    choice = TileChoice(you.window.context, chips(FRUIT), "b")
    choice.edited.connect(lambda: edits.append(choice.value))
    ask(you, choice)
    you.press("Right", "Right")
    you.click("Fruit", 0)
    choice.offer(chips({"z": "Fig", **FRUIT}), "b")
    assert (edits, choice.value, you.focus()) == (["c", "a"], "b", "Banana")
    you.press("Return")
    assert not you.dialog


def test_a_button_is_picked_by_key_click_or_switch_and_once_by_a_double_click(sit):
    you, picks = sit(DealRequest(seed=1)), []
    buttons = TileButtons(you.window.context, chips(FRUIT), ROWS)
    buttons.picked.connect(picks.append)
    ask(you, buttons)
    you.press("Right", "Return", "Space")
    buttons.stops()[2].choose()
    place = buttons.mapTo(you.dialog, buttons.places[0].center())
    QTest.mouseDClick(you.dialog.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert picks == ["b", "b", "c", "a"]


@pytest.mark.parametrize("shape", [CHIPS, ROWS, CARDS])
def test_tiles_stay_apart_and_within_any_width(sit, shape):
    you = sit(DealRequest(seed=1))
    tiles = [Tile(n, "Word " * n, "line " * n, lambda *_: None) for n in range(1, 10)]
    view = TileChoice(you.window.context, tiles, shape=shape)
    for width in (150, 400, 777, 1300):
        view.resize(width, view.heightForWidth(width))
        places = view.arrange(view.size())
        assert all(view.rect().contains(place) for place in places)
        assert min(min(place.width(), place.height()) for place in places) >= 44
        assert not any(one.intersects(other) for one, other in combinations(places, 2))


def test_more_is_a_page_away_and_a_complaint_brings_its_page_back(sit):
    you = sit(DealRequest(seed=1))
    dialog = ask(you, choice := TileChoice(you.window.context, chips(FRUIT)))
    complaint = Complaint(you.window.context, dialog.form)
    you.press("Tab", "Return")
    assert (you.focus(), choice.isVisible()) == ("Tea", False)
    complaint.tell("No apples today.", choice)
    assert you.focus() == "Apple"
