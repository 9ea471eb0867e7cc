"""The dialog that sets up any game at this screen."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtcards.access.scanner import NEEDS_PIN
from qtcards.models.safety import qt_override
from qtcards.table.options.seating import SeatsOption
from qtcards.table.options.set_up import MeantFor, SetUp
from qtcards.views.context import Context
from qtcards.views.set_up.option_fields import OptionFields
from qtcards.views.set_up.seat_tiles import SeatTiles
from qtcards.views.widgets.buttons import PanelButton
from qtcards.views.widgets.forms.form import Button
from qtcards.views.widgets.tiles.choices import TileButtons, chips
from qtcards.views.widgets.tiles.dialog import SetUpDialog, TileDialog
from qtcards.views.widgets.tiles.shapes import CHIPS
from qtcards.words import players
from qtcards.words.phrasing import all_of
from qtcards.words.translator import tr, trn


class NewGameDialog(SetUpDialog):
    """Emits the request that is `dealt`, or `hosted` to play across devices instead."""

    dealt = Signal(object)
    hosted = Signal()

    def __init__(self, parent: QWidget, context: Context, set_up: SetUp) -> None:
        more = set_up.more_title() if any(each.more for each in set_up.offered()) else ""
        # i18n: The button that starts a new game.
        super().__init__(parent, context, set_up.title(), tr("Deal"), more)
        self.set_up = set_up
        seats = {
            each.key: SeatTiles(context, each.seating, set_up.seated)
            for each in set_up.offered()
            if isinstance(each, SeatsOption)
        }
        self.fields = OptionFields(context, set_up, self, self.more, seats)
        if set_up.leads_to_hosting:
            # i18n: A button in the set-up of a game. It leads to "Host a table".
            host = PanelButton(context, tr("Play across devices"), self._host)
            host.setProperty(NEEDS_PIN, True)
            self.ways_out.append(host)
        self.fields.first.setFocus()

    @qt_override
    def accept(self) -> None:
        """Deal, unless something is wrong or a player would be dropped: then say what, or ask."""
        surplus, meant_for = self.fields.attempt(self.set_up.surplus), self.set_up.meant_for
        if surplus is None:
            return
        if surplus and meant_for:
            self._ask_about(surplus, meant_for)
        elif (request := self.fields.attempt(self.set_up.request)) is not None:
            self.set_up.remember()
            super().accept()
            self.dealt.emit(request)

    def _ask_about(self, surplus: Sequence[int], meant_for: MeantFor) -> None:
        """Ask at the deal, since the arrow keys choose each preset that they pass."""
        # i18n: The title of a question in the set-up. {rules} is "Duel" or "First steps".
        title = trn(
            "{rules} is meant for {n} player",
            "{rules} is meant for {n} players",
            meant_for.players,
            rules=meant_for.rules,
        )
        names = players.names([each.name for each in self.set_up.seated])
        answers = {
            # i18n: An answer to "Who plays?": nobody is taken off the table.
            False: tr("Keep everyone"),
            # i18n: An answer to "Who plays?". {names} is "Ben", or "Ben and Cy".
            True: tr("Play without {names}", names=all_of([names[seat] for seat in surplus])),
        }
        question = TileDialog(self, self._context, title, Button.Cancel, across=48)
        tiles = TileButtons(self._context, chips(answers), CHIPS)
        # i18n: Asked in the set-up, under "Duel is meant for 2 players".
        question.form.field(tr("Who plays?"), tiles)
        tiles.picked.connect(question.accept)
        tiles.picked.connect(lambda fewer: self._deal_without(surplus if fewer else ()))
        tiles.setFocus()
        question.open()

    def _deal_without(self, seats: Sequence[int]) -> None:
        self.set_up.unseat(seats)
        self.accept()

    def _host(self) -> None:
        self.set_up.remember()
        self.reject()
        self.hosted.emit()
