"""Gives the table of round cards Dobble's art, and the scope of the keys for several players."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from typing_extensions import override

from qtcards.access.presses import name_of_switch
from qtcards.dobble.party.game import Game
from qtcards.games.dobble.party.controls import Seated
from qtcards.games.dobble.party.presenter import PartyPresenter
from qtcards.games.dobble.views.card_paint import DobbleArt
from qtcards.games.dobble.views.cover import draw_cover
from qtcards.storage.settings import Settings
from qtcards.table.engine import Events
from qtcards.table.seat import Seat
from qtcards.views.round_cards.table import RoundTable


class PartyTable(RoundTable[PartyPresenter]):
    """At one screen, or for one seat at a shared table."""

    scope, art, history_beside = PartyPresenter.scope, DobbleArt, False
    draw_emblem = staticmethod(draw_cover)
    moved = Signal(object, object)  # at this screen: the move, and the game after it
    stepped = Signal()  # so that the window takes the settings of whoever is heard

    @property
    def seat(self) -> Seat:
        """What is being shown."""
        return self.presenter.seat

    @property
    def game(self) -> Game | None:
        """The game as it stands, if it is played at this screen."""
        return self.seat.game

    def deal(self, game: Game, seated: Sequence[Seated], own: Mapping[int, Settings]) -> None:
        """Play a game at this screen. Those who have a profile have their `own` settings."""
        self.presenter.at_screen.name_switch = name_of_switch
        self.presenter.on_move = self.moved.emit
        self.presenter.start(game, self.clock, seated, own)

    @override
    def show_step(self, events: Events, *, fresh: bool = False) -> None:
        super().show_step(events, fresh=fresh)
        self.stepped.emit()
