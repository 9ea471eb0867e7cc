"""A keyboard on the screen, for a switch or a gamepad."""

from itertools import pairwise
from typing import Final

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QLineEdit, QWidget
from typing_extensions import override

from qtcards.access.narrator import name_of
from qtcards.access.scanner import GROUP, NOT_BY_SWITCH
from qtcards.models.safety import qt_override
from qtcards.views.context import Context
from qtcards.views.widgets.forms.fields import TextField
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.tiles.choices import TileButtons, chips
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import CHIPS, Shape, Tile
from qtcards.words import aids, keyboard, switches
from qtcards.words.keyboard import ALTER, LAYOUTS, NEXT_FORM

_NUMERIC: Final = Qt.InputMethodHint.ImhDigitsOnly | Qt.InputMethodHint.ImhPreferNumbers
_KEY: Final = Shape(2.2, upright=True)


class _Row(TileButtons):
    @override
    def reveal(self, place: QRect) -> None:
        """Bring the whole row into sight where it fits, since a switch chooses it as one."""
        super().reveal(self.rect())
        super().reveal(place)


class Keyboard(TileDialog):
    """Types a new text for `field`. A switch chooses a row first, and then a key of that row."""

    def __init__(self, context: Context, field: QLineEdit) -> None:
        super().__init__(field.window(), context, name_of(field), Button.Ok | Button.Cancel, 46)
        self._field = field
        self.buttons.button(Button.Ok).setText(keyboard.done().replace("&", "&&"))
        self.text = TextField(field.text(), maxLength=field.maxLength(), echoMode=field.echoMode())
        self.text.setAccessibleName(name_of(field))
        self.text.setProperty(NOT_BY_SWITCH, True)
        self.column.insertWidget(0, self.text)
        self.column.insertWidget(0, self.form.title)
        self._rows = [self._add_row([], _KEY) for _ in LAYOUTS["hiragana"]]
        names, layouts = switches.keyboard_keys(), keyboard.layouts()
        editing = self._add_row(chips({key: names[key] for key in ("delete", " ", "clear")}), CHIPS)
        editing.setAccessibleName(keyboard.editing())
        self._add_row(chips(layouts), CHIPS).setAccessibleName(keyboard.other_keys())
        order = [self.text, *self.findChildren(TileButtons)]
        for first, second in pairwise(
            [*order, *map(self.buttons.button, (Button.Ok, Button.Cancel))]
        ):
            QWidget.setTabOrder(first, second)
        numeric = field.inputMethodHints() & _NUMERIC or self._is_secret()
        self._lay_out("digits" if numeric else "hiragana" if "hiragana" in layouts else "letters")

    @qt_override
    def accept(self) -> None:
        """Put the text in the field, as if it had been typed there."""
        self._field.selectAll()
        self._field.insert(self.text.text())
        super().accept()

    @override
    def fit(self, least: int = 0) -> None:
        super().fit()
        # The title and the text lie above the form, so that they never scroll away.
        above = self.form.title.heightForWidth(self.width()) + self.text.sizeHint().height()
        height = max(least, self.height() + above + 2 * self.column.spacing())
        self.resize(self.width(), min(height, self.limit.height()))

    def _add_row(self, tiles: list[Tile], shape: Shape) -> TileButtons:
        row = _Row(self._context, tiles, shape)
        row.setProperty(GROUP, True)
        row.go_to(0)
        row.picked.connect(self._press)
        self.form.rows.addRow(row)
        return row

    def _lay_out(self, layout: str) -> None:
        self._layout, names, keys = layout, switches.keyboard_keys(), LAYOUTS[layout]
        for row, own, name in zip(self._rows, keys, keyboard.row_names(layout), strict=False):
            row.show_tiles(Tile(key, key, spoken=names.get(key, "")) for key in own)
            row.setAccessibleName(name)
        for place, row in enumerate(self._rows):
            self.form.rows.setRowVisible(row, place < len(keys))
        self._rows[0].setFocus()
        if self.isVisible():
            self.fit(self.height())

    def _press(self, key: str) -> None:
        if key in LAYOUTS:
            self._lay_out(key)
            return
        text = self.text.text()
        if key in ("delete", "clear"):
            text = text[:-1] if key == "delete" else ""
        elif key == ALTER:
            text = text[:-1] + NEXT_FORM.get(text[-1:], text[-1:])
        else:
            text += key.lower() if self._layout == "letters" and text[-1:].isalpha() else key
        self.text.setText(text)
        shown = self.text.displayText()
        self._context.announcer.say(shown or aids.text_field(""))

    def _is_secret(self) -> bool:
        return self._field.echoMode() != QLineEdit.EchoMode.Normal
