"""A round card, as a list of its pictures. It knows nothing of the game that it lies in."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from PySide6.QtCore import (
    QEvent,
    QLineF,
    QMargins,
    QModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from typing_extensions import override

from qtcards.access.keys import pressed
from qtcards.dobble.layout import SMALLEST
from qtcards.games.dobble.art import round_back_svg
from qtcards.games.dobble.cards import Placed
from qtcards.games.dobble.models.items import CardModel
from qtcards.games.dobble.views.card_paint import (
    draw_face,
    draw_halo,
    draw_picture,
    draw_verdict,
    places_on,
    rendered_on_card,
)
from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView

EDGE: Final = paint.RING + 3  # round the card, for its ring and the cards beneath
LEAST_SIDE: Final = ceil(paint.TARGET / SMALLEST)  # on which the smallest picture can be hit
_VERDICT_MS: Final = 550
_LIFT: Final = 6


def _within(circle: QRect, point: QPoint) -> bool:
    return QLineF(circle.center(), point).length() <= circle.width() / 2 + 1


class PictureDelegate(Delegate[Placed]):
    """Draws a picture."""

    view: "CardView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Placed, *, focused: bool) -> None:
        if not (self.view.covered or self.view.landing):
            draw_picture(painter, rect, value)


class CardView(PlacedView[Placed]):
    """Shows its back while it has no pictures, or is `covered`. `beneath` cards lie under it.

    While it `can_be_turned`, its back answers the pointer, and a click on it emits `back_clicked`.
    """

    mirrors = False
    sideways = Signal()
    back_clicked = Signal()

    def __init__(self, context: Context, source: CardModel) -> None:
        super().__init__(context, source)
        self.covered = self.landing = self.can_be_turned = False
        self.beneath = 0
        self.caption = self.empty_answer = ""
        self.match: int | None = None  # a picture that is lit as the answer
        self.verdict: bool | None = None  # whether the pick just made was right
        self._on_back = False
        self._verdict_ends = QTimer(self, singleShot=True, interval=_VERDICT_MS)
        self._verdict_ends.timeout.connect(self.show_verdict)
        self.setItemDelegate(PictureDelegate(self))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Keep the smallest picture large enough to hit."""
        return LEAST_SIDE + 2 * EDGE

    def disc(self) -> QRect:
        """Return where the card lies: at the foot, with any room above left for the caption."""
        whole = self.viewport().rect()
        side = min(whole.width(), whole.height()) - 2 * EDGE
        return QRect((whole.width() - side) // 2, whole.height() - side - EDGE, side, side)

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        return places_on(self.disc(), self.source.rows)

    def prepare(self, card: Sequence[Placed]) -> None:
        """Render a card that is about to be turned, so that showing it takes no time."""
        for each, place in zip(card, places_on(self.disc(), card), strict=True):
            rendered_on_card(each, place.width(), self.devicePixelRatioF())

    def show_verdict(self, *, right: bool | None = None) -> None:
        """Lay a tick or a cross over the card for a moment; with `None`, take it away."""
        self.verdict = right
        (self._verdict_ends.stop if right is None else self._verdict_ends.start)()
        self.viewport().update()

    @qt_override
    def indexAt(self, point: QPoint) -> QModelIndex:
        """Return the picture whose circle holds a point."""
        rows = (row for row, place in enumerate(self.places) if _within(place, point))
        return self.source.index(next(rows, -1))

    @override
    def clickable(self, row: int) -> bool:
        return not (self.covered or self.source.rows[row].ruled_out)

    @override
    def draw_under(self, painter: QPainter) -> None:
        """Draw the card, on those beneath it, under its caption."""
        disc = self.disc()
        if (line := QRect(0, 0, self.width(), disc.y() - EDGE)).height() > paint.em(self):
            paint.text(painter, line, self.caption, self.font(), self.context.theme.on_felt)
        draw_face(painter, disc, self.beneath)
        if self.covered or not self.source.rows:
            lift = _LIFT * (self._on_back and self.can_be_turned)
            paint.svg(painter, disc.translated(0, -lift), "round back", round_back_svg)
            return
        for row, (each, place) in enumerate(zip(self.source.rows, self.places, strict=True)):
            if each.number == self.match or (row == self.hovered and self.clickable(row)):
                draw_halo(painter, place, match=each.number == self.match)
        if self.ringed and self.currentIndex().isValid():
            # On a pale card the ring is two thin lines. This band, under the pictures, adds weight.
            band = paint.em(self) // 5 + 1
            around = self.visualRect(self.currentIndex()) + (QMargins() + paint.RING + band - 1)
            paint.box(painter, around, around.width() / 2, None, "#000000", band)

    @override
    def draw_over(self, painter: QPainter) -> None:
        """Ring the picture with focus, or the card while it is face down. A verdict lies on top."""
        face_up = bool(self.source.rows) and not self.covered
        if self.ringed:
            ringed = self.visualRect(self.currentIndex()) if face_up else self.disc()
            paint.ring(painter, ringed, ringed.width() / 2)
        if face_up and self.verdict is not None:
            draw_verdict(painter, self.disc(), right=self.verdict, share=0.55)

    @override
    def when_empty(self) -> str:
        return self.empty_answer

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave this card for the other on Left and Right."""
        if pressed(event) in ("Left", "Right") and self.source.rows:
            self.sideways.emit()
        else:
            super().keyPressEvent(event)

    @qt_override
    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Lift a card that a click would turn."""
        super().mouseMoveEvent(event)
        self._point_at_back(on=self._is_on_back(event))

    @qt_override
    def leaveEvent(self, event: QEvent) -> None:
        """Put it down."""
        super().leaveEvent(event)
        self._point_at_back(on=False)

    @qt_override
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Report a click on the back, or on a picture."""
        if event.button() == Qt.MouseButton.LeftButton and self._is_on_back(event):
            self._point_at_back(on=False)
            self.back_clicked.emit()
        else:
            super().mouseReleaseEvent(event)

    def _is_on_back(self, event: QMouseEvent) -> bool:
        return self.can_be_turned and _within(self.disc(), event.position().toPoint())

    def _point_at_back(self, *, on: bool) -> None:
        if on != self._on_back:
            self._on_back, shape = on, Qt.CursorShape
            self.viewport().setCursor(shape.PointingHandCursor if on else shape.ArrowCursor)
            self.viewport().update()
