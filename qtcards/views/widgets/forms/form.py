"""Dialogs and their forms, in the table's theme."""

from PySide6.QtCore import QRect, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QVBoxLayout,
    QWidget,
)

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.forms.fields import Switch
from qtcards.views.widgets.labels import Caption, title_for
from qtcards.views.widgets.layout.screen_fit import within_screen
from qtcards.views.widgets.layout.scrolling import Page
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
        for kind, text in {Button.Close: tr("Close"), Button.Cancel: tr("Cancel")}.items():
            if button := self.buttons.button(kind):
                button.setText(text.replace("&", "&&"))


class _Rows(QFormLayout):
    @qt_override
    def setGeometry(self, rect: QRect) -> None:
        """Have Qt measure anew: it would use the heights of the last width it was asked about."""
        self.heightForWidth(rect.width() + 1)
        super().setGeometry(rect)


class Form(Page):
    """Labelled fields under headings, in a page that scrolls."""

    complained = Signal()  # One of its complaints is about to be shown.

    def __init__(self, context: Context) -> None:
        content = QWidget()
        self.rows: QFormLayout = _Rows(content)
        super().__init__(content)
        self._context = context
        self.rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.setHorizontalSpacing(16)
        self.rows.setVerticalSpacing(4)

    def heading(self, text: str) -> None:
        """Start a section."""
        self.rows.addRow(Caption(self._context, text, heading=True))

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
            caption = Caption(self._context, line)
            caption.setContentsMargins(
                widget.indent() if isinstance(widget, Switch) else 0, 0, 0, 0
            )
            self.rows.addRow(caption)

    def button(self, button: QWidget) -> None:
        """Add a button in a row of its own."""
        self.rows.addRow(button)

    def show_field(self, widget: QWidget, *, shown: bool) -> None:
        """Show or hide a field, with its name."""
        self.rows.setRowVisible(widget, shown)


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
