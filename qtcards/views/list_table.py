"""A table for a game that has no widgets of its own. It draws what the presenter lists."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Final

from PySide6.QtCore import QMargins, QPoint, QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget
from typing_extensions import override

from qtcards.access.scanner import Stop, press
from qtcards.art.faces import faces_of
from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override
from qtcards.storage.settings import Settings
from qtcards.table.presenter import Display
from qtcards.table.seat_presenter import Item, SeatPresenter
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.room import Density, Room
from qtcards.views.seat_table import SeatTable
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView
from qtcards.views.widgets.table.command_row import CommandRow
from qtcards.views.widgets.table.seat_band import SeatBand, Sitter
from qtcards.words import players
from qtcards.words.translator import tr

_GAP: Final = 2 * paint.RING
_LOWEST: Final = paint.TARGET * 3 // 2


class _Items(Rows[Item]):
    @override
    def name(self, value: Item) -> str:
        return value.label


class _ItemDelegate(Delegate[Item]):
    view: PlacedView[Item]

    def __init__(self, view: PlacedView[Item], presenter: SeatPresenter) -> None:
        super().__init__(view)
        self._scope, self._pictures = presenter.scope, presenter.pictures()

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Item, *, focused: bool) -> None:
        view = self.view
        rise = paint.RING * (view.hovered >= 0 and view.places[view.hovered] == rect)
        theme, card = view.context.theme, rect.adjusted(0, -rise, 0, -_GAP - rise)
        if picture := self._pictures.get(value.picture):
            paint.svg(painter, card, f"{self._scope} {value.picture}", lambda: picture)
        else:
            paint.box(painter, card, 10, theme.tile, theme.on_felt_soft)
            inside = card.adjusted(4, 4, -4, -4)
            font = paint.fitted(value.label, view.font(), inside.size())
            paint.paragraph(painter, inside, value.label, font, theme.on_felt, paint.CENTRE)
        if value.marked:
            bar = QRect(card.x() + _GAP, rect.bottom() - 4, card.width() - 2 * _GAP, 5)
            paint.box(painter, bar, 2, theme.on_felt)
        if focused:
            paint.ring(painter, card, 10)


class _ItemsView(PlacedView[Item]):
    """Cards in centred rows, as large as fit, up to `tallest`."""

    def __init__(self, context: Context, parent: QWidget, presenter: SeatPresenter) -> None:
        super().__init__(context, _Items(parent))
        self.tallest = _LOWEST
        self.takes_clicks = False
        self.setItemDelegate(_ItemDelegate(self, presenter))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        return self._grid(width, _LOWEST)[1]

    @override
    def clickable(self, row: int) -> bool:
        return self.takes_clicks

    @override
    def extent(self, place: QRect) -> QRect:
        return place + (QMargins() + _GAP)

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        heights = range(self.tallest, _LOWEST, -2)
        fitting = (each for each in heights if self._grid(size.width(), each)[1] <= size.height())
        height = next(fitting, _LOWEST)
        (columns, needed), card = (
            self._grid(size.width(), height),
            QSize(height * 2 // 3, height + _GAP),
        )
        across, down = card.width() + _GAP, card.height() + _GAP
        left, top = (
            (size.width() - columns * across + _GAP) // 2,
            (size.height() - needed) // 2 + _GAP,
        )
        cells = (divmod(place, columns) for place in range(len(self.source.rows)))
        return [QRect(QPoint(left + x * across, top + y * down), card) for y, x in cells]

    def _grid(self, width: int, card_height: int) -> tuple[int, int]:
        """Return the number of columns for cards of a height, and the height of all the rows."""
        count = len(self.source.rows)
        columns = max(1, min(count, width // (card_height * 2 // 3 + _GAP)))
        return columns, ceil(count / columns) * (card_height + 2 * _GAP)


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
        self._seats = SeatBand(context, self)
        self._middle = _ItemsView(context, self, self.presenter)
        self.hand = self._hand = _ItemsView(context, self, self.presenter)
        self._buttons = CommandRow(context, self.commands)
        self._has_middle = False
        column = self._column = QVBoxLayout(area := QWidget())
        for part in (self._seats, self._middle, self.banner, self._hand, self._buttons):
            column.addWidget(part, int(part in (self._middle, self._hand)))
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        self._hand.takes_clicks = True
        self.lay(area, self.scores)
        controls = self._hand, *self._buttons.items, self._middle, self._seats
        self.set_tab_order(*controls, self._curtain.button, self._standings)
        self._hand.chosen.connect(self._choose)

    @override
    def set_room(self, room: Room) -> None:
        super().set_room(room)
        self._share_out()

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
        return [self._hand, *self._buttons.offered()[:1], *self._public_regions()]

    @override
    def _stops_in_play(self) -> list[Stop]:
        items, choosing = enumerate(self._hand.source.rows), self.presenter.options()
        rows = [row for row, item in items if item.marked or choosing]
        cards = [Stop(self._hand, partial(self._choose, row), row) for row in rows]
        return [*cards, *map(press, self._buttons.offered())]

    @override
    def _refresh_area(self) -> None:
        presenter, row = self.presenter, self._hand.currentIndex().row()
        self._refresh_public()
        self._hand.source.refresh(items := presenter.options() or presenter.hand())
        if items:
            self._hand.go_to(max(0, min(row, len(items) - 1)))
        self._hand.setAccessibleName(tr("Your hand"))
        self._buttons.refresh(self._hand)
        if not self._curtain.isHidden():
            self._set_curtain(drawn=False)

    @override
    def _refresh_public(self) -> None:
        presenter, faces = self.presenter, faces_of(self.presenter.view.players)
        seats = zip(presenter.tiles(), players.from_viewer(presenter.view), strict=True)
        self._seats.source.refresh([Sitter(tile, faces[seat]) for tile, seat in seats])
        self._middle.source.refresh(presenter.middle())
        if self._middle.source.rows and not self._has_middle:
            self._has_middle = True
            self._share_out()
        self._seats.setAccessibleName(tr("Players"))
        self._middle.setAccessibleName(tr("Middle of the table"))

    @override
    def _show_own(self, *, shown: bool) -> None:
        for part in (self.banner, self._hand, self._buttons):
            part.setVisible(shown)

    @override
    def _public_regions(self) -> list[QWidget]:
        return [*([self._middle] if self._middle.source.rows else []), self._seats]

    def _share_out(self) -> None:
        """With large text, give the hand the middle's room too, until something has lain there."""
        alone = self.room.density is not Density.AMPLE and not self._has_middle
        self._column.setStretchFactor(self._middle, not alone)
        for view in (self._middle, self._hand):
            view.tallest = self.room.share(0.22, 0.26, 0.32)
            view.rearrange()

    def _choose(self, row: int) -> None:
        act = self.presenter.choose if self.presenter.options() else self.presenter.tap
        act(self._hand.source.rows[row].key)
