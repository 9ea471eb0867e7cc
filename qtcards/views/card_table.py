"""What both games' tables have: a play area, and a curtain that takes its place."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from qtcards.models.standings import Standings
from qtcards.views.curtain import Curtain
from qtcards.views.game_table import GameTable
from qtcards.views.widgets.standings import StandingsView


class CardTable(GameTable):
    """A subclass calls `lay` once it has made its play area."""

    def lay(self, area: QWidget, standings: Standings) -> None:
        """Put the play area on the felt, and behind it the curtain with its list."""
        self._cards = area
        self._standings = StandingsView(self.context, standings)
        self._curtain = Curtain(self.context, self._draw_ornament, self._standings)
        self._curtain.hide()
        self._felt.column.addWidget(area)
        self._felt.column.addWidget(self._curtain)
        self._curtain.button.clicked.connect(self._curtain_pressed)

    def _set_curtain(self, *, drawn: bool) -> None:
        """Show one, move focus, and only then hide the other, so that focus is never lost."""
        coming, going = (self._curtain, self._cards) if drawn else (self._cards, self._curtain)
        coming.show()
        self.rest_focus()
        going.hide()

    def _curtain_regions(self, *, listed: bool) -> list[QWidget]:
        return [self._curtain.button, *([self._standings] if listed else [])]

    def _draw_ornament(self, painter: QPainter, area: QRect) -> None:
        raise NotImplementedError

    def _curtain_pressed(self) -> None:
        raise NotImplementedError
