"""The illustrated pages that teach a game. The window and the phone's page show the same ones."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Point(NamedTuple):
    """One thing to learn, beside a few pictures of one shape. The words stand without them."""

    title: str
    text: str
    pictures: tuple[str, ...] = ()
    sound: bytes = b""  # With one, the point is a button that plays it.


class Lesson(NamedTuple):
    """A page."""

    title: str
    points: Sequence[Point]


class Manual(NamedTuple):
    """A game's pages, and the SVG of each picture that they name."""

    title: str
    lessons: Sequence[Lesson]
    pictures: Mapping[str, str]
