"""What one guest is told after each change at the table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, NamedTuple, Protocol

from qtcards.table.engine import Events, Rules, View
from qtcards.table.spec import GameSpec

HALL: Final = 0  # the number of the seatless table at which a club's guests wait and talk


@dataclass(frozen=True, slots=True)
class PublicPlayer:
    """A player as everyone sees them. `status` is computer, here, away or covered."""

    name: str
    level: str | None
    status: str
    ready: bool
    timer: int
    wait: float | None = None  # for their cards, if the host has set it
    gender: str = ""
    borrowed: bool = False  # The seat goes back to a computer when the guest leaves.


@dataclass(frozen=True, slots=True)
class News:
    """Something that happened to a guest, not to the cards."""

    kind: str  # one of those in docs/protocol.md
    seat: int  # 0 in news of a watcher
    name: str
    seconds: int = 0


@dataclass(frozen=True, slots=True)
class Watcher:
    """Someone without a seat. If `queued`, they get the next one that is free."""

    id: str
    name: str
    queued: bool
    gender: str = ""
    wants: int | None = None  # the seat that they get at the next deal
    fetching: bool = False  # They are being sent the table's pictures, and have no place yet.
    asks_for: int | None = None  # the seat that the host has been asked to give them
    games: int = 0  # that they must wait, this one included, if that is known


@dataclass(frozen=True, slots=True)
class Said:
    """A line of chat: the key of a ready-made `phrase`, or free `text`."""

    id: str  # of whoever said it
    name: str
    phrase: str = ""
    text: str = ""
    room: bool = False  # It is said to everyone in a club.
    twin: int = 0  # tells the speaker apart from another of the same name, as their seat does


@dataclass(frozen=True, slots=True)
class ClubMember:
    """Someone in a club. They may be `invited` to a table, `by` someone of that name."""

    id: str
    name: str
    table: int
    invited: int = 0
    by: str = ""


@dataclass(frozen=True, slots=True)
class ClubTable:
    """A table of a club, as those who are not at it see it."""

    number: int
    game: str
    names: tuple[str, ...]
    free: bool  # A newcomer would get a seat at once.


@dataclass(frozen=True, slots=True)
class ClubList:
    """Who is in a club, its tables, and the games for which a guest can open another."""

    people: tuple[ClubMember, ...] = ()
    tables: tuple[ClubTable, ...] = ()
    games: tuple[str, ...] = ()


class Update(NamedTuple):
    """The table from `seat`. There is no `view` until the deal, and no `saved` until the end.

    `lines` holds the events of each new step. If `fresh`, they replace all earlier ones, as `said`
    does the chat, and the last `missed` of them are new to this guest. `at` counts the steps.
    """

    game: GameSpec
    seat: int | None  # `None` for a watcher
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
    you: str  # the guest's own id
    watchers: tuple[Watcher, ...]
    chat: str  # one of `chat.MODES`
    said: tuple[Said, ...]
    stood_in: tuple[int, ...]  # which of the `lines` are moves that a computer made for the guest
    table: int | None = None  # its number from 1, in a room that can have several
    paused: str = ""  # by a "guest", or by the "host" for a whole class
    may_pause: bool = False  # The guest can begin a pause, and end one.
    club: ClubList | None = None  # in a club, where it is empty during a game

    @property
    def playing(self) -> bool:
        """Whether a game has begun and not ended."""
        return self.view is not None and not self.view.over

    @property
    def ready(self) -> bool:
        """Whether the guest has left a result. A watcher is never waited for by name."""
        return self.seat is not None and self.seats[self.seat].ready


class Link(Protocol):
    """A guest's connection, as the table knows it. A `program` needs no time to listen."""

    program: bool
    can_watch: bool  # It understands an update without a seat, and chat.

    @property
    def lag(self) -> float:
        """The seconds that a message needs to the guest and back."""

    def update(self, update: Update) -> None:
        """Pass the news on, without waiting."""

    def call(self, answered: Callable[[], object]) -> None:
        """Ask the guest's device for a sign of life, without waiting."""

    def dismiss(self, reason: str) -> None:
        """Say why, and hang up. After "moved", the guest joins the room again at once."""
