"""Large cards that have one picture each, as a region of a scene."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from qtcards.table.round_cards import Spot
from qtcards.table.scene import Importance, Region
from qtcards.table.scripts import Script

Reward: TypeAlias = Literal["full", "calm", "none"]


class PictureCard(NamedTuple):
    """A card, which the cursor calls by its `name`. One that is face down has no `spot`."""

    name: str
    spot: Spot | None = None
    state: Literal["plain", "calling", "faded", "found"] = "plain"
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
