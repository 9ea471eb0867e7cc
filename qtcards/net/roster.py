"""Who sits at a shared table, and who of them is here."""

from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from qtcards.net.refusals import Refused
from qtcards.net.terms import Terms
from qtcards.net.updates import Link, News, PublicPlayer
from qtcards.words.players import computer_name


class StoredPlayer(NamedTuple):
    """What is stored of a player."""

    name: str
    level: str | None
    key: str
    timer: int | None


@dataclass(eq=False, slots=True)
class Player:
    """Whoever has a seat. A guest is known by the `key` that their token hashes to."""

    name: str
    level: str | None = None
    key: str = ""
    timer: int | None = None  # in place of the table's
    link: Link | None = None
    left_at: float = 0
    covered: bool = False  # a computer plays for the guest
    ready: bool = False
    last_move: int = -1

    @property
    def status(self) -> str:
        """The word for it in a `PublicPlayer`."""
        if self.level:
            return "computer"
        return "here" if self.link else "covered" if self.covered else "away"


def key_of(token: str) -> str:
    """Hash a guest's token."""
    return sha256(token.encode()).hexdigest()


class Roster(list[Player]):
    """The players, in the order of play."""

    def __init__(self, terms: Terms, stored: list[StoredPlayer], now: float) -> None:
        super().__init__(Player(*player, left_at=now) for player in stored)
        self._terms = terms
        self.removed: set[str] = set()
        for player in self:
            player.covered = not (player.level or player.key)

    @property
    def present(self) -> list[Player]:
        """The guests who are connected."""
        return [player for player in self if player.link]

    @property
    def absent(self) -> list[Player]:
        """The guests who are not."""
        return [player for player in self if not (player.level or player.link)]

    @property
    def awaited(self) -> list[Player]:
        """The guests who must still leave a result before the table goes on."""
        return [player for player in self if not (player.level or player.covered or player.ready)]

    @property
    def full(self) -> bool:
        """Whether every seat is taken."""
        return len(self) >= self._terms.capacity

    def find(self, token: str) -> Player | None:
        """Return the guest who has a token."""
        key = key_of(token)
        return next((player for player in self if player.key == key), None)

    def seat_guest(self, token: str, name: str) -> Player:
        """Give a newcomer the seat after the last guest's; if need be, an absent guest's."""
        if self.full:
            if not self.absent:
                raise Refused("full")
            self.remove(self.absent[0])
        after = max((seat + 1 for seat, player in enumerate(self) if not player.level), default=0)
        self.insert(after, player := Player(name, key=key_of(token)))
        return player

    def seat_computer(self, level: str) -> None:
        """Give a computer the last seat, if there is one."""
        taken = {player.name for player in self}
        names = (name for seat in range(1, 9) if (name := computer_name(seat)) not in taken)
        if not self.full:
            self.append(Player(next(names, ""), level))

    def timer(self, player: Player) -> int:
        """Return the seconds that a guest has for a turn; 0 is no limit."""
        if player.level or player.timer is not None:
            return player.timer or 0
        return self._terms.timers[self.index(player) % len(self._terms.timers)]

    def news(self, kind: str, player: Player, seconds: int = 0) -> News:
        """Make news of a guest."""
        return News(kind, self.index(player), player.name, seconds)

    def public(self) -> tuple[PublicPlayer, ...]:
        """Return what everyone may know."""
        return tuple(
            [PublicPlayer(p.name, p.level, p.status, p.ready, self.timer(p)) for p in self]
        )

    def stored(self) -> list[StoredPlayer]:
        """Return what is stored."""
        return [
            StoredPlayer(player.name, player.level, player.key, player.timer) for player in self
        ]
