"""The tables of a class, each as a card with its faces and figures."""

from functools import partial
from math import ceil
from typing import Final, NamedTuple

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter
from typing_extensions import override

from qtcards.access.keys import pressed
from qtcards.access.scanner import Stop
from qtcards.models.safety import qt_override
from qtcards.models.together.classroom import ClassSeat, TableCard, TableCards
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import Looks, PlacedView
from qtcards.words.together import classes, company, rooms

_GAP: Final = 14
_CORNER: Final = 16
_SCALES: Final = (
    1.6,
    1.4,
    1.2,
    1.1,
    1.0,
)  # of the text. The first that fits all tables is used.
_PLACE: Final = 3.8  # the least width for one person, in sizes of the text
_TITLE: Final = 1.2  # times the other text


class _Plan(NamedTuple):
    """How the cards are laid out. Their text is `unit` pixels high, or `scale` of the usual."""

    scale: float
    unit: int
    columns: int
    card: QSize
    across: int  # people in a row
    face: int
    head: int  # the height above the first face

    @property
    def pad(self) -> int:
        return min(self.unit * 2 // 3, 18)

    @property
    def line(self) -> int:
        return self.unit * 3 // 2


class _TableDelegate(Delegate[TableCard]):
    view: "TableCardsView"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: TableCard, *, focused: bool) -> None:
        view, theme = self.view, self.view.context.theme
        plan, hovered = view.plan(view.viewport().width()), view.places.index(rect) == view.hovered
        edge = theme.on_felt if hovered or theme.high_contrast else None
        paint.box(painter, rect, _CORNER, theme.tile, edge, 3 if hovered else 1)
        inside = rect.adjusted(plan.pad, plan.pad, -plan.pad, -plan.pad)
        self._draw_head(painter, inside, value, plan)
        below = inside.adjusted(0, plan.head, 0, 0)
        if not value.places:
            font, ink = paint.styled(view.font(), plan.scale), theme.on_felt_soft
            paint.paragraph(painter, below, classes.nobody(), font, ink, paint.CENTRE)
        width, height = below.width() // plan.across, plan.face + 2 * plan.line + plan.pad // 2
        for number, place in enumerate(value.places):
            row, column = divmod(number, plan.across)
            at = QRect(below.x() + column * width, below.y() + row * height, width, height)
            self._draw_place(painter, at, place, plan)
        if focused:
            paint.ring(painter, rect, _CORNER)

    def _draw_head(self, painter: QPainter, inside: QRect, card: TableCard, plan: _Plan) -> None:
        theme, font = self.view.context.theme, self.view.font()
        bold = paint.styled(font, plan.scale * _TITLE, bold=True)
        line = QRect(inside.x(), inside.y(), inside.width(), plan.line)
        paint.text(painter, line, card.title, bold, theme.on_felt, paint.LEADING)
        stacked = plan.head >= 2 * plan.line
        taken = paint.paragraph_size(card.title, bold, 10_000).width() + plan.pad
        line = line.translated(0, plan.line) if stacked else line.adjusted(taken, 0, 0, 0)
        soft = paint.fitted(card.stage, paint.styled(font, plan.scale), line.size(), wraps=False)
        align = paint.LEADING if stacked else paint.TRAILING
        paint.text(painter, line, card.stage, soft, theme.on_felt_soft, align)
        bar = QRect(inside.x(), line.bottom() + plan.unit // 4, inside.width(), plan.unit // 3)
        if card.done is None:
            bar.setHeight(2)
        paint.box(painter, bar, bar.height() / 2, theme.felt, theme.on_felt_soft, 0.5)
        if card.done:
            bar.setWidth(max(bar.height(), round(bar.width() * card.done)))
            paint.box(painter, bar, bar.height() / 2, theme.accent)

    def _draw_place(self, painter: QPainter, rect: QRect, place: ClassSeat, plan: _Plan) -> None:
        theme, font = self.view.context.theme, self.view.font()
        face = QRect(rect.center().x() - plan.face // 2, rect.y(), plan.face, plan.face)
        painter.setOpacity(0.4 if place.note else 1)
        draw_face(painter, face, place.face)
        painter.setOpacity(1)
        line = QRect(rect.x() + 2, face.bottom() + 2, rect.width() - 4, plan.line)
        size = plan.scale * (0.9 if place.note else 1.25)
        for words, wanted in (
            (place.name, paint.styled(font, plan.scale * 0.95)),
            (place.note or place.figure, paint.styled(font, size, bold=True)),
        ):
            fitting = paint.fitted(words, wanted, line.size() + QSize(0, plan.unit), wraps=False)
            paint.text(painter, line, words, fitting, theme.on_felt)
            line.translate(0, plan.line)


class TableCardsView(PlacedView[TableCard]):
    """Makes the cards as large as lets them all fit in `budget` pixels of height.

    A click, Enter, Space or a switch emits a table's number as `picked`.
    """

    picked = Signal(int)

    def __init__(self, context: Context) -> None:
        self.budget, self.size_of_table = 0, 1
        self.cards = TableCards()
        super().__init__(context, self.cards)
        self.cards.setParent(self)
        self.setItemDelegate(_TableDelegate(self))
        self.chosen.connect(self._pick)

    def show_cards(self, cards: list[TableCard], size: int) -> None:
        """Show the tables as they are now, with room for at least `size` people at each."""
        self.size_of_table = max(size, *(len(card.places) for card in cards))
        self.cards.follow(cards, quiet=self.currentIndex().row() if self.hasFocus() else -1)
        self.show_changes()

    def stops(self) -> list[Stop]:
        """Give the scan a stop for each table."""
        return [Stop(self, partial(self._pick, row), row) for row in range(len(self.source.rows))]

    def plan(self, width: int) -> _Plan:
        """Choose the layout for a width."""
        plans = [self._plan_at(scale, width - 2 * paint.RING) for scale in _SCALES]
        return next((each for each in plans if self._height(each) <= self.budget), plans[-1])

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        plan = self.plan(size.width())
        width, height = plan.card.width(), plan.card.height()
        cells = (divmod(number, plan.columns) for number in range(len(self.source.rows)))
        return [
            QRect(paint.RING + x * (width + _GAP), paint.RING + y * (height + _GAP), width, height)
            for y, x in cells
        ]

    @override
    def looks(self) -> Looks:
        shown = zip(self.places, self.source.rows, strict=True)
        return {
            (self.extent(place), (card, row == self.hovered, self.size_of_table))
            for row, (place, card) in enumerate(shown)
        }

    @override
    def clickable(self, row: int) -> bool:
        return True

    @qt_override
    def heightForWidth(self, width: int) -> int:
        return self._height(self.plan(width))

    @qt_override
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take Enter and Space as a click, once, on the way down."""
        if pressed(event) not in ("Return", "Space"):
            super().keyPressEvent(event)
        elif self.source.rows and not event.isAutoRepeat():
            self._pick(self.currentIndex().row())

    def _plan_at(self, scale: float, room: int) -> _Plan:
        unit, people = round(paint.em(self) * scale), self.size_of_table
        pad, line = min(unit * 2 // 3, 18), unit * 3 // 2
        # The longest of the usual words decide, so that the cards stay put as a game goes on.
        stage = self._width_of(company.before_the_deal(None), paint.styled(self.font(), scale))
        bold = paint.styled(self.font(), scale * _TITLE, bold=True)
        title = self._width_of(rooms.table_name(len(self.source.rows)), bold)
        least = max(stage, title, round(people * _PLACE * unit)) + 2 * pad
        columns = max(1, (room + _GAP) // (least + _GAP))
        columns = min(columns, max(2, len(self.source.rows)))
        width = max(paint.TARGET, (room + _GAP) // columns - _GAP)
        across = max(1, min(people, int((width - 2 * pad) / (_PLACE * unit))))
        face = max(1, min((width - 2 * pad) // across - unit // 2, unit * 3, 96))
        head = line * (1 if width >= title + stage + 3 * pad else 2) + unit
        rows = ceil(people / across) * (face + 2 * line + pad // 2)
        return _Plan(scale, unit, columns, QSize(width, head + rows + pad), across, face, head)

    def _width_of(self, words: str, font: QFont) -> int:
        return paint.paragraph_size(words, font, 10_000).width() + 2

    def _height(self, plan: _Plan) -> int:
        rows = ceil(len(self.source.rows) / plan.columns)
        return rows * (plan.card.height() + _GAP) - _GAP + 2 * paint.RING

    def _pick(self, row: int) -> None:
        self.picked.emit(self.source.rows[row].number)
