"""The people at a host's table: who gets a seat, who watches, and what they say to each other."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from qtcards.net import chat
from qtcards.net.hosted_game import HostedGame
from qtcards.net.messages import Attachment
from qtcards.net.rates import Recent
from qtcards.net.refusals import Refused
from qtcards.net.roster import Player, key_of
from qtcards.net.table_store import TableStore
from qtcards.net.updates import Link, Said
from qtcards.table.clock import Clock
from qtcards.table.thinker import Thinker

REMARKS: Final = 5  # lines of chat and requests for a seat, by one person in `REMARK_SECONDS`
REMARK_SECONDS: Final = 10


class Claim(NamedTuple):
    """A watcher says that they are the `owner` of a seat, on another device."""

    watcher: Player
    owner: Player


class Removal(NamedTuple):
    """Someone whom the host has sent away, and the `key` that they had."""

    player: Player
    key: str


class Referee(HostedGame):
    """`on_claim` is called with each claim, to which the host may then `agree`."""

    def __init__(self, store: TableStore, clock: Clock, thinker: Thinker) -> None:
        super().__init__(store, clock, thinker)
        self.on_claim: Callable[[Claim], object] = lambda _claim: None
        self._removed: list[Removal] = []
        self._remarks = Recent(REMARK_SECONDS, clock.time)

    # What guests do

    def attachments_for(self, token: str) -> tuple[str, Sequence[Attachment]]:
        """Return the table's own pictures with their key. The code has been checked."""
        self._check_not_removed(key_of(token))
        return self._store.attached, self._store.attachments

    def admit(
        self, link: Link, token: str, name: str, seen: int | None, *, watch: bool, gender: str = ""
    ) -> Player:
        """Let someone in, or give a seat back to its token. The code has been checked."""
        roster, known = self.roster, self.roster.find(token)
        player = known or self._place(Player(name, key=key_of(token), queued=not watch), link)
        player.gender = gender
        kind = "watching" if player not in roster else "back" if known else "joined"
        news = [] if player.link else [roster.news(kind, player)]
        if player.link:
            player.link.dismiss("elsewhere")
        if not roster.present:
            self._stepped_at = self._clock.time()
        player.link, player.covered = link, False
        self._greet(player, seen)
        self._settle(*news, but=[player])
        return player

    def drop(self, player: Player, link: Link) -> None:
        """Note that a connection has ended."""
        if player.link is link and player not in self.roster:
            self.leave(player)
        elif player.link is link:
            player.link, player.left_at, player.left_after = None, self._clock.time(), self.at
            self._settle(self.roster.news("dropped", player))

    def leave(self, player: Player) -> None:
        """Let a guest or a watcher go. During a game a seat stays theirs."""
        roster = self.roster
        player.left_after = self.at if player.link else player.left_after
        player.link, news = None, roster.news("left", player)
        if player not in roster:
            roster.watchers.remove(player)
            self._settle()
        elif self.playing and not player.covered:
            player.covered = True
            self._settle(news, roster.news("covered", player))
        else:
            if self.match:
                player.covered, player.key = True, ""
            else:
                roster.remove(player)
            self._keep()
            self._settle(news)

    def sit(self, watcher: Player, seat: int) -> None:
        """Give a watcher a seat that is nobody's, or ask the host about an absent guest's."""
        self._check_watcher(watcher)
        if seat >= len(self.roster) or (owner := self.roster[seat]).link:
            raise Refused("seat-taken")
        if owner.key:
            self.on_claim(Claim(watcher, owner))
            assert watcher.link is not None
            asked = self._public((self.roster.news("asked", owner),), (), fresh=False)
            watcher.link.update(self._for(watcher, asked, 0, missed=0))
        else:
            self._hand_over(seat, watcher, "sat")

    def queue(self, watcher: Player, *, queued: bool) -> None:
        """Have a watcher wait for the next free seat, or not."""
        self._check_watcher(watcher)
        watcher.queued = queued
        self._settle()

    def chat(self, player: Player, phrase: str, text: str) -> None:
        """Pass a line of chat on to everyone."""
        said = chat.checked(Said(player.id, player.name, phrase, text), self.terms.chat)
        self._count_remark(player)
        self._said.append(said)
        self._tell(said=(said,))

    # What the host does

    def add_computer(self, level: str) -> None:
        """Fill a seat, before the deal."""
        if not self.match:
            self.roster.seat_computer(level)
            self._rearranged()

    def shift(self, seat: int, by: int) -> None:
        """Move a seat in the order of play, before the deal."""
        roster = self.roster
        if not self.match and {seat, seat + by} <= set(range(len(roster))):
            roster.insert(seat + by, roster.pop(seat))
            self._rearranged()

    def set_timer(self, seat: int, seconds: int) -> None:
        """Give one guest another time for a turn; 0 is no limit."""
        if seat < len(self.roster) and not self.roster[seat].level:
            self.roster[seat].timer = seconds
            if self.match:
                self.match.restart(seat)
            self._rearranged()

    def agree(self, claim: Claim) -> None:
        """Give the seat to the other device, unless one of the two has come or gone meanwhile."""
        watcher, owner = claim
        if watcher in self.roster.watchers and owner in self.roster.absent:
            watcher.name, watcher.timer = owner.name, owner.timer
            watcher.left_after, watcher.stood_in = owner.left_after, owner.stood_in
            self._hand_over(self.roster.index(owner), watcher, "back")

    def remove(self, place: int, name: str) -> None:
        """Send someone away, if they still have that name; a computer only before the deal.

        The places are the seats, and after those the watchers.
        """
        player = next(iter([*self.roster, *self.roster.watchers][place:]), None)
        if player is None or player.name != name or (self.match and not player.key):
            return
        if player.key:
            self._removed.append(Removal(player, player.key))
        player.key = ""
        if player.link:
            player.link.dismiss("removed")
        self.leave(player)
        self._keep()

    def undo_removal(self) -> None:
        """Let the guest who was removed last join again: in the same seat, if it is still free."""
        if self._removed:
            player, key = self._removed.pop()
            if player in self.roster:
                player.key = key
                self._rearranged()

    def _place(self, player: Player, link: Link) -> Player:
        """Give a newcomer a seat, or a place among the watchers."""
        roster = self.roster
        self._check_not_removed(player.key)
        if player.queued and self.match and not (self.playing or roster.attending):
            for absent in roster.absent:
                absent.covered = True
            self._clear_away()
        if player.queued and not (self.match or roster.full):
            roster.seat_guest(player)
            self._keep()
        elif link.can_watch or not (self.playing or len(roster.next_game) >= self.terms.capacity):
            roster.add_watcher(player)
        else:
            raise Refused("started" if self.playing else "full")
        return player

    def _hand_over(self, seat: int, watcher: Player, kind: str) -> None:
        roster = self.roster
        roster.hand_over(seat, watcher)
        if match := self.match:
            names, levels = [each.name for each in roster], [each.level for each in roster]
            match.game = self._engine.with_players(match.game, names, levels)
            match.restart(seat)
        self._keep()
        news = roster.news(kind, watcher)
        self._greet(watcher, self.at if kind == "sat" else None, news)
        self._settle(news, but=[watcher])

    def _check_not_removed(self, key: str) -> None:
        if any(removal.key == key for removal in self._removed):
            raise Refused("removed")

    def _check_watcher(self, player: Player) -> None:
        if player in self.roster or not (player.link and player.link.can_watch):
            raise Refused("repeated")
        self._count_remark(player)

    def _count_remark(self, player: Player) -> None:
        if self._remarks.count(player.key) >= REMARKS:
            raise Refused("too-often")
        self._remarks.add(player.key)
