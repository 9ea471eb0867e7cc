"""What the parts of Hitotsu's presenter have in common."""

from qtcards.games.hitotsu.review import Review
from qtcards.hitotsu import View
from qtcards.table.hand_presenter import HandPresenter
from qtcards.table.seat import Seat


class Part:
    """Reaches the seat and the display through the `presenter` that it belongs to."""

    def __init__(self, presenter: HandPresenter) -> None:
        self.presenter = presenter
        self.display, self.settings = presenter.display, presenter.settings

    @property
    def seat(self) -> Seat:
        """What is being presented."""
        return self.presenter.seat

    @property
    def view(self) -> View:
        """What the viewer can see."""
        view: View = self.presenter.view
        return view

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
