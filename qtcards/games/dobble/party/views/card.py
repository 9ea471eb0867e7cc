"""A card that several people play on at once, each with a cursor or a finger."""

from collections.abc import Sequence
from math import ceil, cos, pi, sin
from typing import Final, NamedTuple

from PySide6.QtCore import QEvent, QMargins, QPoint, QRect, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QColor,
    QEventPoint,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QTouchEvent,
)
from typing_extensions import override

from qtcards.access.keys import pressed
from qtcards.art.faces import Face
from qtcards.art.marks import INDIGO, INK, PAPER, SUITS, WHITE
from qtcards.games.dobble.models.items import CardModel
from qtcards.games.dobble.party.cards import Shown
from qtcards.games.dobble.party.controls import DIGITS
from qtcards.games.dobble.views.card import CardView
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.faces import draw_face

_TURN_MS: Final = 120
_TOUCHES: Final = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd)


class Mark(NamedTuple):
    """A player's cursor: on the picture in a `row`, or with none on the whole card."""

    row: int | None
    face: Face
    colour: str
    corner: int  # of four, for the face, so that several can be on one picture


class Countdown(NamedTuple):
    """The time until some cards turn up, and the `share` of it that has passed."""

    seconds: float
    share: float
    locked: bool


def draw_arc(painter: QPainter, circle: QRect, countdown: Countdown, colour: str) -> None:
    """Draw how much of a wait has passed, clockwise from the top, inside a circle."""
    width = max(3, circle.width() / 11)
    painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
    inside = QRectF(circle).adjusted(width / 2, width / 2, -width / 2, -width / 2)
    painter.drawArc(inside, 90 * 16, -round(360 * 16 * countdown.share))


class PartyCard(CardView):
    """Emits `touched` with a picture's row, or -1, as a finger or a click comes down."""

    touched = Signal(int)
    stepped = Signal(int)  # towards the next card, or the one before
    entered = Signal()  # by focus

    def __init__(self, context: Context, source: CardModel) -> None:
        super().__init__(context, source)
        self.marks: Sequence[Mark] = ()
        self.countdown: Countdown | None = None
        self.numbered = False  # Each picture shows its digit.
        self.digit = ""  # that chooses the whole card
        self.in_reach = False  # of a pointer
        self._turning = QVariantAnimation(self, startValue=0.25, endValue=1.0, duration=_TURN_MS)
        self._turning.valueChanged.connect(self._repaint)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click must not move a listener's place.

    def show_pile(self, shown: Shown, *, covered: bool) -> None:
        """Show a pile's top card. It can be picked on while it is still turning up.

        A card that is face down keeps its last rows: without them, Orca would name the window anew.
        """
        looks = covered, shown.height - 1, shown.label, bool(shown.pickers)
        before = self.covered, self.beneath, self.caption, self.in_reach
        self.covered, self.beneath, self.caption, self.in_reach = looks
        if shown.label != self.accessibleName():
            self.setAccessibleName(shown.label)
        if shown.pictures and shown.pictures != self.source.rows:
            self.show_verdict()
            self.source.replace(shown.pictures, 0)
            self.rearrange()
        if looks != before:
            self._repaint()
        if before[0] and not covered and self.context.moves:
            self._turning.start()

    def show_cursors(self, marks: Sequence[Mark], digit: str, *, numbered: bool) -> None:
        """Mark the players' cursors, and the digits that choose the card or its pictures."""
        if (marks, digit, numbered) != (self.marks, self.digit, self.numbered):
            self.marks, self.digit, self.numbered = marks, digit, numbered
            self._repaint()

    def show_countdown(self, countdown: Countdown | None) -> None:
        """Show a wait on the back, or none."""
        if countdown != self.countdown:
            self.countdown = countdown
            self.viewport().update(self._dial() + (QMargins() + 2))

    @override
    def clickable(self, row: int) -> bool:
        return self.in_reach and super().clickable(row)

    @override
    def draw_under(self, painter: QPainter) -> None:
        """Draw the card, or a dashed outline where none is left."""
        disc = self.disc()
        if self.beneath < 0:
            painter.setPen(QPen(QColor(self.context.theme.on_felt_soft), 2, Qt.PenStyle.DashLine))
            painter.drawEllipse(disc - (QMargins() + 2))
            return
        if self._turning.state() == QVariantAnimation.State.Running:
            narrow = self._turning.currentValue()
            painter.translate(disc.center().x() * (1 - narrow), 0)
            painter.scale(narrow, 1)
        super().draw_under(painter)

    @override
    def draw_over(self, painter: QPainter) -> None:
        super().draw_over(painter)
        if self.covered or not self.source.rows:
            if self.countdown and self.beneath >= 0:
                self._draw_countdown(painter, self.countdown)
            return
        for place, digit in zip(self.places, DIGITS if self.numbered else "", strict=False):
            self._draw_digit(painter, place, digit)
        if self.digit:
            self._draw_digit(painter, self.disc(), self.digit)
        for mark in self.marks:
            self._draw_mark(painter, mark)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave this card for another on Left and Right."""
        if pressed(event) in ("Left", "Right"):
            self.stepped.emit(1 if pressed(event) == "Right" else -1)
        else:
            super().keyPressEvent(event)

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Report that focus has come."""
        super().focusInEvent(event)
        self.entered.emit()

    @qt_override
    def viewportEvent(self, event: QEvent) -> bool:
        """Take every finger. As clicks, only the first of several would arrive."""
        if isinstance(event, QTouchEvent) and event.type() in _TOUCHES:
            for point in event.points():
                if point.state() == QEventPoint.State.Pressed:
                    self.touched.emit(self.indexAt(point.position().toPoint()).row())
            event.accept()
            return True
        return super().viewportEvent(event)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Pick on the way down, since this is a race."""
        if event.button() == Qt.MouseButton.LeftButton:
            self.touched.emit(self.indexAt(event.position().toPoint()).row())

    def _repaint(self) -> None:
        self.viewport().update()

    def _dial(self) -> QRect:
        return self.disc() - (QMargins() + self.disc().width() * 27 // 100)

    def _badge(self, circle: QRect, corner: int, side: int) -> QRect:
        """Return a square on a circle's rim, within the view."""
        angle, badge = pi / 2 * corner - pi * 3 / 4, QRect(0, 0, side, side)
        reach = QPoint(
            round(cos(angle) * circle.width() / 2), round(sin(angle) * circle.width() / 2)
        )
        badge.moveCenter(circle.center() + reach)
        return badge

    def _draw_digit(self, painter: QPainter, circle: QRect, digit: str) -> None:
        side = max(20, self.disc().width() // (6 if circle == self.disc() else 13))
        badge, font = self._badge(circle - (QMargins() + side // 4), 0, side), self.font()
        font.setPixelSize(side * 3 // 4)
        font.setBold(True)
        paint.box(painter, badge, side / 4, INK, WHITE)
        paint.text(painter, badge, digit, font, WHITE)

    def _draw_mark(self, painter: QPainter, mark: Mark) -> None:
        width = max(4, self.disc().width() // 50)
        circle = self.disc() if mark.row is None else self.places[mark.row]
        around = circle + (QMargins() + width)
        paint.box(painter, around + (QMargins() + 2), around.width(), None, INK, width + 4)
        paint.box(painter, around, around.width(), None, mark.colour, width)
        badge = self._badge(around, mark.corner + 1, max(26, self.disc().width() // 8))
        paint.box(painter, badge + (QMargins() + 3), badge.width(), mark.colour, INK, 1)
        draw_face(painter, badge, mark.face)

    def _draw_countdown(self, painter: QPainter, countdown: Countdown) -> None:
        """Put the seconds in the middle of the back, under a cross after a wrong pick."""
        dial, font = self._dial(), self.font()
        colour = SUITS["R"].fill if countdown.locked else INDIGO
        paint.box(painter, dial, dial.width() / 2, PAPER)
        draw_arc(painter, dial - (QMargins() + dial.width() // 20), countdown, colour)
        font.setPixelSize(max(1, dial.width() * (32 if countdown.locked else 46) // 100))
        font.setBold(True)
        if countdown.locked:
            cross = dial - (QMargins() + dial.width() * 38 // 100)
            paint.icon(painter, cross.translated(0, -dial.height() // 6), "cross", colour)
            dial.translate(0, dial.height() // 8)
        paint.text(painter, dial, str(ceil(countdown.seconds)), font, colour)
