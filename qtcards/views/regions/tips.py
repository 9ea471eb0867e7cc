"""The tips of the review after a game, as tiles."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtGui import QPainter
from typing_extensions import override

from qtcards.models.safety import qt_override
from qtcards.table.scene import TipLine, Tips
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.regions import card_paint
from qtcards.views.regions.card_paint import CardArt
from qtcards.views.widgets.tiles.choices import TileButtons
from qtcards.views.widgets.tiles.shapes import Shape, Tile
from qtcards.words.phrasing import sentences

_WIDEST: Final = 52  # sizes of the text


class TipList(TileButtons):
    """Each tile has the card that was played, an arrow, and the better card."""

    def __init__(self, context: Context, art: CardArt) -> None:
        super().__init__(context, [], Shape(_WIDEST, (9, 5)), on_felt=True)
        self._art = art
        self._lines: Sequence[TipLine] = ()

    def show_region(self, tips: Tips) -> None:
        """Show some tips. The cursor stays where it is, unless they are others."""
        self.setAccessibleName(tips.name)
        if tips.lines != self._lines:
            self._lines = tips.lines
            self.show_tiles(
                Tile(key, title, text, partial(self._draw, cards), spoken=sentences(title, text))
                for key, title, text, cards in tips.lines
            )

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        width = self._width(size.width())
        places = super().arrange(QSize(width, size.height()))
        return [place.translated((size.width() - width) // 2, 0) for place in places]

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the tips in a centred column."""
        return super().heightForWidth(self._width(width))

    def _width(self, space: int) -> int:
        return min(space, _WIDEST * paint.em(self))

    def _draw(self, cards: tuple[str, str], painter: QPainter, rect: QRect) -> None:
        width = min(card_paint.width_for(rect.height()), rect.width() * 2 // 5)
        better = paint.centred(rect, width, card_paint.height_for(width))
        better.moveRight(rect.right())
        made = better.marginsRemoved(QMargins(width // 8, 0, width // 8, 0))
        made.setHeight(card_paint.height_for(made.width()))
        made.moveCenter(rect.center())
        made.moveLeft(rect.left())
        for place, card in zip((made, better), cards, strict=True):
            self._art.card(painter, place, card)
        arrow = QRect(0, 0, side := (better.left() - made.right()) * 2 // 3, side)
        arrow.moveCenter((made.center() + better.center()) / 2)
        arrow.moveLeft(made.right() + side // 4)
        paint.icon(painter, arrow, "next", self.context.theme.on_felt)
