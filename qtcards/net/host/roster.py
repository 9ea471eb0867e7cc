"""Who sits at a shared table or watches it, and who of them is here."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Final, Literal, NamedTuple

from qtcards.net.host.terms import Terms
from qtcards.net.protocol.updates import Link, News, PublicPlayer, Watcher
from qtcards.words.players import computer_name

MAX_WATCHERS: Final = 32


class ReplacedComputer(NamedTuple):
    """A computer whose seat a guest has taken, and which gets it back when they leave."""

    name: str
    level: str


class StoredPlayer(NamedTuple):
    """What is stored of a player."""

    name: str
    level: str | None
    key: str
    timer: int | None
    wait: float | Literal["auto"] | None = None
    replaces: ReplacedComputer | None = None


@dataclass(eq=False, slots=True)
class Player:
    """Whoever has a seat, or watches. A guest is known by the `key` that their token hashes to."""

    name: str
    level: str | None = None
    key: str = ""
    timer: int | None = None  # in place of the table's
    wait: float | Literal["auto"] | None = None  # for their cards, likewise
    replaces: ReplacedComputer | None = None
    gender: str = ""  # grammatical. It is not stored, since a guest sends it with each join.
    link: Link | None = None
    left_at: float = 0
    covered: bool = False  # a computer plays for the guest
    ready: bool = False
    last_move: int = -1
    queued: bool = False  # a watcher who waits for a free seat
    wants: int | None = None  # the seat that a watcher gets at the next deal
    asks_for: "Player | None" = None  # whose seat a watcher has asked the host for
    has_left: bool = False  # of their own accord, in a game that still keeps their seat
    chooses: bool = False  # They can choose their own table in a club.
    expected: bool = False  # The room has sent them here, and they have yet to come.
    stopgap: bool = False  # a computer that sits only so that a guest is not alone
    games: int = 0  # played since they last had to watch
    left_after: int | None = None  # the table's steps when the guest was last here
    stood_in: set[int] = field(default_factory=set)  # the steps since then that were for this seat

    @property
    def id(self) -> str:
        """What the others know a guest by, whatever their name or seat."""
        return self.key[:12]

    @property
    def takes_turns(self) -> bool:
        """Whether a seated guest can be asked to watch a game, so that another may play."""
        return bool(self.link and self.link.can_watch and not self.link.program)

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

    def __init__(
        self, terms: Terms, stored: list[StoredPlayer], now: float, host_key: str = ""
    ) -> None:
        super().__init__(Player(*player, left_at=now) for player in stored)
        self._terms, self.host_key = terms, host_key
        self.watchers: list[Player] = []
        self.arriving: dict[Player, Link] = {}  # those who are being sent the table's pictures
        for player in self:
            player.covered = not (player.level or player.key)

    @property
    def present(self) -> list[Player]:
        """The guests who are connected."""
        return [player for player in self if player.link]

    @property
    def everyone(self) -> list[Player]:
        """The players, the watchers and whoever is arriving."""
        return [*self, *self.watchers, *self.arriving]

    @property
    def absent(self) -> list[Player]:
        """The guests who are not."""
        return [player for player in self if not (player.level or player.link)]

    @property
    def guests(self) -> list[Player]:
        """Those who have a seat or wait for one, unless a computer has taken over for them."""
        return [each for each in (*self, *self.queue) if each.key and not each.covered]

    @property
    def is_deserted(self) -> bool:
        """Whether nobody plays here, is on the way, or could come back to a game."""
        return not (self.queue or self.arriving or any(each.key for each in self))

    @property
    def audience(self) -> list[Player]:
        """The watchers who are connected. One who has asked for a seat outlasts a cut."""
        return [each for each in self.watchers if each.link]

    @property
    def queue(self) -> list[Player]:
        """The watchers who wait for any seat, the next one first."""
        return [each for each in self.watchers if each.queued]

    @property
    def attending(self) -> list[Player]:
        """Those for whom the game goes on: the guests, or watchers where no guest has a seat."""
        return self.present if any(player.key for player in self) else self.audience

    @property
    def awaited(self) -> list[Player]:
        """Those who must still leave a result before the table goes on. One watcher is enough."""
        if not self.present:
            return [] if any(each.ready for each in self.watchers) else self.audience
        return [player for player in self if not (player.level or player.covered or player.ready)]

    @property
    def full(self) -> bool:
        """Whether every seat is taken."""
        return len(self) >= self._terms.capacity

    @property
    def next_game(self) -> list[Player]:
        """Those who would have the seats if this game were put away."""
        staying = (player for player in self if not player.covered)
        return [*staying, *self.queue][: self._terms.capacity]

    def find(self, key: str) -> Player | None:
        """Return the guest or the watcher who has a key."""
        return next((each for each in (*self, *self.watchers) if each.key == key), None)

    def seat_of(self, player: Player) -> int | None:
        """Return someone's seat, if they have one."""
        return self.index(player) if player in self else None

    def seat_guest(self, player: Player) -> None:
        """Give a guest the seat after the last guest's."""
        after = max((seat + 1 for seat, each in enumerate(self) if not each.level), default=0)
        self.insert(after, player)

    def seat_queued(self) -> list[Player]:
        """Give the free seats to the watchers who wait for them, and return those."""
        seated = self.queue[: self._terms.capacity - len(self)]
        for player in seated:
            self.watchers.remove(player)
            self.seat_guest(player)
        return seated

    def take_turns(self) -> None:
        """Between games, give the queue the computers' seats, and then the longest held."""
        played = (each for each in self if each.games and self._gives_way(each))
        computers = (each for each in reversed(self) if each.level)
        owners = [*computers, *sorted(played, key=lambda each: -each.games)]
        for owner, watcher in zip(owners, self.queue, strict=False):
            self.hand_over(self.index(owner), watcher)
            if not owner.level:
                owner.games, owner.queued, owner.replaces = 0, True, None
                self.watchers.append(owner)

    def hand_over(self, seat: int, watcher: Player) -> None:
        """Put a watcher in the place of whoever has a seat."""
        owner = self[seat]
        self.watchers.remove(watcher)
        self[seat], watcher.ready, watcher.wants, watcher.asks_for = watcher, False, None, None
        watcher.replaces = (
            ReplacedComputer(owner.name, owner.level) if owner.level else owner.replaces
        )

    def seat_waiting(self) -> list[Player]:
        """Give watchers the seats that they have asked for, and return those who got one."""
        seated = []
        for watcher in [*self.watchers]:
            seat, watcher.wants = watcher.wants, None
            if seat is not None and not self[seat].key:
                self.hand_over(seat, watcher)
                seated.append(watcher)
        return seated

    def drop_claims_on(self, owner: Player) -> None:
        """Forget who has asked for the seat of a guest, since that guest is back."""
        for watcher in self.watchers:
            watcher.asks_for = None if watcher.asks_for is owner else watcher.asks_for

    def vacate(self, player: Player) -> None:
        """Take a player off the table. A computer whose seat they had is back in it."""
        if player.replaces:
            self[self.index(player)] = Player(*player.replaces)
        else:
            self.remove(player)

    def bring_computers_back(self) -> list[News]:
        """Do that for each computer whose guest has left for good."""
        gone = [player for player in self if player.replaces and not player.key]
        news = [self.news("returned", player) for player in gone]
        for player in gone:
            self.vacate(player)
        return news

    def seat_computer(self, level: str) -> None:
        """Give a computer the last seat, if there is one."""
        taken = {player.name for player in self}
        names = (name for seat in range(1, 9) if (name := computer_name(seat)) not in taken)
        if not self.full:
            self.append(Player(next(names, ""), level))

    def timer(self, player: Player) -> int:
        """Return the seconds that a guest has for a turn; 0 is no limit."""
        if player.level or player.timer is not None or player not in self:
            return player.timer or 0
        return self._terms.timers[self.index(player) % len(self._terms.timers)]

    def wait(self, player: Player) -> float | None:
        """Return the seconds that the host makes a player wait for their cards, if it does."""
        if player.wait is not None or not self._terms.delays or player not in self:
            return None if player.wait == "auto" else player.wait
        return next(iter(self._terms.delays[self.index(player) :]), None)

    def news(self, kind: str, player: Player, seconds: int = 0) -> News:
        """Make news of a guest."""
        return News(kind, self.seat_of(player) or 0, player.name, seconds)

    def public(self, players: list[Player] | None = None) -> tuple[PublicPlayer, ...]:
        """Return what everyone may know of the players; by default, of those who are seated."""
        return tuple([self._public(player) for player in players or self])

    def public_watchers(self) -> tuple[Watcher, ...]:
        """Return the same of the watchers, and of those who are arriving."""
        waits = self._games_to_wait() if self.watchers else {}
        return tuple(
            [
                Watcher(
                    *(p.id, p.name, p.queued, p.gender, p.wants),
                    fetching=p in self.arriving,
                    asks_for=self.seat_of(p.asks_for) if p.asks_for else None,
                    games=waits.get(p, 0),
                )
                for p in (*self.watchers, *self.arriving)
            ]
        )

    def stored(self) -> list[StoredPlayer]:
        """Return what is stored."""
        return [StoredPlayer(p.name, p.level, p.key, p.timer, p.wait, p.replaces) for p in self]

    def _gives_way(self, player: Player) -> bool:
        return player.takes_turns and player.key != self.host_key

    def _games_to_wait(self) -> dict[Player, int]:
        """Count the games until each in the queue plays, if any seat changes hands at all."""
        kept = sum(bool(each.link) and not self._gives_way(each) for each in self)
        seats = self._terms.capacity - kept
        return {each: place // seats + 1 for place, each in enumerate(self.queue) if seats}

    def _public(self, p: Player) -> PublicPlayer:
        timer, wait, borrowed = self.timer(p), self.wait(p), bool(p.replaces)
        return PublicPlayer(p.name, p.level, p.status, p.ready, timer, wait, p.gender, borrowed)
