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
from qtcards.models.safety import qt_override
from qtcards.storage.files import by_age
from qtcards.storage.settings import GUIDE_OFFERED, Settings
from qtcards.table.setup import Deal, DobbleWish, JoinWish, Wish
from qtcards.views.aids import Aids
from qtcards.views.game_table import GameTable
from qtcards.views.hitotsu.games import HitotsuGames
from qtcards.views.language import Language
from qtcards.views.menus import Menus
from qtcards.views.room import Room
from qtcards.views.widgets.file_dialog import dropped
from qtcards.views.widgets.notice_bar import NoticeBar
from qtcards.views.window_bindings import WindowBindings
from qtcards.words import catalogs

if TYPE_CHECKING:
    from qtcards.views.dobble.games import DobbleGames
    from qtcards.views.together.games import SharedGames


class Games(Protocol):
    """One kind of game, as the window keeps it."""

    @property
    def table(self) -> GameTable:
        """The widget that it is played on."""

    def title(self) -> str:
        """Name the window."""

    def close(self) -> None:
        """Stop for good."""


class Window(QMainWindow):
    """Opens on `wish`. Each kind of game is set up when it is first asked for."""

    def __init__(
        self, home: Path, settings: Settings, language: Language, wish: Wish = None
    ) -> None:
        super().__init__()
        self.room = Room(self, settings, home)
        self.notices = NoticeBar(self.room)
        self.commands = Commands(keymap.WINDOW, settings)
        self.room.trouble.connect(self.notices.tell)
        self.aids = Aids(self)
        for bar in (self.notices, self.aids.bar):
            bar.setParent(self)  # until a table takes them
            bar.hide()
        self.home, self.language = home, language
        language.setParent(self)
        language.trouble.connect(self.notices.tell)
        language.reloaded.connect(lambda: self.room.announcer.say(catalogs.reloaded()))
        self.menus = Menus(self)
        self._hitotsu: HitotsuGames | None = None
        self._dobble: DobbleGames | None = None
        self._shared: SharedGames | None = None
        self._own: HitotsuGames | DobbleGames | None = None  # the last of the two in sight
        self.games: Games

        self.setCentralWidget(middle := QWidget())
        self._column = QVBoxLayout(middle)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 600)
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() - QSize(0, 30)))
        self._bindings = WindowBindings(self)
        self.room.open()
        self._grant(wish)
        self.notices.dismissed.connect(self.focus_table)
        self.room.changed.connect(self._retranslate)
        if wish is None and self.at_home() and not settings[GUIDE_OFFERED]:
            self._bindings.offer_guide()

    @property
    def table(self) -> GameTable:
        """The table in sight."""
        return self.games.table

    def hitotsu(self, wish: hitotsu.Game | Deal | None = None) -> HitotsuGames:
        """Change to Hitotsu."""
        if self._hitotsu is None:
            self._hitotsu = HitotsuGames(self, self.room, self.home, self.notices.tell, wish)
        self._own = self._hitotsu
        self._show(self._hitotsu)
        return self._hitotsu

    def dobble(self, wish: DobbleWish | None = None) -> "DobbleGames":
        """Change to Dobble."""
        from qtcards.views.dobble.games import DobbleGames  # not needed for Hitotsu's first frame

        if self._dobble is None:
            self._dobble = DobbleGames(self, self.room, self.home, self.notices.tell, wish)
        self._own = self._dobble
        self._show(self._dobble)
        return self._dobble

    def shared(self) -> "SharedGames":
        """Return what hosts and joins. It shows its own table once it has one."""
        from qtcards.views.together.games import SharedGames  # not needed for the first frame

        if self._shared is None:
            self._shared = SharedGames(self, self.room, self.home, self.notices.tell)
            self._shared.moved.connect(partial(self._show, self._shared))
            self._shared.left.connect(partial(self.change_to, self.own_games))
        return self._shared

    def at_home(self) -> bool:
        """Tell whether the game in sight is one on this machine."""
        return self.games is not self._shared

    def own_games(self) -> "HitotsuGames | DobbleGames":
        """Change to the last game on this machine, unless it is in sight."""
        if self._own and self.games is not self._own:
            self._show(self._own)
        return self._own or self.hitotsu()

    def change_to(self, change: Callable[[], Games]) -> None:
        """Change the game, and say how it stands."""
        known = self._made()
        if change() in known:  # A new table introduces itself.
            self.room.announcer.say(self.table.where_we_are())

    def has_recent_games(self) -> bool:
        """Tell whether there are any, without reading them."""
        return (
            self._hitotsu is not None and self.games is self._hitotsu and self._hitotsu.has_recent()
        )

    def recent_games(self) -> Iterator[tuple[str, Callable[[], None]]]:
        """Yield the unfinished games of Hitotsu, while that is the game in sight."""
        if self._hitotsu and self.games is self._hitotsu:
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
        for games in self._made():
            games.close()
        self.room.settings.save()

    def _grant(self, wish: Wish) -> None:
        if isinstance(wish, DobbleWish):
            self.dobble(wish)
        elif isinstance(wish, JoinWish):
            self.shared().sit(wish)
        elif wish or not (by_age(self.home / "tables", "*.jsonl") and self.shared().resume()):
            self.hitotsu(wish)

    def _made(self) -> list[Games]:
        return [games for games in (self._hitotsu, self._dobble, self._shared) if games]

    def _show(self, games: Games) -> None:
        self.menus.close()  # They hold the commands of the table that goes.
        self.games = games
        self._column.addWidget(games.table, 1)
        games.table.frame_with(self.notices, self.aids.bar)
        games.table.show()
        self.focus_table()
        for table in self.findChildren(GameTable):
            table.hold("away", held=table is not games.table)
            table.setVisible(table is games.table)
        self._retranslate()

    def _retranslate(self) -> None:
        self.setWindowTitle(self.games.title())
        self.menus.retranslate()
