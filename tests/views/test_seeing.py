"""Contrast, measured in rendered pixels; sizes; and themes."""

from collections import Counter

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFont, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QWidget

from qtcards.art.themes import BUNDLED
from qtcards.views import paint
from tests.positions import arranged
from tests.views.screens import visit

LOOKS = [(theme, "green") for theme in BUNDLED] + [
    (theme, felt) for theme in ("light", "dark") for felt in ("blue", "wine", "slate")
]


def luminance(pixel):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in pixel]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(a, b):
    low, high = sorted((luminance(a), luminance(b)))
    return (high + 0.05) / (low + 0.05)


def photo(widget):
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", image.size().toTuple(), bytes(image.constBits())).convert("RGB")


def colours(image, rect):
    part = image.crop((rect.left(), rect.top(), rect.right() + 1, rect.bottom() + 1))
    most = part.width * part.height  # Pillow clears a table of this size on each call.
    return Counter({colour: count for count, colour in part.getcolors(most)})


def ink_on_ground(image, rect):
    """Return the contrast between a place's commonest colour and the one farthest from it."""
    found = colours(image, rect)
    ground = found.most_common(1)[0][0]
    return max(contrast(ground, colour) for colour in found)


def texts(top, monkeypatch):
    """Find where each text lies: those that we paint, and those that Qt does."""
    places, painted, painting = [], [], paint.painting

    def noting(draw):
        def note(painter, rect, words, font, colour, align=draw.__defaults__[0]):
            draw(painter, rect, words, font, colour, align)
            widget = painted[-1]
            if words.strip():
                tight = painter.boundingRect(rect, align | paint.WRAP, words) & rect
                if widget.visibleRegion().boundingRect().contains(tight):
                    places.append((words, tight.translated(widget.mapTo(top, QPoint()))))

        return note

    with monkeypatch.context() as patch:
        patch.setattr(paint, "painting", lambda w, **how: painted.append(w) or painting(w, **how))
        patch.setattr(paint, "text", noting(paint.text))
        patch.setattr(paint, "paragraph", noting(paint.paragraph))
        top.grab()
    for widget in top.findChildren(QWidget):
        plain = type(widget).__module__.startswith("PySide6") or isinstance(widget, QLineEdit)
        if plain and isinstance(widget, QLabel | QAbstractButton | QLineEdit) and widget.text():
            inner = widget.rect().adjusted(4, 8, -4, -8) if widget.height() > 36 else widget.rect()
            if widget.visibleRegion().boundingRect().contains(inner):
                places.append((widget.text(), inner.translated(widget.mapTo(top, QPoint()))))
    return places


@pytest.mark.parametrize(("theme", "felt"), LOOKS)
@pytest.mark.parametrize("screen", ["table", "colours", "result", "guide", "dobble", "settings"])
def test_text_contrast(sit, monkeypatch, screen, theme, felt):
    you, top = visit(sit, screen, theme=theme, felt=felt, scale=150, size=(1400, 1000))
    places, image = texts(top, monkeypatch), photo(top)
    if top is you.window:
        places.append(("menus", top.menuBar().geometry()))
    assert len(places) > 8
    least = 7 if "contrast" in theme else 4.5
    assert [words for words, place in places if ink_on_ground(image, place) < least] == []


def test_the_measure_fails_a_faint_theme(sit, monkeypatch, home):
    (home / "themes").mkdir(parents=True)
    (home / "themes" / "faint.toml").write_text('on_felt_soft = "#3C7A69"')
    _, top = visit(sit, "table", theme="faint.toml")
    image = photo(top)
    assert "Draw pile: 98" in [
        w for w, place in texts(top, monkeypatch) if ink_on_ground(image, place) < 4.5
    ]


@pytest.mark.parametrize(("theme", "felt"), LOOKS)
def test_marks_edges_bars_and_the_focus_ring(sit, theme, felt):
    you = sit(arranged("R70 Y20 G30 B50 WF0", "B60"), theme=theme, felt=felt, motion="off")
    hand = you.view("Your hand")
    you.press("Right")
    image, offset = photo(you.window), hand.mapTo(you.window, QPoint())
    for row, card in enumerate(place.translated(offset) for place in hand.places):
        felt_there = image.getpixel(
            (card.center().x(), card.bottom() + 30 - 14 * (row not in (0, 4)))
        )
        side = card.width()
        index, centre = QRect(0, 0, side // 4, side // 4), QRect(0, 0, side // 2, side // 2)
        index.moveCenter(card.topLeft() + QPoint(side // 5, side // 5))
        centre.moveCenter(card.center())
        assert min(ink_on_ground(image, mark) for mark in (index, centre)) >= 3
        strips = {"edge": QRect(card.center().x(), card.top(), 1, 6)}
        if row == 0:
            strips["bar"] = QRect(card.center().x(), card.bottom() + 9, 1, 5)
        if row == 1:
            strips["ring"] = QRect(card.center().x(), card.top() - paint.RING, 1, paint.RING)
        for name, strip in strips.items():
            assert max(contrast(felt_there, each) for each in colours(image, strip)) >= 3, name


def test_keys_scale_the_text_and_the_cards_and_the_size_is_remembered(sit):
    you = sit(arranged("R70 Y20", "B60"))
    hand = you.view("Your hand")
    em, card = paint.em(hand), hand.places[0].height()
    assert you.press(*["Ctrl++"] * 8).endswith("300% 400% 400%")
    you.set()
    assert paint.em(hand) == pytest.approx(4 * em, abs=3)
    assert hand.places[0].height() > 2 * card
    assert paint.em(sit().table) == paint.em(hand)
    assert you.press("Ctrl+-", "Ctrl+0") == "300% 100%"


def test_the_size_follows_the_system_s_font(sit):
    you, usual = sit(arranged("R70", "B60")), QApplication.font()
    em = paint.em(you.table)
    try:
        QApplication.setFont(QFont(usual.family(), 20))
        assert paint.em(you.table) == pytest.approx(2 * em, abs=2)
    finally:
        QApplication.setFont(usual)


def test_the_largest_sizes_show_the_top_card_beside_the_one_with_focus(sit):
    you = sit(arranged("R70 Y20 G30", "B60", pile="B10"), scale=400, size=(800, 600))
    you.set()
    hand = you.view("Your hand")
    QTest.mouseClick(
        hand.viewport(), Qt.MouseButton.LeftButton, pos=hand.spotlight().later.center()
    )
    piles, fills = you.view("Middle of the table"), []
    for view, card in ((piles, piles.places[1]), (hand, hand.spotlight().card)):
        fills.append(colours(photo(view), card.adjusted(0, 0, 0, -20)).most_common(1)[0][0])
        assert view.visibleRegion().boundingRect().contains(card)
    assert (you.focus(), fills) == ("yellow two", [(0x1A, 0x56, 0xC4), (0xF6, 0xC6, 0x2E)])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('v = 1\r\nFelt = "#402060"\r\nfelt_edge = "#402060"\r\n', ""),
        (
            'felt = "red; } * { color: red"',
            "“felt” is not an entry of a theme, or its value is wrong.",
        ),
        ("v = 2", "“v”"),
        ("felt", "not a TOML file"),
    ],
)
def test_a_user_can_add_a_theme(sit, home, text, complaint):
    (home / "themes").mkdir(parents=True)
    (home / "themes" / "Plum & Co.TOML").write_bytes(text.encode("utf-8-sig"))
    you = sit(arranged("R70", "B60"))
    you.menu("View", "Theme", "Plum")
    assert complaint in you.window.notices.words.text
    assert (photo(you.table).getpixel((2, 400)) == (0x40, 0x20, 0x60)) == (not complaint)
