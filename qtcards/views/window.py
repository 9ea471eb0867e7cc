"""The main window: a table, its menus, and a bar for notices."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from qtcards import hitotsu
from qtcards.access import keymap
from qtcards.access.commands import Commands
from qtcards.storage.settings import Settings
from qtcards.views import help as help_pages
from qtcards.views.game_table import GameTable
from qtcards.views.hitotsu.games import Deal, Games
from qtcards.views.menus import Menus
from qtcards.views.room import Room
from qtcards.views.widgets.notice_bar import NoticeBar
from qtcards.words.translator import tr


class Window(QMainWindow):
    """Opens on `wish`, or else the last game kept in `home`."""

    def __init__(
        self, home: Path, settings: Settings, wish: hitotsu.Game | Deal | None = None
    ) -> None:
        super().__init__()
        self.room = Room(self, settings)
        self.notices = NoticeBar(self.room)
        self.games = games = Games(self, self.room, home / "games", self.notices.tell, wish)
        self.table: GameTable = games.table
        self._menus = Menus(self)
        self.commands = Commands(keymap.WINDOW)
        for name, run in {
            "new": games.new,
            "again": games.table.play_again,
            "open": games.ask_to_open,
            "save": games.ask_to_save,
            "copy": games.copy,
            "paste": games.paste,
            "menus": self._menus.open,
            "quit": self.close,
            "help": self._show_help,
            "about": lambda: help_pages.about_dialog(self, self.room).open(),
        }.items():
            self.commands.bind(name, run)

        middle = QWidget()
        column = QVBoxLayout(middle)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.notices)
        column.addWidget(self.table, 1)
        self.setCentralWidget(middle)
        self.setMinimumSize(800, 600)
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() - QSize(0, 30)))
        self.notices.dismissed.connect(self._focus_table)
        self.room.changed.connect(self._retranslate)
        self._retranslate()
        self._focus_table()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Run the command of a key, also while focus is outside the table."""
        event.setAccepted(self.commands.handle(event) or self.table.commands.handle(event))

    def closeEvent(self, event: QCloseEvent) -> None:
        """Let go of the game."""
        self.games.close()

    def _focus_table(self) -> None:
        self.table.regions()[0].setFocus()

    def _retranslate(self) -> None:
        # i18n: The window's title.
        self.setWindowTitle(tr("Hitotsu – QtCards"))
        self._menus.retranslate()

    def _show_help(self) -> None:
        tables = (self.table.commands, self.commands)
        help_pages.help_dialog(self, self.room, self.table.rules(), tables).open()
