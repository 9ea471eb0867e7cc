"""A question with a few answers, each a tile."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from qtcards.views.context import Context
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.tiles.choices import TileButtons, chips
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import CHIPS


class OneOf(TileDialog):
    """Closes, and `then` passes on the key of the answer."""

    def __init__(self, parent: QWidget, context: Context, title: str) -> None:
        super().__init__(parent, context, title, Button.Cancel, across=40)

    def ask(self, heading: str, answers: Mapping[str, str], then: Callable[[str], object]) -> None:
        """Open the dialog."""
        tiles = TileButtons(self._context, chips(answers), CHIPS)
        self.form.field(heading, tiles)
        tiles.picked.connect(self.accept)
        tiles.picked.connect(then)
        tiles.go_to(0)
        tiles.setFocus()
        self.open()
