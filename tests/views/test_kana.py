"""Japanese in kana, as a screen reader finds it and as a child sees it."""

import os
import sys

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QMenu, QTabBar, QWidget

from qtcards.access import kana
from qtcards.storage import settings
from qtcards.views import paint
from qtcards.views.frame import Frame
from qtcards.words.kana import speech
from qtcards.words.kana.readings import KANJI
from tests.views.screens import SCREENS, visit

TEXTS = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)


def tree(node):
    node.focusChild()  # Windows asks, and it must end.
    yield from filter(None, map(node.text, TEXTS))
    for index in range(node.childCount()):
        if child := node.child(index):
            yield from tree(child)


def read(widget):
    """Return every text that a screen reader can find in a widget."""
    return list(tree(QAccessible.queryAccessibleInterface(widget)))


def with_kanji(texts):
    return [text for text in texts if KANJI.search(text)]


def menus(window):
    """Fill each menu and submenu, and read it."""
    for menu in window.menuBar().findChildren(QMenu):
        if menu.parent() is window.menuBar():
            menu.aboutToShow.emit()
            yield from read(menu)
            menu.aboutToHide.emit()


@pytest.mark.parametrize("screen", SCREENS)
def test_a_reader_finds_no_kanji_on_any_screen(sit, screen):
    you, top = visit(sit, screen, language="ja", kana="on")
    found = [*read(top), *(menus(top) if top is you.window else ())]
    assert len(found) > 2
    assert with_kanji(found) == []


@pytest.mark.parametrize("game", ["hitotsu", "dobble"])
def test_a_table_that_is_made_while_a_reader_listens_has_no_kanji(sit, monkeypatch, game):
    """A reader's events make Qt describe a widget before it is in the window."""
    you, show = sit(language="ja", kana="on"), Frame.show_table_of

    def describe_and_show(frame, controller):
        for widget in controller.table.findChildren(QWidget):
            QAccessible.queryAccessibleInterface(widget)
        show(frame, controller)

    monkeypatch.setattr(Frame, "show_table_of", describe_and_show)
    you.window.games[game].play()
    # An event names its widget, and does not come down to it from the window.
    shown = filter(QWidget.isVisible, you.table.findChildren(QWidget))
    found = map(QAccessible.queryAccessibleInterface, shown)
    names = [each.text(QAccessible.Text.Name) for each in found]
    assert len({*names}) > 3
    assert with_kanji(names) == []


def test_what_is_said_only_as_focus_arrives_has_no_kanji(sit):
    you, dialog = visit(sit, "new-game", language="ja", kana="on")
    for _ in range(4):
        you.press("Tab")
        assert with_kanji(read(dialog)) == []


def test_the_setting_works_at_once_and_the_screen_keeps_its_kanji(sit):
    you = sit(language="en", kana="off")
    before = read(you.window)
    preferences = you.window.context.settings
    preferences.set(settings.LANGUAGE, "ja")
    assert with_kanji(read(you.window))
    preferences.set(settings.KANA, "on")
    assert with_kanji(read(you.window)) == []
    assert with_kanji(action.text() for action in you.window.menuBar().actions())
    preferences.set(settings.KANA, "off")
    assert with_kanji(read(you.window))
    preferences.set(settings.LANGUAGE, "en")
    assert set(read(you.window)) & set(before) >= {"Game", "Help"}


def test_a_new_widget_needs_to_know_nothing_and_typed_text_is_left(sit, qtbot):
    you = sit(language="ja", kana="on")
    panel = QWidget(you.window)
    label, field = QLabel("赤", panel), QLineEdit("山札は", panel)
    choice, tabs = QComboBox(panel), QTabBar(panel)
    choice.addItems(["青", "緑"])
    tabs.addTab("手札")
    assert {"あか", "山札は", "あお", "みどり", "てふだ"} <= set(read(panel))
    assert with_kanji(read(panel)) == [field.text()]
    label.setText("黄色")
    assert read(label) == ["きいろ"]
    assert QAccessible.queryAccessibleInterface(field).textInterface().characterCount() == 3
    assert QAccessible.queryAccessibleInterface(choice.view()).selectionInterface()
    field.setFocus()  # It is hidden, so it only gets focus later.
    assert QAccessible.queryAccessibleInterface(panel).focusChild().object() is field
    bar = QAccessible.queryAccessibleInterface(tabs)
    assert bar.indexOfChild(bar.child(0)) == 0
    qtbot.addWidget(theirs := QLabel("赤"))
    assert read(theirs) == ["赤"]


def test_announcements_leave_in_kana(sit, qtbot, monkeypatch):
    monkeypatch.setattr("qtcards.access.announcer.READERS_QUEUE", True)
    you, heard = sit(language="ja", kana="on"), []
    announcer = you.window.context.announcer
    announcer.output = type("Ear", (), {"say": staticmethod(heard.append)})()
    announcer.say("手札は1枚")
    qtbot.waitUntil(lambda: "てふだわ いちまい" in "".join(heard))
    assert announcer.last == "手札は1枚"


@pytest.mark.linux("speech-dispatcher")
@pytest.mark.parametrize(
    ("modules", "chosen"),
    [("espeak-ng espeak-ng-mbrola dummy", True), ("espeak-ng openjtalk", False), ("", False)],
)
def test_kana_is_chosen_where_the_voice_is_espeak(
    sit, tmp_path, monkeypatch, request, modules, chosen
):
    program = tmp_path / "spd-say"
    program.write_text(
        f"#!{sys.executable}\nprint('OUTPUT MODULES', *{modules.split()}, sep='\\n')"
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    kana.voice_is_espeak.cache_clear()
    request.addfinalizer(kana.voice_is_espeak.cache_clear)
    you = sit(language="ja")
    assert not speech.is_spoken()  # Nobody listens.
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    assert speech.is_spoken() == chosen
    you.window.context.settings.set(settings.KANA, "off")
    assert not speech.is_spoken()


@pytest.mark.parametrize("screen", ["table", "settings", "help"])
def test_a_child_sees_no_kanji(sit, monkeypatch, screen):
    _, top = visit(sit, screen, language="ja", kana_shown=True)
    painted = []
    for name in ("text", "paragraph"):
        monkeypatch.setattr(paint, name, lambda _p, _rect, words, *_, **__: painted.append(words))
    top.grab()
    assert set(with_kanji([*painted, *read(top)])) <= {"日本語"}
