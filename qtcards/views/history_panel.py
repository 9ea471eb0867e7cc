"""The history beside a table, which folds away to one button."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from qtcards.models.lines import History
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.labels import label
from qtcards.views.widgets.lists.text_list import TextList
from qtcards.words.translator import tr


class IconButton(KeyButton):
    """A square button on a panel. Only a screen reader gets its label."""

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        theme, edge = self.context.theme, self.margin
        face = self.rect().adjusted(edge, edge, -edge, -edge)
        inset = face.width() // 5
        with paint.painting(self, mirrors=True) as painter:
            paint.box(painter, face, 10, theme.raised, theme.text if self.underMouse() else None, 2)
            paint.icon(
                painter, face.adjusted(inset, inset, -inset, -inset), self.symbol, theme.text
            )
            if self.context.rings(self):
                paint.ring(painter, face, 10)


class HistoryPanel(QWidget):
    """A heading, the `lines`, and the `button` that its owner folds it with."""

    left = Signal()  # Focus has gone to another part of the window.

    def __init__(self, context: Context, history: History, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("side")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._heading = label(role="heading")
        self._heading.setWordWrap(False)
        self.lines, self.button = TextList(context, history), IconButton(context)
        for part in (self._heading, self.lines, self.button):
            part.setParent(self)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def folded_width(self) -> int:
        """Return the room that the button needs."""
        return max(paint.TARGET + 6, min(2 * paint.em(self), self.window().width() // 18))

    def describe(self, key: str, *, folded: bool) -> None:
        """Show or hide the lines, and name the parts."""
        # i18n: The heading of the list of moves so far, and its spoken name.
        self._heading.setText(tr("History"))
        self.lines.setAccessibleName(tr("History"))
        if folded:
            # i18n: The spoken name of the button that brings the list of moves back.
            self.button.describe(tr("Show the history"), key, "history")
        else:
            # i18n: The spoken name of the button that folds the list of moves away.
            self.button.describe(tr("Hide the history"), key, "fold")
        self._heading.setVisible(not folded)
        self.lines.setVisible(not folded)
        self._place()

    @qt_override
    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and new.window() is self.window() and not self.isAncestorOf(new):
            self.left.emit()

    def _place(self) -> None:
        side, size = self.folded_width(), self.size()
        top = max(side, self._heading.sizeHint().height())
        self.button.setGeometry(paint.seen(self, QRect(size.width() - side, 0, side, side)))
        self._heading.setGeometry(paint.seen(self, QRect(16, 0, size.width() - side - 16, top)))
        if not self.lines.isHidden():
            self.lines.setGeometry(4, top, size.width() - 8, size.height() - top - 8)
