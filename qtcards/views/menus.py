"""The menus. Each is filled as it opens, so it is always in step with the game and language."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAction, QActionGroup
from PySide6.QtWidgets import QApplication, QMenu

from qtcards.access.commands import Commands
from qtcards.access.narrator import Narrator, label_of, spoken_item
from qtcards.access.scanner import NEEDS_PIN
from qtcards.storage import settings
from qtcards.table.presenter import Presenter
from qtcards.views.frame import Frame
from qtcards.views.options import sections
from qtcards.words import aids
from qtcards.words.phrasing import plain
from qtcards.words.translator import tr

T = TypeVar("T")


class Menus:
    """The menu bar of a window. An open menu pauses the game."""

    def __init__(self, window: Frame, narrator: Narrator) -> None:
        self._window, self._narrator = window, narrator
        self._last: QAction | None = None
        self._held: Presenter | None = None
        self.all: list[QMenu] = []
        self._fillers = self._game, self._table, self._view, self._help
        for _ in self._fillers:
            menu = window.menuBar().addMenu("")
            _add(menu, "…", lambda: None)  # macOS hides an empty menu, so it would never open.
            menu.aboutToShow.connect(partial(self._open, menu))
            menu.aboutToHide.connect(self._close)
            self.all.append(menu)
        window.menuBar().hovered.connect(self._hovered)
        window.switching.connect(self.close)  # They hold the commands of the table that goes.
        self.retranslate()

    def retranslate(self) -> None:
        """Name the menus."""
        titles = (
            # i18n: A menu. The letter after & is its key, and must differ from the other menus'.
            tr("&Game"),
            # i18n: A menu. The letter after & is its key, and must differ from the other menus'.
            tr("&Table"),
            # i18n: A menu. The letter after & is its key, and must differ from the other menus'.
            tr("&View"),
            # i18n: A menu. The letter after & is its key, and must differ from the other menus'.
            tr("&Help"),
        )
        for menu, title in zip(self.all, titles, strict=True):
            menu.setTitle(title)

    def open(self) -> None:
        """Open the first menu, with its first item ready."""
        first, bar = self.all[0], self._window.menuBar()
        if bar.isNativeMenuBar():
            first.popup(self._window.mapToGlobal(QPoint()))
        else:
            bar.setActiveAction(first.menuAction())
        first.setActiveAction(first.actions()[0])

    def close(self) -> None:
        """Close whichever menu is open."""
        for menu in self._window.menuBar().findChildren(QMenu):
            menu.close()

    def fill(self, menu: QMenu) -> None:
        """Bring a menu up to date, without opening it."""
        menu.clear()
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        self._fillers[self.all.index(menu)](menu)

    def _open(self, menu: QMenu) -> None:
        self._held = self._window.table.presenter
        self._held.hold("menu", held=True)
        self.fill(menu)
        self._introduce(menu)
        for submenu in menu.findChildren(QMenu):
            submenu.aboutToShow.connect(partial(self._introduce, submenu))
            submenu.aboutToHide.connect(partial(self._come_back, menu))

    def _introduce(self, menu: QMenu) -> None:
        """Name a menu that is opening, and have its first item read."""
        menu.setAccessibleName(label_of(menu.menuAction()))
        self._narrator.menu_opened(menu)
        QTimer.singleShot(0, menu, partial(_report_focus, menu, opened=True))

    def _come_back(self, menu: QMenu) -> None:
        """Have a submenu's item read again once the submenu has closed."""

        def read() -> None:
            if QApplication.activePopupWidget() is menu and (item := menu.activeAction()):
                self._hovered(item)
                _report_focus(menu)

        QTimer.singleShot(0, menu, read)

    def _close(self) -> None:
        if self._held:
            self._held.hold("menu", held=False)
        self._held = None
        self._last = None
        self._narrator.repeat_focus()

    def _hovered(self, action: QAction) -> None:
        if action is not self._last:  # The mouse hovers again with every move.
            self._last = action
            self._narrator.menu_item(action)

    def _game(self, menu: QMenu) -> None:
        window = self._window
        for group in ("home", "game", "games", "together"):
            _add_group(menu, window.commands, group)
            menu.addSeparator()
        # i18n: Game menu: a submenu of the unfinished games.
        recent = menu.addMenu(tr("Recent games"))
        _add(recent, "…", lambda: None)
        recent.aboutToShow.connect(partial(self._recent, recent))
        recent.setEnabled(window.controller.has_recent())
        _add_group(menu, window.commands, "file")
        menu.addSeparator()
        _add_group(menu, window.commands, "quit")

    def _recent(self, menu: QMenu) -> None:
        menu.clear()
        for label, resume in self._window.controller.recent():
            _add(menu, label, resume)

    def _table(self, menu: QMenu) -> None:
        commands = self._window.table.commands
        for group in ("play", "learn"):
            _add_group(menu, commands, group)
            menu.addSeparator()
        for group in ("go", "digits", "say"):
            if any(command.group == group for command in commands):
                _add_group(menu.addMenu(aids.group_title(group)), commands, group)
        menu.addSeparator()
        self._add_choices(menu, "moving", settings.PACE)

    def _view(self, menu: QMenu) -> None:
        commands = self._window.commands
        _add_group(menu, self._window.table.commands, "view")
        menu.addSeparator()
        _add_group(menu, commands, "look")
        self._add_choices(menu, "seeing", settings.THEME)
        languages = self._add_choices(menu, "seeing", settings.LANGUAGE)
        languages.addSeparator()
        _add_group(languages, commands, "languages")
        menu.addSeparator()
        _add_group(menu, commands, "hearing")
        _add_group(menu, commands, "settings")
        _add_group(menu, commands, "lock")

    def _help(self, menu: QMenu) -> None:
        for group in ("guides", "help"):
            _add_group(menu, self._window.commands, group)

    def _add_choices(self, parent: QMenu, section: str, setting: settings.Setting[T]) -> QMenu:
        option = sections(self._window.context)[section][setting]
        menu = parent.addMenu(option.name)
        preferences, group = self._window.context.settings, QActionGroup(menu)
        for value, label in (option.values or {}).items():
            choose = partial(preferences.set, setting, value)
            action = _add(menu, label, partial(self._window.lock.ask_first, choose))
            action.setProperty(NEEDS_PIN, True)
            action.setCheckable(True)
            action.setChecked(preferences[setting] == value)
            group.addAction(action)
        return menu


def _report_focus(menu: QMenu, *, opened: bool = False) -> None:
    """Correct Qt, which reports the table as focused when one menu gives way to the next."""
    if QApplication.activePopupWidget() is not menu:
        return
    event, item = QAccessibleEvent(menu, QAccessible.Event.Focus), menu.activeAction()
    if opened and sys.platform == "linux":
        # Orca names only a menu that has focus itself, and then reads its description.
        menu.setAccessibleDescription(spoken_item(item) if item else "")
    elif item:
        event.setChild(menu.actions().index(item))
    QAccessible.updateAccessibility(event)


def _add_group(menu: QMenu, commands: Commands, group: str) -> None:
    for command in commands:
        if command.group == group:
            run, key = partial(commands.run, command.name), commands.key_of(command.name)
            action = _add(menu, command.label(), run, key)
            action.setEnabled(commands.applies(command.name))
            action.setProperty(NEEDS_PIN, commands[command.name].guard is not None)


def _add(menu: QMenu, label: str, run: Callable[[], object], key: str = "") -> QAction:
    label = plain(label)
    if key and sys.platform == "darwin":
        # There, what follows a tab becomes a live shortcut, which would take the key from us.
        # i18n: An item of a menu on macOS, and its key: "Pass (P)".
        label = tr("{command} ({key})", command=label, key=key)
    elif key:
        label += f"\t{key}"
    action = menu.addAction(label.replace("&", "&&"))
    action.setMenuRole(QAction.MenuRole.NoRole)  # macOS would move Quit, About and Settings.
    action.triggered.connect(lambda: run())
    return action
