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
from qtcards.storage.files import by_age
from qtcards.storage.settings import GUIDE_OFFERED, Settings
from qtcards.table.setup import Deal, DobbleWish, JoinWish, Wish
from qtcards.views import help as help_pages
from qtcards.views.aids import Aids
from qtcards.views.game_table import GameTable
from qtcards.views.hitotsu.games import HitotsuGames
from qtcards.views.hitotsu.guide import Guide
from qtcards.views.menus import Menus
from qtcards.views.room import Room
from qtcards.views.widgets.file_dialog import dropped
from qtcards.views.widgets.notice_bar import NoticeBar, Offer
from qtcards.words.hitotsu import guide
from qtcards.words.together import company
from qtcards.words.translator import tr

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

    def __init__(self, home: Path, settings: Settings, wish: Wish = None) -> None:
        super().__init__()
        self.room = Room(self, settings, home)
        self.notices = NoticeBar(self.room)
        self.commands = Commands(keymap.WINDOW, settings)
        self.room.trouble.connect(self.notices.tell)
        self.aids = Aids(self)
        for bar in (self.notices, self.aids.bar):
            bar.setParent(self)  # until a table takes them
            bar.hide()
        self._home = home
        self._menus = Menus(self)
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
        self._bind()
        self.room.open()
        self._grant(wish)
        self.notices.dismissed.connect(self.focus_table)
        self.room.changed.connect(self._retranslate)
        if wish is None and self._at_home() and not settings[GUIDE_OFFERED]:
            self._offer_guide()

    @property
    def table(self) -> GameTable:
        """The table in sight."""
        return self.games.table

    def hitotsu(self, wish: hitotsu.Game | Deal | None = None) -> HitotsuGames:
        """Change to Hitotsu."""
        if self._hitotsu is None:
            self._hitotsu = HitotsuGames(self, self.room, self._home, self.notices.tell, wish)
        self._own = self._hitotsu
        self._show(self._hitotsu)
        return self._hitotsu

    def dobble(self, wish: DobbleWish | None = None) -> "DobbleGames":
        """Change to Dobble."""
        from qtcards.views.dobble.games import DobbleGames  # not needed for Hitotsu's first frame

        if self._dobble is None:
            self._dobble = DobbleGames(self, self.room, self._home, self.notices.tell, wish)
        self._own = self._dobble
        self._show(self._dobble)
        return self._dobble

    def shared(self) -> "SharedGames":
        """Return what hosts and joins. It shows its own table once it has one."""
        from qtcards.views.together.games import SharedGames  # not needed for the first frame

        if self._shared is None:
            self._shared = SharedGames(self, self.room, self._home, self.notices.tell)
            self._shared.moved.connect(partial(self._show, self._shared))
            self._shared.left.connect(partial(self._change_to, self._own_games))
        return self._shared

    def recent_games(self) -> Iterator[tuple[str, Callable[[], None]]]:
        """Yield the unfinished games of Hitotsu, while that is the game in sight."""
        if self._hitotsu and self.games is self._hitotsu:
            yield from self._hitotsu.recent()

    def focus_table(self) -> None:
        """Put focus where it rests."""
        self.table.regions()[0].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Run the command of a key, also while focus is outside the table."""
        event.setAccepted(self.commands.handle(event) or self.table.commands.handle(event))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Take a file or a folder."""
        event.setAccepted(dropped(event) is not None and self._at_home())

    def dropEvent(self, event: QDropEvent) -> None:
        """Play with a folder's pictures, or open a saved game."""
        if (path := dropped(event)) and path.is_dir():
            self.dobble().library.read_folder(path)
        elif path:
            self.hitotsu().open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Let go of the games."""
        for games in self._made():
            games.close()

    def _grant(self, wish: Wish) -> None:
        if isinstance(wish, DobbleWish):
            self.dobble(wish)
        elif isinstance(wish, JoinWish):
            self.shared().join(wish)
        elif wish or not (by_age(self._home / "tables", "*.jsonl") and self.shared().resume()):
            self.hitotsu(wish)

    def _bind(self) -> None:
        at_home: dict[str, Callable[[], object]] = {
            "new": lambda: self._own_games().new(),
            "again": lambda: self._own_games().again(),
            "daily": lambda: self.hitotsu().deal_of_the_day(),
            "statistics": lambda: self.hitotsu().show_statistics(),
            "hitotsu": partial(self._change_to, self.hitotsu),
            "dobble": partial(self._change_to, self.dobble),
            "pictures": lambda: self.dobble().choose_pictures(),
            "print": lambda: self.dobble().ask_to_print(),
            "open": lambda: self.hitotsu().ask_to_open(),
            "paste": lambda: self.hitotsu().paste(),
            "guide": self._start_guide,
            "join": lambda: self.shared().ask_to_join(),
        }
        for name, run in at_home.items():
            self.commands.bind(name, partial(self._if_at_home, run), self._at_home)
        self.commands.bind("leave", self._leave, lambda: not self._at_home())
        runs: dict[str, Callable[[], object]] = {
            "host": self._host,
            "menus": self._menus.open,
            "quit": self.close,
            "settings": self._show_settings,
            "help": self._show_help,
            "about": lambda: help_pages.about_dialog(self, self.room).open(),
        }
        for name, run in runs.items():
            self.commands.bind(name, run)
        for name, method in {"save": HitotsuGames.ask_to_save, "copy": HitotsuGames.copy}.items():
            self.commands.bind(
                name,
                partial(self._if_at_home, partial(self._saving, method)),
                lambda: self.games is self._hitotsu,
            )

    def _at_home(self) -> bool:
        return self.games is not self._shared

    def _if_at_home(self, run: Callable[[], object]) -> None:
        if self._at_home():
            run()
        else:
            self.table.answer(company.leave_first(self.commands.key_of("leave")))

    def _own_games(self) -> "HitotsuGames | DobbleGames":
        if self._own and self.games is not self._own:
            self._show(self._own)
        return self._own or self.hitotsu()

    def _host(self) -> None:
        if not self.shared().arrange_seats():
            self._if_at_home(self.shared().ask_to_host)

    def _leave(self) -> None:
        if self._at_home():
            self.table.answer(company.not_seated())
        else:
            self.shared().leave()

    def _saving(self, method: Callable[[HitotsuGames], None]) -> None:
        if isinstance(self.games, HitotsuGames):
            method(self.games)
        else:
            # i18n: Shown and spoken for "Save as" and "Copy game" during Dobble.
            self.table.answer(tr("Only games of Hitotsu are saved."))

    def _made(self) -> list[Games]:
        return [games for games in (self._hitotsu, self._dobble, self._shared) if games]

    def _change_to(self, change: Callable[[], Games]) -> None:
        known = self._made()
        if change() in known:  # A new table introduces itself.
            self.room.announcer.say(self.table.where_we_are())

    def _show(self, games: Games) -> None:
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
        self._menus.retranslate()

    def _offer_guide(self) -> None:
        self.room.settings.set(GUIDE_OFFERED, True)
        offer = Offer(
            self.commands.label("guide"),
            self.commands.key_of("guide"),
            partial(self.commands.run, "guide"),
        )
        self.notices.tell(guide.offer(offer.key), offer)

    def _start_guide(self) -> None:
        self.notices.dismiss()
        Guide(self.hitotsu().table, self.notices)

    def _show_settings(self) -> None:
        from qtcards.views.settings import SettingsDialog  # not needed for the first frame

        SettingsDialog(self, self.room).open()

    def _show_help(self) -> None:
        tables = (self.table.commands, self.commands)
        help_pages.help_dialog(self, self.room, self.table.rules(), tables).open()
