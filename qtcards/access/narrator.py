"""With the app's own voice: says focus, menus and dialogs, as a screen reader would."""

import re
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QMetaObject, QObject, QTimer, SignalInstance
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QMenu,
    QWidget,
)

from qtcards.access.announcer import Announcer
from qtcards.access.typing_echo import TypingEcho
from qtcards.models.rows import Rows
from qtcards.table.scripts import Script
from qtcards.words import aids
from qtcards.words.phrasing import commas


@runtime_checkable
class Sounding(Protocol):
    """A list whose rows may have sounds. Those are played whoever speaks."""

    def sound_here(self) -> Script:
        """Return what is played in place of the name of the row under the cursor."""


def name_of(widget: QWidget) -> str:
    """Name a control, as Qt would to a screen reader."""
    if widget.accessibleName():
        return widget.accessibleName()
    interface = QAccessible.queryAccessibleInterface(widget)
    return interface.text(QAccessible.Text.Name) if interface else ""


def label_of(action: QAction) -> str:
    """Name a menu or one of its items, without the mark of its letter and without its key."""
    return re.sub(r"\(&.\)|&(.)", r"\1", action.text()).partition("\t")[0]


def spoken_item(action: QAction) -> str:
    """Name an item of a menu with its state and its key."""
    states = aids.menu_states(
        submenu=action.menu() is not None, chosen=action.isChecked(), enabled=action.isEnabled()
    )
    return commas(filter(None, [label_of(action), *states, action.text().partition("\t")[2]]))


def value_of(widget: QWidget) -> str:
    """Say what a control holds."""
    match widget:
        case QAbstractItemView():
            return widget.currentIndex().data() or ""
        case QComboBox():
            return widget.currentText()
        case QLineEdit():
            return aids.text_field(widget.displayText())
        case QAbstractButton():
            return (
                aids.on_or_off(on=widget.isChecked())
                if isinstance(widget, QCheckBox)
                else aids.button()
            )
    return ""


class Narrator(QObject):
    """Says what has changed once it has settled, and always before the next announcement."""

    def __init__(self, window: QWidget, announcer: Announcer) -> None:
        super().__init__(window)
        self._announcer = announcer
        self._links: list[QMetaObject.Connection] = []
        self._title = ""
        self._named: QAction | None = None
        self._echo = TypingEcho(self, self._say)
        self._arrived = self._altered = False
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._speak)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)
        announcer.about_to_say.connect(self._speak)
        announcer.said.connect(self._skip_if_read)
        announcer.output_changed.connect(self._follow)

    def menu_opened(self, menu: QMenu) -> None:
        """Name a menu, unless that has been done since the last key."""
        if not (self._named is menu.menuAction() and self._announcer.voice.busy):
            self.menu_item(menu.menuAction())

    def menu_item(self, action: QAction) -> None:
        """Say the item of a menu that the cursor is on."""
        if self._announcer.speaks_itself:
            self._named = action
            self._say(spoken_item(action))

    def repeat_focus(self) -> None:
        """Say again where focus is, as after a menu has closed."""
        self._arrived = True
        self._timer.start()

    def _follow(self) -> None:
        for link in self._links:
            QObject.disconnect(link)
        widget = QApplication.focusWidget()
        if not (self._announcer.speaks_itself or isinstance(widget, Sounding)):
            widget = None
        self._links = [signal.connect(self._alter) for signal in _changes_of(widget)]
        if isinstance(widget, QLineEdit) and widget.echoMode() == widget.EchoMode.Normal:
            widget.installEventFilter(self._echo)
        if widget:
            self.repeat_focus()

    def _skip_if_read(self, news: str) -> None:
        """Do not name the row that focus is moving to, if its list says that the news does."""
        view = QApplication.focusWidget()
        if isinstance(view, QAbstractItemView) and isinstance(rows := view.model(), Rows):
            read = rows.name_after(news, view.currentIndex().data() or "") == news
            self._altered &= not read

    def _alter(self) -> None:
        self._altered = True
        self._timer.start()

    def _say(self, text: str) -> None:
        if self._announcer.speaks_itself:
            self._announcer.voice.say(text)

    def _speak(self) -> None:
        arrived, altered, self._arrived, self._altered = self._arrived, self._altered, False, False
        widget, in_menu = (
            QApplication.focusWidget(),
            isinstance(QApplication.activePopupWidget(), QMenu),
        )
        if in_menu or not (widget and (arrived or altered)):
            return
        sound = widget.sound_here() if isinstance(widget, Sounding) else ()
        played = bool(sound) and self._announcer.sounds.audible
        if self._announcer.speaks_itself:
            self._name(widget, "" if played else value_of(widget), arrived=arrived)
        if played:
            self._announcer.play(sound)

    def _name(self, widget: QWidget, value: str, *, arrived: bool) -> None:
        parts = [value]
        if arrived and not QApplication.activePopupWidget():
            title = widget.window().windowTitle()
            parts = [
                title if title != self._title else "",
                name_of(widget),
                *parts,
                widget.accessibleDescription(),
            ]
            self._title = title
        if text := commas(dict.fromkeys(filter(None, parts))):
            self._announcer.voice.say(text)


def _changes_of(widget: QWidget | None) -> list[SignalInstance]:
    match widget:
        case QAbstractItemView():
            return [widget.selectionModel().currentChanged]
        case QComboBox():
            return [widget.currentIndexChanged]
        case QCheckBox():
            return [widget.toggled]
    return []
