"""A table that shows either its cards or the curtain."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget
from typing_extensions import override

from qtcards.models.lines import Standings
from qtcards.views.curtain import Curtain
from qtcards.views.game_table import GameTable, P
from qtcards.views.room import Density, Room
from qtcards.views.widgets.lists.standings import StandingsView


class CardTable(GameTable[P]):
    """A table with a play area and a curtain. A subclass calls `lay` once it has made the area."""

    def lay(self, area: QWidget, standings: Standings) -> None:
        """Put the play area on the felt, and behind it the curtain with its list."""
        self._cards = area
        self._public = False  # The area shows above the curtain.
        self._standings = StandingsView(self.context, standings)
        self._curtain = Curtain(self.context, self._draw_ornament, self._standings)
        self._curtain.hide()
        self._felt.column.addWidget(area, 5)
        self._felt.column.addWidget(self._curtain)
        self._curtain.button.clicked.connect(self._curtain_pressed)

    @override
    def set_room(self, room: Room) -> None:
        self._curtain.set_large(large=room.large)
        self._fit_curtain()
        super().set_room(room)

    def _set_curtain(self, *, drawn: bool) -> None:
        """Show one, move focus, and only then hide the other, so that focus is never lost."""
        self._public = public = drawn and self._hands_over()
        coming, going = (self._curtain, self._cards) if drawn else (self._cards, self._curtain)
        coming.show()
        self.rest_focus()
        going.setVisible(public)
        self._fit_curtain()

    def _fit_curtain(self) -> None:
        """Under the seats and the piles, give a hand-over only the room that is left."""
        if self._curtain.isHidden():
            return  # Setting a stretch would lay the table out again after every move.
        density = self.room.density if self._public and self.room.em else Density.AMPLE
        self._curtain.ornament.setVisible(density is Density.AMPLE)
        self._curtain.favour_body(favoured=self._standings.source.have_cards)
        self._curtain.line.setVisible(density is not Density.LARGE)
        self._felt.column.setStretchFactor(self._curtain, 4 if density is Density.AMPLE else 0)

    def _curtain_regions(self, *, listed: bool) -> list[QWidget]:
        public = self._public_regions() if self._hands_over() else []
        return [self._curtain.button, *([self._standings] if listed else []), *public]

    def _hands_over(self) -> bool:
        """Tell whether the curtain hides only the hand, and leaves the rest of the area in view."""
        return False

    def _public_regions(self) -> list[QWidget]:
        return []

    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        raise NotImplementedError

    def _curtain_pressed(self) -> None:
        raise NotImplementedError
