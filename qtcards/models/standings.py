"""The list under a result."""

from typing import NamedTuple

from qtcards.models.rows import Rows


class Standing(NamedTuple):
    """A line of scores: who or when, the figure, all of it as speech, and whether it is news."""

    label: str
    figure: str
    spoken: str
    marked: bool


class Standings(Rows[Standing]):
    """The lines, the leader first."""

    def name(self, value: Standing) -> str:
        """Say a line."""
        return value.spoken
