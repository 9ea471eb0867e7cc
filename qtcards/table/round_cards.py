"""Round cards with pictures to pick, as data. A page draws them in place of a hand."""

from collections.abc import Sequence
from typing import NamedTuple

ATTACHED = "attached-{}"  # names one of the table's own pictures, by its place among them


class Spot(NamedTuple):
    """A picture in its circle, on a card of radius 1 about the origin. A tap gives the `key`."""

    key: str
    label: str
    picture: str  # its name among the presenter's `pictures`, or "" if only the `word` is there
    x: float
    y: float
    radius: float
    angle: float
    word: str = ""
    language: str = ""  # of the word


class RoundCard(NamedTuple):
    """The top of a pile of `height` cards. Face down, it has no `spots`."""

    key: str  # of its place
    label: str
    short: str  # on the button that chooses it
    caption: str
    height: int
    spots: Sequence[Spot]
    owner: int | None = None  # the seat before which it lies
    aimed: bool = False  # The digit keys count its pictures.


class RoundCards(NamedTuple):
    """The card to match, and then those to match it with. `choose` aims at one by its key."""

    title: str
    goal: str
    cards: Sequence[RoundCard]
    finest: float  # the smallest target on any card, as a share of the card's width
    news: str = ""
    news_picture: str = ""
    seconds: float | None = None  # until the cards turn up
