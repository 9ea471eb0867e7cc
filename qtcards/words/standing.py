"""A line under a result."""

from typing import NamedTuple


class Standing(NamedTuple):
    """A line of scores: who or when, the figure, all of it as speech, and whether it is news."""

    label: str
    figure: str
    spoken: str
    marked: bool
