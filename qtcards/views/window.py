"""The main window: the table of one game or the other, its menus, and a bar for notices."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from qtcards import hitotsu
from qtcards.access import keymap
from qtcards.access.commands import Commands
from qtcards.games.hitotsu.controller import HitotsuController
from qtcards.games.hitotsu.settings import GUIDE_OFFERED
from qtcards.models.safety import qt_override
from qtcards.storage.files import by_age
from qtcards.storage.settings import Settings
from qtcards.table.setup import Deal, DobbleRequest, JoinRequest, StartRequest
from qtcards.views.aids import Aids
from qtcards.views.context import Context
from qtcards.views.game_table import GameTable
from qtcards.views.language import Language
from qtcards.views.menus import Menus
from qtcards.views.widgets.file_dialog import dropped
from qtcards.views.widgets.notice_bar import NoticeBar
from qtcards.views.window_bindings import WindowBindings
from qtcards.words import catalogs

if TYPE_CHECKING:
    from qtcards.controllers.together import SharedController
    from qtcards.games.dobble.controller import DobbleController


class Controller(Protocol):
    """One kind of game, as the window keeps it."""

    @property
    def table(self) -> GameTable:
        """The widget that it is played on."""

    def title(self) -> str:
        """Name the window."""

    def close(self) -> None:
        """Stop for good."""


class Window(QMainWindow):
    """Opens on `request`. Each kind of game is set up when it is first asked for."""

    def __init__(
        self, home: Path, settings: Settings, language: Language, request: StartRequest = None
    ) -> None:
        super().__init__()
        self.context = Context(self, settings, home)
        self.notices = NoticeBar(self.context)
        self.commands = Commands(keymap.WINDOW, settings)
        self.context.trouble.connect(self.notices.tell)
        self.aids = Aids(self)
        for bar in (self.notices, self.aids.bar):
            bar.setParent(self)  # until a table takes them
            bar.hide()
        self.home, self.language = home, language
        language.setParent(self)
        language.trouble.connect(self.notices.tell)
        language.reloaded.connect(lambda: self.context.announcer.say(catalogs.reloaded()))
        self.menus = Menus(self)
        self._hitotsu: HitotsuController | None = None
        self._dobble: DobbleController | None = None
        self._shared: SharedController | None = None
        self._own: HitotsuController | DobbleController | None = (
            None  # the last of the two in sight
        )
        self.controller: Controller

        self.setCentralWidget(middle := QWidget())
        self._column = QVBoxLayout(middle)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 600)
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() - QSize(0, 30)))
        self._bindings = WindowBindings(self)
        self.context.open()
        self._open_on(request)
        self.notices.dismissed.connect(self.focus_table)
        self.context.changed.connect(self._retranslate)
        if request is None and self.at_home() and not settings[GUIDE_OFFERED]:
            self._bindings.offer_guide()

    @property
    def table(self) -> GameTable:
        """The table in sight."""
        return self.controller.table

    def hitotsu(self, request: hitotsu.Game | Deal | None = None) -> HitotsuController:
        """Change to Hitotsu."""
        if self._hitotsu is None:
            self._hitotsu = HitotsuController(
                self, self.context, self.home, self.notices.tell, request
            )
        self._own = self._hitotsu
        self._show(self._hitotsu)
        return self._hitotsu

    def dobble(self, request: DobbleRequest | None = None) -> "DobbleController":
        """Change to Dobble."""
        from qtcards.games.dobble.controller import (
            DobbleController,  # not needed for Hitotsu's first frame
        )

        if self._dobble is None:
            self._dobble = DobbleController(
                self, self.context, self.home, self.notices.tell, request
            )
        self._own = self._dobble
        self._show(self._dobble)
        return self._dobble

    def shared(self) -> "SharedController":
        """Return what hosts and joins. It shows its own table once it has one."""
        from qtcards.controllers.together import SharedController  # not needed for the first frame

        if self._shared is None:
            self._shared = SharedController(self, self.context, self.home, self.notices.tell)
            self._shared.moved.connect(partial(self._show, self._shared))
            self._shared.left.connect(partial(self.change_to, self.own_controller))
        return self._shared

    def at_home(self) -> bool:
        """Tell whether the game in sight is one on this machine."""
        return self.controller is not self._shared

    def own_controller(self) -> "HitotsuController | DobbleController":
        """Change to the last game on this machine, unless it is in sight."""
        if self._own and self.controller is not self._own:
            self._show(self._own)
        return self._own or self.hitotsu()

    def change_to(self, change: Callable[[], Controller]) -> None:
        """Change the game, and say how it stands."""
        known = self._made()
        if change() in known:  # A new table introduces itself.
            self.context.announcer.say(self.table.where_we_are())

    def has_recent_games(self) -> bool:
        """Tell whether there are any, without reading them."""
        return (
            self._hitotsu is not None
            and self.controller is self._hitotsu
            and self._hitotsu.has_recent()
        )

    def recent_games(self) -> Iterator[tuple[str, Callable[[], None]]]:
        """Yield the unfinished games of Hitotsu, while that is the game in sight."""
        if self._hitotsu and self.controller is self._hitotsu:
            yield from self._hitotsu.recent()

    def focus_table(self) -> None:
        """Put focus where it rests."""
        self.table.regions()[0].setFocus()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Run the command of a key, also while focus is outside the table."""
        event.setAccepted(self.commands.handle(event) or self.table.commands.handle(event))

    @qt_override
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Take a file or a folder."""
        event.setAccepted(dropped(event) is not None and self.at_home())

    @qt_override
    def dropEvent(self, event: QDropEvent) -> None:
        """Play with a folder's pictures, or open a saved game."""
        if (path := dropped(event)) and path.is_dir():
            self.dobble().library.read_folder(path)
        elif path:
            self.hitotsu().open(path)

    @qt_override
    def closeEvent(self, event: QCloseEvent) -> None:
        """Let go of the games."""
        for controller in self._made():
            controller.close()
        self.context.settings.save()

    def _open_on(self, request: StartRequest) -> None:
        if isinstance(request, DobbleRequest):
            self.dobble(request)
        elif isinstance(request, JoinRequest):
            self.shared().sit(request)
        elif request or not (by_age(self.home / "tables", "*.jsonl") and self.shared().resume()):
            self.hitotsu(request)

    def _made(self) -> list[Controller]:
        return [
            controller for controller in (self._hitotsu, self._dobble, self._shared) if controller
        ]

    def _show(self, controller: Controller) -> None:
        self.menus.close()  # They hold the commands of the table that goes.
        self.controller = controller
        self._column.addWidget(controller.table, 1)
        controller.table.frame_with(self.notices, self.aids.bar)
        controller.table.show()
        self.focus_table()
        for table in self.findChildren(GameTable):
            table.hold("away", held=table is not controller.table)
            table.setVisible(table is controller.table)
        self._retranslate()

    def _retranslate(self) -> None:
        self.setWindowTitle(self.controller.title())
        self.menus.retranslate()
