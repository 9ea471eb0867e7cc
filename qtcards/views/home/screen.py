"""The home screen: who is playing, the games, and the ways to play together."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QMargins, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QWidget
from typing_extensions import override

from qtcards import registry
from qtcards.access.keys import pressed
from qtcards.access.scanner import NEEDS_PIN, Stop, press
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.storage.profiles import Profiles
from qtcards.table.lessons import Lesson, Manual
from qtcards.table.presenter import Presenter
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.game_table import GameTable
from qtcards.views.home.buttons import HomeButton
from qtcards.views.home.game_tile import GameTile
from qtcards.views.home.own_home import OwnHome
from qtcards.views.home.profile_row import ProfileRow
from qtcards.views.home.shelf import Shelf
from qtcards.views.room import Room
from qtcards.views.widgets.labels import label
from qtcards.views.widgets.layout.flow import Flow
from qtcards.views.widgets.tiles.shapes import Tile
from qtcards.words import home as words
from qtcards.words.translator import trc

_STEPS: Final = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}
# The commands in each row of buttons, with their icons.
_ROWS: Final = (
    {"everyone": "history", "add-profile": "add", "change-profile": "pencil"},
    {"host": "house", "join": "join"},
    {"how-i-play": "eye", "players": "sliders", "other-language": "", "lock": "lock"},
)
_FREE: Final = ("everyone", "join")  # The other commands need the PIN while the lock is closed.
_ROOMY: Final = 66, 37  # ems across and down. In a larger window, the text grows with it.
_FOR_SUMMARIES: Final = 56, 34  # ems. In less they would take the room of the pictures.
_LARGEST_GROWN: Final = 26  # pixels


class HomePresenter(Presenter):
    """Has no game, so it only says where we are."""

    @override
    def how_to_play(self) -> Manual:
        manuals = {game: game.part("presenter").manual() for game in registry.GAMES.values()}
        pages = [Lesson(game.shown_name, each.lessons[0].points) for game, each in manuals.items()]
        pictures = {name: svg for each in manuals.values() for name, svg in each.pictures.items()}
        return Manual(trc("home", "Learn"), pages, pictures)

    @override
    def where_we_are(self) -> str:
        return words.where_we_are()

    @override
    def pause(self) -> None:
        self.display.say(self.where_we_are())


class HomeScreen(GameTable[HomePresenter]):
    """Emits `entered(game, way)`, `chosen(profile)`, and `asked(name)` for a window's command.

    While `own_tiles` gives any, the profile's `own` home screen is shown instead.
    """

    is_home = True
    has_history = False
    entered = Signal(str, str)
    chosen = Signal(object)
    asked = Signal(str)

    def __init__(
        self,
        context: Context,
        profiles: Profiles,
        is_unfinished: Callable[[str], bool],
        is_locked: Callable[[], bool],
        own_tiles: Callable[[], Sequence[Tile]],
    ) -> None:
        super().__init__(HomePresenter, None, context)
        self._is_unfinished, self._is_locked, self._roomy = is_unfinished, is_locked, True
        self._page, self._title, self._line = QWidget(), label("QtCards", "title"), label()
        self._tiles = {name: GameTile(context, game) for name, game in registry.GAMES.items()}
        self._own_tiles, self.own = own_tiles, OwnHome(context, profiles)
        self._unfinished: set[str] = set()
        self._shelf = Shelf(self._tiles.values())
        self._people = ProfileRow(context, profiles)
        self._flows = [self._people, Flow(), Flow()]
        self._commands: dict[str, HomeButton] = {}
        for flow, names in zip(self._flows, _ROWS, strict=True):
            for name in names:
                flow.add(self._commands.setdefault(name, HomeButton(context)))
                self._commands[name].setProperty(NEEDS_PIN, name not in _FREE)
        self.own.everything.setProperty(NEEDS_PIN, True)
        self._lay_out()
        self._connect()
        self._describe()

    @override
    def answer(self, text: str, *, refused: bool = False) -> None:
        self._line.setText(text)
        self._line.show()
        self.say(text)

    @override
    def regions(self) -> list[QWidget]:
        mains = [each for each in self._buttons() if each.main]
        if self._page.isHidden():
            return [*mains, self.own.face]
        return [*mains, self._commands["host"], self._people.own]

    @override
    def stops(self) -> list[Stop]:
        """Leave out what only a helper can use. A switch that is lent needs the way back."""
        if self._page.isHidden():
            own = self.context.settings
            is_lent = own[settings.SWITCHES] != own.stored(settings.SWITCHES)
            return [*map(press, [*self.own.buttons, *([self.own.face] if is_lent else [])])]
        return [*map(press, self._buttons())]

    @override
    def set_room(self, room: Room) -> None:
        """With large text, stack the parts. In a small window, leave the summaries out."""
        super().set_room(room)
        fitting = min(room.width / _ROOMY[0], room.height / _ROOMY[1])
        self._roomy, ways = fitting >= room.em, QBoxLayout.Direction
        points = min(fitting, max(room.em, _LARGEST_GROWN)) * self.font().pointSizeF() / room.em
        grown = f"QWidget {{ font-size: {points:.0f}pt; }}"
        grown += f'QLabel[role="title"] {{ font-size: {2 * points:.0f}pt; }}'
        if (sheet := grown if self._roomy else "") != self._page.styleSheet():
            self._page.setStyleSheet(sheet)
        self._page.setContentsMargins(QMargins(14, 8, 14, 8) if self._roomy else QMargins())
        for row in self._rows:
            row.setDirection(ways.TopToBottom if room.large else ways.LeftToRight)
        self._title.setVisible(not room.large)
        is_small = min(room.width / _FOR_SUMMARIES[0], room.height / _FOR_SUMMARIES[1]) < room.em
        for tile in self._tiles.values():
            tile.set_brief(brief=room.large or is_small)
        for flow, align in zip(self._flows, (1, 0, 1), strict=True):
            flow.align = 0 if room.large else align
        self._describe()

    @override
    def refresh(self) -> None:
        self._unfinished = {*filter(self._is_unfinished, self._tiles)}  # This looks at the disk.
        self._describe()

    def _describe(self) -> None:
        self._line.hide()
        self._people.refresh()
        for name, tile in self._tiles.items():
            tile.refresh(unfinished=name in self._unfinished)
        named = words.buttons(locked=self._is_locked())
        for name, icon in (each for row in _ROWS for each in row.items()):
            shown, spoken = named[name]
            self._commands[name].describe(shown, icon=icon if self._roomy else "", spoken=spoken)
        self._commands["everyone"].setVisible(not self._people.shows_all)
        self._show_own(self._own_tiles())
        if self.room.width:  # Until then, nothing has its size or its font.
            self._fit()

    def focus_profile(self) -> None:
        """Put focus on whoever is playing, or on their own first button."""
        (self.own.buttons[0] if self._page.isHidden() else self._people.own).setFocus()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Go from button to button with the arrows."""
        buttons, focused = self._buttons(), self.focusWidget()
        if (step := _STEPS.get(pressed(event))) and focused in buttons:
            following = buttons[(buttons.index(focused) + step) % len(buttons)]
            following.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def _show_own(self, tiles: Sequence[Tile]) -> None:
        """Move focus across before a screen is hidden, or Qt would walk it through every button."""
        self.own.show_tiles(tiles, large=self.large)
        shown, hidden = (self.own, self._page) if tiles else (self._page, self.own)
        shown.show()
        if (focused := self.focusWidget()) and hidden.isAncestorOf(focused):
            next(it for it in self._buttons() if it.main and shown.isAncestorOf(it)).setFocus()
        hidden.hide()

    def _fit(self) -> None:
        self._shelf.rearrange()
        self._people.fit_into(self.width() - self._title.sizeHint().width() - 60)
        for flow in self._flows:
            flow.reflow()
        for place, flow in enumerate(self._flows[1:]):
            width = sum(each.sizeHint().width() for each in flow.items)
            self._rows[-1].setStretch(place, 0 if self.large else width)

    def _lay_out(self) -> None:
        self._title.setContentsMargins(paint.RING, 0, 0, 0)
        self._title.setWordWrap(False)
        self._line.setAlignment(paint.CENTRE)
        self._rows = head, foot = [QBoxLayout(QBoxLayout.Direction.LeftToRight) for _ in range(2)]
        head.addWidget(self._title)
        head.addWidget(self._flows[0], 1)
        for flow in self._flows[1:]:
            foot.addWidget(flow)
        page = QBoxLayout(QBoxLayout.Direction.TopToBottom, self._page)
        page.setContentsMargins(0, 0, 0, 0)
        page.setSpacing(4)
        page.addLayout(head)
        page.addWidget(self._shelf, 1)
        page.addLayout(foot)
        both = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        both.addWidget(self._page)
        both.addWidget(self.own)
        self._felt.column.addLayout(both, 1)
        self._felt.column.addWidget(self._line)  # The window's bars expect two parts between them.
        self.set_tab_order(*self._all_buttons())

    def _connect(self) -> None:
        for game, tile in self._tiles.items():
            for way, button in tile.buttons.items():
                button.clicked.connect(partial(self._enter, game, way))
        for name, button in self._commands.items():
            button.clicked.connect(partial(self._ask, name))
        self.own.face.clicked.connect(partial(self._ask, "everyone"))
        self.own.everything.clicked.connect(partial(self._ask, "everything"))
        self._people.chosen.connect(self.chosen)
        self.context.changed.connect(self._describe)

    def _all_buttons(self) -> list[HomeButton]:
        ways_in = (each for tile in self._tiles.values() for each in tile.buttons.values())
        commands, first = [*self._commands.values()], len(_ROWS[0])
        own = *self.own.all_buttons, self.own.face, self.own.everything
        return [*self._people.faces, *commands[:first], *ways_in, *commands[first:], *own]

    def _buttons(self) -> list[HomeButton]:
        return [each for each in self._all_buttons() if each.isVisibleTo(self)]

    def _enter(self, game: str, way: str, _checked: bool = False) -> None:
        self.entered.emit(game, way)

    def _ask(self, name: str, _checked: bool = False) -> None:
        self.asked.emit(name)
