"""The people at a host's table: who comes and goes, who gets a seat, and who watches."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from qtcards.net.host.claims import Claims
from qtcards.net.host.hosted_game import HostedGame
from qtcards.net.host.remarks import Remarks
from qtcards.net.host.roster import MAX_WATCHERS, Player
from qtcards.net.host.table_store import TableStore
from qtcards.net.protocol.messages import Attached, Attachment, Chat
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import Link
from qtcards.table.abilities import TimedRace
from qtcards.table.clock import Clock
from qtcards.table.match import Unsaved
from qtcards.table.thinker import Thinker


class Recipient(NamedTuple):
    """Someone who is given the table's own pictures, and the address that they go to."""

    name: str
    address: str


class Removal(NamedTuple):
    """Someone whom the host has sent away, and the `key` that they had."""

    player: Player
    key: str


class Referee(HostedGame):
    """`on_pictures` is called before anyone is given the table's own pictures."""

    most_watchers = MAX_WATCHERS

    def __init__(self, store: TableStore, clock: Clock, thinker: Thinker) -> None:
        super().__init__(store, clock, thinker)
        self._clock = clock
        self.claims, self.remarks = Claims(self), Remarks(self.terms.chat, clock)
        self.on_pictures: Callable[[Recipient], object] = lambda _recipient: None
        self.removed: list[Removal] = []  # The tables of a room share one list.

    @property
    def attached(self) -> Attached | None:
        """The offer of the table's own pictures, if it has any. Raises `Refused`."""
        store = self.store
        if not store.attached:
            return None
        return Attached(self.terms.game, store.attached, store.attachment_count)

    @property
    def attachments(self) -> Sequence[Attachment]:
        """Those pictures. Raises `Refused` if they may no longer be sent."""
        return self.store.attachments

    @property
    def has_free_seat(self) -> bool:
        """Whether a newcomer would be seated at once."""
        return self._abandoned if self.match else not self.roster.full

    # What guests do

    def check_place(self, comer: Player, link: Link) -> None:
        """Raise `Refused` if there is neither a seat nor a place to watch for someone."""
        roster = self.roster
        if roster.find(comer.key):
            return
        if any(removal.key == comer.key for removal in self.removed):
            raise Refused("removed")
        if comer.queued:
            self._clear_if_abandoned()
        if self._has_seat_for(comer):
            return
        if not link.can_watch and (self.playing or len(roster.next_game) >= self.terms.capacity):
            raise Refused("started" if self.playing else "full")
        if len(roster.watchers) >= self.most_watchers:
            raise Refused("too-many-watchers")

    @contextmanager
    def giving_pictures(self, comer: Player, link: Link, address: str) -> Iterator[None]:
        """Show everyone who is being sent the pictures, and tell if they then take no place."""
        roster, known = self.roster, self.roster.find(comer.key)
        self.on_pictures(Recipient((known or comer).name, address))
        if not known:
            roster.arriving[comer] = link
            self.updater.tell()
        try:
            yield
        finally:
            if roster.arriving.pop(comer, None):
                self.updater.tell(roster.news("took-pictures", comer))

    def admit(self, link: Link, comer: Player, seen: int | None) -> Player:
        """Let someone in, or give a seat back to its key. The code has been checked."""
        self.check_place(comer, link)
        roster, known = self.roster, self.roster.find(comer.key)
        roster.arriving.pop(comer, None)
        if known and known.has_left and not comer.queued:  # They have come back only to watch.
            known.key, known = "", None
            self.save()
        player = known or self._place(comer)
        player.gender = comer.gender
        kind = "watching" if player not in roster else "back" if known else "joined"
        if player.expected:  # What they have seen was another table.
            kind, seen, player.expected = "joined" if player in roster else kind, None, False
        news = [] if player.link else [roster.news(kind, player)]
        if player.link:
            player.link.dismiss("elsewhere")
        else:
            roster.drop_claims_on(player)
        if not roster.present:
            self.scheduler.restart()
        stood_still = self.match and self.match.held and not self.paused
        player.link, player.covered, player.has_left = link, False, False
        self.updater.greet(player, seen)
        self.settle(*news, but=[player])
        if stood_still and player in roster.attending:
            self.scheduler.resume()
        return player

    def drop(self, player: Player, link: Link) -> None:
        """Note that a connection has ended."""
        if player.link is not link:
            return
        player.link, player.left_at, player.left_after = None, self._clock.time(), self.at
        if player in self.roster:
            self.settle(self.roster.news("dropped", player))
        elif player.asks_for or player.wants is not None:
            self.settle()
        else:
            self.leave(player)

    def leave(self, player: Player) -> None:
        """Let a guest or a watcher go. During a game a seat stays theirs, if it began so."""
        roster = self.roster
        player.left_after = self.at if player.link else player.left_after
        player.link, news = None, roster.news("left", player)
        if player not in roster:
            self.forget_watcher(player)
        elif self.playing and not (player.covered or player.replaces):
            player.covered = player.has_left = True
            self.settle(news, roster.news("covered", player))
        else:
            player.covered, player.key = True, ""
            if not self.match:
                roster.vacate(player)
            back = [] if self.shows_result else roster.bring_computers_back()
            self.change_seats(news, *back)

    def sit(self, watcher: Player, seat: int) -> None:
        """Have a watcher claim a seat."""
        self._check_watcher(watcher)
        self.claims.make(watcher, seat)

    def queue(self, watcher: Player, *, queued: bool) -> None:
        """Have a watcher wait for the next free seat, or for none."""
        self._check_watcher(watcher)
        watcher.queued, watcher.wants, watcher.asks_for = queued, None, None
        self.settle()

    def pause(self, player: Player, *, on: bool) -> None:
        """Stop the game for everyone at the table, or go on with it."""
        if not self.may_pause(player):
            raise Refused("no-pause")
        if on == bool(self._pauser) or not self.playing or self.shows_result:
            raise Refused("stale")
        if on:
            self.remarks.count(player)
        self.set_pause(player, on=on)

    def chat(self, player: Player, line: Chat) -> None:
        """Pass a line of chat on to everyone at the table."""
        if said := self.remarks.accept(player, line, self.roster.everyone):
            self.updater.pass_on(said)

    # What the room does

    def send_on(self, player: Player) -> Player:
        """Let someone go to another table, and return the player whom that is to `expect`."""
        (mover,) = self._movers([player])
        player.key = ""
        self.leave(player)
        self.save()
        return mover

    def let_pass(self, comer: Player) -> None:
        """Stop showing someone as arriving, who has got a place at another table."""
        if self.roster.arriving.pop(comer, None):
            self.settle()

    def disband(self) -> list[Player]:
        """Do that for all the guests at once, and close. The file stays until it is discarded."""
        movers = self._movers(self.roster.guests)
        for link in (*(each.link for each in self.roster.audience), *self.roster.arriving.values()):
            if link:
                link.dismiss("moved")
        self.close(for_good=False)
        return movers

    def expect(self, movers: Sequence[Player]) -> None:
        """Keep a place for those who are on their way from other tables."""
        self._clear_if_abandoned()
        for mover in movers:
            mover.left_after = self.at
            self._place(mover)
        self.settle()

    def keep_company(self) -> None:
        """Before the deal, seat just as many computers as the guests need to play."""
        roster, least = self.roster, self.engine.seat_counts(self.terms.rules)[0]
        for spare in [each for each in roster if each.stopgap][: max(0, len(roster) - least)]:
            roster.remove(spare)
        while len(roster) < least:
            roster.seat_computer(self.engine.stand_in)
            roster[-1].stopgap = True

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

    def set_level(self, seat: int, level: str) -> None:
        """Change how well a computer plays, before the deal."""
        if not self.match and seat < len(self.roster) and self.roster[seat].level:
            self.roster[seat].level = level
            self._rearranged()

    def set_timer(self, seat: int, seconds: int) -> None:
        """Give one guest another time for a turn; 0 is no limit."""
        if seat < len(self.roster) and not self.roster[seat].level:
            self.roster[seat].timer = seconds
            if self.match:
                self.match.restart(seat)
            self._rearranged()

    def set_wait(self, seat: int, seconds: float | None) -> None:
        """Make a seat wait so long for its cards, or with `None` leave that to the game."""
        if seat < len(self.roster) and isinstance(self.engine, TimedRace):
            if self.match and self.playing:
                with suppress(Unsaved):  # The store has reported it.
                    self.match.order(self.engine.wait_move(seat, seconds))
            self.roster[seat].wait = "auto" if seconds is None else seconds
            self._rearranged()

    def remove(self, place: int, name: str) -> None:
        """Send someone away, if they still have that name; a computer only before the deal.

        The places are the seats, and after those the watchers and whoever is arriving.
        """
        roster = self.roster
        player = next(iter(roster.everyone[place:]), None)
        if player is None or player.name != name or (self.match and not player.key):
            return
        if player.key:
            self.removed.append(Removal(player, player.key))
        if player in roster.arriving:
            roster.arriving[player].dismiss("removed")
            return
        player.key = ""
        if player.link:
            player.link.dismiss("removed")
        self.leave(player)
        self.save()

    def undo_removal(self) -> None:
        """Let the guest who was removed last join again: in the same seat, if it is still free."""
        if self.removed:
            player, key = self.removed.pop()
            if player in self.roster:
                player.key = key
                self._rearranged()

    @property
    def _abandoned(self) -> bool:
        """Whether everyone has gone from the last game's result."""
        return bool(self.match) and not (self.playing or self.roster.attending)

    def _clear_if_abandoned(self) -> None:
        if self._abandoned:
            for absent in self.roster.absent:
                absent.covered = True
            self._clear_away()

    def _movers(self, players: Sequence[Player]) -> list[Player]:
        """Hang up on some guests, and return what each takes along to another table."""
        for player in players:
            if link := player.link:
                player.link = None
                link.dismiss("moved")
        mover = partial(Player, left_at=self._clock.time(), queued=True, expected=True)
        return [mover(it.name, key=it.key, timer=it.timer, wait=it.wait) for it in players]

    def _has_seat_for(self, comer: Player) -> bool:
        return comer.queued and not (self.match or self.roster.full)

    def _place(self, comer: Player) -> Player:
        """Give a newcomer a seat, or a place among the watchers."""
        if self._has_seat_for(comer):
            self.roster.seat_guest(comer)
            self.save()
        else:
            self.roster.watchers.append(comer)
        return comer

    def _check_watcher(self, player: Player) -> None:
        if player in self.roster or not (player.link and player.link.can_watch):
            raise Refused("repeated")
        self.remarks.count(player)
