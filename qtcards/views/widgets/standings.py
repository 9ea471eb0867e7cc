"""The scores under a result."""

from typing import Final

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QFontMetrics, QPainter
from typing_extensions import override

from qtcards.models.lines import Standings
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.placed_view import PlacedView
from qtcards.words.turns import Standing

_GAP: Final = 5
_ABOVE: Final = paint.Align.AlignLeft | paint.Align.AlignTop
_BELOW: Final = paint.Align.AlignRight | paint.Align.AlignBottom


class StandingDelegate(Delegate[Standing]):
    """Draws a label and its figure."""

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Standing, *, focused: bool) -> None:
        theme, em, marked = self.view.context.theme, paint.em(self.view), value.marked
        font = paint.styled(self.view.font(), 1.05, bold=marked)
        paint.box(painter, rect, 10, theme.tile, theme.on_felt if marked else None, 2)
        inside, total = rect.adjusted(em, 0, -em, 0), value.figure
        taken = QFontMetrics(font).horizontalAdvance(total) + em // 2
        name = inside.adjusted(0, 0, -taken, 0)
        if rect.height() > 3 * em:
            inside.adjust(0, em // 4, 0, -em // 4)
            paint.paragraph(painter, inside, value.label, font, theme.on_felt, _ABOVE)
            paint.paragraph(painter, inside, total, font, theme.on_felt, _BELOW)
        else:
            paint.text(painter, name, value.label, font, theme.on_felt, paint.LEADING)
            paint.text(painter, inside, total, font, theme.on_felt, paint.TRAILING)
        if focused:
            paint.ring(painter, rect, 10)


class StandingsView(PlacedView[Standing]):
    """The lines, one under another."""

    def __init__(self, context: Context, source: Standings) -> None:
        super().__init__(context, source)
        self.setItemDelegate(StandingDelegate(self))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Make room for every line."""
        return len(self.source.rows) * (self._tile(width).height() + _GAP) + 2 * paint.RING

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        """Put the lines in a centred column."""
        tile = self._tile(size.width())
        first = QRect(QPoint((size.width() - tile.width()) // 2, paint.RING), tile)
        step = tile.height() + _GAP
        return [first.translated(0, step * row) for row in range(len(self.source.rows))]

    def _tile(self, space: int) -> QSize:
        """Put the figures beside the labels, or if they leave too little room, under them."""
        em, font = paint.em(self), paint.styled(self.font(), 1.05, bold=True)
        width = min(space - 2 * paint.RING, 28 * em)
        sizes = [
            [paint.paragraph_size(text, font, width - 2 * em) for text in (row.label, row.figure)]
            for row in self.source.rows
        ]
        line = min(em * 7 // 3, em + 30)
        roomy = space > 24 * em and all(figure.width() < width - 11 * em for _, figure in sizes)
        if roomy or all(sum(part.width() for part in row) < width - 3 * em for row in sizes):
            return QSize(width, line)
        heights = [label.height() + figure.height() for label, figure in sizes]
        return QSize(width, max([em * 11 // 4, *heights]) + em // 2 + 1)
