"""Menus, dialogs, files and languages."""

import errno
import json
import os
from types import SimpleNamespace

import pytest
import shiboken6
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLabel,
    QLineEdit,
    QMenu,
)

from qtcards import app, hitotsu
from qtcards.games.hitotsu import settings as hitotsu_settings
from qtcards.games.hitotsu.set_up import DealRequest
from qtcards.games.hitotsu.storage import saves
from tests.positions import played_out
from tests.programs import run


def test_a_seed_deals_what_the_command_deals(sit):
    you = sit(DealRequest(seed=42, rules=hitotsu.DUEL))
    dealt = json.loads(run("deal", "-s", "42", "--rules", "duel", "-j").out)
    assert [list(hand) for hand in you.game.hands] == dealt["hands"]
    assert you.game.computers == (False, True)


def test_the_last_game_resumes_and_a_replaced_one_is_recent(sit):
    first = sit(DealRequest(seed=1))
    first.press("Space")
    first.window.close()
    second = sit()
    assert second.game == first.game
    assert second.table.presenter.where_we_are().startswith("Back to Hitotsu for 4. Classic rules.")
    second.press("Ctrl+R")
    assert second.game != first.game
    second.menu("Game", "Recent games", "")
    assert second.game == first.game


def test_a_new_game_is_set_up_and_remembered(sit):
    you = sit(DealRequest(seed=1))
    you.press("Ctrl+N", "Down", "Down")
    dialog = you.dialog
    assert dialog.fields["preset"].value == "duel"
    dialog.fields["call"].click()
    assert dialog.fields["preset"].value is None
    you.press("Tab", "Return")
    you.dialog.fields["name"].setText("花子")
    you.press("Return", "Right", "Return", "Home", "Return", "Tab")
    dialog.fields["length"].value = 500
    dialog.fields["seed"].setText("seven")
    assert you.press("Return") == "Type a whole number from 1 to 2,147,483,647."
    dialog.fields["seed"].setText(" ７ ")
    you.press("Return", "End", "Return")  # without the other two
    game = you.game
    assert (game.players, game.seed, game.size) == (("花子", "Player 2"), 7, 500)
    assert (game.rules.call, game.rules.reshuffle) == (True, False)
    assert you.focus() == "Show 花子's hand"
    you.table.start(played_out(game))
    you.window.close()
    (later := sit()).click("Play Hitotsu")
    assert (later.game.players, later.game.rules) == (game.players, game.rules)


def test_a_game_is_copied_and_pasted(sit):
    you = sit(DealRequest(seed=1))
    game = you.game
    you.press("Ctrl+C", "Ctrl+R", "Ctrl+V")
    assert you.game == game
    QGuiApplication.clipboard().setText("milk, eggs")
    assert you.press("Ctrl+V").startswith("The clipboard holds no game to open. The save is not")
    assert you.game == game


def test_a_game_is_saved_and_opened_through_the_file_dialogs(sit, tmp_path):
    you = sit(DealRequest(seed=1))
    game = you.game
    for key, name in (("Ctrl+S", "mine"), ("Ctrl+O", "mine.hitotsu")):
        you.press(key)
        you.dialog.findChild(QLineEdit).setText(str(tmp_path / name))
        you.dialog.accept()
        you.settle()
        assert you.game == saves.read(tmp_path / "mine.hitotsu") == game
        you.press("Space")


def test_damaged_files_are_set_aside_and_reported(sit, home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "last.json").write_text('{"v":1,"g":"hit')
    (home / "settings.json").write_text("{")
    you = sit()
    notice = you.window.notices.words.text
    assert "last.json.damaged-1" in notice
    assert "settings.json.damaged-1" in notice
    assert you.view("Your hand").hasFocus()
    you.click("Dismiss")
    assert not you.window.notices.isVisible()


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")]
)
def test_a_failing_disk_is_reported_once_and_play_goes_on(sit, monkeypatch, code, cause):
    def fail(_descriptor):
        raise OSError(code, os.strerror(code))

    you = sit(DealRequest(seed=42))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        assert you.press("Z", "Return", "N").count(cause) == 1
    assert "being saved again" in you.press("N")
    assert len(you.game.moves) == 3


def test_a_home_that_cannot_be_made_is_reported(sit, home):
    home.write_text("a file")
    assert "not being saved" in sit(DealRequest()).window.notices.words.text


def test_the_language_changes_at_once_and_is_remembered(sit):
    you = sit(DealRequest(seed=42))
    you.press("Z", "Return")
    game = you.game
    you.menu("View", "Language", "日本語")
    assert you.game == game
    assert you.rows("履歴") == ["最初の場札は青の9です。", "青の0を出しました。"]
    assert you.rows("あなたの手札")[0] == "赤の3"
    you.press("Ctrl+N")
    assert "キャンセル" in [button.text() for button in you.dialog.findChildren(QAbstractButton)]
    you.press("Esc")
    you.window.close()
    assert sit().window.windowTitle() == "ヒトツ – QtCards"


def test_the_theme_changes_the_felt(sit):
    you = sit(DealRequest(seed=42))

    def lightness(theme):
        you.menu("View", "Theme", theme)
        return you.table.grab().toImage().pixelColor(3, 300).lightness()

    assert lightness("Light") > 150 > 60 > lightness("Dark")


def test_help_lists_the_house_rules_and_every_key(sit):
    you = sit(DealRequest(seed=1, rules=hitotsu.PARTY))
    you.press("F1")
    you.press("Ctrl+Shift+Tab")
    assert any(row.startswith("Jump in, Play ") for row in you.rows("House rules"))
    you.press("F1")
    assert {"Call Hitotsu, U", "Later line of history, Full stop"} <= set(you.rows("Keys"))
    you.press("Esc", "Esc")
    you.menu("Help", "About")
    assert "John Morris" in " ".join(you.rows("About QtCards"))


def test_every_key_of_the_table_is_a_menu_item(sit):
    you = sit(DealRequest(seed=1))

    def labels(menu):
        menu.aboutToShow.emit()
        for action in menu.actions():
            yield from labels(action.menu()) if action.menu() else [action.text().split("\t")[0]]

    found = {label for action in you.window.menuBar().actions() for label in labels(action.menu())}
    assert {command.label() for command in you.table.commands} <= found


def test_names_stay_text(sit):
    you = sit(hitotsu.start(["<b>A&B</b>{n}", "Ben"]))
    assert you.focus() == "Show <b>A&B</b>{n}'s hand"
    formats = {label.textFormat().name for label in you.window.findChildren(QLabel)}
    assert formats == {"PlainText"}


def test_only_the_list_that_has_focus_reports_a_focused_row(sit):
    you = sit(DealRequest(seed=1))
    you.press("Right")
    card = you.focus()
    for _ in range(5):
        you.press("F6")
        lists = [view for view in you.window.findChildren(QAbstractItemView) if view.isVisible()]
        tables = [QAccessible.queryAccessibleInterface(view) for view in lists]
        rows = [table.child(row) for table in tables for row in range(table.childCount())]
        focused = [row.text(QAccessible.Text.Name) for row in rows if row.state().focused]
        assert focused == [you.focus()] * any(view.hasFocus() for view in lists)
    assert you.focus() == card


def test_menus_as_macos_needs_them(sit, monkeypatch):
    you = sit(DealRequest(seed=1))
    assert not any(menu.isEmpty() for menu in you.window.menus.all)
    monkeypatch.setattr("qtcards.views.menus.sys", SimpleNamespace(platform="darwin"))
    for menu in you.window.menus.all:
        menu.aboutToShow.emit()
    menus = you.window.menuBar().findChildren(QMenu)
    items = [item for menu in menus for item in menu.actions() if item.text() and not item.menu()]
    assert "Pass (P)" in [item.text() for item in items]
    assert [item.text() for item in items if "\t" in item.text()] == []
    assert {item.menuRole().name for item in items} == {"NoRole"}


def test_the_system_report_is_copied_whole(sit):
    you = sit(DealRequest(seed=1))
    you.menu("Help", "System report")
    assert you.click("Copy").startswith("The report is copied")
    assert QApplication.clipboard().text().splitlines() == you.rows("System report")


def test_what_a_full_disk_refused_is_written_at_quit(sit, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    first = sit(DealRequest(seed=1))
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        assert "The disk is full" in first.press("Space", "Shift+N")
    first.window.close()
    second = sit()
    assert (second.game, second.window.context.settings[hitotsu_settings.SORT]) == (
        first.game,
        "number",
    )


def test_a_window_that_is_deleted_while_it_has_focus_raises_nothing(qtbot):
    window = app.build_window(None, pace="wait")
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    assert window.isAncestorOf(QApplication.focusWidget())
    with qtbot.captureExceptions() as raised:
        shiboken6.delete(window)
    assert raised == []
