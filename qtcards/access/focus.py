"""Where focus is, and the two ways to have a screen reader say something as a part of it."""

from typing import Any, Final, NamedTuple

from PySide6.QtCore import QEvent, QObject, QPersistentModelIndex, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QWidget
from shiboken6 import isValid

from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override
from qtcards.words.phrasing import sentences

_ROW_MS: Final = 5000  # By then a reader has read the row, and it does not read one that changes.


class Focus(NamedTuple):
    """A widget, and its row if it is a list. A row that is removed equals no other."""

    widget: QWidget | None
    row: QPersistentModelIndex

    @classmethod
    def within(cls, part: QWidget) -> "Focus":
        """Return where focus is in a widget's window; nowhere, if a menu or another is in front."""
        widget = QApplication.focusWidget()
        if not widget or widget.window() is not part.window() or QApplication.activePopupWidget():
            return cls(None, QPersistentModelIndex())
        if isinstance(widget, QAbstractItemView):
            return cls(widget, QPersistentModelIndex(widget.currentIndex()))
        return cls(widget, QPersistentModelIndex())


class Preface(QObject):
    """Puts news before the name of what has just got focus, until focus moves on.

    A screen reader reads a change of focus before any message, or cuts the message off for it.
    As part of the name, the news is read first and stays on the braille line.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._widget: QWidget | None = None
        self._usual = self._prefaced = ""
        self._rows: Rows[Any] | None = None
        self._stale = QTimer(self, singleShot=True, interval=_ROW_MS)
        self._stale.timeout.connect(self.remove)

    def put(self, news: str, focus: Focus) -> bool:
        """Put `news` before the name, and tell whether there is one that will be read."""
        widget, row = focus
        self.remove()
        if isinstance(rows := row.model(), Rows):
            rows.preface(row.row(), news)
            self._rows = rows
            self._stale.start()
        elif widget and widget.accessibleName() and not isinstance(widget, QAbstractItemView):
            self._widget, self._usual = widget, widget.accessibleName()
            widget.setAccessibleName(sentences(news, self._usual))
            self._prefaced = widget.accessibleName()
            widget.installEventFilter(self)
        else:
            return False
        return True

    def remove(self) -> None:
        """Give the usual name back, unless there is a newer one."""
        rows, widget, self._rows, self._widget = self._rows, self._widget, None, None
        self._stale.stop()
        if rows and isValid(rows):
            rows.drop_preface()
        if widget and isValid(widget):
            widget.removeEventFilter(self)
            if widget.accessibleName() == self._prefaced:
                widget.setAccessibleName(self._usual)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Wait until focus has gone elsewhere. A reader would say a name that changed before."""
        if event.type() == QEvent.Type.FocusOut:
            QTimer.singleShot(0, self, self._remove_if_left)
        return False

    def _remove_if_left(self) -> None:
        if self._widget and self._widget is not QApplication.focusWidget():
            self.remove()


class Description(QObject):
    """Makes a message the description of what has focus, for an instant. Orca reads the change."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._usual: dict[QWidget, str] = {}

    def put(self, text: str, focus: Focus) -> bool:
        """Have `text` read, and tell whether focus is on something that allows it."""
        widget, row = focus
        if widget is None:
            return False
        if isinstance(rows := row.model(), Rows):
            for rows.description in (text, ""):
                event = QAccessibleEvent(widget, QAccessible.Event.DescriptionChanged)
                event.setChild(row.row())
                QAccessible.updateAccessibility(event)
        elif not isinstance(widget, QAbstractButton):
            return False
        # Orca reads only the one that it takes for the focus, which can also be a row's list.
        if usual := widget.accessibleDescription():
            self._usual[widget] = usual
            widget.installEventFilter(self)
        widget.setAccessibleDescription(text)
        widget.setAccessibleDescription("")
        return True

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Give the usual description back once focus has gone, since Orca would read that too."""
        if event.type() == QEvent.Type.FocusOut:
            QTimer.singleShot(0, self, self._restore)
        return False

    def _restore(self) -> None:
        for widget in [*self._usual]:
            if not (isValid(widget) and widget.hasFocus()):
                usual = self._usual.pop(widget)
                if isValid(widget):
                    widget.removeEventFilter(self)
                    widget.setAccessibleDescription(widget.accessibleDescription() or usual)
