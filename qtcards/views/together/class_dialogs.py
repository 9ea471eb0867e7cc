"""What the host of a class can do with one table, and with one guest."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtcards.models.together.classroom import ClassSeat, TableCard, card_of
from qtcards.net.host.overview import Overview
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.tiles.choices import TileButtons
from qtcards.views.widgets.tiles.dialog import TileDialog
from qtcards.views.widgets.tiles.shapes import ROWS, Shape, Tile
from qtcards.words.phrasing import commas
from qtcards.words.together import classes


class ClassTableDialog(TileDialog):
    """Closes, and emits `watch_wanted`, or `move_wanted` with a guest's `ClassSeat`."""

    watch_wanted = Signal()
    move_wanted = Signal(object)

    def __init__(self, parent: QWidget, context: Context, card: TableCard) -> None:
        super().__init__(parent, context, card.title, Button.Close, 52)
        watch = PanelButton(context, classes.watch(), self._watch)
        self.form.button(watch)
        guests = [
            Tile(each, each.name, each.note, partial(draw_face, face=each.face))
            for each in card.places
            if each.id
        ]
        self.people = TileButtons(context, guests, ROWS)
        self.people.picked.connect(self._move)
        self.form.field(classes.who_moves(), self.people)
        self.form.show_field(self.people, shown=bool(guests))
        watch.setFocus()

    def _watch(self) -> None:
        self.reject()
        self.watch_wanted.emit()

    def _move(self, place: ClassSeat) -> None:
        self.reject()
        self.move_wanted.emit(place)


class MoveDialog(TileDialog):
    """Closes, and emits `picked` with a table's number, or `None` for a new table."""

    picked = Signal(object)

    def __init__(self, parent: QWidget, context: Context, guest: ClassSeat, now: Overview) -> None:
        super().__init__(parent, context, classes.where_to(guest.name), Button.Cancel, 52)
        cards = [card_of(table, now) for table in now.tables if table.has_place]
        tiles = [
            Tile(card.number, card.title, commas(each.name for each in card.places))
            for card in cards
            if all(each.id != guest.id for each in card.places)
        ]
        self.tables = TileButtons(context, [*tiles, Tile(None, classes.new_table())], Shape(14))
        self.tables.picked.connect(self._pick)
        self.form.field(classes.tables(), self.tables)
        self.tables.setFocus()

    def _pick(self, number: int | None) -> None:
        self.reject()
        self.picked.emit(number)
