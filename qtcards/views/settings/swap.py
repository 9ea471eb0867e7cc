"""The offer to swap two keys, under the key that was being changed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.models.safety import qt_override
from qtcards.views.context import Context
from qtcards.views.settings.entry import Entry
from qtcards.views.widgets.forms.key_field import KeyField
from qtcards.views.widgets.labels import Caption
from qtcards.views.widgets.tiles.choices import TileButtons, chips
from qtcards.views.widgets.tiles.shapes import CHIPS
from qtcards.words.translator import tr


class SwapOffer(QWidget):
    """Adds itself to the entry of a `KeyField`, and takes focus. It emits `over` once answered."""

    over = Signal()

    def __init__(self, context: Context, entry: Entry, field: KeyField, outcome: str) -> None:
        super().__init__()
        self._field = field
        # i18n: A button in the settings, when the key that was pressed has another use.
        labels = {True: tr("Swap the keys"), False: tr("Cancel")}
        answers = TileButtons(context, chips(labels), CHIPS)
        answers.setAccessibleName(outcome)
        answers.picked.connect(self._answer)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        caption = Caption(context, outcome, on_felt=True)
        caption.setContentsMargins(20, 0, 0, 0)
        column.addWidget(caption)
        column.addWidget(answers)
        entry.grid.addWidget(self, 2, 0)
        QWidget.setTabOrder(field, answers)
        self.show()
        answers.go_to(0)
        answers.setFocus()

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Have Escape turn the offer down, and leave the settings open."""
        if event.key() == Qt.Key.Key_Escape:
            self._answer(swap=False)
        else:
            event.ignore()

    def _answer(self, swap: bool) -> None:
        self._field.setFocus()
        self.over.emit()
        if swap:
            self._field.swap()
