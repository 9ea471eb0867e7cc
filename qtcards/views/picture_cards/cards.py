"""The model and the cards to pick from, as one list."""

from typing import Final

from PySide6.QtCore import (
    QLineF,
    QMargins,
    QModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
    QVariantAnimation,
)
from PySide6.QtGui import QMouseEvent, QPainter
from typing_extensions import override

from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.table.picture_cards import PictureCard, PictureCards
from qtcards.table.scripts import Script
from qtcards.views import highlight, paint
from qtcards.views.context import Context
from qtcards.views.picture_cards import drawing
from qtcards.views.picture_cards.arrangement import arrange
from qtcards.views.round_cards import painting
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import Looks, PlacedView

# A call swells three times and a reward once, so each is far slower than a flash.
_MOTION_MS: Final = {"calling": 4200, "found": 1400}
_REACH: Final = 1.12  # of a card's radius, within which a touch is meant for it


class _Cards(Rows[PictureCard]):
    @override
    def name(self, value: PictureCard) -> str:
        return value.name


class _CardDelegate(Delegate[PictureCard]):
    view: "CardsView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: PictureCard, *, focused: bool) -> None:
        view, centre = self.view, QRectF(rect).center()
        reward, along = view.shown.reward, view.along
        size = drawing.swell(value, reward, along)
        lifted = view.hovered >= 0 and view.places[view.hovered] == rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(centre.x(), centre.y() - (rect.width() // 50 if lifted else 0))
        painter.scale(size, size)
        painter.translate(-centre)
        drawing.draw_card(view.art, painter, rect, value)
        if focused and value.state != "found":
            ring, corner = view.outline(whole=False)
            painting.draw_cursor(painter, ring, corner, view.ring_width(), "")
        if value.state == "found":
            drawing.draw_reward(painter, rect, reward, along)
        painter.restore()


class CardsView(PlacedView[PictureCard]):
    """A card is `chosen` as the finger comes down, since a child's may slide off it."""

    mirrors = False

    def __init__(self, context: Context, art: painting.Art) -> None:
        super().__init__(context, _Cards())
        self.source.setParent(self)
        self.art, self.shown = art, PictureCards("", ())
        self.strip, self.large = 0, False  # as `arrange` takes them
        self.motion = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.motion.valueChanged.connect(self._move)
        self.setItemDelegate(_CardDelegate(self))

    @property
    def first(self) -> int:
        """The row of the first card, which follows any model."""
        return 1 if self.shown.model else 0

    @property
    def is_scanned(self) -> bool:
        """Whether the player uses switches."""
        return bool(self.context.settings[settings.SWITCHES])

    @property
    def along(self) -> float:
        """How far a call or a reward has moved. With reduced motion, it is at its end."""
        moving = self.motion.state() == QVariantAnimation.State.Running
        return float(self.motion.currentValue()) if moving else 1

    def follow(self, shown: PictureCards) -> None:
        """Show the cards as they now lie."""
        before, self.shown = self.shown, shown
        if shown == before:
            return
        if shown.name != self.accessibleName():
            self.setAccessibleName(shown.name)
        rows = [*([shown.model] if shown.model else []), *shown.cards]
        if shown.question != before.question and rows[1:]:
            self.source.replace(rows, 0 if shown.pointed is None else self.first + shown.pointed)
        elif [card.name for card in rows] != [card.name for card in self.source.rows]:
            self.source.refresh(rows)
        else:
            self.source.rows = rows  # A signal would have the cursor's card read out again.
        self.rearrange()
        self._call_or_reward(before)

    def _call_or_reward(self, before: PictureCards) -> None:
        if (state := _moving(self.shown)) != _moving(before):
            self.motion.stop()
            if state and self.context.moves:
                self.motion.setDuration(_MOTION_MS[state])
                self.motion.start()

    def sound_here(self) -> Script:
        """Return what is played in place of the name of the card under the cursor."""
        row = self.currentIndex().row()
        return self.source.rows[row].sound if row >= 0 else ()

    def outline(self, *, whole: bool) -> tuple[QRect, float]:
        """Return the outside of the cursor's ring, and the radius of its corners."""
        place = self.visualRect(self.currentIndex())
        ring = place + (QMargins() + self.ring_width())
        return ring, ring.width() / 2

    def ring_width(self) -> int:
        """Return the width of that ring."""
        scanned = highlight.width_on_card(self.context.settings)
        return scanned if self.is_scanned else 2 * paint.RING

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Take what is given."""
        return 0

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        count = len(self.source.rows) - self.first
        return arrange(size, self.strip, max(1, count), model=bool(self.first), large=self.large)

    @qt_override
    def indexAt(self, point: QPoint) -> QModelIndex:
        """Return the card at a point, or close by."""
        near = (
            row
            for row, place in enumerate(self.places)
            if QLineF(place.center(), point).length() <= place.width() * _REACH / 2
        )
        return self.source.index(next(near, -1))

    @override
    def extent(self, place: QRect) -> QRect:
        return place + (QMargins() + max(place.width() // 4, self.ring_width()))

    @override
    def looks(self) -> Looks:
        return {(self.extent(it), row == self.hovered) for row, it in enumerate(self.places)}

    @override
    def clickable(self, row: int) -> bool:
        return row - self.first in self.shown.in_reach

    @override
    def row_for_key(self, key: Qt.Key, row: int) -> int:
        """Pass over cards that have faded. From the model, every arrow leads to a card."""
        cards = [n for n, it in enumerate(self.source.rows) if it.state != "faded"][self.first :]
        if key == Qt.Key.Key_Up or not cards:
            return 0
        step = super().row_for_key(key, row) - row
        ahead = [each for each in cards if (each - row) * step > 0]
        if key in (Qt.Key.Key_Home, Qt.Key.Key_End) or not ahead:
            return cards[-1 if step > 0 else 0] if step else row
        return min(ahead, key=lambda each: abs(each - row))

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Choose a card, with any button."""
        if (row := self.indexAt(event.position().toPoint()).row()) >= 0:
            self.chosen.emit(row)

    def _move(self) -> None:
        for card, place in zip(self.source.rows, self.places, strict=False):
            if card.state in _MOTION_MS:
                self.viewport().update(self.extent(place))


def _moving(shown: PictureCards) -> str:
    return next((card.state for card in shown.cards if card.state in _MOTION_MS), "")
