"""What a pick, or the passing of time, caused. Pictures are numbers."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Ending: TypeAlias = Literal["deck", "lives", "time"]


@dataclass(frozen=True, slots=True)
class Found:
    """The player found the shared `picture`, for `points`."""

    picture: int
    points: int


@dataclass(frozen=True, slots=True)
class Missed:
    """The player picked the wrong `picture`, which leaves `lives` (`None` if they are off)."""

    picture: int
    lives: int | None


@dataclass(frozen=True, slots=True)
class Lost:
    """The computer found the shared `picture` first, and took the card."""

    picture: int


@dataclass(frozen=True, slots=True)
class Hinted:
    """The shared picture is one of those `left` on the deck's card."""

    left: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Ended:
    """The game is over, because the deck, the lives or the time ran out."""

    ending: Ending


Event: TypeAlias = Found | Missed | Lost | Hinted | Ended
