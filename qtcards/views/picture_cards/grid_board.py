"""A grid of cards on a table, with the seats, the prompt and the buttons."""

from functools import partial
from typing import Final

from PySide6.QtCore import QEvent, QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.access.commands import Commands
from qtcards.access.scanner import Stop, press
from qtcards.models.regions import Sitters
from qtcards.models.safety import qt_override
from qtcards.table.picture_cards import Grid
from qtcards.table.scene import Scene, Seats
from qtcards.table.seat import Stage
from qtcards.views import paint
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.picture_cards.board import CardsBoard
from qtcards.views.picture_cards.grid import GridView
from qtcards.views.regions.card_paint import CardArt
from qtcards.views.regions.seats import SeatsView
from qtcards.views.room import Room
from qtcards.views.round_cards.painting import Art
from qtcards.views.widgets.labels import Banner, grows_downward, refit
from qtcards.views.widgets.table.command_row import CommandRow

_KINDS: Final = QEvent.Type
_MOVING: Final = (_KINDS.Resize, _KINDS.LayoutRequest, _KINDS.LayoutDirectionChange)
_SEATS: Final = {False: 0.25, True: 0.18}  # of the width, by whether the text is large


class GridArea(QWidget):
    """The cards keep their places whatever the prompt says, and whichever buttons are shown."""

    def __init__(self, context: Context, art: Art, commands: Commands, banner: Banner) -> None:
        super().__init__()
        self._banner, self._room = banner, Room(0, 0, 1)
        self.cards, self.row = GridView(context, art), CommandRow(context, commands)
        self.seats = SeatsView(context, Sitters(self), CardArt({}))
        self.seats.packed = True
        for part in (self.cards, self.seats, banner, self.row):
            part.setParent(self)
        grows_downward(self)

    def follow(self, scene: Scene, shown: Grid) -> None:
        """Show the cards, the seats, and the buttons that apply."""
        self.cards.follow(shown)
        if seats := scene.find(Seats):
            self.seats.setAccessibleName(seats.name)
        self.seats.show_region(seats)
        self.row.refresh(self.cards)
        refit(self)
        self._place()

    def set_room(self, room: Room) -> None:
        """Lay out for another size of the window or the text."""
        self._room, self.cards.large = room, room.large
        self.cards.rearrange()
        refit(self)
        self._place()

    @qt_override
    def heightForWidth(self, width: int) -> int:
        """Ask for cards that are easy to hit."""
        return self.cards.least_height() + self._foot()

    @qt_override
    def event(self, event: QEvent) -> bool:
        """Place the parts for a new size."""
        if event.type() in _MOVING:
            self._place()
        return super().event(event)

    def _foot(self) -> int:
        return max(paint.TARGET + 2 * paint.RING, self._room.share(0.1, 0.13, 0.15))

    def _place(self) -> None:
        """Put one button beside the prompt, and give several, as in a replay, their own row."""
        width, bottom, foot = self.width(), self.height(), self._foot()
        buttons = [each for each in self.row.items if not each.isHidden()]
        across = min(width // 2, buttons[0].sizeHint().width() + 4 * paint.RING) if buttons else 0
        if buttons[1:]:
            across, bottom = 0, bottom - (height := self.row.heightForWidth(width))
            self.row.setGeometry(0, bottom, width, height)
        else:
            height = min(foot, self.row.heightForWidth(across))
            place = QRect(width - across, bottom - (foot + height) // 2, across, height)
            self.row.setGeometry(paint.seen(self, place))
        bottom -= foot
        self._banner.set_room(foot)
        self._banner.setGeometry(paint.seen(self, QRect(0, bottom, width - across, foot)))
        least = self.cards.shown.columns * paint.TARGET + 2 * paint.RING
        side = max(
            0, min(round(width * _SEATS[self._room.large]), 17 * paint.em(self), width - least)
        )
        self.seats.setGeometry(paint.seen(self, QRect(0, 0, side, bottom)))
        self.cards.setGeometry(paint.seen(self, QRect(side, 0, width - side, bottom)))


class GridBoard(CardsBoard[GridArea]):
    """A switch picks a row and then a card, unless few are left."""

    area_kind = GridArea

    def show(self, scene: Scene) -> None:
        """Change what differs from the last scene."""
        if scene.stage is Stage.PLAYING and (shown := scene.find(Grid)):
            self.area.follow(scene, shown)

    @override
    def regions(self) -> list[QWidget]:
        return [*super().regions(), self.area.seats]

    @override
    def controls(self) -> list[QWidget]:
        return [*super().controls(), self.area.seats]

    def stops(self) -> list[Stop]:
        """List the rows or the cards, and then the buttons."""
        cards = self.area.cards
        rows = [] if self._table.presenter.paused else cards.scanned_rows()
        stops = (Stop(cards, partial(self._choose, row), row[0]) for row in rows)
        return [*stops, *map(press, self.area.row.offered())]

    def draw_ornament(self, painter: QPainter, area: QRect, scene: Scene) -> None:
        """Draw the face of who has won, or else the game's picture."""
        if face := scene.tableau.face:
            draw_face(painter, paint.centred(area, side := min(area.height() - 8, 160), side), face)
        else:
            self._art.draw_emblem(painter, area)

    def _choose(self, row: list[int]) -> None:
        cards = self.area.cards
        if row[1:]:
            cards.open_row = row[0]
            cards.viewport().update()
            self.go_to(str(row[0]))
        else:
            self._pick(row[0])
