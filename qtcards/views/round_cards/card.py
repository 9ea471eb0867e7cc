"""A round card, as a list of its pictures."""

from typing import Final

from PySide6.QtCore import (
    QEvent,
    QLineF,
    QMargins,
    QModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
    QTimer,
    QVariantAnimation,
    Signal,
)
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
from qtcards.access.scanner import GROUP
from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override
from qtcards.storage import settings
from qtcards.table.round_cards import At, PictureSpot, RoundCard, RoundCards
from qtcards.table.scripts import Script, ScriptPart
from qtcards.views import highlight, paint
from qtcards.views.context import Context
from qtcards.views.round_cards import painting
from qtcards.views.round_cards.arrangement import EDGE
from qtcards.views.round_cards.cursors import Cursors
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView
from qtcards.words.round_cards import face_down

_VERDICT_MS: Final = 550
_TURN_MS: Final = 120
_LIFT: Final = 6
_TOUCHES: Final = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd)
_MOVING_KEYS: Final = ("Up", "Down", "Home", "End", "PgUp", "PgDown")


def _within(circle: QRect, point: QPoint) -> bool:
    return QLineF(circle.center(), point).length() <= circle.width() / 2 + 1


class _Spots(Rows[PictureSpot]):
    @override
    def name(self, value: PictureSpot) -> str:
        return value.label

    @override
    def line(self, value: PictureSpot) -> str:
        return value.line

    @override
    def name_after(self, news: str, name: str) -> str:
        """Leave out the picture with focus, which would sound like one more on a card."""
        return news


class _SpotDelegate(Delegate[PictureSpot]):
    view: "CardView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: PictureSpot, *, focused: bool) -> None:
        view = self.view
        if not (view.covered or view.landing):
            within = view.rooms[view.places.index(rect)]
            painting.draw_picture(view.art, painter, rect, value, boxed=view.boxed, within=within)


class CardView(PlacedView[PictureSpot]):
    """Shows the `card` that it is told to `follow`.

    Face down it keeps its last rows, unnamed: without them, Orca would name the window anew.
    """

    mirrors = False
    touched = Signal(object)  # with an `At`
    stepped = Signal(int)  # towards the next card, or the one before
    entered = Signal()  # by focus
    groped = Signal()  # A key would move on a card that is face down.

    def __init__(self, context: Context, art: painting.Art, key: str) -> None:
        super().__init__(context, _Spots())
        self.source.setParent(self)
        self.art, self.card, self._table = art, RoundCard(key, ""), RoundCards()
        self.covered = True
        self.enlarged = False  # It fills the view, with its pictures upright and in rows.
        self.heading = 0  # the height above it, if it is enlarged
        self.landing = False  # Its card is still in the air.
        self.verdict: bool | None = None  # whether the pick just made was right
        self._number: int | None = None  # of the card whose rows it has
        self._looks: object = None
        self._large: int | None = None  # the row whose picture takes most of the card
        self.rooms: list[QRectF] = []  # while painting, what the cursors leave for each picture
        self._on_back = False
        self._verdict_ends = QTimer(self, singleShot=True, interval=_VERDICT_MS)
        self._verdict_ends.timeout.connect(self.show_verdict)
        self._turning = QVariantAnimation(self, startValue=0.25, endValue=1.0, duration=_TURN_MS)
        self._turning.valueChanged.connect(self._repaint)
        self.chosen.connect(self._touch)
        self.source.cursor.currentChanged.connect(self.magnify)
        self.setItemDelegate(_SpotDelegate(self))

    @property
    def table(self) -> RoundCards:
        """The table on which it lies."""
        return self._table

    @property
    def boxed(self) -> bool:
        """Whether it is a rectangle, on which each picture has a box."""
        return self.enlarged or self._table.magnified

    def is_new(self, card: RoundCard) -> bool:
        """Tell whether a card is face up, and not the last one that was so here."""
        return card.number not in (None, self._number)

    def follow(self, card: RoundCard, table: RoundCards) -> None:
        """Show a card as it lies on a table. It can be picked on while it is still turning up."""
        before, was_covered, was_boxed = self.card, self.covered, self.boxed
        self.card, self._table, self.covered = card, table, table.covered or not card.spots
        if card.label != self.accessibleName():
            self.setAccessibleName(card.label)
        # Among others, a click must not move a listener's place, and every finger counts.
        # Focus that came before a click would move a magnified card's pictures under it.
        policy, by_tab = Qt.FocusPolicy, table.together or table.magnified
        self.setFocusPolicy(policy.TabFocus if by_tab else policy.StrongFocus)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents, table.together)
        self._show_spots(turned_up=bool(card.spots and not before.spots))
        if self.boxed != was_boxed:
            self.rearrange()
        self.magnify()
        looks = card._replace(spots=(), countdown=None, aimed=False), self.covered, table.own_mark
        if looks != self._looks:
            self._looks = looks
            self._repaint()
        elif card.countdown != before.countdown:
            self.viewport().update(self._dial() + (QMargins() + 2))
        if was_covered and not self.covered and self.context.moves:
            self._turning.start()

    def place(self, place: QRect, heading: int, *, enlarged: bool) -> None:
        """Lie at a place on the felt."""
        self.setGeometry(place)
        if (heading, enlarged) != (self.heading, self.enlarged):
            self.heading, self.enlarged = heading, enlarged
            self.rearrange()

    def magnify(self) -> None:
        """Show the picture under the cursor large, if that is wanted on this card."""
        elsewhere = isinstance(focused := self.window().focusWidget(), CardView)
        here = focused is self if elsewhere else self.card.aimed
        rows = [mark.row for mark in self.card.marks if mark.row is not None and self.card.aimed]
        row = rows[0] if rows else max(0, self.currentIndex().row())
        large = row if self._table.magnified and here and self.source.rows else None
        if large != self._large:
            self._large = large
            self.rearrange()

    def cursors(self) -> Cursors:
        """Return the rings and the badges that are on the card now."""
        marks, row = self.card.marks, self.currentIndex().row() if self.ringed else -1
        if self._table.own_mark and self.hasFocus():
            marks = (*marks, self._table.own_mark._replace(row=self.currentIndex().row()))
        card = self.card._replace(marks=marks)
        return Cursors(card, self.disc(), self.places, row, self._ring_width(), boxed=self.boxed)

    def outline(self, *, whole: bool) -> tuple[QRect, float]:
        """Return the outside of a scan's highlight, and the radius of its corners."""
        row = self.currentIndex().row()
        if whole or self.covered or row < 0:
            ring = self.disc() + (QMargins() + EDGE)
            return ring, painting.corner_of(ring, enlarged=self.boxed)
        return self.cursors().ring_of(row)

    def forget(self) -> None:
        """Drop the rows of a game that is gone."""
        self._number = None
        self.source.reset([])

    def prepare(self, card: RoundCard) -> None:
        """Render a card that is about to be turned, so that showing it takes no time."""
        places = painting.places_on(self.disc(), card.spots, enlarged=self.boxed)
        for spot, place in zip(card.spots, places, strict=True):
            if not place.isEmpty():
                self.art.picture(spot, place.size(), self.devicePixelRatioF(), boxed=self.boxed)

    def show_verdict(self, *, right: bool | None = None) -> None:
        """Mark a pick as right or wrong for a moment; with `None`, take that away."""
        if right is not None or self.verdict is not None:
            self.verdict = right
            (self._verdict_ends.stop if right is None else self._verdict_ends.start)()
            self._repaint()

    def at(self, row: int) -> At:
        """Say what lies in a row, if anything does."""
        return At(self.card.key, self.source.rows[row].number if row >= 0 else None)

    def sound_here(self) -> Script:
        """Return what is played in place of the name of the picture under the cursor."""
        row = self.currentIndex().row()
        if self.covered or row < 0 or not (spot := self.source.rows[row]).sound:
            return ()
        return [ScriptPart(spot.label, 0, spot.sound, self._table.side_of(self.card))]

    def disc(self) -> QRect:
        """Return where the card lies: at the foot, with any room above left for its heading."""
        whole = self.viewport().rect()
        if self.enlarged:
            return whole - QMargins(EDGE, EDGE + self.heading, EDGE, EDGE)
        side = max(0, min(whole.width(), whole.height()) - 2 * EDGE)
        return QRect((whole.width() - side) // 2, whole.height() - side - EDGE, side, side)

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Take what is given."""
        return 0

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        rows = self.source.rows
        large = None if self._large is None else min(self._large, len(rows) - 1)
        return painting.places_on(self.disc(), rows, enlarged=self.boxed, large=large)

    @qt_override
    def indexAt(self, point: QPoint) -> QModelIndex:
        """Return the picture whose room holds a point."""
        rows = (row for row, place in enumerate(self.places) if self._holds(place, point))
        return self.source.index(-1 if self.covered else next(rows, -1))

    @override
    def extent(self, place: QRect) -> QRect:
        return place + (QMargins() + 2 * EDGE)

    @override
    def clickable(self, row: int) -> bool:
        return self.card.in_reach and not (self.covered or self.source.rows[row].crossed)

    @override
    def draw_under(self, painter: QPainter) -> None:
        """Draw the card on those beneath it, or a dashed outline where none is left."""
        disc, card, theme = self.disc(), self.card, self.context.theme
        self._cursors = self.cursors()
        self.rooms = [each.picture for each in self._cursors.marked]
        if not card.height:
            painter.setPen(QPen(QColor(theme.on_felt_soft), 2, Qt.PenStyle.DashLine))
            painter.drawEllipse(self._back() - (QMargins() + 2))
            return
        line = QRect(EDGE, 0, self.width() - 2 * EDGE, disc.y() - EDGE)
        heading = card.heading or (card.short if self._table.crowded else card.label)
        if line.height() > min(paint.em(self), 30):
            font = paint.fitted(heading, self.font(), line.size(), wraps=False)
            paint.text(painter, line, heading, font, theme.on_felt)
        if self._turning.state() == QVariantAnimation.State.Running:
            narrow = self._turning.currentValue()
            painter.translate(disc.center().x() * (1 - narrow), 0)
            painter.scale(narrow, 1)
        painting.draw_blank(painter, disc, card.height - 1, enlarged=self.boxed)
        if self.covered:
            lift = _LIFT if self._on_back and self._table.turnable else 0
            paint.svg(painter, self._back().translated(0, -lift), "round back", self.art.back)
            return
        scanned = self.currentIndex().row() if self._scanned() else -1
        for row, (spot, place) in enumerate(zip(self.source.rows, self.places, strict=True)):
            if spot.lit or (row == self.hovered and self.clickable(row)) or row == scanned:
                room = self.rooms[row].toRect() if row == scanned else place
                painting.draw_halo(painter, room, lit=spot.lit, boxed=self.boxed)

    @override
    def draw_over(self, painter: QPainter) -> None:
        """Draw the cursors; or, while the card is face down, its ring and its wait."""
        if not self.covered:
            self._cursors.draw(painter)
            self._draw_verdict(painter)
            return
        if self.ringed:
            paint.ring(painter, self.disc(), painting.corner_of(self.disc(), enlarged=self.boxed))
        if self.card.countdown and self.card.height:
            painting.draw_dial(painter, self._dial(), self.card.countdown)

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave this card for another on Left and Right."""
        if (key := pressed(event)) in ("Left", "Right"):
            self.stepped.emit(1 if key == "Right" else -1)
        elif not (self.covered and key in _MOVING_KEYS):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.groped.emit()

    @qt_override
    def focusInEvent(self, event: QFocusEvent) -> None:
        """Report that focus has come."""
        super().focusInEvent(event)
        self.entered.emit()

    @qt_override
    def viewportEvent(self, event: QEvent) -> bool:
        """Take every finger. As clicks, only the first of several would arrive."""
        if isinstance(event, QTouchEvent) and event.type() in _TOUCHES and self._table.together:
            for point in event.points():
                if point.state() == QEventPoint.State.Pressed:
                    self._touch(self.indexAt(point.position().toPoint()).row())
            event.accept()
            return True
        return super().viewportEvent(event)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """In a race, pick on the way down."""
        row = self.indexAt(event.position().toPoint()).row()
        if not (self._table.together or self._is_small(row)):
            super().mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._touch(row)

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
        self._point_at_back(on=False)
        if event.button() == Qt.MouseButton.LeftButton and self._is_on_back(event):
            self._touch(-1)
        else:
            super().mouseReleaseEvent(event)

    def _show_spots(self, *, turned_up: bool) -> None:
        """Take the card's pictures as rows. On a new card the cursor starts again."""
        source, new = self.source, self.is_new(self.card)
        # A key also names the card to match, and so changes while nothing here does.
        rows = [
            spot._replace(key="", label=face_down(), line="")
            if self.covered
            else spot._replace(key="")
            for spot in self.card.spots or source.rows
        ]
        if new:
            self._number = self.card.number
            self.show_verdict()
        if self.hasFocus() and (new or turned_up):
            source.replace(rows, 0 if new else self.currentIndex().row())
            self.rearrange()
        elif new:
            source.reset(rows)
            self.go_to(0)
        elif rows != source.rows:
            source.refresh(rows)

    def _touch(self, row: int) -> None:
        if self._is_small(row):
            self.go_to(row)
            self.setFocus()
        else:
            self.touched.emit(self.at(row))

    def _is_small(self, row: int) -> bool:
        """Tell whether a click would only make a picture the large one."""
        follows_pointer = self._table.magnified and not (self._table.crowded or self.card.marks)
        return follows_pointer and row not in (-1, self._large)

    def _holds(self, room: QRect, point: QPoint) -> bool:
        return room.contains(point) if self.boxed else _within(room, point)

    def _scanned(self) -> bool:
        """Tell whether a scan is on one of its pictures."""
        scans = self.context.settings[settings.SWITCHES]
        return bool(scans) and self.hasFocus() and not self.property(GROUP)

    def _ring_width(self) -> int:
        """Return the width of the ring with focus. On a pale card, large text needs it bolder."""
        if self._scanned():
            return highlight.width_on_card(self.context.settings)
        return paint.RING + paint.em(self) // 7

    def _repaint(self) -> None:
        self.viewport().update()

    def _back(self) -> QRect:
        disc = self.disc()
        spare = disc.width() - disc.height()
        across, down = max(0, spare) // 2, max(0, -spare) // 2
        return disc - QMargins(across, down, across, down)

    def _dial(self) -> QRect:
        return self._back() - (QMargins() + self._back().width() * 27 // 100)

    def _draw_verdict(self, painter: QPainter) -> None:
        """Lay a tick or a cross over the card; on an enlarged one, only colour its rim."""
        if self.verdict is None:
            return
        if self.boxed:
            rim, colour = self.disc(), painting.RIGHT if self.verdict else painting.WRONG
            corner = painting.corner_of(rim, enlarged=True)
            paint.box(painter, rim + (QMargins() + EDGE), corner + EDGE, None, colour, EDGE + 4)
        else:
            painting.draw_verdict(painter, self.disc(), right=self.verdict, share=0.55)

    def _is_on_back(self, event: QMouseEvent) -> bool:
        return self._table.turnable and self._holds(self.disc(), event.position().toPoint())

    def _point_at_back(self, *, on: bool) -> None:
        if on != self._on_back:
            self._on_back, shape = on, Qt.CursorShape
            self.viewport().setCursor(shape.PointingHandCursor if on else shape.ArrowCursor)
            self._repaint()
