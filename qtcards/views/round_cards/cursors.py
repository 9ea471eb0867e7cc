"""The rings and the badges on a card: focus, each player's cursor, and the digit keys."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QMargins, QPoint, QRect
from PySide6.QtGui import QPainter

from qtcards.table.round_cards import Mark, RoundCard
from qtcards.views import paint
from qtcards.views.round_cards import marking, painting, spreading


class Cursors:
    """Those of a `card` at `disc`. The row with `focus`, if it is not -1, has a ring so `wide`."""

    def __init__(
        self,
        card: RoundCard,
        disc: QRect,
        places: Sequence[QRect],
        focus: int,
        wide: int,
        *,
        boxed: bool,
    ) -> None:
        self._card, self._disc, self._boxed = card, disc, boxed
        self._side = min(disc.width(), disc.height())
        cursor = 4 + max(3, self._side // 70)
        self._rings = {focus: wide} if 0 <= focus < len(places) else {}
        self._badges: dict[int, list[str | Mark]] = defaultdict(list)
        widths: dict[int, list[int]] = defaultdict(list)
        for row, digit in enumerate(card.digits[: len(places)]):
            self._badges[row].append(digit)
            widths[row].append(max(18, self._side // 14))
        for mark in card.marks:
            if mark.row is not None and 0 <= mark.row < len(places):
                self._rings[mark.row] = max(cursor, self._rings.get(mark.row, 0))
                self._badges[mark.row].append(mark)
                widths[mark.row].append(
                    min(max(26, self._side // 9), places[mark.row].width() // 2)
                )
        self.marked = (
            marking.in_boxes(places, spreading.GAP, self._rings, widths)
            if boxed
            else marking.in_circles(disc, places, self._rings, widths)
        )

    def ring_of(self, row: int) -> tuple[QRect, float]:
        """Return the outside of a picture's ring, and the radius of its corners."""
        ring = self.marked[row].ring
        return ring, painting.corner_of(ring, enlarged=self._boxed)

    def draw(self, painter: QPainter) -> None:
        """Draw them all."""
        for row, width in self._rings.items():
            ring, corner = self.ring_of(row)
            colours = [mark.colour for mark in self._card.marks if mark.row == row]
            painting.draw_cursor(painter, ring, corner, width, colours[-1] if colours else "")
        for row, badges in self._badges.items():
            for badge, place in zip(badges, self.marked[row].badges, strict=True):
                self._draw_badge(painter, place, badge)
        self._draw_on_whole(painter)

    def _draw_on_whole(self, painter: QPainter) -> None:
        """Draw those that choose the card. Their badges stand in the corners of its square."""
        card, disc = self._card, self._disc
        marks = [mark for mark in card.marks if mark.row is None]
        if marks:
            ring = disc + (QMargins() + paint.RING)
            corner = painting.corner_of(ring, enlarged=self._boxed)
            painting.draw_cursor(painter, ring, corner, paint.RING + 2, marks[-1].colour)
        side = max(20, self._side // (9 if self._boxed else 6))
        first = disc.topLeft() - QPoint(paint.RING, paint.RING)
        far = QPoint(disc.width(), disc.height()) + QPoint(1, 1) * (2 * paint.RING - side)
        corners = (0, 0), (far.x(), 0), (0, far.y()), (far.x(), far.y())
        badges: list[str | Mark] = [*card.digit, *marks]
        for badge, (x, y) in zip(badges, corners, strict=False):
            self._draw_badge(painter, QRect(first.x() + x, first.y() + y, side, side), badge)

    def _draw_badge(self, painter: QPainter, place: QRect, badge: str | Mark) -> None:
        if isinstance(badge, Mark):
            painting.draw_owner(painter, place, badge)
        else:
            painting.draw_digit(painter, place, badge)
