"""The home screen: who is playing, the games, and the ways to play together."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QWidget
from typing_extensions import override

from qtcards import registry
from qtcards.access.keys import pressed
from qtcards.access.scanner import Stop, press
from qtcards.models.safety import qt_override
from qtcards.storage.profiles import Profiles
from qtcards.table import people
from qtcards.table.presenter import Paragraph, Presenter
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.game_table import GameTable
from qtcards.views.home.buttons import FaceButton, HomeButton
from qtcards.views.home.game_tile import GameTile
from qtcards.views.widgets.flow import Flow
from qtcards.views.widgets.labels import label
from qtcards.words import home as words
from qtcards.words import profiles as profile_words

_FACES: Final = 3  # The others are under "Everyone".
_STEPS: Final = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}
_PROFILE_COMMANDS: Final = ("everyone", "add-profile", "change-profile")
_FOOT_COMMANDS: Final = (("host", "join"), ("how-i-play", "other-language", "lock"))


class HomePresenter(Presenter):
    """Has no game, so it only says where we are."""

    @override
    def how_to_play(self) -> list[Paragraph]:
        return [
            paragraph
            for game in registry.GAMES.values()
            for paragraph in (Paragraph(game.shown_name, heading=True), Paragraph(game.summary()))
        ]

    @override
    def where_we_are(self) -> str:
        return words.where_we_are()

    @override
    def pause(self) -> None:
        self.display.say(self.where_we_are())


class HomeScreen(GameTable[HomePresenter]):
    """Emits `entered(game, way)`, `chosen(profile)`, and `asked(name)` for a window's command."""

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
    ) -> None:
        super().__init__(HomePresenter, None, context)
        self._profiles, self._is_unfinished, self._is_locked = profiles, is_unfinished, is_locked
        self._listed = profiles.present[:0]
        self._title, self._line, self._who = label("QtCards", "title"), label(), label()
        self._faces = [FaceButton(context) for _ in range(_FACES)]
        self._tiles = {name: GameTile(context, game) for name, game in registry.GAMES.items()}
        self._commands: dict[str, HomeButton] = {}
        self._flows = [Flow(align=1), Flow(align=0), Flow(align=1)]
        for part in (self._who, *self._faces):
            self._flows[0].add(part)
        for flow, names in zip(self._flows, (_PROFILE_COMMANDS, *_FOOT_COMMANDS), strict=True):
            for name in names:
                flow.add(self._commands.setdefault(name, HomeButton(context)))
        self._lay_out()
        self._connect()
        self.refresh()

    @override
    def answer(self, text: str, *, refused: bool = False) -> None:
        self._line.setText(text)
        self._line.show()
        self.say(text)

    @override
    def regions(self) -> list[QWidget]:
        mains = [each for each in self._buttons() if each.main]
        own = next(face for face in self._faces if face.isChecked())
        return [*mains, self._commands["host"], own]

    @override
    def stops(self) -> list[Stop]:
        return [*map(press, self._buttons())]

    @override
    def set_large(self, *, large: bool) -> None:
        """With large text, put the parts one under another, and leave the pictures out."""
        ways = QBoxLayout.Direction
        for row in self._rows:
            row.setDirection(ways.TopToBottom if large else ways.LeftToRight)
        for picture in (self._title, self._who, *(tile.cover for tile in self._tiles.values())):
            picture.setVisible(not large)
        for flow, align in zip(self._flows, (1, 0, 1), strict=True):
            flow.align = 0 if large else align
            flow.reflow()

    @override
    def refresh(self) -> None:
        self._line.hide()
        self._show_profiles()
        for name, tile in self._tiles.items():
            tile.refresh(unfinished=self._is_unfinished(name))
        self._name_buttons(words.buttons(locked=self._is_locked()))
        for flow in self._flows:
            flow.reflow()

    def focus_profile(self) -> None:
        """Put focus on whoever is playing."""
        self.regions()[-1].setFocus()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Go from button to button with the arrows."""
        buttons, focused = self._buttons(), self.focusWidget()
        if (step := _STEPS.get(pressed(event))) and focused in buttons:
            following = buttons[(buttons.index(focused) + step) % len(buttons)]
            following.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        self._title.setContentsMargins(paint.RING, 0, 0, 0)
        self._who.setContentsMargins(0, 0, paint.RING, 0)
        self._line.setAlignment(paint.CENTRE)
        for one_line in (self._title, self._who):
            one_line.setWordWrap(False)
        self._rows = head, games, foot = [
            QBoxLayout(QBoxLayout.Direction.LeftToRight) for _ in range(3)
        ]
        head.addWidget(self._title)
        head.addWidget(self._flows[0], 1)
        for tile in self._tiles.values():
            games.addWidget(tile, 1)
        foot.addWidget(self._flows[1], 2)
        foot.addWidget(self._flows[2], 3)
        page = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        page.setContentsMargins(18, 10, 18, 10)
        for row in self._rows:
            page.addLayout(row, row is games)
        page.addWidget(self._line)
        self._felt.column.addLayout(page, 1)
        self._felt.column.addSpacing(0)  # The window's bars expect two parts between them.
        self.set_tab_order(*self._all_buttons())

    def _connect(self) -> None:
        for game, tile in self._tiles.items():
            for way, button in tile.buttons.items():
                button.clicked.connect(partial(self._enter, game, way))
        for name, button in self._commands.items():
            button.clicked.connect(partial(self._ask, name))
        for place, face in enumerate(self._faces):
            face.clicked.connect(partial(self._choose, place))
        self.context.changed.connect(self.refresh)

    def _show_profiles(self) -> None:
        """Show those who played last. They keep their places, unless another must come in."""
        present, current = self._profiles.present, self._profiles.current
        latest = sorted(present, key=lambda each: (each is current, each.details.used))[-_FACES:]
        self._listed = [each for each in present if each in latest]
        self._who.setText(profile_words.who_is_playing())
        for face, profile in zip(self._faces, self._listed, strict=False):
            name = people.shown_name(profile)
            face.show_face(people.face_of(profile), name, chosen=profile is current)
            face.setAccessibleDescription(profile_words.who_is_playing())
        for place, face in enumerate(self._faces):
            face.setVisible(place < len(self._listed))
            face.setChecked(face.isChecked() and place < len(self._listed))
        self._commands["everyone"].setVisible(len(present) > _FACES)

    def _name_buttons(self, names: Mapping[str, tuple[str, str]]) -> None:
        for name, (shown, spoken) in names.items():
            self._commands[name].describe(shown)
            self._commands[name].setAccessibleName(spoken)

    def _all_buttons(self) -> list[HomeButton]:
        ways_in = (each for tile in self._tiles.values() for each in tile.buttons.values())
        commands, first = [*self._commands.values()], len(_PROFILE_COMMANDS)
        return [*self._faces, *commands[:first], *ways_in, *commands[first:]]

    def _buttons(self) -> list[HomeButton]:
        return [each for each in self._all_buttons() if not each.isHidden()]

    def _enter(self, game: str, way: str, _checked: bool = False) -> None:
        self.entered.emit(game, way)

    def _ask(self, name: str, _checked: bool = False) -> None:
        self.asked.emit(name)

    def _choose(self, place: int, _checked: bool = False) -> None:
        self.chosen.emit(self._listed[place])
