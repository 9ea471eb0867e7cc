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


class _HandDelegate(Delegate[Standing]):
    view: "OpenHandsView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Standing, *, focused: bool) -> None:
        view, theme = self.view, self.view.context.theme
        paint.box(painter, rect, 12, theme.tile, theme.on_felt if value.marked else None, 2)
        name = rect.adjusted(_PAD, 0, 0, 0)
        name.setWidth(min(view.name_width(value), rect.width() // 3))
        font = paint.fitted(value.label, view.font(), name.size(), wraps=False)
        paint.text(painter, name, value.label, font, theme.on_felt)
        if sources := tuple(view.source.pictures[each] for each in value.pictures):
            SvgRow(sources)(painter, rect.adjusted(name.width() + 2 * _PAD, 4, -_PAD, -4))
        if focused:
            paint.ring(painter, rect, 12)


class OpenHandsView(PlacedView[Standing]):
    """A tile for each hand, side by side. Together they keep to a `share` of the height."""

    source: Standings

    def __init__(self, context: Context, source: Standings) -> None:
        super().__init__(context, source)
        self.share = 0
        self.setItemDelegate(_HandDelegate(self))

    def name_width(self, line: Standing) -> int:
        """Measure a player's name, with some air."""
        return self.fontMetrics().horizontalAdvance(line.label) + _PAD

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the rows of tiles."""
        columns, tile = self._grid(width)
        return ceil(len(self.source.rows) / columns) * (tile.height() + _GAP) + _GAP

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        columns, tile = self._grid(size.width())
        across, down = tile.width() + _GAP, tile.height() + _GAP
        left = (size.width() - columns * across + _GAP) // 2
        cells = (divmod(place, columns) for place in range(len(self.source.rows)))
        return [QRect(QPoint(left + x * across, _GAP + y * down), tile) for y, x in cells]

    def _grid(self, width: int) -> tuple[int, QSize]:
        lines = self.source.rows
        count = max(1, len(lines))
        rows = ceil(count / max(1, width // _NARROWEST))
        columns, height = ceil(count / rows), max(paint.TARGET, self.share // rows)
        card = card_paint.width_for(height - 8) + 4
        needed = (self.name_width(it) + len(it.pictures) * card + 3 * _PAD for it in lines)
        widest = max(_NARROWEST, max(needed, default=0))
        return columns, QSize(min(widest, (width - _GAP) // columns - _GAP), height)
