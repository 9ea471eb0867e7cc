"""On a small laptop all is in view at every size, and nothing shrinks as the size goes up."""

import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QScrollArea

from qtcards import hitotsu
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.storage.settings import SCALES
from qtcards.views import paint
from qtcards.views.widgets.layout import screen_fit
from tests.positions import arranged
from tests.views.screens import visit

LAPTOP = (1366, 700)  # what the title bar and the taskbar leave of 1366 by 768


def assert_in_view(you, *widgets):
    assert you.table.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    for widget in widgets:
        assert widget.visibleRegion().boundingRect() == widget.rect()


def sizes(you):
    area = you.table.board.area
    return {
        "top card": area.middle.places[1].height(),
        "hand": area.hand.visualRect(area.hand.currentIndex()).height(),
        "prompt": you.table.banner.shown_font().pointSizeF(),
        "button": area.row.buttons["draw"].em(),
        "seats": area.seats.places and area.seats.tile_style.em,
    }


@pytest.mark.parametrize(
    ("language", "size", "players"), [("en", LAPTOP, 4), ("ja", LAPTOP, 8), ("en", (1920, 1010), 4)]
)
def test_everything_stays_in_view_and_nothing_gets_smaller(sit, language, size, players):
    you = sit(
        DealRequest(3, players, hitotsu.PARTY, 500), size=size, language=language, motion="off"
    )
    area, measured = you.table.board.area, []
    for scale in SCALES:
        you.set(scale=scale)
        assert_in_view(
            you, area.seats, area.middle, area.hand, you.table.banner, *area.row.offered()
        )
        measured.append(sizes(you))
    for part in measured[0]:
        series = [each[part] for each in measured]
        assert series == sorted(series), part
        assert series[-1] > 1.9 * series[0], part


@pytest.mark.parametrize("switches", [0, 2])
def test_a_refusal_a_choice_and_a_hand_over_are_in_view_at_400_per_cent(sit, switches):
    game = arranged("Y20 G30 WW0", "B50 B60", people=2)
    you = sit(game, size=LAPTOP, scale=400, switches=switches, motion="off")
    area, banner = you.table.board.area, you.table.banner
    you.set()
    assert_in_view(you, area.middle, area.seats, you.buttons()["Show Ann's hand"])
    you.click("Show Ann's hand")
    you.click("Your hand", 0)
    assert "does not fit" in banner.text()
    assert_in_view(you, area.middle, area.hand, banner, you.buttons()["Draw"])
    you.press("W")
    you.click("Your hand", 2)
    assert_in_view(you, area.middle, banner, *area.chooser.items)
    you.click("Blue")
    assert you.game.view(0).colour == "B"


@pytest.mark.parametrize("scale", [100, 200])
def test_the_colours_leave_the_pile_in_sight(sit, scale):
    you = sit(arranged("WW0 Y20 G30", "B50"), size=LAPTOP, scale=scale, motion="off")
    area = you.table.board.area
    you.press("W", "Return")
    assert_in_view(you, area.middle, area.hand, *area.chooser.items)
    assert not area.chooser.geometry().intersects(area.middle.geometry())
    assert area.middle.rect().contains(area.middle.places[1])


def test_a_card_that_is_drawn_comes_into_the_spotlight(sit):
    you = sit(arranged("G30 Y20", "B50", stock="B90 G80"), size=LAPTOP, scale=400)
    you.press("Space")
    assert you.focus() == "blue nine"


def test_the_call_is_never_broken_across_lines(sit):
    font, words = sit(arranged("R70", "B50"), language="ja").table.font(), "あとあヒトツ！"
    metrics = QFontMetrics(font)
    width = metrics.horizontalAdvance("あとあヒトツ") + 2
    plain = metrics.boundingRect(QRect(0, 0, width, 0), paint.WRAP, words).width()
    assert plain == pytest.approx(metrics.horizontalAdvance("あとあヒト"), abs=2)  # Qt breaks it.
    whole = metrics.horizontalAdvance("ヒトツ！")
    assert paint.paragraph_size(words, font, width).width() == pytest.approx(whole, abs=2)


def test_a_tip_leaves_the_table_in_view_at_400_per_cent(sit):
    you = sit(arranged("R70", "B50"), size=LAPTOP, scale=400, motion="off")
    you.window.commands.run("guide")
    you.set()
    area = you.table.board.area
    assert_in_view(
        you,
        you.window.notices.words,
        you.buttons()["Dismiss"],
        area.hand,
        you.table.banner,
        you.buttons()["Draw"],
    )


@pytest.mark.parametrize("screen", ["table", "settings", "pictures", "new-game", "help"])
def test_the_window_and_its_dialogs_fit_a_small_screen(sit, qapp, monkeypatch, screen):
    free = QSize(675, 328)  # a laptop at twice the scale
    monkeypatch.setattr(screen_fit, "_FRAME", qapp.primaryScreen().availableSize() - free)
    _, top = visit(sit, screen, scale=250, size=free.toTuple())
    assert top.size().boundedTo(free) == top.size()
