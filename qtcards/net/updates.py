"""What one guest is told after each change at the table."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from qtcards import hitotsu
from qtcards.hitotsu.events import Events
from qtcards.hitotsu.view import Level


@dataclass(frozen=True, slots=True)
class Sitter:
    """A seat as everyone sees it. `status` is computer, here, away or covered."""

    name: str
    level: Level | None
    status: str
    ready: bool
    timer: int


@dataclass(frozen=True, slots=True)
class News:
    """Something that happened to a guest, not to the cards."""

    kind: str  # joined, left, dropped, back, covered, hurry or timed-out
    seat: int
    name: str
    seconds: int = 0


class Update(NamedTuple):
    """The table from `seat`. There is no `view` until the deal, and no `saved` until the end.

    `lines` holds the events of each new step. If `fresh`, they replace all earlier ones, and the
    last `missed` of them are new to this guest. `at` counts the table's steps.
    """

    seat: int
    seats: tuple[Sitter, ...]
    rules: hitotsu.Rules
    size: int
    players: int | None
    at: int
    view: hitotsu.View | None
    result: hitotsu.HandEnded | None
    lines: tuple[Events, ...]
    fresh: bool
    missed: int
    news: tuple[News, ...]
    saved: str | None

    @property
    def playing(self) -> bool:
        """Whether a game has begun and not ended."""
        return self.view is not None and not self.view.over


class Visitor(Protocol):
    """A guest's connection, as the table knows it. A `program` needs no time to listen."""

    program: bool

    def update(self, update: Update) -> None:
        """Pass the news on, without waiting."""

    def dismiss(self, reason: str) -> None:
        """Say why, and hang up."""
