"""What a game tells the editor, which knows no rules: how many pictures it plays with."""

from typing import Protocol


class Needs(Protocol):
    """A game as it is now set up. `ticked` is how many pictures it may draw on."""

    def uses(self, ticked: int) -> int | None:
        """Return how many of them the next game uses, or `None` if they are too few for any."""

    def explain(self, ticked: int) -> str:
        """Say that, in a sentence that follows "14 pictures are ticked."."""

    def filled(self, ticked: int) -> int | None:
        """Return the number to fill them up to, if they are too few or some would sit out."""

    def use_all(self, ticked: int) -> None:
        """Set the game up for a number that `filled` gave."""
