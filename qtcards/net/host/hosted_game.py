"""The game at a host's table: it is dealt, takes the guests' moves, and is put away."""

import secrets
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Final

from qtcards.net.host.roster import Player
from qtcards.net.host.scheduler import Scheduler, Wait
from qtcards.net.host.table_state import TableState
from qtcards.net.host.table_store import TableStore
from qtcards.net.host.updater import Updater
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import News
from qtcards.table.abilities import TimedRace
from qtcards.table.clock import Clock
from qtcards.table.engine import Game, Move
from qtcards.table.match import Match, Unsaved
from qtcards.table.thinker import Thinker

_SECRET_BYTES: Final = 32
_WATCHER_WAIT: Final = 60  # seconds for which a request for a seat outlasts its connection


class HostedGame(TableState):
    """Knows no socket. A refusal raises `Refused` or the engine's error, and changes nothing.

    `on_told` is called after anything is told, and `on_settled` after a change of the roster.
    """

    def __init__(self, store: TableStore, clock: Clock, thinker: Thinker) -> None:
        super().__init__(store, clock.time())
        self.work = partial(thinker.work, clock)  # for what a guest's page asks of the host
        self.later = clock.call_later
        self.updater = Updater(self, self._told)
        self.scheduler = Scheduler(self, self.updater, clock, self._waits)
        self._new_match = partial(
            Match, self.engine, owner=self.scheduler, clock=clock, thinker=thinker
        )
        self.match = self._new_match(store.game) if store.game else None
        if self.match and len(self.match.lines) == store.record.dealt_after:
            self.match.skip_result()
        self.on_told: Callable[[], object] = lambda: None
        self.on_settled: Callable[[], object] = lambda: None
        self._last: Game | None = None  # the game before this one
        self._closed = False
        if not self.roster:
            for level in self.terms.computers:
                self.roster.seat_computer(level)

    def play(self, player: Player, seat: int, at: int, move: Move) -> None:
        """Make a guest's move, which was chosen for `seat` after `at` steps."""
        if seat != self.roster.seat_of(player):
            raise Refused("not-your-seat")
        if self.paused:
            raise Refused("paused")
        # In a race, the others' moves since then do not make a move stale.
        allowed = self.since_move_of(seat) if self.engine.races else self._remarks_made()
        if not (isinstance(self.engine, TimedRace) or 0 <= self.at - at <= allowed):
            raise Refused("repeated" if at == player.last_move else "stale")
        if self.match is None:
            raise Refused("not-dealt")
        try:
            self.match.play(seat, move)
        except Unsaved:
            raise Refused("unsaved") from None
        except self.engine.illegal_move:
            if at == self.at or self.engine.races:
                raise
            raise Refused("stale") from None  # It may have been right when it was chosen.
        player.last_move = at

    def ready(self, player: Player, at: int) -> None:
        """Note that a guest has seen a result."""
        if at != self.at or not (self.match and self.match.result):
            raise Refused("stale")
        if player.ready:
            raise Refused("repeated")
        player.ready = True
        self.settle()

    def set_pause(self, by: Player | None, *, on: bool) -> None:
        """Stop or go on for a guest, or with `None` for the host of a class."""
        if by:
            self._pauser = by if on else None
        else:
            self.store.record.paused = on
            self.save()
        news = News("paused" if on else "resumed", 0, "")
        news = self.roster.news(news.kind, by) if by else news
        # Going on, everyone gets the whole table, which a program answers with its refused move.
        greeted = [*self.roster, *self.roster.watchers] if self.match and not on else []
        for player in greeted:
            self.updater.greet(player, self.at, news)
        self.settle(news, but=greeted)

    def go_on(self) -> None:
        """Leave a result without waiting for anyone."""
        if self.match and self.match.result and self.roster.attending:
            for player in (*self.roster, *self.roster.watchers):
                player.ready = True
            self.settle()

    def open(self) -> None:
        """Begin, or take up where the stored table ends."""
        self.store.record.closed = False
        self._rearranged()

    def deal(self) -> None:
        """Start the game, if there are enough to play."""
        terms, roster = self.terms, self.roster
        if not self.match and len(roster) in self.engine.seat_counts(terms.rules):
            secret = secrets.token_hex(_SECRET_BYTES)  # A seed could be worked out from one hand.
            names, levels = [player.name for player in roster], [player.level for player in roster]
            game = self.engine.start(names, levels, self.rules, terms.size, secret)
            game = self.engine.following(game, self._last) if self._last else game
            for seat, wait in enumerate(map(roster.wait, roster)):
                if wait is not None and isinstance(self.engine, TimedRace):
                    game = game.play(self.engine.wait_move(seat, wait))
            self.match = self._new_match(game)
            self.save()
            self.updater.tell(lines=1, fresh=True)

    def close(self, *, for_good: bool) -> None:
        """Stop. Guests who are not told that it is `for_good` keep trying to come back."""
        if self._closed:
            return
        self._closed = True
        for player in (*self.roster, *self.roster.watchers):
            if player.link and for_good:
                player.link.dismiss("closed")
            player.link = None
        self.roster.watchers.clear()
        self.scheduler.stop()
        self.store.record.closed = for_good
        self.save()

    # After a change of the roster

    def forget_watcher(self, watcher: Player) -> None:
        """Take a watcher off the roster."""
        self.roster.watchers.remove(watcher)
        self.settle()

    def settle(self, *news: News, but: Collection[Player] = ()) -> None:
        """Tell a change of the roster, and take the step that it may have been holding up."""
        roster, match = self.roster, self.match
        if seated := [] if match else roster.seat_queued():
            self.save()
        joined = (roster.news("joined", each) for each in seated)
        self.updater.tell(*news, *joined, but=[*but, *seated])
        for player in seated:
            self.updater.greet(player, None)
        if self._pauser and self._pauser.covered:  # Perhaps only programs are left.
            self.set_pause(self._pauser, on=False)
        if match and match.result and roster.attending and not (roster.awaited or self.paused):
            for player in (*roster, *roster.watchers):
                player.ready = False
            if match.game.over:
                self._clear_away()
            else:
                self.store.record.dealt_after = len(match.lines)
                self.save()
                match.go_on()
                seated = roster.seat_waiting()
                self.change_seats(*roster.bring_computers_back(), seated=seated)
        if self.terms.players and roster.full and not roster.absent:
            self.deal()
        self.on_settled()

    def change_seats(self, *news: News, seated: Sequence[Player] = (), kind: str = "sat") -> None:
        """Carry a change of the roster into the game, with that `kind` of news of the `seated`."""
        roster = self.roster
        if not (seated or news):
            return
        news += tuple(roster.news(kind, player) for player in seated)
        if match := self.match:
            names, levels = [each.name for each in roster], [each.level for each in roster]
            match.game = self.engine.with_players(match.game, names, levels)
            match.restart(*(each.seat for each in news))
        self.save()
        for player in seated:
            self.updater.greet(player, self.at if kind == "sat" else None, *news)
        self.settle(*news, but=seated)

    def save(self) -> None:
        """Store the roster and the game."""
        self.store.record.players = self.roster.stored()
        self.store.keep(self.match.game if self.match else None)

    def _waits(self, stepped_at: float) -> Iterator[Wait]:
        """Yield the end of each wait for a guest: to come back, or to leave a result."""
        roster = self.roster
        for player in roster.absent:
            if self.terms.wait is not None and not player.covered:
                yield player.left_at + self.terms.wait, partial(self._give_up_on, player)
        for gone in (each for each in roster.watchers if not each.link):
            yield gone.left_at + _WATCHER_WAIT, partial(self.forget_watcher, gone)
        if self.match and self.match.result and self.playing and roster.present:
            for player in filter(roster.timer, roster.awaited):
                yield stepped_at + roster.timer(player), partial(self.ready, player, self.at)

    def _give_up_on(self, player: Player) -> None:
        news = self.roster.news("covered" if self.match else "left", player)
        player.covered = True
        if not self.match:
            self.roster.vacate(player)
            self.save()
        self.settle(*([news] if self.playing or not self.match else []))

    def _remarks_made(self) -> int:
        match = self.match
        return match.steps_since(lambda events: not match.is_remark(events)) if match else 0

    def _rearranged(self) -> None:
        self.save()
        self.settle()

    def _clear_away(self) -> None:
        """Put a finished game away, and give the seats of those who have gone to those who wait."""
        assert self.match is not None
        record, roster = self.store.record, self.roster
        won = [roster.news("won", roster[seat]) for seat in self.match.game.winners]
        self.updater.keep_for_absent(won)
        self._last = self.match.game
        record.steps_before, record.dealt_after, self.match = self.at, 0, None
        for player in roster:
            player.games += 1
        roster.seat_waiting()
        for gone in [player for player in roster if player.covered]:
            roster.vacate(gone)
        roster.seat_queued()
        roster.take_turns()
        self.save()
        self.updater.tell(fresh=True)

    def _told(self) -> None:
        self.scheduler.plan()
        self.on_told()
