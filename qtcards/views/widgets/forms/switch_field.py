"""The button that shows a switch, and learns another when it is pressed."""

from typing import Final

from PySide6.QtCore import QElapsedTimer, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication
from typing_extensions import override

from qtcards.access.presses import Press, name_of_switch
from qtcards.access.scanner import NOT_BY_SWITCH, SCAN_WAITS
from qtcards.models.safety import qt_override, watch
from qtcards.storage import settings
from qtcards.views.context import Context
from qtcards.views.widgets.tiles.button import TileButton
from qtcards.words import aids, switches

_PATIENCE_MS: Final = 20_000  # Any key can be a switch, so none can cancel.
_BOTH: Final = (settings.FIRST_SWITCH, settings.SECOND_SWITCH)


class SwitchField(TileButton):
    """Stores what is pressed in `setting`. What it has to say goes out as `told`."""

    told = Signal(str)
    learnt = Signal()

    def __init__(
        self, context: Context, setting: settings.Setting[str], own: settings.Settings | None = None
    ) -> None:
        super().__init__(context)
        self._settings = own or context.settings
        self._setting, self._since = setting, QElapsedTimer()
        self.setProperty(NOT_BY_SWITCH, True)  # A brush of another key would replace the switch.
        self.patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self.patience.timeout.connect(self._give_up)
        self.clicked.connect(self.listen)
        watch(self._settings, self.refresh, setting)
        self.refresh()

    @property
    def listening(self) -> bool:
        """Whether the next press will be learnt."""
        return self.patience.isActive()

    @property
    def is_usual(self) -> bool:
        """Whether the switch is the usual key."""
        return self._settings[self._setting] == self._setting.default

    def refresh(self) -> None:
        """Show the switch in force."""
        name = switches.switch_name(_BOTH.index(self._setting))
        self.describe(name, name_of_switch(self._settings[self._setting]))

    @override
    def colours(self) -> tuple[str, str]:
        theme = self.context.theme
        return (theme.accent, theme.on_accent) if self.listening else super().colours()

    def listen(self) -> None:
        """Ask for the switch to be pressed."""
        self.setFocus()
        self.setProperty(SCAN_WAITS, True)
        self.patience.start()
        self._since.start()
        self.update()
        self.told.emit(switches.press_the_switch())

    def take(self, press: Press) -> bool:
        """Learn a press, and tell whether it was taken. A click on something else cancels."""
        if press.id == "mouse:left":
            if press.over is not self:
                self._give_up()
                return False
            if self._since.elapsed() < QGuiApplication.styleHints().mouseDoubleClickInterval():
                return True  # It is the second half of the click that began this.
        self._stop()
        self.give(press.id)
        self.learnt.emit()
        return True

    def give(self, switch: str) -> None:
        """Store a switch. If it was the other one, the two change places."""
        stored = self._settings
        for other in _BOTH:
            if other != self._setting and stored[other] == switch:
                stored.set(other, stored[self._setting])
        stored.set(self._setting, switch)
        self.told.emit(aids.key_is(self.label, self.key))

    @qt_override
    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Stop listening."""
        self._stop()
        super().focusOutEvent(event)

    def _give_up(self) -> None:
        self._stop()
        self.told.emit(switches.not_changed())

    def _stop(self) -> None:
        self.setProperty(SCAN_WAITS, False)
        self.patience.stop()
        self.update()
