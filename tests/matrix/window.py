"""The window, through its accessibility interfaces, with stand-ins for a reader and a voice."""

import re
import sys
from functools import cached_property
from types import SimpleNamespace
from unittest.mock import Mock

from PySide6.QtCore import QBuffer, QLocale, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QAccessible, QCursor
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtTest import QTest
from PySide6.QtTextToSpeech import QTextToSpeech
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from qtcards.access.dwell import GRACE
from qtcards.models.clock import QtClock
from qtcards.storage.settings import DWELL_MS
from qtcards.words.translator import tr
from tests.clock import HandClock
from tests.matrix.device import SHARES, Thing
from tests.pads import VirtualPad
from tests.views.eyes import ELSEWHERE, take_pointer

LAPTOP = 1366, 768
Role = QAccessible.Role
KINDS = {Role.StaticText: "text", Role.Button: "button", Role.CheckBox: "button"}


class Synthesiser(QObject):
    """Stands in for the system's speech, and has said each text at once."""

    stateChanged = Signal(object)  # noqa: N815

    def __init__(self, voiced, language):
        super().__init__()
        self.voiced, locale = voiced, QLocale(language)
        self.setVoice = self.setRate = self.stop = Mock()
        self.voice = lambda: SimpleNamespace(name=lambda: "stand-in")
        self.locale = lambda: locale
        self.availableLocales = lambda: [locale]
        self.availableVoices = lambda: [self.voice()]

    def say(self, text):
        self.voiced.append(text)
        self.stateChanged.emit(QTextToSpeech.State.Speaking)
        self.stateChanged.emit(QTextToSpeech.State.Ready)


class Window:
    def __init__(self, sit, monkeypatch, table, language, settings):
        self.lacking, self.messages, self.voiced, self._clock = [], [], [], HandClock()
        monkeypatch.setattr(QtClock, "time", lambda _: self._clock.time())
        monkeypatch.setattr(QtClock, "call_later", lambda _, *call: self._call_later(*call))
        self._listen(monkeypatch, language)
        take_pointer(monkeypatch)
        self._gaze_clock = HandClock()  # The game's stands still while the player looks.
        monkeypatch.setattr("qtcards.controllers.dwell.QtClock", lambda _: self._gaze_clock)
        usual = {"speech": "off", "pace": 1000, "motion": "off", "kana": "off"}
        options = usual | table.settings | settings
        self._you = sit(table.request, size=LAPTOP, language=language, **options)
        self._window = self._you.window
        self._scan = self._window.aids.scanner.timer
        self._scan.blockSignals(True)  # It steps when the player waits, however slow this machine.
        self.screen = self._window.rect()
        self._settle()

    def close(self):
        self._window.close()

    def things(self):
        """Ask a list's model for its rows, since Qt renews their interfaces only for a reader."""
        things = []
        for widget in self._window.table.findChildren(QWidget):
            if not (widget.isVisible() and widget.isEnabled()) or widget.visibleRegion().isEmpty():
                continue
            node = QAccessible.queryAccessibleInterface(widget)
            if isinstance(widget, QAbstractItemView):
                things += self._rows_of(widget)
            elif kind := KINDS.get(node.role()):
                seen = kind, node.text(QAccessible.Text.Name), self._box(widget)
                things.append(Thing(*seen, focused=widget.hasFocus(), handle=(widget, None)))
        return things

    def focus(self):
        whereabouts = self._you.whereabouts()
        return whereabouts, whereabouts[-1] or ""

    def highlight(self):
        highlight = self._window.aids.inputs.highlight
        self._window.aids.scanner.moved.emit()  # Else the frame follows on a timer.
        return highlight.frame.geometry() if highlight.frame else QRect()

    def clear_points(self, thing):
        (widget, row), box = thing.handle, thing.box

        def shows(point):
            top = self._window.childAt(point)
            if not (top and (top is widget or widget.isAncestorOf(top))):
                return False
            return row is None or row == widget.indexAt(top.mapFrom(self._window, point)).row()

        shifts = (QPoint(int(x * box.width()), int(y * box.height())) for x, y in SHARES)
        return [point for shift in shifts if shows(point := box.topLeft() + shift)]

    def size_of(self, thing):
        if thing.kind == "item":
            return min(thing.box.width(), thing.box.height())
        # Text shrinks to fit as it is drawn, so its widget's font says nothing.
        drawing, svg = QSvgGenerator(), QBuffer()
        drawing.setOutputDevice(svg)
        drawing.setResolution(self._window.logicalDpiY())
        thing.handle[0].render(drawing)
        sizes = re.findall(r'<text [^>]*font-size="([\d.]+)', svg.data().toStdString())
        return max(map(float, sizes))

    def history(self):
        views = self._window.table.findChildren(QAbstractItemView)
        model = next(view for view in views if view.accessibleName() == tr("History")).model()
        return [model.index(row).data() for row in range(model.rowCount())]

    def press(self, key):
        self._you.press(key)
        self._settle()

    def click(self, point):
        QTest.mouseClick(self._window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        self._settle()

    def look_at(self, point):
        dwell_time = self._window.context.settings[DWELL_MS] / 1000
        for place, seconds in ((ELSEWHERE, GRACE), (self._window.mapToGlobal(point), dwell_time)):
            QCursor.setPos(place)
            self._gaze_clock.wait(seconds + 0.1)
            self._settle()
        QCursor.setPos(ELSEWHERE)
        self._gaze_clock.wait(0.05)

    def confirming_point(self):
        confirm = self._window.aids.inputs.dwell.bar.confirm
        return self._box(confirm).center() if confirm.isVisible() else None

    def push(self, pad_button):
        self._pad.press(pad_button)
        self._settle()

    def wait(self, seconds):
        self._clock.wait(seconds)
        self._settle()

    def wait_for_scan(self):
        if self._scan.isActive():
            self._scan.blockSignals(False)
            self._scan.timeout.emit()
            self._scan.blockSignals(True)
        self._settle()

    @cached_property
    def _pad(self):
        return VirtualPad(self._you)

    def _call_later(self, delay, callback):
        """Take a millisecond at least, as Qt does. Else a rounding error can loop for ever."""
        return self._clock.call_later(max(delay, 0.001), callback)

    def _listen(self, monkeypatch, language):
        """Take what a reader is handed on Windows, and what the voice says, with no delays."""
        reader = Mock(output=lambda text: self.messages.append(text) or True)
        reader.takes_braille = lambda: False  # as Orca, which gets the line as a card's name
        for name, value in {
            "outputs.DIRECT_SYSTEMS": (sys.platform,),
            "outputs.DirectReaders": lambda: reader,
            "announcer.READERS_QUEUE": True,
            "announcer._SETTLING_MS": 0,
            "voice.system_speech": lambda _parent: Synthesiser(self.voiced, language),
            "voice._END_MS": 0,
        }.items():
            monkeypatch.setattr(f"qtcards.access.{name}", value)

    def _settle(self):
        self._you.settle()
        while self._window.context.announcer.voice.busy:
            QApplication.processEvents()

    def _rows_of(self, view):
        region, model = self._box(view.viewport()), view.model()
        for row in range(model.rowCount()):
            index = model.index(row, 0)
            box = view.visualRect(index).translated(region.topLeft())
            name = index.data(Qt.ItemDataRole.AccessibleTextRole)
            focused = view.hasFocus() and index == view.currentIndex()
            if box.intersects(region):
                seen = name, box, view.accessibleName(), region, focused, view.hasFocus()
                yield Thing("item", *seen, handle=(view, row))

    def _box(self, widget):
        return widget.rect().translated(widget.mapTo(self._window, QPoint()))
