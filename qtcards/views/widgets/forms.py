"""Dialogs and their fields, in the table's theme."""

import sys
from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRect, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from qtcards.views import paint
from qtcards.views.room import Room
from qtcards.views.widgets.labels import Caption, grows_downward, title_for
from qtcards.views.widgets.scrolling import Page
from qtcards.words.translator import tr

Button = QDialogButtonBox.StandardButton
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Dialog(QDialog):
    """A body above a row of buttons. It is deleted when closed."""

    def __init__(
        self, parent: QWidget, title: str, body: QWidget, buttons: Button, lines: int = 48
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox(self)
        self.buttons.setStandardButtons(buttons)
        self.name_buttons()
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(18, 14, 18, 14)
        self.column.setSpacing(10)
        self.column.addWidget(body, 1)
        self.column.addWidget(self.buttons)
        em, window = paint.em(parent), parent.window()
        # Large text may spread over the screen; ordinary text stays inside the window.
        limit = (window.screen().availableSize() if em > 30 else window.size()) - QSize(24, 40)
        self.resize(QSize(44 * em, lines * em).boundedTo(limit))

    def name_buttons(self) -> None:
        """Word the usual buttons ourselves, since Qt has no catalog for many languages."""
        # i18n: The button that closes a dialog.
        for kind, text in {Button.Close: tr("Close"), Button.Cancel: tr("Cancel")}.items():
            if button := self.buttons.button(kind):
                button.setText(text.replace("&", "&&"))


class Form(Page):
    """Labelled fields under headings, in a page that scrolls."""

    def __init__(self, room: Room) -> None:
        content = QWidget()
        self.rows = QFormLayout(content)
        super().__init__(content)
        self._room = room
        self.rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.rows.setContentsMargins(0, 0, 8, 0)
        self.rows.setHorizontalSpacing(16)
        self.rows.setVerticalSpacing(4)

    def heading(self, text: str) -> None:
        """Start a section."""
        self.rows.addRow(Caption(self._room, text, heading=True))

    def field(
        self, name: str, widget: QWidget, line: str = "", buddy: QWidget | None = None
    ) -> None:
        """Add a field, with a line that explains it to the eye and to the screen reader.

        If `widget` holds several controls, the name goes to its `buddy`.
        """
        (buddy or widget).setAccessibleName(name)
        (buddy or widget).setAccessibleDescription(line)
        if isinstance(widget, Switch):
            widget.setText(name.replace("&", "&&"))
            self.rows.addRow(widget)
        else:
            title = title_for(buddy or widget, name)
            title.setMinimumSize(0, paint.TARGET)
            self.rows.addRow(title, widget)
        if line:
            caption = Caption(self._room, line)
            caption.setContentsMargins(
                widget.indent() if isinstance(widget, Switch) else 0, 0, 0, 0
            )
            self.rows.addRow(caption)


class Complaint(Caption):
    """A row of a form that says what is wrong, once something is."""

    def __init__(self, room: Room, form: Form) -> None:
        super().__init__(room, heading=True)
        self._announcer = room.announcer
        self._form = form
        form.rows.addRow(self)
        form.rows.setRowVisible(self, False)

    def tell(self, text: str, culprit: QWidget) -> None:
        """Take focus to the field at fault, and show and say what is wrong."""
        self.show_quietly(text)
        culprit.setFocus()
        self._announcer.say(text)

    def show_quietly(self, text: str) -> None:
        """Show a line, and scroll to it."""
        self.show_text(text)
        self._form.rows.setRowVisible(self, True)
        QTimer.singleShot(0, self, lambda: self._form.ensureWidgetVisible(self))


class TextField(QLineEdit):
    """A line of text."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Select the text a moment later than Qt would, or Orca does not name the field."""
        super().focusInEvent(QFocusEvent(event.type(), Qt.FocusReason.OtherFocusReason))
        if self.text() and event.reason() in _BY_TAB:
            QTimer.singleShot(0, self, self.selectAll)


class Choice(QComboBox):
    """One of several values."""

    edited = Signal()

    def __init__(self, room: Room, options: Mapping[Any, str], value: object = None) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._room = room
        self._from_list = False
        self.setItemDelegate(QStyledItemDelegate(self))  # The default one ignores style sheets.
        self.offer(options, value)
        self.currentIndexChanged.connect(self._edited)
        policy = self.sizePolicy()
        policy.setVerticalPolicy(QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    @property
    def value(self) -> object:
        """The value that is chosen."""
        return self._values[self.currentIndex()]

    @value.setter
    def value(self, value: object) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else 0)

    def offer(self, options: Mapping[Any, str], value: object) -> None:
        """Change the values to choose from, without a signal."""
        with QSignalBlocker(self):
            self._values = list(options)
            self.clear()
            self.addItems(list(options.values()))
            self.value = value

    def minimumSizeHint(self) -> QSize:
        """Never push the dialog wider than the window."""
        return super().minimumSizeHint().boundedTo(QSize(480, 10_000))

    def heightForWidth(self, width: int) -> int:
        """Wrap a long choice rather than cut it off."""
        text = paint.paragraph_size(
            self.currentText(), self.font(), self._words(QRect(0, 0, width, 0)).width()
        )
        return max(self.sizeHint().height(), text.height() + 12)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Leave the wheel to the page, so that scrolling changes no value."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the choice, and an arrow in the theme's ink."""
        theme, em, focused = self._room.theme, paint.em(self), self.hasFocus()
        with paint.painting(self, mirrors=True) as painter:
            paint.box(
                painter,
                self.rect(),
                9,
                theme.raised,
                theme.text if focused else theme.line,
                3 if focused else 1,
            )
            paint.paragraph(
                painter, self._words(self.rect()), self.currentText(), self.font(), theme.text
            )
            centre = QPointF(self.width() - em * 0.6 - 10, self.height() / 2)
            paint.chevron(painter, centre, em / 2.4, 90, theme.text)

    def hidePopup(self) -> None:
        """Note that a reader will read the choice anyway, as focus comes back from the list."""
        self._from_list = self.view().isVisible()
        super().hidePopup()
        QTimer.singleShot(0, self, lambda: setattr(self, "_from_list", False))

    def _words(self, whole: QRect) -> QRect:
        return whole.adjusted(14, 0, -paint.em(self) - 18, 0)

    def _edited(self) -> None:
        self.updateGeometry()
        # Orca says nothing when a closed, named combo box changes. The app's own voice does.
        announcer, unheard = self._room.announcer, self.hasFocus() and not self._from_list
        if unheard and sys.platform == "linux" and not announcer.speaks_itself:
            announcer.say(self.currentText())
        self.edited.emit()


class Switch(QCheckBox):
    """On or off, shown by a tick in a box as large as the text."""

    edited = Signal()

    def __init__(self, room: Room, *, value: bool = False) -> None:
        super().__init__()
        self._room = room
        self.setChecked(value)
        self.toggled.connect(self.edited)
        grows_downward(self)

    @property
    def value(self) -> object:
        """Whether it is on."""
        return self.isChecked()

    @value.setter
    def value(self, value: object) -> None:
        self.setChecked(bool(value))

    def sizeHint(self) -> QSize:
        """Be easy to hit."""
        return QSize(paint.TARGET, max(paint.TARGET, paint.em(self) * 3 // 2 + 2 * paint.RING))

    def heightForWidth(self, width: int) -> int:
        """Wrap a long name."""
        name = paint.paragraph_size(self.accessibleName(), self.font(), width - self.indent())
        return max(self.sizeHint().height(), name.height() + 8)

    def indent(self) -> int:
        """Return where the name starts."""
        self.ensurePolished()
        return paint.RING + paint.em(self) * 3 // 2 + 13

    def hitButton(self, pos: QPoint) -> bool:
        """Take a click anywhere on the row."""
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the box and the name."""
        theme, size, on = self._room.theme, paint.em(self) * 3 // 2, self.isChecked()
        box = QRect(paint.RING, (self.height() - size) // 2, size, size)
        with paint.painting(self, mirrors=True) as painter:
            paint.box(painter, box, 6, theme.accent if on else theme.raised, theme.line)
            if on:
                inset = size // 5
                paint.tick(painter, box.adjusted(inset, inset, -inset, -inset), theme.on_accent)
            if self.hasFocus():
                paint.ring(painter, box, 6)
            words = self.rect().adjusted(self.indent(), 0, 0, 0)
            paint.paragraph(painter, words, self.accessibleName(), self.font(), theme.text)
