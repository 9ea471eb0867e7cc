"""Parts of a presenter. Each holds its own state, and declares its own commands."""

from typing import Generic

from qtcards.table.engine import G, M, R, V
from qtcards.table.replay_seat import ReplaySeat
from qtcards.table.seat import Seat
from qtcards.table.seat_presenter import SeatPresenter


class Part(Generic[G, V, M, R]):
    """Reaches the seat and the display through the `presenter` that it belongs to."""

    def __init__(self, presenter: SeatPresenter[G, V, M, R]) -> None:
        self.presenter = presenter
        self.display, self.settings = presenter.display, presenter.settings

    @property
    def seat(self) -> Seat[G, V, M]:
        """What is being presented."""
        return self.presenter.seat

    @property
    def view(self) -> V:
        """What the viewer can see."""
        return self.presenter.view

    @property
    def replaying(self) -> ReplaySeat[G, V, M] | None:
        """The game that is being stepped through, if one is."""
        return self.presenter.replaying

    def no_cards(self) -> str:
        """Say why a command that needs the cards cannot be done, if they are off the table."""
        return self.presenter.no_cards()

    def answer(self, text: str) -> None:
        """Answer a command."""
        self.presenter.answer(text)
