"""Picture cards in rows and columns, as one list."""

from math import ceil
from typing import Final

from PySide6.QtCore import QMargins, QModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPainter
from typing_extensions import override

from qtcards.art.faces import BACKGROUND
from qtcards.art.marks import INDIGO, INK, SUITS, WHITE
from qtcards.models.safety import qt_override
from qtcards.table.picture_cards import Grid, PictureCard, PictureCards, card_name
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.picture_cards.cards import CardsView
from qtcards.views.round_cards import painting
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView

Key = Qt.Key
_CORNER: Final = 0.12  # of a card's side
_GAP: Final = 0.1  # of the step from one card to the next
_TURN_MS: Final = 260
_SHADOW: Final = QColor(0, 0, 0, 70)
_RIMS: Final = {"calling": SUITS["Y"].fill, "found": painting.RIGHT}
_GONE: Final = 0.22  # the opacity of a card that is taken


class _GridDelegate(Delegate[PictureCard]):
    view: "GridView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: PictureCard, *, focused: bool) -> None:
        view, row = self.view, self.view.places.index(rect)
        lifted = rect.translated(0, -max(2, rect.width() // 30)) if row == view.hovered else rect
        painter.save()
        if (before := view.turning.get(row)) and (along := view.along) < 1:
            value = before if along < 0.5 else value
            painter.translate(rect.center().x(), 0)
            painter.scale(max(0.02, abs(1 - 2 * along)), 1)
            painter.translate(-rect.center().x(), 0)
        view.draw_tile(painter, lifted, value, row)
        painter.restore()


class GridView(CardsView):
    """At the `large` sizes, the cards that are up or under the cursor are shown again beside it."""

    shown: Grid

    def __init__(self, context: Context, art: painting.Art) -> None:
        super().__init__(context, art)
        self.shown = Grid("", ())
        self.turning: dict[int, PictureCard] = {}  # how the cards that are turning lay before
        self.open_row: int | None = None  # a card of the row that a switch has chosen
        self.setItemDelegate(_GridDelegate(self))
        self.source.cursor.currentChanged.connect(self._cursor_moved)

    @override
    def follow(self, shown: PictureCards) -> None:
        before = self.shown
        if shown.cards != before.cards:
            self.open_row, self.turning = None, {}
            self.motion.stop()
        if shown.cards != before.cards and shown.question == before.question:
            changes = enumerate(zip(before.cards, shown.cards, strict=False))
            self.turning = {n: old for n, (old, new) in changes if _is_up(old) != _is_up(new)}
        super().follow(shown)

    @override
    def _call_or_reward(self, before: PictureCards) -> None:
        """Move only the cards that turn."""
        if self.shown.cards != before.cards and self.turning and self.context.moves:
            self.motion.setDuration(_TURN_MS)
            self.motion.start()

    def scanned_rows(self) -> list[list[int]]:
        """List the cards of each stop of a switch: a row, or one card of the row that is open."""
        stops: list[list[int]] = []
        for row in self.shown.rows_in_reach:
            stops += [[place] for place in row] if self.open_row in row else [row]
        return stops

    def draw_tile(self, painter: QPainter, rect: QRect, card: PictureCard, place: int) -> None:
        """Draw a card. One that is face down has its place written on it."""
        side, name = rect.width(), card_name(place, len(self.source.rows))
        painter.save()
        if card.state == "faded":
            painter.setOpacity(_GONE)
        else:
            paint.box(painter, rect.translated(0, max(1, side // 40)), side * _CORNER, _SHADOW)
        if card.spot and card.state != "recalled":
            rim = (_RIMS[card.state], max(3, side / 16)) if card.state in _RIMS else (INK, 1)
            paint.box(painter, rect, side * _CORNER, BACKGROUND, *rim)
            self._draw_picture(painter, rect - (QMargins() + side // 12), card)
            if card.state == "found":
                badge = rect.adjusted(side * 2 // 3, side * 2 // 3, 0, 0)
                painting.draw_verdict(painter, badge, right=True, share=1)
        else:
            paint.svg(painter, rect, "grid back", self.art.back)
            label = rect
            if card.spot:
                window = rect.adjusted(side // 5, side // 10, -side // 5, -side * 3 // 10)
                paint.box(painter, window, side * _CORNER, "#D5DAEA", INDIGO, 1)
                self._draw_picture(painter, window - (QMargins() + side // 24), card)
                label = rect.adjusted(0, side * 2 // 3, 0, -side // 20)
            font = QFont(paint.styled(self.font(), bold=True))
            font.setPixelSize(max(1, min(side * 36 // 100, label.height() * 3 // 4)))
            painter.setFont(font)
            painter.setPen(QColor(WHITE))
            painter.drawText(label, paint.CENTRE, name)
        painter.restore()

    @override
    def draw_over(self, painter: QPainter) -> None:
        if not (cards := self.source.rows):
            return
        here = max(0, self.currentIndex().row())
        up = [place for place, card in enumerate(cards) if card.state in _RIMS]
        for lens, place in zip(self._lenses(), dict.fromkeys([*up, here]), strict=False):
            self.draw_tile(painter, lens, cards[place], place)
        if self.ringed:
            ring, corner = self.outline(whole=False)
            painting.draw_cursor(painter, ring, corner, self.ring_width(), "")

    @override
    def outline(self, *, whole: bool) -> tuple[QRect, float]:
        here = self.currentIndex().row()
        stops = self.scanned_rows() if self.is_scanned else []
        row = next((each for each in stops if each[0] == here), [here])
        around = self.visualRect(self.currentIndex()) | self.visualRect(self.source.index(row[-1]))
        ring = around + (QMargins() + self.ring_width())
        return ring, around.height() * _CORNER + self.ring_width()

    @override
    def ring_width(self) -> int:
        return super().ring_width() if self.is_scanned else paint.RING

    def least_height(self) -> int:
        """Return the height in which every card is easy to hit."""
        rows = ceil(len(self.source.rows) / self.shown.columns)
        return rows * paint.TARGET + 2 * paint.RING

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        area, _ = self._areas(size)
        columns, count = self.shown.columns, len(self.source.rows)
        rows = ceil(count / columns)
        step = max(2, min(area.width() // columns, area.height() // rows))
        # A small card gives up its gap, and its whole cell takes a click.
        side = max(min(step - 1, paint.TARGET), round(step * (1 - _GAP)))
        whole = paint.centred(area, (columns - 1) * step + side, (rows - 1) * step + side)
        cells = (divmod(place, columns) for place in range(count))
        return [QRect(whole.x() + x * step, whole.y() + y * step, side, side) for y, x in cells]

    @qt_override
    def indexAt(self, point: QPoint) -> QModelIndex:
        return PlacedView.indexAt(self, point)

    @qt_override
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Choose a card only as the button comes up, so that a slip can be drawn away."""
        PlacedView.mousePressEvent(self, event)

    @override
    def row_for_key(self, key: Qt.Key, row: int) -> int:
        """Pass over cards that are taken. Left and Right go on into the next row."""
        shown, count = self.shown, len(self.source.rows)
        steps = {Key.Key_Left: -1, Key.Key_Right: 1}
        steps |= {Key.Key_Up: -shown.columns, Key.Key_Down: shown.columns}
        if key in steps:
            return shown.beyond(row, steps[key])
        first = key in (Key.Key_Home, Key.Key_PageUp)
        return shown.beyond(-1, 1) if first else shown.beyond(count, -1)

    @override
    def _move(self) -> None:
        for place in self.turning:
            self.viewport().update(self.extent(self.places[place]))

    def _cursor_moved(self) -> None:
        here = self.currentIndex().row()
        if not any(here in row and self.open_row in row for row in self.shown.rows_in_reach):
            self.open_row = None
        self.viewport().update()

    def _areas(self, size: QSize) -> tuple[QRect, QRect]:
        """Share the view out between the grid and any lenses."""
        whole = QRect(QPoint(), size) - (QMargins() + self.ring_width())
        columns = self.shown.columns
        own = whole.height() * columns // ceil(len(self.source.rows) / columns)
        spare = whole.width() - own
        if not self.large or max(min(spare, whole.height() // 2), spare // 2) < 1.3 * own / columns:
            return whole, QRect()
        return whole.adjusted(0, 0, -spare, 0), whole.adjusted(own + paint.RING, 0, 0, 0)

    def _lenses(self) -> list[QRect]:
        _, area = self._areas(self.viewport().size())
        beside = area.width() > area.height()
        across, down = (2, 1) if beside else (1, 2)
        side = min(area.width() // across, area.height() // down)
        first = paint.centred(area, side * across, side * down)
        first.setSize(QSize(side, side))
        second = first.translated(side * (across - 1), side * (down - 1))
        return [each - (QMargins() + side // 30) for each in (first, second) if side > 0]

    def _draw_picture(self, painter: QPainter, place: QRect, card: PictureCard) -> None:
        if card.spot and not place.isEmpty():
            ratio = painter.device().devicePixelRatioF()
            painter.drawPixmap(place, self.art.picture(card.spot, place.size(), ratio, boxed=True))


def _is_up(card: PictureCard) -> bool:
    return bool(card.spot) and card.state != "recalled"
