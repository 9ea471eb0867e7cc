"""The scores under a result."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFontMetrics, QPainter

from qtcards.models.standings import Standings
from qtcards.views import paint
from qtcards.views.room import Room
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.placed_view import PlacedView
from qtcards.words.standing import Standing


class StandingDelegate(Delegate[Standing]):
    """Draws a label and its figure."""

    def draw(self, painter: QPainter, rect: QRect, value: Standing, *, focused: bool) -> None:
        """Draw one line."""
        theme, em, marked = self.view.room.theme, paint.em(self.view), value.marked
        font = paint.styled(self.view.font(), 1.05, bold=marked)
        paint.box(painter, rect, 10, theme.tile, theme.on_felt if marked else None, 2)
        inside, total = rect.adjusted(em, 0, -em, 0), value.figure
        taken = QFontMetrics(font).horizontalAdvance(total) + em // 2
        name = inside.adjusted(0, 0, -taken, 0)
        if rect.height() > 3 * em:
            name = inside.adjusted(0, 0, 0, -rect.height() // 2)
            inside.setTop(name.bottom())
        paint.text(painter, inside, total, font, theme.on_felt, paint.TRAILING)
        paint.text(painter, name, value.label, font, theme.on_felt, paint.LEADING)
        if focused:
            paint.ring(painter, rect, 10)


class StandingsView(PlacedView[Standing]):
    """The lines, one under another."""

    def __init__(self, room: Room, source: Standings) -> None:
        super().__init__(room, source)
        self.setItemDelegate(StandingDelegate(self))

    def heightForWidth(self, width: int) -> int:
        """Make room for every line."""
        return len(self.source.rows) * self._step(width) + 2 * paint.RING

    def arrange(self, size: QSize) -> list[QRect]:
        """Put the lines in a centred column."""
        width, step = (
            min(size.width() - 2 * paint.RING, 28 * paint.em(self)),
            self._step(size.width()),
        )
        first = QRect((size.width() - width) // 2, paint.RING, width, step - 5)
        return [first.translated(0, step * row) for row in range(len(self.source.rows))]

    def _step(self, width: int) -> int:
        em = paint.em(self)
        return (em * 7 // 3 if width > 24 * em else em * 7 // 2) + 5
