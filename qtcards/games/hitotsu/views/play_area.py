"""The felt while a hand is played: seats, piles, prompt, hand and buttons."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtcards.access.commands import Commands
from qtcards.games.hitotsu.models import Hand, Piles, Seats
from qtcards.games.hitotsu.presenter import HitotsuPresenter
from qtcards.games.hitotsu.views.chooser import Chooser
from qtcards.games.hitotsu.views.hand import HandView
from qtcards.games.hitotsu.views.piles import PilesView
from qtcards.games.hitotsu.views.seats import SeatsView
from qtcards.views.context import Context
from qtcards.views.widgets.command_row import CommandRow
from qtcards.views.widgets.labels import Banner
from qtcards.words.translator import tr


class PlayArea(QWidget):
    """Lays the parts out, and keeps the buttons in step with the commands."""

    def __init__(
        self, context: Context, presenter: HitotsuPresenter, commands: Commands, banner: Banner
    ) -> None:
        super().__init__()
        self._presenter = presenter
        self.cards, self._piles, self._seats = Hand(self), Piles(self), Seats(self)
        self.hand = HandView(context, self.cards)
        self.piles = PilesView(context, self._piles)
        self.seats = SeatsView(context, self._seats)
        self.chooser = Chooser(context, commands)
        self.chooser.hide()
        self.row = CommandRow(context, commands)
        self._banner = banner
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(2)
        self.set_large(large=False)

    def set_large(self, *, large: bool) -> None:
        """Order the parts as on a table, or with large text by how much they matter."""
        parts: list[QWidget] = [
            self.seats,
            self.piles,
            self.chooser,
            self._banner,
            self.hand,
            self.row,
        ]
        if large:
            parts = [self.hand, self._banner, self.chooser, self.row, self.piles, self.seats]
        stretches: dict[QWidget, int] = {self.piles: 6, self.chooser: 6, self.hand: 5}
        for part in parts:
            self._column.removeWidget(part)
            self._column.addWidget(part, stretches.get(part, 0))
        self.hand.spotlit = large
        self.hand.rearrange()

    def controls(self) -> list[QWidget]:
        """List the controls in the order of the Tab key."""
        return [*self.chooser.items, self.hand, *self.row.items, self.piles, self.seats]

    def show_models(self, *, fresh: bool) -> None:
        """Bring the lists up to date."""
        presenter, view = self._presenter, self._presenter.view
        self.cards.show(presenter.hand(), view.drawn, fresh=fresh)
        self._seats.show(view, presenter.tiles())
        self._piles.show(view, presenter.middle())

    def refresh(self) -> None:
        """Name the lists, and offer the buttons that apply now."""
        self.hand.view = self._presenter.view
        if self.hand.spotlit:
            self.hand.viewport().update()
        # i18n: The spoken name of the list of the player's cards.
        self.hand.setAccessibleName(tr("Your hand"))
        # i18n: The spoken name of the stock, the pile and the colour in force.
        self.piles.setAccessibleName(tr("Middle of the table"))
        # i18n: The spoken name of the row of seats, and a heading for a new game.
        self.seats.setAccessibleName(tr("Players"))
        self.row.refresh(self.hand)
