"""Sends each press of a switch or a gamepad to what it is for, and starts dwell."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QCursor, QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QLineEdit, QMenuBar
from shiboken6 import isValid

from qtcards.access.awake import Awake
from qtcards.access.input_filter import InputFilter
from qtcards.access.presses import Phase, Press
from qtcards.access.scanner import Scanner
from qtcards.access.switches import Switches, switches_in_use
from qtcards.controllers import on_demand
from qtcards.models.safety import watch
from qtcards.storage import settings
from qtcards.views import dialogs
from qtcards.views.frame import Frame
from qtcards.views.highlight import Highlight
from qtcards.views.widgets.forms.switch_field import SwitchField
from qtcards.words import switches

_SWITCH_SETTINGS = (settings.SWITCHES, settings.FIRST_SWITCH, settings.SECOND_SWITCH)


class Inputs(QObject):
    """SDL runs only while a gamepad is turned on, is a switch, or may be learnt as one."""

    def __init__(
        self, window: Frame, scanner: Scanner, take_first: Callable[[QKeyEvent], bool]
    ) -> None:
        super().__init__(window)
        self._window, self._context, self._scanner = window, window.context, scanner
        self._settings = stored = window.context.settings
        self.filter = InputFilter(window, stored, take_first, self._take_switch)
        self.filter.used.connect(self._context.announcer.hush)
        self.switches = Switches(stored, scanner, self.filter.too_soon)
        self.highlight = Highlight(window, stored, scanner)
        self.pads: on_demand.Pads | None = None
        self._pad_keys: on_demand.PadKeys | None = None
        self.dwell: on_demand.Dwell | None = None
        self.awake = Awake(self)
        window.switching.connect(self._table_changed)
        watch(stored, self._follow_dwell, settings.DWELL_MS)
        scanner.keyboard_wanted.connect(self._open_keyboard)
        watch(stored, self._follow_pads, settings.GAMEPAD, *_SWITCH_SETTINGS)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_pads)
        app.focusWindowChanged.connect(self._bring_pointer)

    def _take_switch(self, press: Press, phase: Phase) -> bool:
        if self.dwell and press.device == "mouse":
            self.dwell.gaze.spend()
        focused = QApplication.focusWidget()
        if phase == "down" and isinstance(focused, SwitchField) and focused.listening:
            return focused.take(press)
        in_front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        at_table = not (in_front or isinstance(press.over, QMenuBar))
        if (at_table or phase == "up") and self._window.table.take_press(press, phase):
            return True
        if phase == "down" and press.id in switches_in_use(self._settings):
            self._context.announcer.hush()
        return self.switches.take(press, phase)

    def _take_pad(self, press: Press, phase: Phase) -> None:
        ours = QApplication.activeWindow() is not None  # SDL hears a pad behind other programs too.
        if phase == "down" and ours:
            self.awake.note_use()
        if (phase == "down" and not ours) or self._take_switch(press, phase):
            return
        if not (self._pad_keys and self._settings[settings.GAMEPAD]):
            return
        if phase == "down":
            if self.filter.too_soon(press.id):
                return
            self._context.announcer.hush()
            self._context.devices.note("pad")
        self._pad_keys.take(press, phase)

    def _table_changed(self) -> None:
        self.awake.set_watched(watched=self._window.table.only_watched)
        self._follow_dwell()

    def _follow_dwell(self) -> None:
        wanted = self._settings[settings.DWELL_MS]
        if wanted and not self.dwell:
            self.dwell = on_demand.Dwell(self._window)
            self.dwell.used.connect(self.awake.note_use)
        elif self.dwell and not wanted:
            self.dwell.close()
            self.dwell = None

    def _follow_pads(self) -> None:
        if not isValid(self._window):  # Focus also changes while the window is being deleted.
            return
        as_switch = any(each.startswith("pad:") for each in switches_in_use(self._settings))
        learning = isinstance(QApplication.focusWidget(), SwitchField)
        wanted = self._settings[settings.GAMEPAD] or as_switch or learning
        wanted = self._window.isVisible() and (wanted or self._window.table.wants_pads)
        if wanted and not self.pads:
            self._start_pads()
        elif self.pads and not wanted:
            self.pads.close()
            self.pads = None

    def _start_pads(self) -> None:
        try:
            self.pads = on_demand.Pads(self)
        except OSError as error:
            self._context.trouble.emit(switches.no_pads(str(error)))
            return
        self.pads.changed.connect(self._take_pad)
        self._pad_keys = self._pad_keys or on_demand.PadKeys(self._window, self._scanner)

    def _open_keyboard(self, field: QLineEdit) -> None:
        dialogs.Keyboard(self._context, field).open()

    def _bring_pointer(self, window: QWindow | None) -> None:
        """Keep a switch that clicks in reach: no click beside a dialog ever arrives."""
        clicks = any(each.startswith("mouse:") for each in switches_in_use(self._settings))
        in_dialog = window is not None and window is QGuiApplication.modalWindow()
        if window and clicks and in_dialog and not window.frameGeometry().contains(QCursor.pos()):
            QCursor.setPos(window.geometry().center())
