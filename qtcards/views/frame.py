"""The main window as a widget: one table at a time, and a bar for notices."""

from collections.abc import Callable, Iterable
from typing import Protocol

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QVBoxLayout, QWidget

from qtcards.access.commands import Commands
from qtcards.models.safety import qt_override
from qtcards.storage.profiles import Profiles
from qtcards.storage.settings import Settings
from qtcards.table.presenter import Presenter
from qtcards.views.context import Context
from qtcards.views.game_table import GameTable
from qtcards.views.switch_bar import SwitchBar
from qtcards.views.widgets.layout.screen_fit import keep_on_screen, within_screen
from qtcards.views.widgets.table.notice_bar import NoticeBar
from qtcards.words.together import company


class Controller(Protocol):
    """Whatever keeps a table for the window."""

    is_local: bool  # not a shared table

    @property
    def table(self) -> GameTable[Presenter]:
        """The widget that is played on."""

    def title(self) -> str:
        """Name the window."""

    def has_recent(self) -> bool:
        """Tell whether other games are unfinished, without reading them."""

    def recent(self) -> Iterable[tuple[str, Callable[[], None]]]:
        """List a label for each of the newest of them, and the way back to it."""


class Guard(Protocol):
    """The lock, as the views know it."""

    @property
    def closed(self) -> bool:
        """Whether the PIN is needed."""

    def ask_first(self, run: Callable[[], object]) -> None:
        """Do something at once, or after the right PIN if the lock is closed."""


class MenuBar(Protocol):
    """The menus, as the aids know them."""

    def fill(self, menu: QMenu) -> None:
        """Bring one of them up to date, without opening it."""


class Frame(QMainWindow):
    """Emits `switching` before it shows another controller's table."""

    switching = Signal()
    first_painted = Signal()

    def __init__(self, profiles: Profiles, settings: Settings) -> None:
        super().__init__()
        self.profiles, self.home = profiles, profiles.home
        self.context = Context(self, settings, self.home)
        self.notices = NoticeBar(self.context)
        self.switch_bar = SwitchBar(
            self.context,
            lambda: (self.table.commands, self.commands),
            lambda: self.lock.closed,
            lambda: self.table.is_home,
        )
        for bar in (self.notices, self.switch_bar):
            bar.setParent(self)  # until a table takes them
            bar.hide()
        self.context.trouble.connect(self.notices.tell)
        self.notices.dismissed.connect(self.focus_table)
        self._painted = False
        self.commands: Commands
        self.controller: Controller
        self.lock: Guard
        self.menus: MenuBar

        self.setCentralWidget(middle := QWidget())
        self._column = QVBoxLayout(middle)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self.resize(within_screen(self, QSize(1280, 800)))
        keep_on_screen(self, QSize(800, 600))

    @property
    def table(self) -> GameTable[Presenter]:
        """The table in sight."""
        return self.controller.table

    def show_table_of(self, controller: Controller) -> None:
        """Bring a table into sight, and hold all others."""
        self.controller = controller
        self.switching.emit()
        self._column.takeAt(0)  # Else both would be laid out for half of the window first.
        self._column.addWidget(controller.table, 1)
        self.notices.move_to(controller)
        controller.table.frame_with(self.notices, self.switch_bar)
        controller.table.show()
        self.focus_table()
        for table in self.findChildren(GameTable):
            table.presenter.hold("away", held=table is not controller.table)
            table.setVisible(table is controller.table)
        self.setWindowTitle(controller.title())

    def focus_table(self) -> None:
        """Put focus where it rests."""
        self.table.regions()[0].setFocus()

    def answer(self, text: str) -> None:
        """Answer a command, by eye and by ear."""
        self.table.answer(text)

    def not_local(self) -> str:
        """Say why a command for the games on this machine must wait, at a shared table."""
        return (
            "" if self.controller.is_local else company.leave_first(self.commands.key_of("leave"))
        )

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Tell of the first frame, once all of it is on the screen."""
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Run the command of a key, also while focus is outside the table."""
        event.setAccepted(self.commands.handle(event) or self.table.commands.handle(event))
