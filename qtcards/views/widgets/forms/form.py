"""Dialogs and their forms, in the table's theme."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.layout.screen_fit import within_screen
from qtcards.views.widgets.layout.scrolling import ScrollingPage
from qtcards.words.translator import tr

Button = QDialogButtonBox.StandardButton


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
        while outer := window.parentWidget():  # A dialog may be larger than the one that opens it.
            window = outer.window()
        # Large text may spread over the screen; ordinary text stays inside the window.
        most = window.screen().availableSize() if em > 30 else window.size()
        self.limit = within_screen(window, most - QSize(24, 40))
        self.resize(QSize(44 * em, lines * em).boundedTo(self.limit))

    def name_buttons(self) -> None:
        """Word the usual buttons ourselves, since Qt has no catalog for many languages."""
        # i18n: The button that closes a dialog.
        self.name_button(tr("Close"), Button.Close)
        self.name_button(tr("Cancel"), Button.Cancel)

    def name_button(self, text: str, kind: Button = Button.Ok) -> None:
        """Put plain text on one of the usual buttons, if the dialog has it."""
        if button := self.buttons.button(kind):
            button.setText(text.replace("&", "&&"))

    def add_button(self, text: str, run: Callable[[], object]) -> QPushButton:
        """Add a button that leaves the dialog open."""
        button = self.buttons.addButton(text.replace("&", "&&"), self.buttons.ButtonRole.ActionRole)
        button.clicked.connect(lambda: run())
        return button

    def tab_through(self, *controls: QWidget) -> None:
        """Set the order of the Tab key, which ends with the dialog's own buttons."""
        for first, second in pairwise([*controls, *self.buttons.buttons()]):
            self.setTabOrder(first, second)


class _Rows(QFormLayout):
    @qt_override
    def setGeometry(self, rect: QRect) -> None:
        """Have Qt measure anew: it would use the heights of the last width it was asked about."""
        self.heightForWidth(rect.width() + 1)
        super().setGeometry(rect)


class Form(ScrollingPage):
    """Rows in a page that scrolls. A `TileForm` fills them with fields."""

    complained = Signal()  # One of its complaints is about to be shown.

    def __init__(self, context: Context) -> None:
        content = QWidget()
        self.rows: QFormLayout = _Rows(content)
        super().__init__(content)
        self._context = context
        self.rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.rows.setHorizontalSpacing(16)


class Complaint(Caption):
    """A row of a form that says what is wrong, once something is. By default it is the last."""

    def __init__(self, context: Context, form: Form, row: int = -1) -> None:
        super().__init__(context, heading=True)
        self._announcer = context.announcer
        self._form = form
        form.rows.insertRow(row, self)
        form.rows.setRowVisible(self, False)

    def tell(self, text: str, culprit: QWidget) -> None:
        """Take focus to the field at fault, and show and say what is wrong."""
        self.show_quietly(text)
        culprit.setFocus()
        self._announcer.say(text)

    def show_quietly(self, text: str) -> None:
        """Show a line, and scroll to it."""
        self._form.complained.emit()
        self.show_text(text)
        self._form.rows.setRowVisible(self, True)
        QTimer.singleShot(0, self, lambda: self._form.ensureWidgetVisible(self))
