"""A page of tiles and other fields, each under its name."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget
from typing_extensions import override

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Form
from qtcards.views.widgets.labels import Caption, grows_downward
from qtcards.views.widgets.tiles.choices import TileList
from qtcards.views.widgets.tiles.toggles import ToggleTile

# In sizes of the text:
_FIELD_WIDTH: Final = 32
_TWO_ACROSS: Final = 40


class _FieldName(QWidget):
    """A field's name for the eye, and the line that explains it: beside it if both fit."""

    def __init__(self, context: Context, name: str, line: str) -> None:
        super().__init__()
        self._context, self._name, self._line = context, name, line
        grows_downward(self)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for both."""
        return max(place.bottom() for place in self._places(width)) + 1

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw both."""
        theme, (name, line) = self._context.theme_at(self), self._places(self.width())
        with paint.painting(self, mirrors=True) as painter:
            paint.paragraph(painter, name, self._name, self._bold(), theme.text)
            if self._line:
                paint.paragraph(painter, line, self._line, self.font(), theme.text_soft)

    def _bold(self) -> QFont:
        return paint.styled(self.font(), 1.1, bold=True)

    def _places(self, width: int) -> tuple[QRect, QRect]:
        room = width - paint.RING
        size = paint.paragraph_size(self._name, self._bold(), room)
        name = QRect(paint.RING, paint.RING, room, size.height())
        line = paint.paragraph_size(self._line, self.font(), room)
        beside = name.adjusted(size.width() + paint.em(self), 0, 0, 0)
        if not self._line or (line.width() < beside.width() and line.height() <= size.height()):
            return name, beside
        return name, QRect(name.x(), name.bottom() + 1, room, line.height())


class TileForm(Form):
    """A page under a title. All on it lines up with the tiles, which leave room for their ring."""

    def __init__(self, context: Context, title: str) -> None:
        super().__init__(context)
        self.title = Caption(context, title, heading=True, scale=1.7)
        self.title.setContentsMargins(paint.RING, 0, 0, 0)
        self.rows.setContentsMargins(0, 0, 4, 0)
        self.rows.setVerticalSpacing(0)
        self.rows.addRow(self.title)
        self._rows_of: dict[QWidget, range] = {}
        self._switches: QHBoxLayout | None = None  # the last row, while it has room for a switch

    @override
    def field(
        self, name: str, widget: QWidget, line: str = "", buddy: QWidget | None = None
    ) -> None:
        (buddy or widget).setAccessibleName(name)
        (buddy or widget).setAccessibleDescription(line)
        if isinstance(widget, ToggleTile):
            self._add_switch(widget)
            return
        with self._adding(widget):
            self.rows.addRow(_FieldName(self._context, name, line))
            if isinstance(widget, TileList):
                self.rows.addRow(widget)
            else:
                self._add_narrow(widget, paint.RING)
                widget.setMaximumWidth(_FIELD_WIDTH * paint.em(widget))

    @override
    def button(self, button: QWidget) -> None:
        with self._adding(button):
            self._add_narrow(button, paint.RING - 2)
        button.setMaximumWidth(button.sizeHint().width())

    @override
    def show_field(self, widget: QWidget, *, shown: bool) -> None:
        if widget not in self._rows_of:
            super().show_field(widget, shown=shown)
        for row in self._rows_of.get(widget, ()):
            self.rows.setRowVisible(row, shown)

    @contextmanager
    def _adding(self, widget: QWidget) -> Iterator[None]:
        first, self._switches = self.rows.rowCount(), None
        yield
        self._rows_of[widget] = range(first, self.rows.rowCount())

    def _add_switch(self, switch: ToggleTile) -> None:
        """Put two side by side, where the dialog is wide enough."""
        if self._switches:
            self._switches.addWidget(switch, 1)
            self._switches = None
            return
        row = QHBoxLayout()
        row.setSpacing(0)
        row.addWidget(switch, 1)
        self.rows.addRow(row)
        switch.ensurePolished()
        self._switches = row if self.window().width() > _TWO_ACROSS * paint.em(switch) else None

    def _add_narrow(self, widget: QWidget, margin: int) -> None:
        row = QHBoxLayout()
        row.setContentsMargins(margin, margin, margin, margin)
        row.addWidget(widget, 1)
        row.addStretch()
        self.rows.addRow(row)
        widget.ensurePolished()
