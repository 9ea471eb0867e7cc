"""A table for a game that has no widgets of its own. It draws what the presenter lists."""

from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget
from typing_extensions import override

from qtcards.access.scanner import Stop, press
from qtcards.models.lines import Standings
from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override
from qtcards.storage.settings import Settings
from qtcards.table.presenter import Display
from qtcards.table.seat_presenter import Item, SeatPresenter
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.seat_table import SeatTable
from qtcards.views.widgets.command_row import CommandRow
from qtcards.views.widgets.keyed_list import Delegate
from qtcards.views.widgets.placed_view import PlacedView
from qtcards.views.widgets.standings import StandingsView
from qtcards.words.phrasing import commas
from qtcards.words.translator import tr
from qtcards.words.turns import Standing

_GAP: Final = 2 * paint.RING


class _Items(Rows[Item]):
    @override
    def name(self, value: Item) -> str:
        return value.label


class _ItemDelegate(Delegate[Item]):
    def __init__(self, view: PlacedView[Item], presenter: SeatPresenter) -> None:
        super().__init__(view)
        self._scope, self._pictures = presenter.scope, presenter.pictures()

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Item, *, focused: bool) -> None:
        theme, card = self.view.context.theme, rect.adjusted(0, 0, 0, -_GAP)
        if picture := self._pictures.get(value.picture):
            paint.svg(painter, card, f"{self._scope} {value.picture}", lambda: picture)
        else:
            paint.box(painter, card, 10, theme.tile)
            paint.paragraph(
                painter, card, value.label, self.view.font(), theme.on_felt, paint.CENTRE
            )
        if value.marked:
            bar = QRect(card.x() + _GAP, rect.bottom() - 4, card.width() - 2 * _GAP, 5)
            paint.box(painter, bar, 2, theme.on_felt)
        if focused:
            paint.ring(painter, card, 10)


class _ItemsView(PlacedView[Item]):
    """Cards in centred rows."""

    def __init__(self, context: Context, parent: QWidget, presenter: SeatPresenter) -> None:
        super().__init__(context, _Items(parent))
        self.setItemDelegate(_ItemDelegate(self, presenter))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + _GAP for place in self.arrange(QSize(width, 0))), default=0)

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        card, count = (
            QSize(5 * paint.em(self), 15 * paint.em(self) // 2 + _GAP),
            len(self.source.rows),
        )
        across, down = card.width() + _GAP, card.height() + _GAP
        columns = max(1, min(count, size.width() // across))
        left = (size.width() - columns * across + _GAP) // 2
        cells = (divmod(place, columns) for place in range(count))
        return [QRect(QPoint(left + x * across, _GAP + y * down), card) for y, x in cells]


class ListTable(SeatTable[SeatPresenter]):
    """The seats, the middle, the prompt, the hand and the buttons, one under another.

    The options of an open choice take the hand's place.
    """

    def __init__(
        self,
        presenter: Callable[[Display, Settings], SeatPresenter],
        parent: QWidget | None,
        context: Context,
    ) -> None:
        super().__init__(presenter, parent, context)
        self._seats = StandingsView(context, Standings(self))
        self._middle = _ItemsView(context, self, self.presenter)
        self.hand = self._hand = _ItemsView(context, self, self.presenter)
        self._buttons = CommandRow(context, self.commands)
        column = QVBoxLayout(area := QWidget())
        for part in (self._seats, self._middle, self.banner, self._hand, self._buttons):
            column.addWidget(part, int(part is self._middle))
        self.lay(area, self.scores)
        controls = self._hand, *self._buttons.items, self._middle, self._seats
        self.set_tab_order(*controls, self._curtain.button, self._standings)
        self._hand.chosen.connect(self._choose)

    @override
    def current(self) -> str | None:
        row = self._hand.currentIndex().row()
        return self._hand.source.rows[row].key if row >= 0 else None

    @override
    def go_to(self, key: str | None) -> None:
        keys = [item.key for item in self._hand.source.rows]
        if key in keys:
            self._hand.go_to(keys.index(key))
        self.rest_focus()

    @override
    def _regions_in_play(self) -> list[QWidget]:
        middle = [self._middle] if self._middle.source.rows else []
        return [self._hand, *self._buttons.offered()[:1], *middle, self._seats]

    @override
    def _stops_in_play(self) -> list[Stop]:
        items, choosing = enumerate(self._hand.source.rows), self.presenter.options()
        rows = [row for row, item in items if item.marked or choosing]
        cards = [Stop(self._hand, partial(self._choose, row), row) for row in rows]
        return [*cards, *map(press, self._buttons.offered())]

    @override
    def _refresh_area(self) -> None:
        presenter, row = self.presenter, self._hand.currentIndex().row()
        lines = [
            Standing(tile.name, commas(tile.notes), tile.spoken, tile.marked)
            for tile in presenter.tiles()
        ]
        self._seats.source.refresh(lines)
        self._middle.source.refresh(presenter.middle())
        self._hand.source.refresh(items := presenter.options() or presenter.hand())
        if items:
            self._hand.go_to(max(0, min(row, len(items) - 1)))
        self._seats.setAccessibleName(tr("Players"))
        self._middle.setAccessibleName(tr("Middle of the table"))
        self._hand.setAccessibleName(tr("Your hand"))
        self._buttons.refresh(self._hand)
        if self._cards.isHidden():
            self._set_curtain(drawn=False)

    def _choose(self, row: int) -> None:
        act = self.presenter.choose if self.presenter.options() else self.presenter.tap
        act(self._hand.source.rows[row].key)
