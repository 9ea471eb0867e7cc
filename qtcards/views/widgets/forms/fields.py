"""The fields of a form, in the table's theme."""

import sys
from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRect, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QSizePolicy,
    QStyledItemDelegate,
)

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.labels import grows_downward

_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class TextField(QLineEdit):
    """A line of text."""

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Select the text a moment later than Qt would, or Orca does not name the field."""
        super().focusInEvent(QFocusEvent(event.type(), Qt.FocusReason.OtherFocusReason))
        if self.text() and event.reason() in _BY_TAB:
            QTimer.singleShot(0, self, self.selectAll)


class Choice(QComboBox):
    """One of several values."""

    edited = Signal()

    def __init__(self, context: Context, options: Mapping[Any, str], value: object = None) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._context = context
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

    @qt_override
    def minimumSizeHint(self) -> QSize:
        """Never push the dialog wider than the window."""
        return super().minimumSizeHint().boundedTo(QSize(480, 10_000))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Wrap a long choice rather than cut it off."""
        text = paint.paragraph_size(
            self.currentText(), self.font(), self._words(QRect(0, 0, width, 0)).width()
        )
        return max(self.sizeHint().height(), text.height() + 12)

    @qt_override
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Leave the wheel to the page, so that scrolling changes no value."""
        event.ignore()

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the choice, and an arrow in the theme's ink."""
        theme, em, focused = self._context.theme_at(self), paint.em(self), self.hasFocus()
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

    @qt_override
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
        announcer, unheard = self._context.announcer, self.hasFocus() and not self._from_list
        if unheard and sys.platform == "linux" and not announcer.speaks_itself:
            announcer.say(self.currentText())
        self.edited.emit()


class Switch(QCheckBox):
    """On or off. A subclass draws it, with its words."""

    edited = Signal()

    def __init__(self, context: Context, *, value: bool = False) -> None:
        super().__init__()
        self._context = context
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

    @qt_override
    def sizeHint(self) -> QSize:
        """Be easy to hit."""
        return QSize(
            paint.TARGET, max(self._context.target, paint.em(self) * 3 // 2 + 2 * paint.RING)
        )

    @qt_override
    def hitButton(self, pos: QPoint) -> bool:
        """Take a click anywhere on the row."""
        return self.rect().contains(pos)
