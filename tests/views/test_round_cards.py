"""Round cards by eye: their marks, their size at 400%, one large picture, and the result."""

from itertools import combinations
from math import dist
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QRegion

from qtcards import dobble
from qtcards.art.faces import Face
from qtcards.dobble.deck import SIZES
from qtcards.games.dobble.set_up import DobbleRequest
from qtcards.table.round_cards import Mark, PictureSpot, RoundCard
from qtcards.views.round_cards import painting
from qtcards.views.round_cards.cursors import Cursors
from tests.views.driver import shared, take_in_the_result
from tests.views.party import party
from tests.views.screens import visit

LAPTOP = 1366, 730


def apart(one, other, *, boxed):
    """Tell whether two boxes, or the circles in them, overlap by no more than rounding."""
    one, other = QRectF(one), QRectF(other)
    if boxed:
        return not one.adjusted(1, 1, -1, -1).intersects(other)
    between = dist(one.center().toTuple(), other.center().toTuple())
    return between + 1.5 >= (one.width() + other.width()) / 2


@settings(max_examples=300)
@given(
    st.sampled_from(SIZES),
    st.integers(1, 999),
    st.integers(260, 700),
    st.sampled_from(["loose", "calm", "boxed", "magnified"]),
    st.lists(st.integers(0, 11), min_size=1, max_size=3),
    st.booleans(),
)
def test_no_ring_or_badge_covers_a_picture_or_another_badge(size, seed, side, kind, rows, digits):
    boxed, (focus, *others) = kind in ("boxed", "magnified"), [row % size for row in rows]
    disc = QRect(10, 10, side, side * 4 // 5 if boxed else side)
    spots = [
        PictureSpot("", "", "", *it) for it in dobble.lay_out(size, seed, 0, calm=kind == "calm")
    ]
    large = focus if kind == "magnified" else None
    places = painting.places_on(disc, spots, enlarged=boxed, large=large)
    marks = [Mark(row, Face("fox"), "#FFB000") for row in others]
    card = RoundCard("", "", marks=marks, digits="1234567890" if digits else "")
    marked = Cursors(card, disc, places, focus, 9, boxed=boxed).marked

    badges = [badge for each in marked for badge in each.badges]
    assert len(badges) == len(marks) + min(size, len(card.digits))
    assert all(map(disc.contains, [*places, *badges]))
    assert all(apart(*pair, boxed=boxed) for pair in combinations(badges, 2))
    for row, each in enumerate(marked):
        assert each.picture.width() > 0
        assert all(apart(each.picture, badge, boxed=boxed) for badge in badges)
        for ringed in {focus, *others} - {row}:
            assert apart(each.picture, marked[ringed].ring, boxed=boxed)
    assert marked[focus].picture.width() <= marked[focus].ring.width() - 2 * 9


def drawn_size(you):
    """Return the mean of the longer sides of what is painted for each picture."""
    sides = []
    for card in you.table.board.area.cards.values():
        for spot, place in zip(card.source.rows, card.places, strict=True):
            picture = card.art.picture(spot._replace(angle=0), place.size(), 1, boxed=card.boxed)
            sides.append(max(QRegion(picture.mask()).boundingRect().size().toTuple()))
    return mean(sides)


@pytest.mark.parametrize("size", [3, 4, 6, 8, 12])
@pytest.mark.parametrize("alone", [True, False])
def test_at_400_per_cent_pictures_are_much_larger_and_one_can_be_larger_still(sit, size, alone):
    wanted = DobbleRequest(1, size) if alone else party("usual", computers=1, size=size, turns=True)
    you = sit(wanted, size=LAPTOP, motion="off")
    you.press("Space")
    usual = drawn_size(you)
    you.set(scale=400)
    assert drawn_size(you) > 1.4 * usual
    card = you.table.board.area.aimed
    before = min(card.places[0].size().toTuple())
    you.press("Z")
    assert min(card.places[0].size().toTuple()) > max(400, 1.6 * before)


def large_picture(you):
    card = you.window.focusWidget()
    widths = [place.width() for place in card.places]
    assert sorted(widths)[-1] > 3 * sorted(widths)[-2]
    return card.accessibleName(), widths.index(max(widths))


def test_the_large_picture_follows_keys_and_clicks_and_only_it_is_picked(sit):
    you = sit(DobbleRequest(1, 6), motion="off")
    you.press("Space")
    places = [*you.view("Deck").places]
    you.click("Enlarge")
    assert large_picture(you) == ("Deck", 0)
    you.press("Right", "Down")
    assert large_picture(you) == ("Pile", 1)
    you.click("Deck", row := shared(you))
    assert (large_picture(you), you.game.found) == (("Deck", row), 0)
    you.click("Deck", row)
    assert (large_picture(you), you.game.found) == (("Deck", 0), 1)
    you.press("Z")
    assert len({each.width() for each in you.view("Deck").places}) > 2
    assert max(each.width() for each in you.view("Deck").places) < 2 * places[0].width()


def test_a_switch_enlarges_each_picture_that_it_steps_to_in_a_race(sit):
    you = sit(party("usual", computers=1, turns=True), switches=2, motion="off")
    for wanted in ("Pause and more", "Enlarge one picture, or show all"):
        assert any(you.focus() == wanted or (you.press("Space") and False) for _ in range(30))
        you.press("Return")
    seen = set()
    for _ in range(8):
        if you.window.focusWidget() is you.table.board.area.aimed:
            seen.add(large_picture(you)[1])
        you.press("Space")
    assert seen == {*range(6)}


@pytest.mark.parametrize("scale", [100, 400])
@pytest.mark.parametrize("theme", ["light", "dark", "contrast-light", "contrast-dark"])
def test_a_switch_s_highlight_is_plain_on_a_white_card(sit, theme, scale):
    you = sit(DobbleRequest(1, 6), size=LAPTOP, motion="off", theme=theme, scale=scale)
    you.press("Space")
    you.set(switches=2)
    you.press("Space")
    card, image = you.window.focusWidget(), you.window.grab().toImage()
    ring, _ = card.outline(whole=False)
    ring = ring.translated(card.mapTo(you.window, card.rect().topLeft()))
    across = [image.pixelColor(ring.x() + step, ring.center().y()) for step in range(12)]
    assert sum(each.lightness() < 40 for each in across) >= 4
    assert across.count(QColor("#FFE600")) >= 4


@pytest.mark.parametrize("screen", ["dobble-result", "together-result", "result"])
def test_every_game_s_result_leads_home(sit, screen):
    you, _ = visit(sit, screen)
    take_in_the_result(you)
    you.click("Home screen")
    assert you.window.controller is you.window.home_screen


@pytest.mark.parametrize(("screen", "faces"), [("dobble-result", 1), ("together-result", 3)])
def test_a_result_shows_the_faces_and_the_deck(sit, screen, faces):
    you, _ = visit(sit, screen, size=LAPTOP, scale=400)
    tableau = you.table.scene.tableau
    assert len(tableau.podium) + bool(tableau.face) == faces
    assert len(tableau.deck.spots) == 6
    assert "Played with: All built-in pictures" in you.exposed()
    assert you.table._curtain.ornament.visibleRegion().boundingRect().height() >= LAPTOP[1] // 5
