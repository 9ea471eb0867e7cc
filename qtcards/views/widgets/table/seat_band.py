"""The players of any game, side by side."""

from math import ceil
from typing import Final, NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.art.faces import Face
from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override
from qtcards.table.seat_presenter import SeatSummary
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView
from qtcards.words.phrasing import commas

_GAP: Final = paint.RING
_NARROWEST: Final = 150


class Sitter(NamedTuple):
    """A seat, and the face on it."""

    tile: SeatSummary
    face: Face


class _Sitters(Rows[Sitter]):
    @override
    def name(self, value: Sitter) -> str:
        return value.tile.spoken


class _SitterDelegate(Delegate[Sitter]):
    @override
    def draw(self, painter: QPainter, rect: QRect, value: Sitter, *, focused: bool) -> None:
        (tile, face), theme = value, self.view.context.theme
        fill, ink = (theme.accent, theme.on_accent) if tile.marked else (theme.tile, theme.on_felt)
        paint.box(painter, rect, 12, fill)
        side = min(rect.height() - 2 * _GAP, rect.width() // 4)
        draw_face(painter, QRect(rect.x() + _GAP, rect.center().y() - side // 2, side, side), face)
        line = rect.adjusted(side + 2 * _GAP, 4, -_GAP, -rect.height() // 2)
        for words, bold in ((tile.name, True), (commas(tile.notes), False)):
            font = paint.styled(self.view.font(), bold=bold)
            font = paint.fitted(words, font, line.size(), wraps=False)
            paint.text(painter, line, words, font, ink, paint.LEADING)
            line.translate(0, line.height())
        if focused:
            paint.ring(painter, rect, 12)


class SeatBand(PlacedView[Sitter]):
    """A tile for each seat, in as few rows as will do."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(context, _Sitters(parent))
        self.setItemDelegate(_SitterDelegate(self))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for the rows."""
        return max(
            (place.bottom() + _GAP + 1 for place in self.arrange(QSize(width, 0))), default=0
        )

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        count, em, space = len(self.source.rows), paint.em(self), size.width() - _GAP
        rows = max(1, ceil(count / max(1, space // _NARROWEST)))
        columns = max(1, ceil(count / rows))
        height = max(paint.TARGET, min(4 * em, self.window().height() // (9 * rows)))
        tile = QSize(min(14 * em, space // columns - _GAP), height)
        across, down = tile.width() + _GAP, height + _GAP
        left = (size.width() - columns * across + _GAP) // 2
        cells = (divmod(place, columns) for place in range(count))
        return [QRect(QPoint(left + x * across, _GAP + y * down), tile) for y, x in cells]
