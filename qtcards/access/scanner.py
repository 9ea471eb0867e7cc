"""Switch access. A step moves real focus, so it is shown and spoken like any other move."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
    QTabBar,
    QWidget,
)

from qtcards.access.announcer import Announcer
from qtcards.access.keys import SWITCH_KEYS, pressed
from qtcards.models.safety import watch
from qtcards.storage import settings
from qtcards.words.phrasing import speaking_time

_HELPER_SECONDS = 5  # how long the scan waits after any other key


class Stop(NamedTuple):
    """A control, or a row of a list, and what choosing it does."""

    widget: QWidget
    choose: Callable[[], object]
    row: int | None = None

    @property
    def has_focus(self) -> bool:
        """Whether the scan is here."""
        on_row = not isinstance(self.widget, QAbstractItemView) or self.row in (
            None,
            self.widget.currentIndex().row(),
        )
        return self.widget.hasFocus() and on_row

    def visit(self) -> None:
        """Bring focus here."""
        if isinstance(self.widget, QAbstractItemView) and self.row is not None:
            self.widget.setCurrentIndex(self.widget.model().index(self.row, 0))
        self.widget.setFocus(Qt.FocusReason.TabFocusReason)

    def name(self) -> str:
        """Name it."""
        listed = isinstance(self.widget, QAbstractItemView) and self.widget.currentIndex().data()
        return listed or self.widget.accessibleName()


def press(button: QWidget) -> Stop:
    """Make the stop for a button."""
    assert isinstance(button, QAbstractButton)
    return Stop(button, button.click)


class Scanner(QObject):
    """Steps through the `stops` of the window, or through the controls of an open dialog."""

    def __init__(
        self,
        window: QWidget,
        preferences: settings.Settings,
        announcer: Announcer,
        stops: Callable[[], list[Stop]],
    ) -> None:
        super().__init__(window)
        self._settings = preferences
        self._announcer = announcer
        self._window_stops = stops
        self._typed_in: QWidget | None = None
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._step_by_itself)
        announcer.said.connect(self._leave_time_for)
        watch(preferences, self.restart, settings.SWITCHES, settings.STEP_MS)

    def stops(self) -> list[Stop]:
        """List what can be done now."""
        dialog = QApplication.activeModalWidget()
        return _controls_of(dialog) if dialog else self._window_stops()

    def take(self, event: QKeyEvent) -> bool:
        """Handle a press of a switch, and tell whether it was one."""
        switches, key = self._settings[settings.SWITCHES], pressed(event)
        if not switches or QApplication.activePopupWidget():
            return False
        if key not in SWITCH_KEYS or self._typing():
            self._typed_in = QApplication.focusWidget()
            self.restart(_HELPER_SECONDS)
            return False
        if not event.isAutoRepeat():
            self.restart()
            (self.step if switches == 2 and key == "Space" else self.choose)()
        return True

    def step(self) -> None:
        """Go to the next stop."""
        self._typed_in = None
        if stops := self.stops():
            here = next((place for place, stop in enumerate(stops) if stop.has_focus), -1)
            following = stops[(here + 1) % len(stops)]
            if following.has_focus:
                self._announcer.say(following.name())
            following.visit()

    def choose(self) -> None:
        """Choose the stop that has focus; if none has, go to the first."""
        stop = next((stop for stop in self.stops() if stop.has_focus), None)
        (stop.choose if stop else self.step)()

    def restart(self, extra: float = 0) -> None:
        """Give the stop that has focus its full time."""
        self.timer.stop()
        if self._settings[settings.SWITCHES] == 1:
            self.timer.start(self._settings[settings.STEP_MS] + round(extra * 1000))

    def _typing(self) -> bool:
        """Tell whether a helper is typing in a field. One that merely has focus is no trap."""
        focused = QApplication.focusWidget()
        return isinstance(focused, QLineEdit) and focused is self._typed_in

    def _leave_time_for(self, text: str) -> None:
        self.restart(speaking_time(text))

    def _step_by_itself(self) -> None:
        busy = QApplication.activePopupWidget() or self._announcer.voice.busy
        # With one stop there is nothing to choose between: the others are playing.
        if QApplication.activeWindow() and len(self.stops()) > 1 and not busy:
            self.step()
        self.restart()


def _controls_of(dialog: QWidget) -> list[Stop]:
    """List a dialog's controls in the order of the Tab key."""
    found, widget = [], dialog.nextInFocusChain()
    while widget and widget is not dialog:
        reachable = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        if reachable and widget.isVisible() and widget.isEnabled():
            found.append(widget)
        widget = widget.nextInFocusChain()
    return [stop for each in found for stop in _stops_of(each)]


def _stops_of(widget: QWidget) -> list[Stop]:
    if own := getattr(widget, "stops", None):
        return list(own())
    match widget:
        case QAbstractButton():
            return [press(widget)]
        case QComboBox() | QTabBar():
            return [
                Stop(
                    widget,
                    lambda: widget.setCurrentIndex((widget.currentIndex() + 1) % widget.count()),
                )
            ]
        case QAbstractItemView():
            model, row = widget.model(), widget.currentIndex().row()
            following = model.index((row + 1) % max(1, model.rowCount()), 0)
            return [Stop(widget, lambda: widget.setCurrentIndex(following))]
    return []  # A switch cannot type.
