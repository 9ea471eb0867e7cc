"""Round cards as a watcher sees them: the middle and the standings, to be read across a room."""

from PySide6.QtWidgets import QHBoxLayout, QWidget
from typing_extensions import override

from qtcards.net import Host
from qtcards.table.round_presenter import RoundPresenter
from qtcards.table.spec import GameSpec
from qtcards.views.context import Context
from qtcards.views.room import Density, Room
from qtcards.views.round_cards.area import RoundArea
from qtcards.views.round_cards.table import RoundTable
from qtcards.views.together.big_screen import across_a_room
from qtcards.views.together.invitation import InvitationPanel


class RoundScreen(RoundTable[RoundPresenter]):
    """Shows the invitation beside the table, where there is room for it."""

    history_beside = False

    def __init__(self, game: GameSpec, context: Context, host: Host) -> None:
        self._invitation = InvitationPanel(context, host)
        super().__init__(game.part("presenter"), context)

    @override
    def set_room(self, room: Room) -> None:
        for part in (self._area, self._curtain):
            part.setStyleSheet(across_a_room(self, room))
        self._invitation.setVisible(room.density is Density.AMPLE and room.width > 70 * room.em)
        self._invitation.setFixedWidth(18 * room.em)
        super().set_room(room)

    @override
    def _frame(self, area: RoundArea) -> QWidget:
        row = QHBoxLayout(whole := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(area, 1)
        row.addWidget(self._invitation)
        return whole
