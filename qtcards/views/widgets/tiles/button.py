"""The button that fills a row of a dialog on the felt."""

from typing_extensions import override

from qtcards.views.widgets.buttons import RowButton


class TileButton(RowButton):
    """It has the colour of a tile."""

    @override
    def colours(self) -> tuple[str, str]:
        return self.context.theme.tile, self.context.theme.on_felt

    @override
    def edge(self) -> str | None:
        return self.context.theme.on_felt if self.underMouse() else super().edge()
