"""A row of small tiles that each do something."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QMargins, QRect
from PySide6.QtGui import QPainter

from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.tiles.choices import TileButtons
from qtcards.views.widgets.tiles.shapes import Shape, Tile

_SMALL = Shape(0, (1.2, 1.2))


class Tool(NamedTuple):
    """What a tile says, and what it does."""

    title: str
    icon: str
    run: Callable[[], object]
    line: str = ""


@dataclass(frozen=True)
class Icon:
    """Draws an icon for a tile."""

    name: str
    ink: str

    def __call__(self, painter: QPainter, rect: QRect) -> None:
        """Draw it in the middle of `rect`."""
        paint.icon(painter, rect - (QMargins() + rect.width() // 40 * 6), self.name, self.ink)


class Tools(TileButtons):
    """While `unless` gives a reason, that is said instead."""

    def __init__(
        self, context: Context, name: str, shape: Shape = _SMALL, unless: Callable[[], str] = str
    ) -> None:
        super().__init__(context, [], shape)
        self._tools: list[Tool] = []
        self._unless = unless
        self.setAccessibleName(name)
        self.picked.connect(self._run)

    def offer(self, tools: Iterable[Tool]) -> None:
        """Change the tools. The cursor stays on its own, if that is still there."""
        row = self.currentIndex().row()
        before = self._tools[row].title if row >= 0 else ""
        self._tools, ink = list(tools), self.context.theme.on_felt
        tiles = [
            Tile(place, each.title, each.line, Icon(each.icon, ink) if each.icon else None)
            for place, each in enumerate(self._tools)
        ]
        self.show_tiles(tiles, next((tile.value for tile in tiles if tile.title == before), 0))

    def _run(self, place: int) -> None:
        if reason := self._unless():
            self.context.announcer.say(reason)
        else:
            self._tools[place].run()
