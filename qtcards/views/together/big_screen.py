"""The table as a watcher sees it: what is public, large enough to read across a room."""

from functools import cache, partial
from typing import Final

import segno
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QVBoxLayout, QWidget
from typing_extensions import override

from qtcards.access.scanner import Stop
from qtcards.art.faces import Face, faces_of
from qtcards.art.marks import SUITS
from qtcards.models.rows import Rows
from qtcards.models.safety import qt_override
from qtcards.net import Host, addresses
from qtcards.table.seat_presenter import Item, SeatPresenter
from qtcards.table.spec import GameSpec
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.room import Room
from qtcards.views.seat_table import SeatTable
from qtcards.views.widgets.lists.keyed_list import Delegate
from qtcards.views.widgets.lists.placed_view import PlacedView
from qtcards.views.widgets.tiles.choices import TileList
from qtcards.views.widgets.tiles.shapes import Drawing, Shape, Tile
from qtcards.words.phrasing import commas
from qtcards.words.together import hosting
from qtcards.words.translator import tr

_LINES: Final = 32  # The text is at least this part of the window's height.
_SEAT_LINES: Final = 22
_INVITATION: Final = "invitation"


def _points(table: QWidget, room: Room) -> float:
    return table.font().pointSizeF() * max(1, room.height / _LINES / room.em)


def across_a_room(table: QWidget, room: Room) -> str:
    """Return the style sheet that makes a table's text grow with the window."""
    size = _points(table, room)
    sheet = f"* {{ font-size: {size:.1f}pt; }} [role=title] {{ font-size: {2 * size:.1f}pt; }}"
    return sheet if size > table.font().pointSizeF() else ""


class _Seats(TileList):
    """The players, with the one whose turn it is drawn as chosen."""

    @override
    def is_chosen(self, row: int) -> bool:
        return bool(self.source.rows[row].value)


class _Things(Rows[Item]):
    @override
    def name(self, value: Item) -> str:
        return value.label


class _ThingDelegate(Delegate[Item]):
    """Draws a picture as large as its place allows, above its caption."""

    view: "_Middle"

    @override
    def draw(self, painter: QPainter, rect: QRect, value: Item, *, focused: bool) -> None:
        view, below = self.view, min(3 * paint.em(self.view), rect.height() // 2)
        words = QRect(rect.x(), rect.bottom() - below, rect.width(), below)
        room = rect.adjusted(0, 0, 0, -below - paint.RING)
        if picture := view.pictures.get(value.picture):
            frame = QRect(room)
            frame.setSize(_size_of(picture).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
            frame.moveCenter(room.center())
            if value.colour:
                paint.box(painter, frame, frame.width() / 8, SUITS[value.colour].fill, "#FFFFFF", 3)
                frame.adjust(inset := frame.width() // 5, inset, -inset, -inset)
            paint.svg(painter, frame, picture, lambda: picture)
        text = value.caption or value.label
        font = paint.fitted(text, paint.styled(view.font(), bold=True), words.size())
        top = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        paint.paragraph(painter, words, text, font, view.context.theme.on_felt, top)
        if focused:
            paint.ring(painter, rect, 12)


class _Middle(PlacedView[Item]):
    """What lies in the middle, side by side, over all the height that is left."""

    def __init__(self, context: Context, pictures: dict[str, str]) -> None:
        super().__init__(context, _Things())
        self.source.setParent(self)
        self.pictures = pictures
        self.setItemDelegate(_ThingDelegate(self))

    @qt_override
    def heightForWidth(self, width: int) -> int:
        return 3 * paint.TARGET

    @override
    def arrange(self, size: QSize) -> list[QRect]:
        count, gap = len(self.source.rows), 3 * paint.RING
        step = size.width() // count
        height = min(size.height() - gap, step * 3 // 2 + 3 * paint.em(self))
        top = (size.height() - height) // 2
        return [QRect(n * step + gap // 2, top, step - gap, height) for n in range(count)]


class BigScreen(SeatTable[SeatPresenter]):
    """Has no hand and no buttons. The questions that can be asked of a table still have keys."""

    def __init__(self, game: GameSpec, context: Context, host: Host) -> None:
        super().__init__(game.seat_presenter, None, context)
        self._game, self._host = game, host
        code = segno.make_qr(host.link).svg_inline(light="#FFF", omitsize=True)
        pictures = {} if addresses.is_private(host.url) else {_INVITATION: code}
        self._seats = _Seats(context, [], Shape(8.5, (2.8, 2.8)), on_felt=True)
        self.hand = self._middle = _Middle(context, {**self.presenter.pictures(), **pictures})
        column = QVBoxLayout(area := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        for part in (self._seats, self._middle, self.banner):
            column.addWidget(part, int(part is self._middle))
        self.lay(area, self.scores)
        self.set_tab_order(self._middle, self._seats, self._curtain.button, self._standings)

    @override
    def set_room(self, room: Room) -> None:
        super().set_room(room)
        for part in (self._cards, self._curtain):
            part.setStyleSheet(across_a_room(self, room))
        points, size = self.font().pointSizeF(), _points(self, room)
        # With very large text, the seats would leave no room for the cards.
        most = points * room.height / _SEAT_LINES / room.em
        self._seats.setStyleSheet(f"font-size: {max(1, min(size, most)):.1f}pt;")

    @override
    def _regions_in_play(self) -> list[QWidget]:
        return [self._middle, self._seats]

    @override
    def _stops_in_play(self) -> list[Stop]:
        return [Stop(self._middle, lambda: self.say(self.presenter.where_we_are()), 0)]

    @override
    def _refresh_area(self) -> None:
        presenter = self.presenter
        faces = faces_of(presenter.view.players)
        self._seats.source.refresh(
            [
                Tile(each.marked, each.name, commas(each.notes), _drawing(face), spoken=each.spoken)
                for each, face in zip(presenter.tiles(), faces, strict=True)
            ]
        )
        self._middle.source.refresh([*presenter.middle(), self._invitation()])
        self._seats.setAccessibleName(tr("Players"))
        self._middle.setAccessibleName(tr("Middle of the table"))
        if self._cards.isHidden():
            self._set_curtain(drawn=False)

    @override
    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        self._game.part("table").draw_emblem(painter, area, face_up=True)

    def _invitation(self) -> Item:
        lines = hosting.invitation(addresses.as_typed(self._host.url), self._host.code)
        caption = "\n".join(line.figure for line in lines)
        return Item(
            _INVITATION, commas(line.spoken for line in lines), _INVITATION, caption=caption
        )


@cache
def _drawing(face: Face) -> Drawing:
    """Return the same function for the same face, so that a seat that has not changed is equal."""
    return partial(draw_face, face=face)


@cache
def _size_of(picture: str) -> QSize:
    return QSvgRenderer(picture.encode()).viewBox().size()
