"""Whatever the size, the language and the scale, the table's layout comes to rest in its place."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, QObject, QSize

from qtcards.storage.settings import SCALES
from qtcards.words import translator
from tests.positions import arranged
from tests.views.screens import visit

SIZES = st.tuples(st.integers(640, 1920), st.integers(400, 1080))
LONG = "A notice of many words, which goes on and on. " * 8 + "/a/path" * 40 + " The end."


class Requests(QObject):
    """Counts what would lay a widget out again."""

    count = 0

    def eventFilter(self, watched, event):  # noqa: N802
        self.count += event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize)
        return False


@pytest.mark.parametrize("screen", ["table", "colours", "challenged", "hand-over"])
def test_the_layout_comes_to_rest_and_no_part_covers_another(sit, screen):
    you, _ = visit(sit, screen)
    area = you.table.board.area
    area.installEventFilter(requests := Requests())

    @settings(max_examples=12, suppress_health_check=[*HealthCheck])
    @given(SIZES, st.sampled_from(["en", "ja"]), st.sampled_from(SCALES))
    def check(size, language, scale):
        translator.use(language)
        you.window.resize(*size)
        you.set(scale=scale)
        requests.count = 0
        you.set()
        assert requests.count == 0
        parts = [part.geometry() for part in area._parts if part.isVisible()]
        assert all(area.rect().contains(part) for part in parts)
        assert not any(a.intersects(b) for n, a in enumerate(parts) for b in parts[:n])

        asked, given_size = area.heightForWidth(area.width()), area.size()
        area.resize(given_size + QSize(0, 200))
        assert area.heightForWidth(area.width()) == asked
        area.resize(given_size)

    check()


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("size", [(1366, 700), (1280, 800), (1920, 1010)])
def test_a_notice_keeps_to_its_place_and_leaves_the_cards_their_size(sit, language, size):
    you = sit(arranged("R70 Y20", "B50"), size=size, scale=400, language=language, motion="off")
    area, notices = you.table.board.area, you.window.notices

    def cards():
        you.set()
        return area.hand.places[0].size(), area.middle.places[1].size()

    before = cards()
    notices.tell(LONG)
    assert cards() == before
    assert notices.height() <= you.window.height() / 7
    for part in (notices, you.table.banner, area.row):
        assert part.visibleRegion().boundingRect() == part.rect()


def test_a_long_notice_is_read_page_by_page(sit):
    you = sit(arranged("R70 Y20", "B50"), size=(1366, 700), scale=400)
    words = you.window.notices.words
    you.window.notices.tell("Short.")
    assert "Read on" not in you.buttons()
    you.click("Dismiss")
    you.window.notices.tell(LONG)
    you.set()
    *later, first = [you.click("Read on") for _ in words.pages(words.width())]
    assert len(later) > 2
    assert "".join([first, *later]).replace(" ", "") == LONG.replace(" ", "")
