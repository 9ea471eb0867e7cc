"""What goes into a game, and what comes out. Cards and pictures are numbers, and times seconds."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal, TypeAlias

from qtcards.dobble.errors import DobbleError
from qtcards.dobble.party.pace import Pace
from qtcards.dobble.party.places import Place


@dataclass(frozen=True, slots=True)
class Pick:
    """A player says that `picture` is on both the `source` card and the `target` card.

    They `took` so long from seeing the cards. The table adds the time `at` which it heard of the
    pick, and `until` when a quicker one could still be on its way.
    """

    seat: int
    source: int
    target: int
    picture: int
    took: float | None = None
    at: float = 0
    until: float = 0


@dataclass(frozen=True, slots=True)
class Introduce:
    """A player brings the pace that earlier games have learnt."""

    seat: int
    pace: Pace


@dataclass(frozen=True, slots=True)
class Listen:
    """A player's cards will have been read to them in so many `seconds` from the time `at`."""

    seat: int
    seconds: float = 0
    at: float = 0


@dataclass(frozen=True, slots=True)
class GoFirst:
    """The table gives a seat the first turn."""

    seat: int


@dataclass(frozen=True, slots=True)
class SetWait:
    """The host sets a player's wait by hand, or with `None` leaves it to the game again."""

    seat: int
    seconds: float | None


@dataclass(frozen=True, slots=True)
class Resume:
    """The players are back `at` that time, after all had gone. The deck's clock starts again."""

    at: float


@dataclass(frozen=True, slots=True)
class Tick:
    """The time has come to `at`."""

    at: float


Move: TypeAlias = Pick | Introduce | Listen | GoFirst | SetWait | Resume | Tick


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened.

    - dealt: round `count` begins.
    - found: `seat` matched `picture` at `place`. An `other` player was given `count` cards.
    - missed: `seat` picked a wrong `picture` at `place`, and is out for `count` seconds at most.
    - kept: `seat` was the last to hold cards, and keeps `count` of them.
    - deck: the deck has scored against the team, and has `count` points.
    - ended: the game is over.
    """

    kind: Literal["dealt", "found", "missed", "kept", "deck", "ended"]
    seat: int | None = None
    picture: int | None = None
    other: int | None = None
    count: int = 0
    place: Place | None = None


class Reason(StrEnum):
    """Why a move changed nothing. None of them costs the player anything."""

    NOT_YOUR_TURN = auto()
    NOT_A_MOVE = auto()
    GONE = auto()
    FACE_DOWN = auto()


class IllegalMove(DobbleError):
    """`move` cannot be made now, for `reason`."""

    def __init__(self, move: object, reason: Reason) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason
