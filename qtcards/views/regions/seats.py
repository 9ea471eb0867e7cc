"""The seats: a tile each, in the order of play."""

from functools import reduce
from itertools import pairwise
from math import ceil
from typing import Final

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QSize
from PySide6.QtGui import QPainter, QRegion
from typing_extensions import override

from qtcards.models.regions import Sitters
from qtcards.models.safety import qt_override
from qtcards.table.scene import Seats, Sitter
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.regions import seat_tile, trick
from qtcards.views.regions.card_paint import CardArt
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import Looks, PlacedView
from qtcards.words.translator import trn

_EDGE: Final = paint.RING
_ACROSS: Final = 18  # between two tiles, for an arrow
_NAME_LETTERS: Final = 10  # A longer name is shortened, and does not make all the text small.


class SeatDelegate(Delegate[Sitter]):
    """Draws a seat's tile."""

    view: "SeatsView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Sitter, *, focused: bool) -> None:
        view = self.view
        seat_tile.draw(painter, rect, value, view.tile_style, view.context.theme, view.art)
        if focused:
            paint.ring(painter, rect, 12)


class SeatsView(PlacedView[Sitter]):
    """Everyone at the table, with arrows between them for the direction of play.

    They lie in a band across the table, or if they are `packed`, in whatever room they are given.
    """

    def __init__(self, context: Context, source: Sitters, art: CardArt) -> None:
        super().__init__(context, source)
        self.art = art
        self.packed = self._backwards = False
        self.round_trick = 0  # If they lie round a trick, the most that its cards may be.
        self.tile_style = seat_tile.TileStyle(self.font(), 0, 0, 0)  # follows `arrange`
        self.setItemDelegate(SeatDelegate(self))

    def show_region(self, seats: Seats | None) -> None:
        """Show the seats, or none."""
        shown = ([*seats.sitters], seats.backwards) if seats else ([], False)
        if shown != (self.source.rows, self._backwards):
            self._backwards = shown[1]
            self.source.refresh(shown[0])

    @override
    def looks(self) -> Looks:
        """Tell what is common to all the tiles from what each one shows."""
        common = self._backwards, *(each.tile.name for each in self.source.rows)
        return {
            (self.viewport().rect(), common),
            *(
                (place + (QMargins() + 2), repr(sitter))
                for sitter, place in zip(self.source.rows, self.places, strict=True)
            ),
        }

    @qt_override
    def heightForWidth(self, width: int) -> int:
        if self.packed or self.round_trick:
            return 0
        columns, tile = self._band(width)
        return ceil(len(self.source.rows) / columns) * (tile.height() + _EDGE) + _EDGE

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        if self.round_trick:
            tiles = trick.TrickLayout(size, paint.em(self), self.round_trick).tiles()
            self.tile_style = self._style_for(tiles[0].size())
            return tiles
        count = len(self.source.rows)
        columns, tile = self._pack(size) if self.packed else self._band(size.width())
        self.tile_style = self._style_for(tile)
        across, down = tile.width() + _ACROSS, tile.height() + _EDGE
        left = (size.width() - columns * across + _ACROSS) // 2
        top = max(_EDGE, (size.height() - ceil(count / columns) * down + _EDGE) // 2)
        cells = (divmod(place, columns) for place in range(count))
        return [QRect(QPoint(left + x * across, top + y * down), tile) for y, x in cells]

    @override
    def draw_over(self, painter: QPainter) -> None:
        theme, back = self.context.theme, 180 if self._backwards else 0
        for here, following in pairwise(() if self.round_trick else self.places):
            between = QRect(here.topRight(), following.bottomLeft()).adjusted(3, 0, -3, 0)
            if here.y() == following.y() and self.is_stale(between):
                centre = QPointF(here.right() + 1 + _ACROSS / 2, here.center().y())
                paint.chevron(painter, centre, _ACROSS / 2.8, back, theme.on_felt_soft)
            elif here.x() == following.x():
                disc = QRect(0, 0, _ACROSS, _ACROSS)
                disc.moveCenter(QPoint(here.center().x(), here.bottom() + 1 + _EDGE // 2))
                paint.box(painter, disc, _ACROSS / 2, theme.felt)
                centre = QPointF(disc.center()) + QPointF(0.5, 0.5)
                paint.chevron(painter, centre, _ACROSS / 3.2, back + 90, theme.on_felt)

    def uncover_middle(self) -> None:
        """Round a trick, lie over the middle with nothing but the tiles."""
        self.rearrange()
        tiles = (self.seen(it) + (QMargins() + _EDGE) for it in self.places if self.round_trick)
        self.setMask(reduce(QRegion.united, tiles, QRegion()))

    def _style_for(self, tile: QSize) -> seat_tile.TileStyle:
        """Choose the size of the text, and what else a tile shows."""
        names = sorted(each.tile.name[:_NAME_LETTERS] for each in self.source.rows)
        return seat_tile.style_for(
            tile, self.font(), tuple(names), trn("{n} card", "{n} cards", 88)
        )

    def _band(self, width: int) -> tuple[int, QSize]:
        count, em = max(1, len(self.source.rows)), paint.em(self)
        space = width - 2 * _EDGE + _ACROSS
        rows = ceil(count / max(1, space // (8 * em + _ACROSS)))
        columns = ceil(count / rows)
        across = min(18 * em, space // columns - _ACROSS)
        return columns, QSize(
            across, 11 * em // 2 if rows == 1 else max(paint.TARGET, 14 * em // 5)
        )

    def _pack(self, size: QSize) -> tuple[int, QSize]:
        """Find the number of columns that gives the largest text, and then the most besides."""
        count, em = len(self.source.rows), paint.em(self)

        def tile(columns: int) -> QSize:
            across = (size.width() - 2 * _EDGE + _ACROSS) // columns - _ACROSS
            down = (size.height() - _EDGE) // ceil(count / columns) - _EDGE
            return QSize(across, down).boundedTo(QSize(16 * em, 11 * em // 2))

        def merit(columns: int) -> tuple[bool, float, bool, int, int]:
            style = self._style_for(tile(columns))
            return style.face > 0, style.font.pointSizeF(), style.lines > 0, style.face, style.lines

        columns = max(range(1, min(count, 4) + 1), key=merit)
        return columns, tile(columns)
