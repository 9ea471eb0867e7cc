"""How a watcher gets one particular seat at a host's table."""

from collections.abc import Callable
from typing import NamedTuple

from qtcards.net.host.hosted_game import HostedGame
from qtcards.net.host.roster import Player
from qtcards.net.protocol.refusals import Refused
from qtcards.words.phrasing import sound_of


class Claim(NamedTuple):
    """A watcher wants the seat of an `owner`: to come `back` on another device, or to play now."""

    watcher: Player
    owner: Player
    back: bool


class Claims:
    """`on_claim` is called with each claim that needs the host, who may then `agree`."""

    def __init__(self, table: HostedGame) -> None:
        self._table, self._roster = table, table.roster
        self.on_claim: Callable[[Claim], object] = lambda _claim: None

    def make(self, watcher: Player, seat: int) -> None:
        """Give a watcher a seat that is nobody's, or ask the host about a guest's.

        A seat shows its cards, so during a game it takes the host's consent or the next deal.
        """
        roster = self._roster
        promised = any(each.wants == seat for each in roster.watchers if each is not watcher)
        if seat >= len(roster) or promised or not self._may_claim(watcher, owner := roster[seat]):
            raise Refused("seat-taken")
        claim = Claim(watcher, owner, back=bool(owner.key))
        watcher.wants, watcher.asks_for = (None, owner) if claim.back else (seat, None)
        is_host = watcher.key == roster.host_key
        if not claim.back and self._table.shows_result:
            self._table.settle()
        elif not claim.back and (is_host or not self._table.match):
            self.agree(claim)
        else:
            self.on_claim(claim)
            self._table.updater.tell_only(watcher, roster.news("asked", owner))
            if not claim.back:  # The other watchers are no longer offered that seat.
                self._table.updater.tell(but=[watcher, *roster])

    def agree(self, claim: Claim) -> None:
        """Hand the seat over, unless one of the two has come or gone meanwhile.

        A result keeps its names, so then a newcomer still waits for the next deal.
        """
        roster, (watcher, owner, back) = self._roster, claim
        if not (watcher in roster.watchers and owner in roster and self._may_claim(watcher, owner)):
            return
        seat = roster.index(owner)
        if back and watcher.asks_for is owner:
            if owner.link:
                owner.link.dismiss("elsewhere")
                owner.link, owner.left_after = None, self._table.at
            watcher.name, watcher.timer = owner.name, owner.timer
            watcher.left_after, watcher.stood_in = owner.left_after, owner.stood_in
        elif back or watcher.wants != seat or owner.key or self._table.shows_result:
            return
        roster.hand_over(seat, watcher)
        self._table.change_seats(seated=[watcher], kind="back" if back else "sat")

    def _may_claim(self, watcher: Player, owner: Player) -> bool:
        """Tell whether a seat can be asked for. One that is in use takes its guest's name."""
        same = sound_of(watcher.name) == sound_of(owner.name)
        return not owner.link or (same and owner.key != self._roster.host_key)
