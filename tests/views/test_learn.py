"""The illustrated pages that teach each game, and the chart of statistics."""

import shutil
from dataclasses import fields, replace

import pytest
from PySide6.QtGui import QRegion

from qtcards import dobble, hitotsu, registry
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.hitotsu.cards import DIGITS, face_of
from qtcards.hitotsu.rules import choices
from tests.reference import ROOT


def manual(game, rules=None):
    return registry.GAMES[game].part("presenter").manual(rules)


def page(rules, title):
    lessons = dict(manual("hitotsu", rules).lessons)
    return {point.title: point for point in lessons.get(title, ())}


def single_changes():
    for field in fields(hitotsu.Rules):
        for value in choices(field.name):
            if value != getattr(hitotsu.CLASSIC, field.name) and field.name != "deck":
                yield replace(hitotsu.CLASSIC, **{field.name: value})


def test_every_picture_that_a_page_names_is_drawn():
    manuals = [manual("hitotsu", each) for each in (*hitotsu.PRESETS.values(), *single_changes())]
    manuals += [manual("dobble", dobble.Rules(size=size)) for size in dobble.SIZES]
    for each in manuals:
        named = {name for _, points in each.lessons for point in points for name in point.pictures}
        assert named
        assert named <= each.pictures.keys()


@pytest.mark.parametrize("rules", [*hitotsu.PRESETS.values(), hitotsu.Rules(draw_seven=True)])
def test_exactly_the_special_cards_of_the_deck_are_explained(rules):
    points = page(rules, "Special cards").values()
    shown = {face_of(card) for point in points for card in point.pictures}
    assert shown == {*map(face_of, rules.cards)} - {*DIGITS}
    assert all(point.text for point in points)


def test_each_house_rule_is_listed_and_the_other_pages_follow_it():
    for rules in single_changes():
        (title,) = page(rules, "House rules")
        assert title != "None at this table"
    assert [*page(hitotsu.CLASSIC, "House rules")] == ["None at this table"]
    assert page(hitotsu.DUEL, "Call and challenge") == {}
    assert page(hitotsu.DUEL, "House rules")["The call: Off"].text == "Nobody has to call Hitotsu."
    draw_twos = [
        page(rules, "Special cards")["Draw two"].text for rules in (hitotsu.CLASSIC, hitotsu.DUEL)
    ]
    assert draw_twos == [
        "The next player takes 2 cards and misses a turn.",
        "The next player takes 2 cards, and then plays.",
    ]


@pytest.mark.parametrize(("language", "scale"), [("en", 100), ("ja", 100), ("ja", 400)])
def test_enter_goes_round_the_pages_and_each_point_comes_into_sight(sit, laptop, language, scale):
    you = sit(DealRequest(seed=1), language=language, scale=scale, size=(1366, 700))
    you.press("F1")
    points = you.dialog.points
    for title, written in you.table.presenter.how_to_play().lessons:
        assert (points.accessibleName(), points.hasFocus()) == (title, True)
        for row in (0, len(written) - 1):
            you.press("End" if row else "Home")
            assert you.focus().endswith(written[row].text)
            assert points.visibleRegion().contains(points.places[row].topLeft())
            assert points.rect().contains(points.places[row])
        assert scale > 100 or you.dialog.form.verticalScrollBar().maximum() == 0
        you.press("Return")
    assert you.dialog.page.value == 0


def test_down_shows_all_of_a_point_that_is_taller_than_the_page(sit):
    you = sit(DealRequest(seed=1), scale=400, size=(800, 600))
    you.press("F1", "Return", "Return")
    points, seen = you.dialog.points, QRegion()
    assert points.places[0].height() > you.dialog.form.height()
    for _ in range(5):
        seen += points.visibleRegion()
        you.press("Down")
    assert (QRegion(points.places[0]) - seen).isEmpty()
    assert points.currentIndex().row() > 0


def test_a_game_that_is_not_in_play_is_opened_only_for_its_guide(sit):
    you = sit(DealRequest(seed=1), **{"dobble.size": 5})
    game = you.window.games["dobble"]
    game.learn()
    you.settle()
    you.press("Ctrl+Shift+Tab")
    assert you.focus() == "Pictures per card, 5 pictures"
    you.press("F1")
    assert "Start, Space" in you.rows("Keys")
    you.press("Esc")
    assert not game.opened
    you.click("Try a guided game")
    assert you.window.controller is game
    assert (game.table.game.rules.seconds, you.dialog) == (None, None)


def test_the_bars_are_as_long_as_the_shares_that_are_spoken(sit, home):
    home.mkdir()
    shutil.copy(ROOT / "tests/samples/statistics-1.json", home / "statistics.json")
    you = sit()
    you.press("Ctrl+T")
    chart, accent = you.view("Statistics"), you.window.context.theme.accent.lower()
    image, drawn = chart.viewport().grab().toImage(), []
    for bar, place in zip(chart.source.rows, chart.places, strict=True):
        if bar.share is not None:
            track = chart.parts(bar, place.width())[-1].translated(place.topLeft())
            line = [
                image.pixelColor(x, track.center().y()) for x in range(track.x(), track.right())
            ]
            filled = sum(each.name() == accent for each in line)
            drawn.append(filled / len(line))
    assert drawn == pytest.approx([0.6, 0.4, 1, 0.75], abs=0.01)
    assert not you.window.games["hitotsu"].opened
