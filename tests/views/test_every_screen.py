"""Walks every window and dialog: names, reach, traps, mnemonics, targets and clipping."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from qtcards.access.narrator import name_of
from qtcards.views import paint
from tests.views.screens import SCREENS, visit

CONTROLS = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit)


def controls(top):
    found = (w for w in top.findChildren(QWidget) if isinstance(w, CONTROLS))
    return [w for w in found if w.isVisible() and w.isEnabled() and w.window() is top]


def mnemonics(texts):
    return [key.lower() for text in texts for key in re.findall("&(.)", text.replace("&&", ""))]


def faults(you, top):
    """Yield whatever would stop someone on this screen."""
    start, reached, at_first = QApplication.focusWidget(), set(), controls(top)
    for _ in range(len(controls(top)) + 1):
        you.press("Tab")
        reached.add(QApplication.focusWidget())
    if start not in reached:
        yield "a keyboard trap"
    for control in controls(top):
        name = name_of(control)
        if not name.strip():
            yield f"no name: {type(control).__name__}"
        if control in at_first and control not in reached:
            yield f"out of reach: {name}"
        if min(control.width(), control.height()) < 44:
            yield f"a small target: {name}"
    labels = [label for label in top.findChildren(QLabel) if label.buddy() and label.isVisible()]
    menus = top.menuBar().actions() if top is you.window else []
    buttons = [each for each in controls(top) if isinstance(each, QAbstractButton)]
    used = mnemonics(each.text() for each in (*labels, *menus, *buttons))
    if len(set(used)) < len(used):
        yield "a doubled mnemonic"


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("screen", SCREENS)
def test_everything_is_named_reachable_and_large_enough(sit, screen, language):
    you, top = visit(sit, screen, language=language, size=(800, 600))
    assert list(faults(you, top)) == []
    if top is not you.window:
        you.press("Esc")
        assert not you.dialog
        assert you.window.isAncestorOf(QApplication.focusWidget())


def test_the_walk_finds_each_kind_of_fault(sit):
    you, dialog = visit(sit, "about")
    for text in ("", "&Go", "&Gone"):
        button = QPushButton(text, dialog)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setStyleSheet("min-width: 0; max-width: 9px")
        button.show()
    found = {fault.partition(":")[0] for fault in faults(you, dialog)}
    assert found >= {"no name", "out of reach", "a doubled mnemonic", "a small target"}


SIZES = [(100, (800, 600)), (200, (800, 600)), (400, (800, 600)), (300, (1920, 1080))]


@pytest.mark.parametrize(
    ("language", "scale", "size"),
    [
        *((language, *size) for language in ("en", "ja") for size in SIZES),
        *(("en_XA", *size) for size in SIZES[:2]),
        ("ar_XB", *SIZES[0]),
    ],
)
@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_is_clipped_at_any_size(sit, monkeypatch, screen, language, scale, size):
    _, top = visit(sit, screen, language=language, size=size, scale=scale)
    cut, line, paragraph = [], paint.text, paint.paragraph

    def one_line(painter, rect, words, font, *rest):
        if QFontMetrics(font).horizontalAdvance(words) > rect.width():
            cut.append(words)
        line(painter, rect, words, font, *rest)

    def wrapped(painter, rect, words, font, *rest):
        if paint.paragraph_size(words, font, rect.width()).height() > rect.height() + 2:
            cut.append(words)
        paragraph(painter, rect, words, font, *rest)

    monkeypatch.setattr(paint, "text", one_line)
    monkeypatch.setattr(paint, "paragraph", wrapped)
    pages = [page for page in top.findChildren(QScrollArea) if page.isVisible()]
    for each in (top, *(page.widget() for page in pages)):
        each.grab()
    for control in controls(top):
        if not 0 <= control.mapTo(top, QPoint()).x() <= top.width() - control.width():
            cut.append(name_of(control))
    assert cut == []
    assert not QApplication.focusWidget().visibleRegion().isEmpty()
