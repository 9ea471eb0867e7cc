"""What the parts of Hitotsu's presenter have in common."""

from typing import TypeAlias

from qtcards.games.hitotsu.review import Review
from qtcards.hitotsu import Game, Move, Rules, View
from qtcards.table.hand_presenter import HandPresenter
from qtcards.table.seat import Seat

Hands: TypeAlias = HandPresenter[Game, View, Move, Rules]
HitotsuSeat: TypeAlias = Seat[Game, View, Move]


class Part:
    """Reaches the seat and the display through the `presenter` that it belongs to."""

    def __init__(self, presenter: Hands) -> None:
        self.presenter = presenter
        self.display, self.settings = presenter.display, presenter.settings

    @property
    def seat(self) -> HitotsuSeat:
        """What is being presented."""
        return self.presenter.seat

    @property
    def view(self) -> View:
        """What the viewer can see."""
        return self.presenter.view

    @property
    def review(self) -> Review | None:
        """The game that is being stepped through, if one is."""
        return self.seat if isinstance(self.seat, Review) else None

    def no_cards(self) -> str:
        """Say why a command that needs the cards cannot be done, if they are off the table."""
        return self.presenter.no_cards()

    def answer(self, text: str) -> None:
        """Answer a command."""
        self.presenter.answer(text)
