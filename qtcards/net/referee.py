"""The host's table: it admits guests, takes their moves, and tells each what it may know."""

import secrets
from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter
from typing import Final

from typing_extensions import override

from qtcards.net.refusals import Refused
from qtcards.net.roster import Player, Roster, key_of
from qtcards.net.table_store import TableStore
from qtcards.net.updates import Link, News, PublicPlayer, Update
from qtcards.net.wire import codec_of
from qtcards.table.clock import Alarm, Clock
from qtcards.table.engine import Events, Game, Move
from qtcards.table.match import WARNING, Match, Owner, Unsaved
from qtcards.table.seat import HISTORY_LINES
from qtcards.table.thinker import Thinker
from qtcards.words.phrasing import GLANCE, speaking_time

_SECRET_BYTES: Final = 32


class Referee(Owner):
    """Knows no socket. A refusal raises `Refused` or the engine's error, and changes nothing."""

    def __init__(self, store: TableStore, clock: Clock, thinker: Thinker) -> None:
        self._store, self._clock, self._alarm = store, clock, Alarm(clock)
        self.terms = store.record.terms
        self._engine = self.terms.spec.engine
        self._new_match = partial(Match, self._engine, owner=self, clock=clock, thinker=thinker)
        self.roster = Roster(self.terms, store.record.players, clock.time())
        self.match: Match | None = self._new_match(store.game) if store.game else None
        if self.match and len(self.match.lines) == store.record.dealt_after:
            self.match.skip_result()
        self._closed = False
        self._stepped_at = clock.time()
        if not self.roster:
            for level in self.terms.computers:
                self.roster.seat_computer(level)

    @property
    def at(self) -> int:
        """How many steps the table has taken."""
        return self._store.record.steps_before + (len(self.match.lines) if self.match else 0)

    @property
    def playing(self) -> bool:
        """Whether a game has begun and not ended."""
        return self.match is not None and not self.match.game.over

    # What guests do

    def admit(self, link: Link, token: str, name: str, seen: int | None) -> Player:
        """Seat a guest, or give a seat back to its token. The code has been checked."""
        roster, known = self.roster, self.roster.find(token)
        player = known or self._seat_newcomer(token, name)
        news = [] if player.link else [roster.news("back" if known else "joined", player)]
        if player.link:
            player.link.dismiss("elsewhere")
        if not roster.present:
            self._stepped_at = self._clock.time()
        player.link, player.covered = link, False
        self._greet(player, seen)
        self._settle(*news, but=player)
        return player

    def drop(self, player: Player, link: Link) -> None:
        """Note that a connection has ended."""
        if player.link is link:
            player.link, player.left_at = None, self._clock.time()
            self._settle(self.roster.news("dropped", player))

    def leave(self, player: Player) -> None:
        """Let a guest go. During a game the seat stays theirs."""
        player.link, news = None, self.roster.news("left", player)
        if self.playing and not player.covered:
            player.covered = True
            self._settle(news, self.roster.news("covered", player))
            return
        if self.match:
            player.covered, player.key = True, ""
        else:
            self.roster.remove(player)
        self._keep()
        self._settle(news)

    def play(self, player: Player, seat: int, at: int, move: Move) -> None:
        """Make a guest's move, which was chosen for `seat` after `at` steps."""
        if seat != self.roster.index(player):
            raise Refused("not-your-seat")
        # In a race, the others' moves since then do not make a move stale.
        allowed = self._since_move_of(seat) if self._engine.races else 0
        if not 0 <= self.at - at <= allowed:
            raise Refused("repeated" if at == player.last_move else "stale")
        if self.match is None:
            raise Refused("not-dealt")
        try:
            self.match.play(seat, move)
        except Unsaved:
            raise Refused("unsaved") from None
        player.last_move = at

    def ready(self, player: Player, at: int) -> None:
        """Note that a guest has seen a result."""
        if at != self.at or not (self.match and self.match.result):
            raise Refused("stale")
        if player.ready:
            raise Refused("repeated")
        player.ready = True
        self._settle()

    # What the host does

    def open(self) -> None:
        """Begin, or take up where the stored table ends."""
        self._store.record.closed = False
        self._rearranged()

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

    def remove(self, seat: int, name: str) -> None:
        """Send a guest away, or a computer before the deal, if the seat still has that name."""
        player = self.roster[seat] if seat < len(self.roster) else None
        if player is None or player.name != name or (self.match and not player.key):
            return
        self.roster.removed.add(player.key)
        player.key = ""
        if player.link:
            player.link.dismiss("removed")
        self.leave(player)
        self._keep()

    def deal(self) -> None:
        """Start the game, if there are enough to play."""
        terms, roster = self.terms, self.roster
        if not self.match and len(roster) in self._engine.seat_counts(terms.rules):
            secret = secrets.token_hex(_SECRET_BYTES)  # A seed could be worked out from one hand.
            names, levels = [player.name for player in roster], [player.level for player in roster]
            game = self._engine.start(names, levels, terms.rules, terms.size, secret)
            self.match = self._new_match(game)
            self._keep()
            self._tell(lines=1, fresh=True)

    def close(self, *, for_good: bool) -> None:
        """Stop. Guests who are not told that it is `for_good` keep trying to come back."""
        if self._closed:
            return
        self._closed = True
        for player in self.roster:
            if player.link and for_good:
                player.link.dismiss("closed")
            player.link = None
        self._plan()
        self._store.record.closed = for_good
        self._keep()

    # What the match asks

    @override
    def level_of(self, seat: int) -> str | None:
        player = self.roster[seat]
        return player.level or (self._engine.stand_in if player.covered else None)

    @override
    def pace(self) -> float:
        assert self.match is not None
        if self.terms.pace is not None:
            return self.terms.pace
        if all(player.link.program for player in self.roster if player.link):
            return 0
        told = self.terms.spec.seat_presenter.tell(self.match.lines[-1], self.match.view(None))
        return GLANCE + speaking_time(told)

    @override
    def time_limit(self, seat: int) -> int:
        return self.roster.timer(self.roster[seat])

    @override
    def hurry(self, seat: int) -> None:
        self._tell(self.roster.news("hurry", self.roster[seat], WARNING))

    @override
    def keep(self, game: Game, move: Move) -> None:
        if not self._store.keep(game, move):
            raise Unsaved

    @override
    def stepped(self, events: Events, move: Move | None, timed_out: int | None) -> None:
        self._stepped_at = self._clock.time()
        late = [] if timed_out is None else [self.roster[timed_out]]
        self._tell(*(self.roster.news("timed-out", player) for player in late), lines=1)

    def _tell(
        self, *news: News, lines: int = 0, fresh: bool = False, but: Player | None = None
    ) -> None:
        """Send everyone the table as it is, with its last `lines` steps."""
        seats = self.roster.public()
        for seat, player in enumerate(self.roster):
            if player.link and player is not but:
                player.link.update(self._update(seat, seats, lines, fresh, lines, news))
        self._plan()

    def _plan(self) -> None:
        """Set the alarms anew. With nobody here, the game stands still."""
        self._alarm.cancel()
        if self.match:
            self.match.hold("empty", held=not self.roster.present)
            self.match.plan()
        if not self._closed and (wait := min(self._waits(), key=itemgetter(0), default=None)):
            self._alarm.set(wait[0] - self._clock.time(), wait[1])

    def _waits(self) -> Iterator[tuple[float, Callable[[], object]]]:
        """Yield the end of each wait for a guest: to come back, or to leave a result."""
        roster = self.roster
        for player in roster.absent:
            if self.terms.wait is not None and not player.covered:
                yield player.left_at + self.terms.wait, partial(self._give_up_on, player)
        if self.match and self.match.result and self.playing and roster.present:
            for player in filter(roster.timer, roster.awaited):
                yield self._stepped_at + roster.timer(player), partial(self.ready, player, self.at)

    def _give_up_on(self, player: Player) -> None:
        if self.match:
            player.covered = True
            self._settle(*([self.roster.news("covered", player)] if self.playing else []))
        else:
            self.leave(player)

    def _since_move_of(self, seat: int) -> int:
        if self.match is None:
            return 0
        return self.match.steps_since(lambda events: self._engine.mover(events) == seat)

    def _seat_newcomer(self, token: str, name: str) -> Player:
        if key_of(token) in self.roster.removed:
            raise Refused("removed")
        if self.playing or (self.match and self.roster.present):
            raise Refused("started")
        if self.match:
            self._clear_away()
        player = self.roster.seat_guest(token, name)
        self._keep()
        return player

    def _greet(self, player: Player, seen: int | None) -> None:
        seat, lines, missed = self.roster.index(player), 0, 0
        if self.match:
            this_round = self.match.steps_since(self._engine.is_deal) + 1
            lines = min(len(self.match.lines), max(HISTORY_LINES, this_round))
            missed = self._since_move_of(seat) if seen is None else self.at - seen
        assert player.link is not None
        missed = max(0, min(missed, lines))
        player.link.update(self._update(seat, self.roster.public(), lines, True, missed, ()))

    def _rearranged(self) -> None:
        self._keep()
        self._settle()

    def _settle(self, *news: News, but: Player | None = None) -> None:
        """Tell a change of the roster, and take the step that it may have been holding up."""
        roster, match = self.roster, self.match
        self._tell(*news, but=but)
        if match and match.result and roster.present and not roster.awaited:
            for player in roster:
                player.ready = False
            if match.game.over:
                self._clear_away()
                self._tell(fresh=True)
            else:
                self._store.record.dealt_after = len(match.lines)
                self._keep()
                match.go_on()
        if self.terms.players and roster.full and not roster.absent:
            self.deal()

    def _clear_away(self) -> None:
        """Put a finished game away, and free the seats of those who have gone."""
        record = self._store.record
        record.steps_before, record.dealt_after, self.match = self.at, 0, None
        for player in self.roster.absent:
            self.roster.remove(player)
        self._keep()

    def _keep(self) -> None:
        self._store.record.players = self.roster.stored()
        self._store.keep(self.match.game if self.match else None)

    def _update(
        self,
        seat: int,
        seats: tuple[PublicPlayer, ...],
        lines: int,
        fresh: bool,
        missed: int,
        news: tuple[News, ...],
    ) -> Update:
        terms, match = self.terms, self.match
        return Update(
            terms.spec,
            seat,
            seats,
            terms.rules,
            terms.size,
            terms.players,
            self.at,
            match.view(seat) if match else None,
            match.result if match else None,
            tuple(match.last_lines(seat, lines)) if match else (),
            fresh,
            missed,
            news,
            codec_of(terms.spec).dumps(match.game) if match and match.game.over else None,
        )
