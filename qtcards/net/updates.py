"""What one guest is told after each change at the table."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from qtcards.table.engine import Events, Rules, View
from qtcards.table.spec import GameSpec


@dataclass(frozen=True, slots=True)
class PublicPlayer:
    """A player as everyone sees them. `status` is computer, here, away or covered."""

    name: str
    level: str | None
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

    game: GameSpec
    seat: int
    seats: tuple[PublicPlayer, ...]
    rules: Rules
    size: int
    players: int | None
    at: int
    view: View | None
    result: object
    lines: tuple[Events, ...]
    fresh: bool
    missed: int
    news: tuple[News, ...]
    saved: str | None

    @property
    def playing(self) -> bool:
        """Whether a game has begun and not ended."""
        return self.view is not None and not self.view.over


class Link(Protocol):
    """A guest's connection, as the table knows it. A `program` needs no time to listen."""

    program: bool

    def update(self, update: Update) -> None:
        """Pass the news on, without waiting."""

    def dismiss(self, reason: str) -> None:
        """Say why, and hang up."""
