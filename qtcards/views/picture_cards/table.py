"""The table for picture cards. Only a helper's Escape lets a key reach the window."""

from typing import Final, TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication
from typing_extensions import override

from qtcards.access.commands import chosen_key
from qtcards.access.keys import RESERVED
from qtcards.access.presses import Phase, Press
from qtcards.access.scanner import Stop
from qtcards.access.switches import switches_in_use
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.table.commands import Command
from qtcards.table.picture_cards import PictureCards
from qtcards.table.seat import Stage
from qtcards.table.seat_presenter import AnyPresenter
from qtcards.views.board import Board
from qtcards.views.context import Context
from qtcards.views.picture_cards.board import PictureBoard
from qtcards.views.scene_table import SceneTable
from qtcards.words.translator import tr

P = TypeVar("P", bound=AnyPresenter)

_TABS: Final = ("Tab", "Shift+Tab", "Shift+Backtab")
_PRESSING_KEYS: Final = ("Return", "Space")
_MODIFIERS: Final = ("Shift", "Control", "Alt", "Meta", "AltGr")
_Modifier = Qt.KeyboardModifier
_HELD: Final = (
    _Modifier.ShiftModifier
    | _Modifier.ControlModifier
    | _Modifier.AltModifier
    | _Modifier.MetaModifier
)
_VOICE_KEY: Final = "F8"  # The first start tells a listener to press it.
_PAD_MENUS: Final = ("start", "back", "7", "8")
_BANGING: Final = 1  # seconds, within which two stray keys are banging
_AFTER_BANGING: Final = 5  # seconds after a stray key, in which no key presses a further button


class PictureTable(SceneTable[P]):
    """The window's keys work only in a pause that began on a calm keyboard, and has stayed so."""

    def __init__(self, presenter: type[P], context: Context) -> None:
        self._strays: dict[str, float] = {}  # the keys that mean nothing here, and when each came
        self._banged = False  # just before the last pause began, or since
        super().__init__(presenter, None, context)

    @staticmethod
    @override
    def without_game(presenter: type[P], context: Context) -> "PictureTable[P]":  # type: ignore[override]
        return PictureTable(presenter, context)

    @property
    @override
    def keeps_the_scan(self) -> bool:
        in_play = self._playing and not self.presenter.replaying
        return (in_play or self._any_press) and not self.presenter.paused

    @property
    @override
    def wants_pads(self) -> bool:
        return self._any_press

    @override
    def stops(self) -> list[Stop]:
        return super().stops()[: 1 if self._any_press else None]

    @override
    def take_press(self, press: Press, phase: Phase) -> bool:
        """Keep from the window all that could lead out of the game."""
        self._banged &= self.presenter.paused
        if phase == "up" or not self._is_here(press):
            return False
        switches = switches_in_use(self.context.settings)
        if press.id in switches:
            return self._take_switch(press, phase, switches)
        if press.device == "key":
            return self._take_key(press, phase)
        if self._any_press:
            return self._press(phase)
        return press.device == "pad" and press.name in _PAD_MENUS and not self.presenter.paused

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Keep Alt from the menus, which see it before any press is offered."""
        if event.type() == QEvent.Type.ShortcutOverride and not self._is_open:
            event.accept()
            return True
        return super().event(event)

    @override
    def _make_board(self) -> Board:
        return PictureBoard(self)

    @property
    def _any_press(self) -> bool:
        shown = self.scene.find(PictureCards)
        return bool(shown and shown.any_press)

    @property
    def _is_open(self) -> bool:
        """Whether the window's keys work."""
        held = self.presenter.paused or "switches" in self.presenter.holds
        return self.scene.stage is Stage.WAITING or (held and not self._banged)

    def _is_here(self, press: Press) -> bool:
        """Leave out a click on a button or beside the felt, and a key in the menu bar."""
        if press.device != "mouse":
            return self.isAncestorOf(QApplication.focusWidget() or self._felt)
        over = press.over
        return bool(over and self._felt.isAncestorOf(over)) and not isinstance(
            over, QAbstractButton
        )

    def _take_switch(self, press: Press, phase: Phase, switches: tuple[str, ...]) -> bool:
        """Leave a choice to the scan, which knows the hold time. Let none cut a reward short."""
        shown = self.scene.find(PictureCards)
        if not (shown and self.keeps_the_scan):
            return False
        steps = self.context.settings[settings.SWITCHES] == 2 and press.id == switches[0]
        return (self._playing and shown.locked) or (
            steps and self._any_press and self._press(phase)
        )

    def _take_key(self, press: Press, phase: Phase) -> bool:
        if (name := press.name) in _MODIFIERS:
            return False
        modifiers = press.modifiers & _HELD
        key = f"{QKeySequence(modifiers.value).toString()}{name}"
        command = self._command_of(key)
        if command and command.name == "pause":
            self._banged = self._strays_within(_BANGING) > 1
            return False
        if key == _VOICE_KEY and not (self._strays or self.speaks_itself):
            return False
        if self._any_press:
            self._note_stray(name)
            return self._press(phase) and key not in _TABS
        if key in _PRESSING_KEYS and not self.board.regions()[0].hasFocus():
            leads_away = self.focusWidget() is not self.regions()[0] and not self._is_open
            return leads_away and self._strays_within(_AFTER_BANGING) > 0
        if key == "Space":
            return self._press(phase)
        is_for_the_window = len(key.removeprefix("Shift+")) > 1
        if command or key in (*RESERVED, *_TABS, "Return") or (is_for_the_window and self._is_open):
            return False
        self._note_stray(name)
        if phase == "down" and is_for_the_window and (pause := self.commands.key_of("pause")):
            # i18n: Spoken for a key such as Ctrl+Q in a game for small children. {key} is Escape.
            self.say(tr("Pause with {key} first.", key=pause))
        return True

    def _note_stray(self, name: str) -> None:
        self._strays[name] = self.clock.time()
        self._banged |= self.presenter.paused

    def _strays_within(self, seconds: float) -> int:
        return sum(self.clock.time() - then < seconds for then in self._strays.values())

    def _command_of(self, key: str) -> Command | None:
        """Find a command that leaves the game as it is, unless it is over or paused."""
        in_play = self._playing and not (self.presenter.replaying or self._is_open)
        own = (it for it in self.commands if not (in_play and it.group in ("view", "learn")))
        return next((it for it in own if chosen_key(it, self.context.settings) == key), None)

    def _press(self, phase: Phase) -> bool:
        if phase == "down" and self._playing:
            self.commands.run(self.presenter.picks_with)
        elif phase == "down":
            self._curtain_pressed()
        return True
