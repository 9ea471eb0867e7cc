"""Dragging a card from the hand to the pile."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from qtcards.models.safety import qt_override
from qtcards.views import paint
from qtcards.views.regions.hand import HandView
from qtcards.views.regions.middle import MiddleView


class DraggedCard(QWidget):
    """Follows the pointer over `parent`. A card let go over its own place counts as clicked.

    It emits `dropped` if `card` is let go on the piles, and `released` after that or any other end.
    """

    dropped = Signal()
    released = Signal()

    def __init__(self, parent: QWidget, hand: HandView, middle: MiddleView) -> None:
        super().__init__(parent)
        self._area, self._hand, self._middle = parent, hand, middle
        self._grip: tuple[str, QPoint, QRect] | None = None  # with where the press and card were
        self.card: str | None = None
        self._picture = ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(0, 0)
        hand.viewport().installEventFilter(self)
        for signal in (hand.source.modelReset, hand.source.dataChanged):
            signal.connect(self._check_card)

    @qt_override
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Follow the pointer in the hand."""
        if not isinstance(event, QMouseEvent):
            return False
        point, kind = event.position().toPoint(), event.type()
        if kind == QEvent.Type.MouseButtonPress and not self.card:
            row, left = self._hand.indexAt(point).row(), event.button() == Qt.MouseButton.LeftButton
            rows, places = self._hand.hand.rows, self._hand.places
            self._grip = (rows[row], point, places[row]) if left and row >= 0 else None
        elif kind == QEvent.Type.MouseMove and self._grip and event.buttons():
            self._carry(point)
            return self.card is not None
        elif kind == QEvent.Type.MouseButtonRelease:
            self._let_go(point)
        return False

    @qt_override
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.card:
            with paint.painting(self) as painter:
                self._hand.art.card(painter, self.rect(), self._picture)

    def _carry(self, point: QPoint) -> None:
        assert self._grip
        card, start, place = self._grip
        if not self.card:
            if (point - start).manhattanLength() < QApplication.startDragDistance():
                return
            self.card, self._picture = card, self._hand.hand.items[card].picture
            self._hand.absent.add(card)
            self._hand.viewport().update()
            self._hand.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self.raise_()
        self.setGeometry(place.translated(self._hand.pos() + point - start))
        self._light_pile(lit=self._is_over_piles(point) and self._hand.hand.is_playable(card))

    def _is_over_piles(self, point: QPoint) -> bool:
        """Tell whether the card touches the pile, or the pointer is anywhere near it."""
        middle = self._middle
        if middle.drop_row is None:
            return False
        pile = middle.visualRect(middle.source.index(middle.drop_row)).translated(middle.pos())
        near = middle.geometry().contains(point + self._hand.pos())
        away = not self._hand.indexAt(point).isValid()
        return away and (near or self.geometry().intersects(pile))

    def _let_go(self, point: QPoint) -> None:
        self._grip = None
        if self.card and self._is_over_piles(point):
            self._hand.hand.go_to(self.card)
            self.dropped.emit()
        self._end()

    def _check_card(self) -> None:
        if self._grip and self._grip[0] not in self._hand.hand.rows:
            self._grip = None
            self._end()

    def _end(self) -> None:
        if self.card:
            self._hand.absent.discard(self.card)
            self.released.emit()
            self.card = None
            self.resize(0, 0)
            self._light_pile(lit=False)
            self._hand.hover(-1)
            self._hand.viewport().unsetCursor()
            self._hand.viewport().update()

    def _light_pile(self, *, lit: bool) -> None:
        if lit != self._middle.awaits_drop:
            self._middle.awaits_drop = lit
            self._middle.show_changes()
