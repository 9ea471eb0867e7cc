"""The scores under a result."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFontMetrics, QPainter

from qtcards.models.hitotsu.items import Score, Scores
from qtcards.views import paint
from qtcards.views.room import Room
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.placed_view import PlacedView
from qtcards.words.hitotsu import seats


class ScoreDelegate(Delegate[Score]):
    """Draws a name, what the hand brought, and the total."""

    def draw(self, painter: QPainter, rect: QRect, value: Score, *, focused: bool) -> None:
        """Draw one line."""
        theme, em, won = self.view.room.theme, paint.em(self.view), value.gain is not None
        font = paint.styled(self.view.font(), 1.05, bold=won)
        paint.box(painter, rect, 10, theme.tile, theme.on_felt if won else None, 2)
        inside, total = rect.adjusted(em, 0, -em, 0), seats.points_won(value.total)
        if value.gain and value.gain != value.total:
            total = f"+{value.gain}   {total}"
        paint.text(painter, inside, total, font, theme.on_felt, paint.TRAILING)
        inside.adjust(0, 0, -QFontMetrics(font).horizontalAdvance(total) - em // 2, 0)
        paint.text(painter, inside, value.name, font, theme.on_felt, paint.LEADING)
        if focused:
            paint.ring(painter, rect, 10)


class ScoresView(PlacedView[Score]):
    """A line for each seat."""

    def __init__(self, room: Room, source: Scores) -> None:
        super().__init__(room, source)
        self.setItemDelegate(ScoreDelegate(self))

    def heightForWidth(self, width: int) -> int:
        """Make room for every line."""
        return len(self.source.rows) * self._step() + 2 * paint.RING

    def arrange(self, size: QSize) -> list[QRect]:
        """Put the lines in a centred column."""
        width, step = min(size.width() - 2 * paint.RING, 28 * paint.em(self)), self._step()
        first = QRect((size.width() - width) // 2, paint.RING, width, step - 5)
        return [first.translated(0, step * row) for row in range(len(self.source.rows))]

    def _step(self) -> int:
        return paint.em(self) * 7 // 3 + 5
