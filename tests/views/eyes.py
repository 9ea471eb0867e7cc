"""Using the window as someone who has only their eyes does, on a clock that a test moves."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QWidget

from qtcards.access.dwell import GRACE
from qtcards.models.clock import QtClock
from qtcards.storage import settings
from tests.clock import HandClock

ELSEWHERE = QPoint(-500, -500)


def stop_time(monkeypatch):
    """Put every table and dwell on one hand clock."""
    clock = HandClock()
    monkeypatch.setattr(QtClock, "time", lambda _: clock.time())
    monkeypatch.setattr(
        QtClock, "call_later", lambda _, delay, call: clock.call_later(max(delay, 0.001), call)
    )
    take_pointer(monkeypatch)
    return clock


def take_pointer(monkeypatch):
    """Let all of the window count as in sight. Without a display, the screen is smaller."""
    monkeypatch.setattr("qtcards.controllers.dwell._is_ours", lambda *_: True)
    QCursor.setPos(ELSEWHERE)


def targets_in(window):
    """List all that a look could choose now."""
    top, targets = QApplication.activeModalWidget() or window, window.aids.inputs.dwell.targets
    controls = (each for each in top.findChildren(QWidget) if each.window() is top)
    return [target for control in controls for target in targets.of(control)]


class Eyes:
    def __init__(self, you, clock):
        self.you, self.clock = you, clock
        self.rest_on(ELSEWHERE, 0.1)

    @property
    def dwell(self):
        return self.you.window.aids.inputs.dwell

    def names(self):
        self.rest_on(QCursor.pos(), 0.05)
        return [target.name for target in targets_in(self.you.window)]

    def rest_on(self, point, seconds):
        QCursor.setPos(point)
        for _ in range(2):
            self.you.settle()
            self.clock.wait(seconds / 2)
        self.you.settle()

    def look_at(self, point):
        """Come to a point from elsewhere, and stay until its ring is full."""
        self.rest_on(ELSEWHERE, GRACE + 0.1)
        self.rest_on(point, self.you.window.context.settings[settings.DWELL_MS] / 1000 + 0.1)

    def place_of(self, name):
        """Find the target whose name is or else starts so, and scroll until there is one."""
        for way in ("Down", "Up"):
            for _ in range(100):
                self.rest_on(ELSEWHERE, 0.05)
                places = {it.name: it.area.center() for it in targets_in(self.you.window)[::-1]}
                near = [each for each in places if each.startswith(name)]
                if near:
                    return places[name if name in near else near[-1]]
                if way not in places:
                    break
                self.look_at(places[way])
        raise LookupError(f"{name} is not among {self.names()}")

    def look(self, *names):
        for name in names:
            self.look_at(self.place_of(name))
