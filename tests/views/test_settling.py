"""Layout comes to rest, and does not feed on its own result."""

import random

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from qtcards.storage.settings import SCALES
from qtcards.views.widgets.labels import grows_downward, refit
from qtcards.views.widgets.layout.flow import ButtonRow
from qtcards.views.widgets.layout.scrolling import ScrollingPage
from tests.views.screens import SCREENS, visit

ROUNDS = 12  # of the event loop: a request for a layout climbs one parent in each


class Movements(QObject):
    count = 0

    def eventFilter(self, _watched, event):  # noqa: N802
        self.count += event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest)
        return False


def comes_to_rest(top):
    movements = Movements()
    for page in top.findChildren(ScrollingPage):
        for widget in (page, *page.findChildren(QWidget)):
            widget.installEventFilter(movements)
    for _ in range(ROUNDS):
        movements.count = 0
        QApplication.processEvents()
        if not movements.count:
            return True
    return False


def assert_settles(top, case):
    assert comes_to_rest(top), case
    for page in filter(QWidget.isVisible, top.findChildren(ScrollingPage)):
        content, bar = page.widget(), page.verticalScrollBar()
        assert content.height() >= content.heightForWidth(content.width()), case
        assert bar.maximum() == content.height() - page.viewport().height(), case
        assert bar.isVisible() == (bar.maximum() > 0), case


class Contrary(QWidget):
    """Is too tall for its page just while it has the width that it would get if it were not."""

    def __init__(self):
        super().__init__()
        grows_downward(self)

    def heightForWidth(self, _width):  # noqa: N802
        return 400 if self.width() >= 300 else 100

    def resizeEvent(self, _event):  # noqa: N802
        refit(self)


def test_a_page_comes_to_rest_whatever_is_on_it(qtbot):
    column = QVBoxLayout(content := QWidget())
    column.setContentsMargins(0, 0, 0, 0)
    column.addWidget(Contrary())
    qtbot.addWidget(page := ScrollingPage(content))
    page.setFrameShape(ScrollingPage.Shape.NoFrame)
    page.show()
    for width in range(280, 330):
        page.resize(width, 200)
        assert comes_to_rest(page)
        assert content.height() >= content.heightForWidth(content.width())


def test_the_height_of_a_row_of_buttons_does_not_depend_on_the_width_that_it_has(sit):
    you, _ = visit(sit, "table", language="ja", scale=400, size=(800, 700))
    (row,) = filter(QWidget.isVisible, you.table.findChildren(ButtonRow))
    widths, answers = range(500, 1000, 60), set()
    for own in widths:
        row.resize(own, row.height())
        answers.add(tuple(map(row.heightForWidth, widths)))
    assert len(answers) == 1


def test_a_table_that_only_just_needs_its_scroll_bar(sit):
    you, _ = visit(sit, "table", language="ja", scale=400, switches=2)
    you.window.notices.tell("あ" * 40)
    for height in range(700, 900, 8):
        you.window.resize(800, height)
        assert_settles(you.window, height)


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_at_any_size(sit, screen):
    dice = random.Random(screen)
    language, scale = dice.choice(("en", "ja")), dice.choice(SCALES)
    _, top = visit(sit, screen, language=language, scale=scale)
    for _ in range(3):
        width = dice.randrange(800, 1400)
        top.resize(width, dice.randrange(600, 900))
        assert_settles(top, (language, scale, top.size()))
        # What goes wrong, goes wrong at the height where the scroll bar comes and goes.
        for page in filter(QWidget.isVisible, top.findChildren(ScrollingPage)):
            spare = page.viewport().height() - page.widget().heightForWidth(page.width())
            top.resize(width, min(1400, top.height() - spare + dice.randint(-3, 3)))
            assert_settles(top, (language, scale, top.size()))
