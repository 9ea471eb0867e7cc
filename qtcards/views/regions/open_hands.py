"""The other players' cards, where hands lie face up."""

from math import ceil
from typing import Final

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QPainter
from typing_extensions import override

from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.regions import card_paint
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView
from qtcards.views.widgets.tiles.svg_row import SvgRow
from qtcards.words.turns import Standing

_GAP: Final = paint.RING
_PAD: Final = 8
_NARROWEST: Final = 180
_MOST_ROWS: Final = 4


class _HandDelegate(Delegate[Standing]):
    view: "OpenHandsView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Standing, *, focused: bool) -> None:
        view, theme = self.view, self.view.context.theme
        paint.box(painter, rect, 12, theme.tile, theme.on_felt if value.marked else None, 2)
        name, cards = rect.adjusted(_PAD, 0, -_PAD, 0), rect.adjusted(_PAD, 4, -_PAD, -4)
        if view.packed and rect.width() < 3 * rect.height():
            name.setHeight(min(view.fontMetrics().height(), rect.height() // 3))
            cards.setTop(name.bottom())
        else:
            name.setWidth(min(view.name_width(value), rect.width() // 3))
            cards.setLeft(name.right() + _PAD)
        font = paint.fitted(value.label, view.font(), name.size(), wraps=False)
        paint.text(painter, name, value.label, font, theme.on_felt)
        if sources := tuple(view.source.pictures[each] for each in value.pictures):
            # Overlapping cards must each still show their corner.
            tallest = card_paint.height_for(round(cards.width() / (0.6 + 0.4 * len(sources))))
            spare = max(0, cards.height() - tallest) // 2
            SvgRow(sources)(painter, cards.adjusted(0, spare, 0, -spare))
        if focused:
            paint.ring(painter, rect, 12)


class OpenHandsView(PlacedView[Standing]):
    """A tile for each hand, side by side. Together they keep to a `share` of the height.

    If they are `packed`, they fill whatever room they are given.
    """

    source: Standings

    def __init__(self, context: Context, source: Standings) -> None:
        super().__init__(context, source)
        self.share, self.packed = 0, False
        self.setItemDelegate(_HandDelegate(self))

    def name_width(self, line: Standing) -> int:
        """Measure a player's name, with some air."""
        return self.fontMetrics().horizontalAdvance(line.label) + _PAD

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the rows of tiles."""
        if self.packed:
            return 0
        columns, tile = self._grid(width)
        return ceil(len(self.source.rows) / columns) * (tile.height() + _GAP) + _GAP

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        columns, tile = self._pack(size) if self.packed else self._grid(size.width())
        across, down = tile.width() + _GAP, tile.height() + _GAP
        left = (size.width() - columns * across + _GAP) // 2
        cells = (divmod(place, columns) for place in range(len(self.source.rows)))
        return [QRect(QPoint(left + x * across, _GAP + y * down), tile) for y, x in cells]

    def _pack(self, size: QSize) -> tuple[int, QSize]:
        count = len(self.source.rows)
        columns = ceil(count / _MOST_ROWS)
        across, down = size.width() - _GAP, size.height() - _GAP
        return columns, QSize(across // columns - _GAP, down // ceil(count / columns) - _GAP)

    def _grid(self, width: int) -> tuple[int, QSize]:
        lines = self.source.rows
        count = max(1, len(lines))
        rows = ceil(count / max(1, width // _NARROWEST))
        columns, height = ceil(count / rows), max(paint.TARGET, self.share // rows)
        card = card_paint.width_for(height - 8) + 4
        needed = (self.name_width(it) + len(it.pictures) * card + 3 * _PAD for it in lines)
        widest = max(_NARROWEST, max(needed, default=0))
        return columns, QSize(min(widest, (width - _GAP) // columns - _GAP), height)
