"""The list under a result."""

from qtcards.models.rows import Rows
from qtcards.words.standing import Standing


class Standings(Rows[Standing]):
    """The lines, the leader first."""

    def name(self, value: Standing) -> str:
        """Say a line."""
        return value.spoken
