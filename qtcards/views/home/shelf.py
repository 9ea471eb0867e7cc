"""The games on the home screen, side by side."""

from collections.abc import Iterable
from math import ceil
from typing import Final

from PySide6.QtCore import QEvent, QRect
from PySide6.QtWidgets import QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.home.game_tile import GameTile, Heights
from qtcards.views.widgets.labels import grows_downward, refit

_Rows = list[tuple[list[GameTile], Heights]]
_REARRANGING: Final = (
    QEvent.Type.Resize,
    QEvent.Type.LayoutRequest,
    QEvent.Type.LayoutDirectionChange,
)


class Shelf(QWidget):
    """Gives its tiles one size, and lines up their names, summaries and buttons."""

    def __init__(self, tiles: Iterable[GameTile]) -> None:
        super().__init__()
        self._tiles = [*tiles]
        self._measured: dict[int, _Rows] = {}  # for each width, until the next `rearrange`
        for tile in self._tiles:
            tile.setParent(self)
        grows_downward(self)

    def rearrange(self) -> None:
        """Place the tiles. Call it after changing them."""
        self._measured = {}
        refit(self)
        rows = self._rows(self.width())
        spare, top = max(0, self.height() - self.heightForWidth(self.width())), 0
        width = self.width() // len(rows[0][0])
        for tiles, heights in rows:
            height = GameTile.height_with(heights) + spare // len(rows)
            for column, tile in enumerate(tiles):
                tile.setGeometry(paint.seen(self, QRect(column * width, top, width, height)))
                tile.place(heights)
            top += height

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Add up the rows, without their pictures."""
        return sum(GameTile.height_with(heights) for _, heights in self._rows(width))

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Place the tiles for a new size, or when one of them needs another."""
        if event.type() in _REARRANGING:
            self.rearrange()
        return super().event(event)

    def _rows(self, width: int) -> _Rows:
        if width not in self._measured:
            self._measured[width] = self._shared_out(width)
        return self._measured[width]

    def _shared_out(self, width: int) -> _Rows:
        """Share the tiles out evenly, and give each part the most that any in its row needs."""
        tiles = self._tiles
        most = max(1, width // max(tile.least_width() for tile in tiles))
        across = ceil(len(tiles) / ceil(len(tiles) / most))
        rows = (tiles[first : first + across] for first in range(0, len(tiles), across))
        return [(row, _tallest(row, width // across)) for row in rows]


def _tallest(tiles: list[GameTile], width: int) -> Heights:
    return Heights(*map(max, zip(*(tile.heights(width) for tile in tiles), strict=True)))
