"""The button that fills a row of a dialog on the felt."""

from PySide6.QtCore import Qt
from typing_extensions import override

from qtcards.views.context import Context
from qtcards.views.widgets.buttons import KeyButton
from qtcards.views.widgets.labels import grows_downward


class TileButton(KeyButton):
    """It has the colour of a tile."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAutoDefault(False)
        grows_downward(self)

    @override
    def colours(self) -> tuple[str, str]:
        return self.context.theme.tile, self.context.theme.on_felt

    @override
    def edge(self) -> str | None:
        return self.context.theme.on_felt if self.underMouse() else super().edge()
