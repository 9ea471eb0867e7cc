"""Cards that have one picture each, in a row or in a grid, as a region of a scene."""

from dataclasses import dataclass
from itertools import groupby
from math import ceil, sqrt
from typing import Final, Literal, NamedTuple, TypeAlias

from typing_extensions import override

from qtcards.table.round_cards import PictureSpot
from qtcards.table.scene import Importance, Region
from qtcards.table.scripts import Script
from qtcards.words import grid
from qtcards.words.phrasing import commas

Reward: TypeAlias = Literal["full", "calm", "none"]
# One that is "recalled" lies face down, and an aid shows its picture.
State: TypeAlias = Literal["plain", "calling", "faded", "found", "recalled"]

_MOST_COLUMNS: Final = 7  # as many as a finger can tell apart on the narrowest phone
_FEW: Final = 8  # cards, through which a switch steps one by one


class PictureCard(NamedTuple):
    """A card, which the cursor calls by its `name`. One that is face down has no `spot`."""

    name: str
    spot: PictureSpot | None = None
    state: State = "plain"
    sound: Script = ()  # in place of the name


@dataclass(frozen=True)
class PictureCards(Region):
    """Some `cards` to pick from. A `model` above them shows what to look for."""

    importance = Importance.ACTED_ON

    cards: tuple[PictureCard, ...]
    model: PictureCard | None = None
    stars: tuple[bool, ...] = ()  # each earned, or still to come
    reward: Reward = "none"  # for a card that is found
    locked: bool = False  # They can only be looked at.
    any_press: bool = False  # Every key, button and touch picks.
    question: str = ""  # When this changes, the cursor starts again.
    pointed: int | None = None  # the card that it starts on, if not the model

    @property
    def in_reach(self) -> list[int]:
        """The places of the cards that can be picked now."""
        left = [place for place, card in enumerate(self.cards) if card.state != "faded"]
        return [] if self.locked else left


@dataclass(frozen=True)
class Grid(PictureCards):
    """Square cards in rows and columns.

    One that is up is "calling". One that is taken is "found" for a step, and then "faded".
    """

    public = True

    @property
    def columns(self) -> int:
        """How many cards a row has."""
        return columns_for(len(self.cards))

    @property
    @override
    def searched(self) -> bool:
        return True

    @property
    @override
    def in_reach(self) -> list[int]:
        left = (place for place in self.still_there if self.cards[place].state != "calling")
        return [] if self.locked else [*left]

    @property
    def still_there(self) -> list[int]:
        """The places of the cards that are not taken."""
        return [n for n, card in enumerate(self.cards) if card.state not in ("found", "faded")]

    @property
    def rows_in_reach(self) -> list[list[int]]:
        """Group those for a switch, which picks a row first unless they are few."""
        if len(places := self.in_reach) <= _FEW:
            return [[place] for place in places]
        return [[*row] for _, row in groupby(places, lambda place: place // self.columns)]

    def beyond(self, place: int, step: int) -> int:
        """Return the next card that is still there, in steps of a card or a row; else `place`."""
        ahead = range(place + step, len(self.cards) if step > 0 else -1, step)
        return next((each for each in ahead if each in self.still_there), place)


class GridCard(NamedTuple):
    """What a game says of a card of a `Grid`. Its name and its sound follow."""

    spot: PictureSpot | None = None
    state: State = "plain"


def columns_for(count: int) -> int:
    """Choose the columns: full rows if they are not too wide, and the same on every device."""
    least = min(_MOST_COLUMNS, ceil(sqrt(count)) or 1)
    wider = range(least, min(_MOST_COLUMNS, int(1.6 * sqrt(count))) + 1)
    return next((columns for columns in wider if count % columns == 0), least)


def card_name(place: int, count: int, spot: PictureSpot | None = None) -> str:
    """Name a card among so many by its place, and by its picture if that is known."""
    name = grid.place(*divmod(place, columns_for(count)))
    return commas([name, spot.label]) if spot else name
