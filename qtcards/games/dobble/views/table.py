"""Gives the table of round cards Dobble's art, and the scope of its keys."""

from qtcards import dobble
from qtcards.games.dobble.set_up import Round
from qtcards.games.dobble.solo import SoloPresenter
from qtcards.games.dobble.views.card_paint import DobbleArt
from qtcards.views.context import Context
from qtcards.views.round_cards.table import RoundTable


class DobbleTable(RoundTable[SoloPresenter]):
    """For one player."""

    scope, art = SoloPresenter.scope, DobbleArt

    def __init__(self, context: Context, first: Round) -> None:
        super().__init__(SoloPresenter, context)
        self.deal(first)
        self.presenter.await_listener()

    @property
    def game(self) -> dobble.Game:
        """The game as it stands."""
        return self.presenter.game

    def deal(self, wanted: Round) -> None:
        """Lay a new deck on the table."""
        self.presenter.deal(wanted, self.clock)
