"""A page of tiles and other fields, each under its name."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Complaint, Form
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
        return max(place.bottom() for place in self._places(width)) + 1

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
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
        self._singles: set[QWidget] = set()  # the tiles that may share a row
        self._half_full: QHBoxLayout | None = None  # the last row, while it has room for another

    def field(self, name: str, widget: QWidget, line: str = "") -> None:
        """Add a field, with a line that explains it to the eye and to the screen reader."""
        if isinstance(widget, ToggleTile):
            self.tile(name, widget, line)
            return
        widget.setAccessibleName(name)
        widget.setAccessibleDescription(line)
        with self._adding(widget):
            self.rows.addRow(_FieldName(self._context, name, line))
            if isinstance(widget, TileList):
                self.rows.addRow(widget)
            else:
                self._add_narrow(widget, paint.RING)
                widget.setMaximumWidth(_FIELD_WIDTH * paint.em(widget))

    def tile(self, name: str, widget: QWidget, line: str = "") -> None:
        """Add a field that is one tile, and needs no heading. Two share a row if that is wide."""
        widget.setAccessibleName(name)
        widget.setAccessibleDescription(line)
        self._singles.add(widget)
        share = 2 if isinstance(widget, ToggleTile) else 1  # A toggle has a sentence to show.
        if row := self._half_full:
            row.addWidget(widget, share)
            self._half_full = None
        else:
            row = QHBoxLayout()
            row.setSpacing(0)
            row.addWidget(widget, share)
            self.rows.addRow(row)
            widget.ensurePolished()
            self._half_full = (
                row if self.window().width() > _TWO_ACROSS * paint.em(widget) else None
            )
        self._rows_of[widget] = range(self.rows.rowCount() - 1, self.rows.rowCount())

    def complaint_under(self, widget: QWidget) -> Complaint:
        """Add a row for what is wrong with a field."""
        row = self._rows_of[widget].stop
        for other, rows in self._rows_of.items():
            if rows.start >= row:
                self._rows_of[other] = range(rows.start + 1, rows.stop + 1)
        return Complaint(self._context, self, row)

    def button(self, button: QWidget) -> None:
        """Add a button in a row of its own."""
        with self._adding(button):
            self._add_narrow(button, paint.RING - 2)
        button.setMaximumWidth(button.sizeHint().width())

    def show_field(self, widget: QWidget, *, shown: bool) -> None:
        """Show or hide a field, with its name."""
        if widget in self._singles:
            widget.setVisible(shown)
        elif widget in self._rows_of:
            for row in self._rows_of[widget]:
                self.rows.setRowVisible(row, shown)
        else:
            self.rows.setRowVisible(widget, shown)

    @contextmanager
    def _adding(self, widget: QWidget) -> Iterator[None]:
        first, self._half_full = self.rows.rowCount(), None
        yield
        self._rows_of[widget] = range(first, self.rows.rowCount())

    def _add_narrow(self, widget: QWidget, margin: int) -> None:
        row = QHBoxLayout()
        row.setContentsMargins(margin, margin, margin, margin)
        row.addWidget(widget, 1)
        row.addStretch()
        self.rows.addRow(row)
        widget.ensurePolished()
