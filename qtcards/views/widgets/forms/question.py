"""A dialog that asks before something is done that would be a pity to do by mistake."""

from PySide6.QtWidgets import QWidget

from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.tiles.dialog import TileDialog


class Question(TileDialog):
    """Emits `accepted` for the button named `yes`. Focus starts on Cancel."""

    def __init__(self, parent: QWidget, context: Context, title: str, line: str, yes: str) -> None:
        super().__init__(parent, context, title, Button.Ok | Button.Cancel, across=34)
        self.form.rows.addRow(caption := Caption(context, line))
        caption.setContentsMargins(paint.RING, 0, 0, 0)
        self.name_button(yes)
        cancel = self.buttons.button(Button.Cancel)
        cancel.setAccessibleDescription(line)
        cancel.setDefault(True)
        cancel.setFocus()
