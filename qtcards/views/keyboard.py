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
from qtcards.words import aids, switches, translator
from qtcards.words.translator import tr, trc

_ALTER: Final = "゛小"
_LETTERS: Final = ("ABCDEFG", "HIJKLMN", "OPQRSTU", "VWXYZ-'")
_KANA: Final = (
    "あいうえおかきくけこ",
    "さしすせそたちつてと",
    "なにぬねのはひふへほ",
    "まみむめもやゆよわを",
    (*"らりるれろんー", _ALTER),
)
_TO_KATAKANA: Final = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_LAYOUTS: Final = {
    "letters": _LETTERS,
    "capitals": _LETTERS,
    "digits": ("12345", "67890", ".:-"),
    "hiragana": _KANA,
    "katakana": [[key.translate(_TO_KATAKANA) for key in row] for row in _KANA],
}
# The key that alters a kana goes round these.
_FORMS: Final = (
    "あぁ いぃ うぅゔ えぇ おぉ かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ "
    "つっづ てで とど はばぱ ひびぴ ふぶぷ へべぺ ほぼぽ やゃ ゆゅ よょ わゎ"
)
_NEXT_FORM: Final = {
    kana: following
    for forms in f"{_FORMS} {_FORMS.translate(_TO_KATAKANA)}".split()
    for kana, following in pairwise(forms + forms[0])
}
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
        # i18n: The button that ends typing with the keyboard on the screen.
        self.buttons.button(Button.Ok).setText(trc("keyboard", "Done").replace("&", "&&"))
        self.text = TextField(field.text(), maxLength=field.maxLength(), echoMode=field.echoMode())
        self.text.setAccessibleName(name_of(field))
        self.text.setProperty(NOT_BY_SWITCH, True)
        self.column.insertWidget(0, self.text)
        self.column.insertWidget(0, self.form.title)
        self._rows = [self._add_row([], _KEY) for _ in _KANA]
        names, layouts = switches.keyboard_keys(), switches.keyboard_layouts()
        japanese = translator.current().language == "ja"
        if not japanese:
            del layouts["hiragana"], layouts["katakana"]
        editing = self._add_row(chips({key: names[key] for key in ("delete", " ", "clear")}), CHIPS)
        # i18n: Spoken for the row of the keyboard on the screen that has Delete and Space.
        editing.setAccessibleName(trc("keyboard", "Editing"))
        # i18n: Spoken for the row that changes between letters and numbers.
        self._add_row(chips(layouts), CHIPS).setAccessibleName(tr("Other keys"))
        order = [self.text, *self.findChildren(TileButtons)]
        for first, second in pairwise(
            [*order, *map(self.buttons.button, (Button.Ok, Button.Cancel))]
        ):
            QWidget.setTabOrder(first, second)
        numeric = field.inputMethodHints() & _NUMERIC or self._is_secret()
        self._lay_out("digits" if numeric else "hiragana" if japanese else "letters")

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
        self._layout, names, keys = layout, switches.keyboard_keys(), _LAYOUTS[layout]
        for row, own in zip(self._rows, keys, strict=False):
            row.show_tiles(Tile(key, key, spoken=names.get(key, "")) for key in own)
            row.setAccessibleName(
                switches.row_of_keys(*(names.get(k, k) for k in (own[0], own[-1])))
            )
        for place, row in enumerate(self._rows):
            self.form.rows.setRowVisible(row, place < len(keys))
        self._rows[0].setFocus()
        if self.isVisible():
            self.fit(self.height())

    def _press(self, key: str) -> None:
        if key in _LAYOUTS:
            self._lay_out(key)
            return
        text = self.text.text()
        if key in ("delete", "clear"):
            text = text[:-1] if key == "delete" else ""
        elif key == _ALTER:
            text = text[:-1] + _NEXT_FORM.get(text[-1:], text[-1:])
        else:
            text += key.lower() if self._layout == "letters" and text[-1:].isalpha() else key
        self.text.setText(text)
        shown = self.text.displayText()
        self._context.announcer.say(shown or aids.text_field(""))

    def _is_secret(self) -> bool:
        return self._field.echoMode() != QLineEdit.EchoMode.Normal
