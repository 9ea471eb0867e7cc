"""Switch access. A step moves real focus, so it is shown and spoken like any other move."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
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
from qtcards.models.safety import watch
from qtcards.storage import settings
from qtcards.words.phrasing import speaking_time

# Properties of a control in a dialog.
GROUP: Final = "switch_group"
NOT_BY_SWITCH: Final = "not_by_switch"
SCAN_WAITS: Final = "scan_waits"  # for as long as it has focus
NEEDS_PIN: Final = "needs_pin"  # so it is left out while the lock is closed, also in the window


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
    """Steps through the `stops` of the window, or through the controls of an open dialog.

    A control that has a method `stops` gives its own. If it has the property `GROUP` as well, it is
    one stop, and its own are stepped through once that is chosen. Choosing a field of text emits
    `keyboard_wanted`.
    """

    moved = Signal()
    keyboard_wanted = Signal(QLineEdit)

    def __init__(
        self,
        window: QWidget,
        preferences: settings.Settings,
        announcer: Announcer,
        stops: Callable[[], list[Stop]],
        is_locked: Callable[[], bool],
    ) -> None:
        super().__init__(window)
        self._settings = preferences
        self._announcer = announcer
        self._window_stops = stops
        self._is_locked = is_locked
        self._group: QWidget | None = None
        self.typed_in: QWidget | None = None  # by a helper, since the last step
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._step_by_itself)
        announcer.said.connect(self._leave_time_for)
        watch(preferences, self.restart, settings.SWITCHES, settings.STEP_MS)

    @property
    def in_group(self) -> bool:
        """Whether the scan has gone into the control that has focus."""
        return self._group is not None and self._group is QApplication.focusWidget()

    @property
    def on_whole_group(self) -> bool:
        """Whether choosing would go into the control that has focus.

        A table says which of its controls are groups only as it lists its stops.
        """
        groups = (stop for stop in self.stops() if stop.widget.property(GROUP))
        return not self.in_group and any(stop.has_focus for stop in groups)

    def stops(self) -> list[Stop]:
        """List what can be done now."""
        if self.in_group:
            return list(self._group.stops())  # type: ignore[union-attr]
        if dialog := QApplication.activeModalWidget():
            stops = [stop for each in _controls_of(dialog) for stop in self._stops_of(each)]
        else:
            stops = self._window_stops()
        return [it for it in stops if not (it.widget.property(NEEDS_PIN) and self._is_locked())]

    def step(self) -> None:
        """Go to the next stop. After the last of a group, that is the group itself."""
        self.typed_in = None
        if stops := self.stops():
            here = next((place for place, stop in enumerate(stops) if stop.has_focus), -1)
            following = stops[(here + 1) % len(stops)]
            if not self.in_group:
                self._group = None
            if self._group and following is stops[0]:
                self._group = None
                self._announcer.say(following.widget.accessibleName())
            elif following.has_focus:
                self._announcer.say(following.name())
            following.visit()
            self.moved.emit()

    def choose(self) -> None:
        """Choose the stop that has focus; if none has, go to the first."""
        stop = next((stop for stop in self.stops() if stop.has_focus), None)
        focused, self._group = QApplication.focusWidget(), None
        if isinstance(focused, QAbstractButton) and focused.property(NOT_BY_SWITCH):
            stop = press(focused)  # A helper has come here, and Space or Enter is a switch.
        (stop.choose if stop else self.step)()
        self.moved.emit()

    def restart(self, extra: float = 0) -> None:
        """Give the stop that has focus its full time."""
        self.timer.stop()
        if self._settings[settings.SWITCHES] == 1:
            self.timer.start(self._settings[settings.STEP_MS] + round(extra * 1000))

    def make_way(self, seconds: float, *, typing: bool) -> None:
        """Wait for a helper, who has pressed something else."""
        self.typed_in = QApplication.focusWidget() if typing else None
        self.restart(seconds)

    def _enter_group(self, group: QWidget) -> None:
        self._group = group
        first = self.stops()[0]
        if first.has_focus:
            self._announcer.say(first.name())
        first.visit()

    def _leave_time_for(self, text: str) -> None:
        self.restart(speaking_time(text))

    def _step_by_itself(self) -> None:
        learning = getattr(QApplication.focusWidget(), "listening", False)  # a key or a switch
        busy = learning or QApplication.activePopupWidget() or self._announcer.voice.busy
        if focused := QApplication.focusWidget():
            busy = busy or focused.property(SCAN_WAITS)
        self.restart()
        # With one stop there is nothing to choose between: the others are playing.
        if QApplication.activeWindow() and len(self.stops()) > 1 and not busy:
            self.step()

    def _stops_of(self, widget: QWidget) -> list[Stop]:
        if widget.property(NOT_BY_SWITCH):
            return []
        if widget.property(GROUP):
            return [Stop(widget, partial(self._enter_group, widget))]
        if isinstance(widget, QLineEdit) and not widget.isReadOnly():
            return [Stop(widget, partial(self.keyboard_wanted.emit, widget))]
        return _own_stops(widget)


def _controls_of(dialog: QWidget) -> list[QWidget]:
    """List a dialog's controls in the order of the Tab key."""
    found, widget = [], dialog.nextInFocusChain()
    while widget and widget is not dialog:
        reachable = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        if reachable and widget.isVisible() and widget.isEnabled():
            found.append(widget)
        widget = widget.nextInFocusChain()
    return found


def _own_stops(widget: QWidget) -> list[Stop]:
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
    return []
