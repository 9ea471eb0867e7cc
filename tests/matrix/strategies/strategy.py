"""What a game adds to the matrix."""

import re
from typing import ClassVar, NamedTuple


class Table(NamedTuple):
    """A short game for a person called Ann, against computers."""

    request: object  # for the window
    settings: dict[str, object] = {}  # noqa: RUF012
    terms: dict[str, object] = {}  # for a host  # noqa: RUF012
    position: object = None  # from which the host starts, if not from a deal of its own


class Strategy:
    """Plays one game in one of its `modes`. It is made while the cell's language is in use."""

    modes: ClassVar[dict[str, object]]
    table: Table
    over: re.Pattern  # tells the player that the game has ended
    taken: re.Pattern  # in the history, shows the judge that a move was right

    def act(self, you):
        """Make a move or wait, going only by what the `Player` perceives."""
        raise NotImplementedError

    def review(self, history):
        """Raise `LetDown` if the history shows that the player missed something."""
