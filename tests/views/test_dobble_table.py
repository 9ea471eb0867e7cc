"""Dobble's table as it is seen: at every size, under the pointer, and in the guided game."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea

from qtcards.art.marks import SUITS
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.storage import settings
from tests.views.driver import find, shared, take_in_the_result
from tests.views.party import assert_as_large_as_can_be

LAPTOP = (1366, 738)  # what a title bar leaves of 1366 by 768
GREEN, RED = SUITS["G"].fill, SUITS["R"].fill


@pytest.fixture
def you(sit):
    return sit(DobbleRequest(seed=1, size=6), size=LAPTOP, motion="off")


def wrong_rows(you, card="Deck"):
    return [row for row in range(len(you.rows(card))) if row != shared(you, card)]


def amount(widget, colour, place=None):
    """Count the pixels of a colour, on a coarse grid."""
    image = widget.grab(place or widget.rect()).toImage()
    points = ((x, y) for x in range(0, image.width(), 3) for y in range(0, image.height(), 3))
    return sum(image.pixelColor(x, y) == QColor(colour) for x, y in points)


def pictures_on(card):
    """List the colours within each picture's circle, on a coarse grid."""
    image, circles = (
        card.grab().toImage(),
        [QRegion(it, QRegion.RegionType.Ellipse) for it in card.places],
    )
    points = (QPoint(x, y) for x in range(0, image.width(), 5) for y in range(0, image.height(), 5))
    return [image.pixel(at) for at in points if any(circle.contains(at) for circle in circles)]


def assert_in_view(you):
    area = you.table.board.area
    parts = [*area.cards.values(), area.gauges, you.table.banner, *area.row.offered()]
    places = [QRect(part.mapTo(you.window, QPoint()), part.size()) for part in parts]
    assert [part for part in parts if part.visibleRegion().boundingRect() != part.rect()] == []
    assert not any(a.intersects(b) for n, a in enumerate(places) for b in places[:n])
    assert all(area.gauges.rect().contains(place) for place in area.gauges.places)
    assert not you.table._felt.findChild(QAbstractScrollArea).verticalScrollBar().maximum()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_at_every_size_all_is_in_view_and_nothing_gets_smaller(you, language):
    you.set(language=language)
    area, sizes = you.table.board.area, []
    for scale in settings.SCALES:
        you.set(scale=scale)
        assert_in_view(you)
        sizes.append((area.aimed.disc().width(), you.table.banner.shown_font().pointSizeF()))
    assert all(a[0] <= b[0] and a[1] <= b[1] for a, b in pairwise(sizes))
    assert sizes[-1][1] >= 2 * sizes[0][1]
    for keys in (["Space"], ["9"], ["H"], ["S"], ["Esc"]):
        you.press(*keys)
        assert_in_view(you)
        assert area.aimed.disc().width() == sizes[-1][0] > 400


@pytest.mark.parametrize(("size", "scale"), [((675, 328), 100), ((800, 600), 400)])
def test_all_is_in_view_in_the_smallest_windows(you, size, scale):
    you.window.setFixedSize(*size)  # The first is a laptop's screen at twice the usual density.
    you.press("Space")
    you.set(scale=scale)
    assert you.window.size().toTuple() == size
    assert_in_view(you)


@pytest.mark.parametrize("size", [3, 6, 8, 12])
def test_at_400_per_cent_the_pictures_fill_the_screen_and_nothing_covers_them(sit, size):
    you = sit(DobbleRequest(seed=1, size=size), size=(1280, 720), motion="off", scale=400)
    you.press("Space")
    find(you)
    assert_in_view(you)
    assert_as_large_as_can_be(you)
    for card in you.table.board.area.cards.values():
        ticked = pictures_on(card)
        assert card.verdict
        card.show_verdict()
        assert ticked == pictures_on(card)


@pytest.mark.parametrize("late", ["Return", "Space", "click"])
def test_a_press_that_was_meant_for_the_last_card_does_not_play_again(you, late):
    def press():
        return you.click("Play again") if late == "click" else you.press(late)

    you.press("Space")
    for row in wrong_rows(you)[:3]:
        you.click("Deck", row)
    press()
    assert you.game.over
    take_in_the_result(you)
    press()
    assert not you.game.over


def test_a_right_pick_ticks_both_cards_for_a_moment(you, qtbot):
    you.press("Space")
    find(you)
    cards = you.table.board.area.cards.values()
    assert min(amount(card, GREEN) for card in cards) > 500
    qtbot.waitUntil(lambda: all(card.verdict is None for card in cards))
    assert max(amount(card, GREEN) for card in cards) < 50


@pytest.mark.parametrize("name", ["Deck", "Pile"])
def test_a_wrong_picture_is_crossed_out_and_costs_one_life_however_often(you, qtbot, name):
    you.press("Space")
    card, row = you.view(name), wrong_rows(you, name)[0]
    picture = you.rows(name)[row]
    you.click(name, row)
    assert amount(card, RED) > 500
    assert you.press("Return", "Return") == " ".join([f"Already ruled out: {picture}."] * 2)
    assert you.game.lives == 2
    qtbot.waitUntil(lambda: card.verdict is None)
    assert amount(card, RED, card.places[row]) > 20


def test_after_a_hint_the_digits_count_what_is_left_and_the_rest_costs_nothing(you):
    you.press("Space")
    left = you.press("H").removeprefix("It is one of: ").removesuffix(".").split(", ")
    for digit, name in enumerate(left, 1):
        you.press(str(digit))
        assert you.focus() == name
    assert you.press("4") == "Only 3 pictures are left."
    you.click("Deck", [name in left for name in you.rows("Deck")].index(False))
    assert you.game.lives == 3


def test_a_loss_shows_the_match(you):
    you.press("Space")
    match = you.rows("Deck")[shared(you)]
    for row in wrong_rows(you)[:3]:
        said = you.click("Deck", row)
    assert f"No lives are left. The match was {match}." in said
    assert you.table._curtain.line.text().startswith(f"The match was {match}.")
    for scale in (100, 400):
        you.set(scale=scale)
        ornament = you.table._curtain.ornament
        assert amount(ornament, GREEN, ornament.visibleRegion().boundingRect()) > 30


def test_only_a_win_is_celebrated(sit, monkeypatch):
    you, wins = sit(DobbleRequest(seed=1)), []
    monkeypatch.setattr(you.table, "celebrate", lambda: wins.append(you.game.ending))
    you.press("Space")
    for row in wrong_rows(you):
        you.click("Deck", row)
    you.press("Ctrl+R", "Space")
    while not you.game.over:
        find(you)
    assert wins == ["deck"]


def test_a_click_on_the_deck_starts_and_the_prompt_follows_the_device(you):
    deck, left = you.view("Deck"), Qt.MouseButton.LeftButton
    QTest.mouseClick(you.window.windowHandle(), left, pos=deck.mapTo(you.window, QPoint(2, 40)))
    assert you.table.banner.text() == "Click the deck to start."
    you.press("Down")
    assert you.table.banner.text() == "Press Space to start."
    QTest.mouseClick(deck.viewport(), left, pos=deck.disc().center())
    assert (you.table.presenter.started, you.game.lives) == (True, 3)


def test_going_on_after_a_pause_keeps_the_place_on_both_cards(you):
    you.press("Space", "3", "Right", "5")
    place = you.whereabouts()
    you.press("Esc", "Esc")
    assert you.whereabouts() == place
    you.press("Left")
    assert you.focus() == you.rows("Deck")[2]


def test_untimed_play_does_not_score_for_speed(sit):
    you = sit(DobbleRequest(seed=1, seconds="off"))
    you.press("Space")
    you.table.presenter.match._watch._banked += 60
    assert "200 points" in find(you)


def test_the_guided_game_gives_a_tip_a_card_keeps_no_score_and_leads_to_a_real_one(you, home):
    assert you.press("Shift+F2").startswith("A practice game")
    assert you.rows("History")[0].startswith("A practice game")
    said, row = you.press("Space"), shared(you)
    assert said.endswith(f"so press {row + 1}, then Enter.")
    assert you.table.banner.text() == f"On both cards: {you.rows('Deck')[row]}. Pick it!"
    assert amount(you.view("Pile"), GREEN) > 50
    tips = set()
    while not you.game.over:
        tips.add(you.table.banner.text())
        find(you)
    assert len(tips) == 4
    assert not (home / "scores.json").exists()
    take_in_the_result(you)
    you.click("Play a real game")
    assert (you.game.rules.size, you.game.rules.seconds) == (6, 60)


def test_hitotsu_s_tips_and_its_offer_stay_with_hitotsu(sit):
    you = sit(DealRequest(seed=1))
    notices = you.window.notices
    for show in (you.window.controller.welcome, lambda: you.press("F2")):
        show()
        text = notices.words.text
        you.press("Ctrl+2")
        assert not notices.isVisible()
        you.press("Ctrl+1")
        assert (notices.isVisible(), notices.words.text) == (True, text)


def test_the_own_voice_reads_each_picture_once_and_holds_the_clock_until_it_ends(you, monkeypatch):
    voice, spoken = you.window.context.announcer.voice, []
    monkeypatch.setattr(voice, "start", lambda: True)
    monkeypatch.setattr(voice, "say", spoken.append)
    you.set(speech="voice")
    you.press("Space")
    you.view("Deck").go_to(shared(you))
    you.settle()
    spoken.clear()
    you.press("Return")
    assert spoken == [f"Right. {', '.join(you.rows('Deck'))}."]
    match = you.table.presenter.match
    assert match._watch.until(match.time + 1) > 5
    voice.busy_changed.emit(False)
    assert match._watch.until(match.time + 1) <= 1
    you.press("Down")
    assert spoken[-1] == you.rows("Deck")[1]
