"""Lets a pointer that only moves work the window: an eye tracker's, or a head pointer's."""

from functools import partial
from typing import Final

from PySide6.QtCore import QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QAction, QCursor, QGuiApplication
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QMenu, QWidget
from shiboken6 import isValid

from qtcards.access.dwell import Gaze, Target
from qtcards.access.narrator import label_of, name_of
from qtcards.models.clock import QtClock
from qtcards.storage import settings
from qtcards.views import dialogs
from qtcards.views.dwell import menu, ring
from qtcards.views.dwell.bar import DwellBar, picture_of
from qtcards.views.dwell.scrolling import Scrolling
from qtcards.views.dwell.targets import Targets
from qtcards.views.frame import Frame
from qtcards.words import aids
from qtcards.words import dwell as words

_TICK: Final = 1 / 30  # seconds
_LONGEST_TICK: Final = 0.15  # While the window was busy, the pointer may have been anywhere.
_GLANCE: Final = 0.1  # A pointer that only passes gets no ring.
_CELL: Final = 160  # pixels. Beside an open menu, each such square is a target that closes it.
_OWN_DIALOGS: Final = Qt.ApplicationAttribute.AA_DontUseNativeDialogs


class Dwell(QObject):
    """Works from now until `close`, and emits `used` at each choice."""

    used = Signal()

    def __init__(self, window: Frame) -> None:
        super().__init__(window)
        self._window, self._context = window, window.context
        self.targets = Targets(window, self._open_large)
        self.gaze, self._scrolling = Gaze(self._targets_at), Scrolling()
        self.ring, self._mark = ring.Ring(*ring.FILLING), ring.Ring(*ring.SELECTED)
        self.resting = False
        self.selected: Target | None = None
        self._bars: dict[QWidget, DwellBar] = {}
        self._clock = QtClock(self)
        self._then = self._clock.time()
        self._next = self._clock.call_later(_TICK, self._tick)
        QApplication.setAttribute(_OWN_DIALOGS, True)  # A look cannot work the system's.
        self._bar_of(window)
        self._show_bars()

    @property
    def bar(self) -> DwellBar:
        """The bar of the dialog in front, or else the window's."""
        return self._bar_of(QApplication.activeModalWidget() or self._window)

    def close(self) -> None:
        """Stop, and take the bars and the rings away."""
        self._next.cancel()
        self.selected = None
        for each in (self.ring, self._mark):
            each.show(None)
        for bar in filter(isValid, self._bars.values()):
            if bar.isAncestorOf(self._window.focusWidget()):
                self._window.focus_table()
            bar.remove()
        QApplication.setAttribute(_OWN_DIALOGS, False)
        self.deleteLater()

    def _tick(self) -> None:
        now, point = self._clock.time(), QCursor.pos()
        elapsed, self._then = min(now - self._then, _LONGEST_TICK), now
        self._next.cancel()
        self._next = self._clock.call_later(_TICK, self._tick)
        if not self._window.isVisible():
            return
        self._scrolling.follow(self._front(), self.bar, point, elapsed)
        self._follow_selected()
        self._show_bars()
        needed = self._context.settings[settings.DWELL_MS] / 1000
        chosen = self.gaze.follow(point, elapsed, needed)
        target, held = self.gaze.filling or (None, 0)
        shown = target and held > _GLANCE and isValid(target.widget)
        self.ring.show(target if shown else None, held / needed)
        if chosen:
            self._take(chosen)

    def _front(self) -> QWidget:
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self._window

    def _targets_at(self, point: QPoint) -> list[Target]:
        """While resting there is only the bar."""
        front = self._front()
        if not _is_ours(point, front):
            return []
        if self.resting:
            return [*self.targets.of(self.bar.rest), *self.targets.of(self.bar.menu)]
        if front is QApplication.activePopupWidget() and not front.geometry().contains(point):
            cell = point.x() // _CELL * _CELL, point.y() // _CELL * _CELL
            return [Target(front, cell, "", QRect(*cell, _CELL, _CELL), front.close)]
        return self.targets.around(front, point)

    def _take(self, target: Target) -> None:
        self.used.emit()
        self._context.devices.note("pointer")
        self._context.announcer.hush()
        if not QApplication.activeWindow():
            target.widget.activateWindow()
        if target.select:
            self._select(target)
        else:
            target.choose()

    def _select(self, target: Target) -> None:
        self._mark.show(None)
        self.bar.confirm.light(lit=True, picture=picture_of(target))
        self.selected = target
        self._context.sounds.play(("tick", 0))
        if target.select:
            target.select()

    def _follow_selected(self) -> None:
        """Keep up with a card that moves, and let go of one that has gone."""
        if selected := self.selected:
            there = isValid(selected.widget) and selected.widget.window() is self._front()
            own = self.targets.of(selected.widget) if there else []
            self.selected = next((each for each in own if each == selected), None)
        self._mark.show(self.selected)

    def _confirm(self) -> None:
        """If moves are to be chosen twice, keep the selection for the second time."""
        self._follow_selected()
        if selected := self.selected:
            self.selected = selected if self._context.settings[settings.CONFIRM] else None
            selected.choose()

    def _rest(self) -> None:
        self._set_resting(resting=not self.resting)
        self._context.announcer.say(words.rested(resting=self.resting))

    def _set_resting(self, *, resting: bool) -> None:
        self.resting, self.selected = resting, None
        for bar in filter(isValid, self._bars.values()):
            bar.rest.light(lit=resting)

    def _bar_of(self, top: QWidget) -> DwellBar:
        if top not in self._bars:
            self._bars = {each: bar for each, bar in self._bars.items() if isValid(bar)}
            host = self._window.centralWidget() if top is self._window else None
            self._bars[top] = bar = DwellBar(self._context, host or top)
            bar.rest.light(lit=self.resting)
            bar.rest.clicked.connect(self._rest)
            bar.menu.clicked.connect(self._open_menu)
            bar.confirm.clicked.connect(self._confirm)
            bar.up.clicked.connect(lambda: self._scrolling.scroll(-1))
            bar.down.clicked.connect(lambda: self._scrolling.scroll(1))
        return self._bars[top]

    def _show_bars(self) -> None:
        """Only the bar in front has buttons, since no other could be used.

        A table that keeps a small child from leaving has the menu behind Rest.
        """
        bar, awake = self.bar, not self.resting
        bar.rest.describe(words.rest(resting=self.resting), icon="pause" if awake else "eye")
        bar.menu.describe(words.menu(), icon="history")
        label, spoken = words.confirm(self.selected.name if self.selected else "")
        bar.confirm.describe(label, icon="tick", spoken=spoken)
        bar.up.describe(words.scroll(-1), icon="up")
        bar.down.describe(words.scroll(1), icon="down")
        shown = {
            bar.rest: True,
            bar.menu: self.resting == self._window.table.keeps_the_scan,
            bar.confirm: self.selected is not None,
            bar.up: awake and self._scrolling.can(-1),
            bar.down: awake and self._scrolling.can(1),
        }
        for each in filter(isValid, self._bars.values()):
            for button in each.buttons:
                if button is self._window.focusWidget() and not shown.get(button):
                    self._window.focus_table()  # Qt would pass focus to whatever comes next.
                button.setVisible(shown.get(button, False))

    def _open_menu(self) -> None:
        """Offer the pause, the usual commands and the four menus."""
        window, table = self._window, self._window.table
        self._set_resting(resting=False)
        items = menu.usual_items(window.switch_bar.offered().values())
        if hasattr(table, "scene") and table.commands.applies("pause"):
            paused, run = table.presenter.paused, partial(table.commands.run, "pause")
            label = aids.pause_button(paused=paused)
            items.insert(0, menu.MenuEntry(label, run, icon="play" if paused else "pause"))
        items += [page for each in window.menuBar().actions() if (page := self._page(each)).items]
        self._show_tiles(menu.MenuEntry(words.menu(), items=items))

    def _page(self, title: QAction) -> menu.MenuEntry:
        own = title.menu()
        assert isinstance(own, QMenu)
        self._window.menus.fill(own)
        return menu.MenuEntry(
            label_of(title), items=menu.items_of(own, locked=self._window.lock.closed)
        )

    def _open_large(self, what: QLineEdit | QComboBox | QAction) -> None:
        match what:
            case QLineEdit():
                what.setFocus()
                dialogs.Keyboard(self._context, what).open()
            case QComboBox():
                self._show_tiles(menu.MenuEntry(name_of(what), items=menu.options_of(what)))
            case QAction():
                self._show_tiles(self._page(what))

    def _show_tiles(self, page: menu.MenuEntry) -> None:
        dialog = menu.TileMenu(self._front(), self._context, page)
        self._window.switching.connect(dialog.reject)  # It has the commands of the table that goes.
        dialog.open()
        self._show_bars()


def _is_ours(point: QPoint, front: QWidget) -> bool:
    """Tell whether no other program is at a point. On two systems, only Qt's hovering says so."""
    if QGuiApplication.platformName() in ("cocoa", "wayland"):
        return front.underMouse()
    return QApplication.topLevelAt(point) is not None
