"""A dialog with something large to look at beside its choices."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.tiles.dialog import TileDialog

# In sizes of the text:
_SIDE_BY_SIDE: Final = 46
_HIGHEST: Final = 52


class StageDialog(TileDialog):
    """Where there is no room for both side by side, all is on the one page that scrolls."""

    def __init__(self, parent: QWidget, context: Context, title: str, buttons: Button) -> None:
        super().__init__(parent, context, title, buttons)
        self._em = paint.em(parent)
        self.is_wide = self.width() >= _SIDE_BY_SIDE * self._em

    def set_stage(self, parts: Sequence[QWidget], large: QWidget, share: int) -> None:
        """Show some `parts`, of which `large` takes the spare room, on a `share` of the width.

        Call this before the form gets its fields.
        """
        if not self.is_wide:
            large.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            large.setFixedHeight(max(2 * paint.TARGET, self.limit.height() * 11 // 20))
            for part in parts:
                self.form.rows.addRow(part)
            return
        body, stage, both = self.pages.parentWidget(), QVBoxLayout(), QHBoxLayout()
        assert body
        self.form.rows.takeRow(self.form.title)
        self.column.removeWidget(body)
        self.column.insertWidget(0, self.form.title)
        self.column.insertLayout(1, both, 1)
        stage.setSpacing(2)
        for part in parts:
            stage.addWidget(part, int(part is large))
        both.addLayout(stage, share)
        both.addWidget(body, 100 - share)

    @qt_override
    def open(self) -> None:
        """Take the height of the window."""
        self.resize(self.width(), min(_HIGHEST * self._em, self.limit.height()))
        super().open()
