"""The players of a new game, or of a shared table, as a strip of tiles."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Final, Generic

from PySide6.QtCore import Signal

from qtcards.art.faces import faces_of
from qtcards.table.options.seating import S, SeatChoices, Seating
from qtcards.views.context import Context
from qtcards.views.faces import draw_face
from qtcards.views.set_up.player_dialog import PlayerDialog
from qtcards.views.widgets.tiles.choices import TileButtons
from qtcards.views.widgets.tiles.shapes import ROWS, Shape, Tile

_NARROW: Final = Shape(13, (2.6, 2.6))  # leaves room in the row for a second way to add


class SeatTiles(TileButtons, Generic[S]):
    """A tile for each player, and those that add one. It emits `edited` for the user's changes."""

    edited = Signal()

    def __init__(self, context: Context, seating: Seating[S], seated: Sequence[S]) -> None:
        super().__init__(context, [], _NARROW if len(seating.newcomers([])) > 1 else ROWS)
        self._seating = seating
        self.value = seated
        self.picked.connect(self._pick_seat)

    @property
    def value(self) -> list[S]:
        """The players."""
        return self._seated

    @value.setter
    def value(self, seated: Iterable[S]) -> None:
        self._seated = [*seated]
        self.show_tiles(self._tiles(), row=None)

    def _tiles(self) -> Iterator[Tile]:
        names = self._seating.names(self._seated)
        faces = faces_of(names, [each.level for each in self._seated])
        for seat, (each, face) in enumerate(zip(self._seated, faces, strict=True)):
            line = self._seating.describe(each)
            yield Tile(seat, names[seat], line, partial(draw_face, face=face))
        if self._seating.has_room(self._seated):
            for words in self._seating.newcomers(self._seated):
                yield Tile(words, words, empty=True)

    def _pick_seat(self, seat: int | str) -> None:
        if isinstance(seat, str):
            self._add(self._seating.newcomers(self._seated)[seat])
        else:
            self._edit(SeatChoices(self._seating, seat, self._seated))

    def _add(self, player: S) -> None:
        self._put(len(self._seated), player)

    def _edit(self, choices: SeatChoices[S]) -> None:
        dialog = PlayerDialog(self.window(), self.context, choices)
        dialog.changed.connect(partial(self._change, choices))
        dialog.open()

    def _change(self, choices: SeatChoices[S], player: S | None) -> None:
        self._put(choices.seat, player)

    def _put(self, seat: int, player: S | None) -> None:
        self._seated = [*self._seated[:seat], *filter(None, [player]), *self._seated[seat + 1 :]]
        self.show_tiles(self._tiles(), min(seat, len(self._seated) - 1))
        self.edited.emit()
