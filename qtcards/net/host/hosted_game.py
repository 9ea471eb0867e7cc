"""The game at a host's table: it takes the guests' moves, and tells each what it may know."""

import secrets
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from operator import itemgetter
from typing import Final

from typing_extensions import override

from qtcards.net.host.roster import Player, Roster, key_of
from qtcards.net.host.table_store import TableStore
from qtcards.net.protocol import chat
from qtcards.net.protocol.refusals import Refused
from qtcards.net.protocol.updates import ClubList, News, Said, Update
from qtcards.net.protocol.wire import codec_of
from qtcards.table.abilities import TimedRace
from qtcards.table.clock import Alarm, Clock
from qtcards.table.engine import Events, Game, Move, Rules, View
from qtcards.table.match import TIME_TO_INTERRUPT, WARNING, Match, Owner, Unsaved
from qtcards.table.seat import HISTORY_LINES
from qtcards.table.thinker import Thinker
from qtcards.words.phrasing import GLANCE, speaking_time

_SECRET_BYTES: Final = 32
_WATCHER_WAIT: Final = 60  # seconds for which a request for a seat outlasts its connection
_JUST_NOW: Final = 1  # seconds


class HostedGame(Owner[Game, Move]):
    """Knows no socket. A refusal raises `Refused` or the engine's error, and changes nothing.

    `on_told` is called after anything is told, and `on_settled` after a change of the roster.
    """

    def __init__(self, store: TableStore, clock: Clock, thinker: Thinker) -> None:
        self.store, self._clock, self._alarm = store, clock, Alarm(clock)
        self.terms = store.record.terms
        self._engine = self.terms.spec.engine
        self._new_match = partial(Match, self._engine, owner=self, clock=clock, thinker=thinker)
        self.work = partial(thinker.work, clock)  # for what a guest's page asks of the host
        host_key = key_of(store.record.own_token)
        self.roster = Roster(self.terms, store.record.players, clock.time(), host_key)
        self.later = clock.call_later
        self.match: Match[Game, View, Move] | None = (
            self._new_match(store.game) if store.game else None
        )
        if self.match and len(self.match.lines) == store.record.dealt_after:
            self.match.skip_result()
        self.on_told: Callable[[], object] = lambda: None
        self.on_settled: Callable[[], object] = lambda: None
        self.club = ClubList()
        self._pauser: Player | None = None
        self._last: Game | None = None  # the game before this one
        self._closed = False
        self._stepped_at = clock.time()
        self._answered_at = -inf  # when a guest last gave a sign of life
        self._said: deque[Said] = deque(maxlen=chat.RESENT)
        self._untold: dict[str, list[News]] = {}  # who won, for each guest who missed the end
        if not self.roster:
            for level in self.terms.computers:
                self.roster.seat_computer(level)

    @property
    def at(self) -> int:
        """How many steps the table has taken."""
        return self.store.record.steps_before + (len(self.match.lines) if self.match else 0)

    @property
    def number(self) -> int:
        """Which of its room's tables this is, from 1."""
        return self.store.record.number

    @property
    def paused(self) -> str:
        """Who has stopped the game, as in an `Update`."""
        return "host" if self.store.record.paused else "guest" if self._pauser else ""

    @property
    def playing(self) -> bool:
        """Whether a game has begun and not ended."""
        return self.match is not None and not self.match.game.over

    @property
    def rules(self) -> Rules:
        """Those of the game, or before the deal the table's."""
        return self.match.view(None).rules if self.match else self.terms.rules

    def play(self, player: Player, seat: int, at: int, move: Move) -> None:
        """Make a guest's move, which was chosen for `seat` after `at` steps."""
        if seat != self.roster.seat_of(player):
            raise Refused("not-your-seat")
        if self.paused:
            raise Refused("paused")
        # In a race, the others' moves since then do not make a move stale.
        allowed = self._since_move_of(seat) if self._engine.races else self._remarks_made()
        if not (isinstance(self._engine, TimedRace) or 0 <= self.at - at <= allowed):
            raise Refused("repeated" if at == player.last_move else "stale")
        if self.match is None:
            raise Refused("not-dealt")
        try:
            self.match.play(seat, move)
        except Unsaved:
            raise Refused("unsaved") from None
        except self._engine.illegal_move:
            if at == self.at or self._engine.races:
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
        self._settle()

    def may_pause(self, player: Player) -> bool:
        """Tell whether someone can begin and end a pause. In a class, only the host can."""
        is_host = player.key == self.roster.host_key
        return is_host or (not self.store.record.class_size and player in self.roster)

    def set_pause(self, by: Player | None, *, on: bool) -> None:
        """Stop or go on for a guest, or with `None` for the host of a class."""
        if by:
            self._pauser = by if on else None
        else:
            self.store.record.paused = on
            self._keep()
        news = News("paused" if on else "resumed", 0, "")
        news = self.roster.news(news.kind, by) if by else news
        # Going on, everyone gets the whole table, which a program answers with its refused move.
        greeted = [*self.roster, *self.roster.watchers] if self.match and not on else []
        for player in greeted:
            self._greet(player, self.at, news)
        self._settle(news, but=greeted)

    def show_club(self, club: ClubList) -> None:
        """Tell those who are not playing how their club stands."""
        before, self.club = self.club, club
        if club != before and not self.match:
            self._tell()

    def go_on(self) -> None:
        """Leave a result without waiting for anyone."""
        if self.match and self.match.result and self.roster.attending:
            for player in (*self.roster, *self.roster.watchers):
                player.ready = True
            self._settle()

    def open(self) -> None:
        """Begin, or take up where the stored table ends."""
        self.store.record.closed = False
        self._rearranged()

    def deal(self) -> None:
        """Start the game, if there are enough to play."""
        terms, roster = self.terms, self.roster
        if not self.match and len(roster) in self._engine.seat_counts(terms.rules):
            secret = secrets.token_hex(_SECRET_BYTES)  # A seed could be worked out from one hand.
            names, levels = [player.name for player in roster], [player.level for player in roster]
            game = self._engine.start(names, levels, self.rules, terms.size, secret)
            game = self._engine.following(game, self._last) if self._last else game
            for seat, wait in enumerate(map(roster.wait, roster)):
                if wait is not None and isinstance(self._engine, TimedRace):
                    game = game.play(self._engine.wait_move(seat, wait))
            self.match = self._new_match(game)
            self._keep()
            self._tell(lines=1, fresh=True)

    def set_wait(self, seat: int, seconds: float | None) -> None:
        """Make a seat wait so long for its cards, or with `None` leave that to the game."""
        if seat < len(self.roster) and isinstance(self._engine, TimedRace):
            if self.match and self.playing:
                with suppress(Unsaved):  # The store has reported it.
                    self.match.order(self._engine.wait_move(seat, seconds))
            self.roster[seat].wait = "auto" if seconds is None else seconds
            self._rearranged()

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
        self._plan()
        self.store.record.closed = for_good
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
        if all(each.link.program for each in self.roster.attending if each.link):
            return 0
        told = self.terms.spec.seat_presenter.tell(self.match.lines[-1], self.match.view(None))
        seats = map(self.roster.seat_of, self.roster.present)
        interrupts = any(map(self.match.may_interrupt, seats))
        return GLANCE + speaking_time(told) + (TIME_TO_INTERRUPT if interrupts else 0)

    @override
    def time_limit(self, seat: int) -> int:
        return self.roster.timer(self.roster[seat])

    @override
    def lag(self, seat: int) -> float:
        link = self.roster[seat].link
        return link.lag if link else 0

    @override
    def is_attended(self) -> bool:
        """Ask for a sign of life, since a line that has gone dead is noticed only much later."""
        assert self.match is not None
        if self._clock.time() - self._answered_at < _JUST_NOW:
            return True
        self.match.hold("unanswered", held=True)
        for link in filter(None, (player.link for player in self.roster.attending)):
            link.call(self._answered)
        return False

    @override
    def hurry(self, seat: int) -> None:
        self._tell(self.roster.news("hurry", self.roster[seat], WARNING))

    @override
    def keep(self, game: Game, move: Move) -> None:
        if not self.store.keep(game, move):
            raise Unsaved

    @override
    def stepped(self, events: Events, move: Move | None, timed_out: int | None) -> None:
        self._stepped_at = self._clock.time()
        seat = None if move is None or not events else self._engine.mover(events)
        if seat is not None and (mover := self.roster[seat]).key and not mover.link:
            mover.stood_in.add(self.at)
        late = [] if timed_out is None else [self.roster[timed_out]]
        self._tell(
            *(self.roster.news("timed-out", player) for player in late), lines=1 if events else 0
        )

    # Telling

    def _tell(
        self,
        *news: News,
        lines: int = 0,
        fresh: bool = False,
        said: tuple[Said, ...] = (),
        but: Collection[Player] = (),
    ) -> None:
        """Send everyone the table as it is, with its last `lines` steps."""
        public = self._public(news, said, fresh=fresh)
        for player in (*self.roster, *self.roster.watchers):
            if (link := player.link) and player not in but and (link.can_watch or not said):
                link.update(self._for(player, public, lines, missed=lines))
        self._plan()
        self.on_told()

    def _greet(self, player: Player, seen: int | None, *news: News) -> None:
        """Send someone the whole table. They have `seen` so many steps, if they know that."""
        if player.link is None:
            return
        seat, lines, missed = self.roster.seat_of(player), 0, 0
        if self.match:
            this_round = self.match.steps_since(self._engine.is_deal) + 1
            lines = min(len(self.match.lines), max(HISTORY_LINES, this_round))
            seen = player.left_after if seen is None else seen
            missed = self._since_move_of(seat) if seen is None else self.at - seen
        public = self._public((*self._untold.pop(player.key, ()), *news), (), fresh=True)
        places = sorted(step - 1 - self.at + lines for step in player.stood_in)
        public = public._replace(stood_in=tuple(place for place in places if place >= 0))
        player.stood_in.clear()
        player.link.update(self._for(player, public, lines, missed=max(0, min(missed, lines))))

    def _public(self, news: tuple[News, ...], said: tuple[Said, ...], *, fresh: bool) -> Update:
        """Return the part of an update that is the same for everyone."""
        terms, match, record = self.terms, self.match, self.store.record
        return Update(
            game=terms.spec,
            seat=None,
            seats=self.roster.public(),
            rules=self.rules,
            size=terms.size,
            players=terms.players,
            at=self.at,
            view=None,
            result=match.result if match else None,
            lines=(),
            fresh=fresh,
            missed=0,
            news=news,
            saved=codec_of(terms.spec).dumps(match.game) if match and match.game.over else None,
            you="",
            watchers=self.roster.public_watchers(),
            chat=terms.chat,
            said=tuple(self._said) if fresh else said,
            stood_in=(),
            table=self.number if record.has_several else None,
            paused=self.paused,
            club=(ClubList() if match else self.club) if record.club else None,
        )

    def _for(self, player: Player, public: Update, lines: int, *, missed: int) -> Update:
        seat, match = self.roster.seat_of(player), self.match
        assert player.link is not None
        if seat is None and not player.link.can_watch:
            # It has come between two games, and is shown the next one's lobby.
            coming = [*(each for each in self.roster.next_game if each is not player), player]
            coming = coming[-self.terms.capacity :]
            seats = self.roster.public(coming)
            public = public._replace(rules=self.terms.rules)
            return public._replace(seat=coming.index(player), seats=seats, result=None, saved=None)
        view = match.view_now(seat) if match else None
        steps = tuple(match.last_lines(seat, lines)) if match else ()
        may_pause = self.may_pause(player)
        return public._replace(
            seat=seat, you=player.id, view=view, lines=steps, missed=missed, may_pause=may_pause
        )

    # Waiting, and going on

    def _plan(self) -> None:
        """Set the alarms anew. With nobody here, the game stands still."""
        self._alarm.cancel()
        if self.match:
            self.match.hold("empty", held=not self.roster.attending)
            self.match.hold("pause", held=bool(self.paused))
            self.match.plan()
        if not self._closed and (wait := min(self._waits(), key=itemgetter(0), default=None)):
            self._alarm.set(wait[0] - self._clock.time(), wait[1])

    def _answered(self) -> None:
        self._answered_at = self._clock.time()
        if self.match:
            self.match.hold("unanswered", held=False)

    def _resume(self) -> None:
        """Go on with a game that stood still, without the time in which nobody could play."""
        match, engine = self.match, self._engine
        if match and isinstance(engine, TimedRace):
            if move := engine.resumption(match.game, match.time):
                with suppress(Unsaved):  # The store has reported it.
                    match.order(move)
            self._answered()

    def _waits(self) -> Iterator[tuple[float, Callable[[], object]]]:
        """Yield the end of each wait for a guest: to come back, or to leave a result."""
        roster = self.roster
        for player in roster.absent:
            if self.terms.wait is not None and not player.covered:
                yield player.left_at + self.terms.wait, partial(self._give_up_on, player)
        for gone in (each for each in roster.watchers if not each.link):
            yield gone.left_at + _WATCHER_WAIT, partial(self._forget_watcher, gone)
        if self.match and self.match.result and self.playing and roster.present:
            for player in filter(roster.timer, roster.awaited):
                yield self._stepped_at + roster.timer(player), partial(self.ready, player, self.at)

    def _give_up_on(self, player: Player) -> None:
        news = self.roster.news("covered" if self.match else "left", player)
        player.covered = True
        if not self.match:
            self.roster.vacate(player)
            self._keep()
        self._settle(*([news] if self.playing or not self.match else []))

    def _forget_watcher(self, watcher: Player) -> None:
        self.roster.watchers.remove(watcher)
        self._settle()

    def _since_move_of(self, seat: int | None) -> int:
        if self.match is None or seat is None:
            return 0
        return self.match.steps_since(lambda events: self._engine.mover(events) == seat)

    def _remarks_made(self) -> int:
        match = self.match
        return match.steps_since(lambda events: not match.is_remark(events)) if match else 0

    def _rearranged(self) -> None:
        self._keep()
        self._settle()

    def _settle(self, *news: News, but: Collection[Player] = ()) -> None:
        """Tell a change of the roster, and take the step that it may have been holding up."""
        roster, match = self.roster, self.match
        if seated := [] if match else roster.seat_queued():
            self._keep()
        self._tell(*news, *(roster.news("joined", each) for each in seated), but=[*but, *seated])
        for player in seated:
            self._greet(player, None)
        if self._pauser and self._pauser.covered:  # Perhaps only programs are left.
            self.set_pause(self._pauser, on=False)
        if match and match.result and roster.attending and not (roster.awaited or self.paused):
            for player in (*roster, *roster.watchers):
                player.ready = False
            if match.game.over:
                self._clear_away()
            else:
                self.store.record.dealt_after = len(match.lines)
                self._keep()
                match.go_on()
                seated = roster.seat_waiting()
                self._change_seats(*roster.bring_computers_back(), seated=seated)
        if self.terms.players and roster.full and not roster.absent:
            self.deal()
        self.on_settled()

    def _change_seats(self, *news: News, seated: Sequence[Player] = (), kind: str = "sat") -> None:
        """Carry a change of the roster into the game, with that `kind` of news of the `seated`."""
        roster = self.roster
        if not (seated or news):
            return
        news += tuple(roster.news(kind, player) for player in seated)
        if match := self.match:
            names, levels = [each.name for each in roster], [each.level for each in roster]
            match.game = self._engine.with_players(match.game, names, levels)
            match.restart(*(each.seat for each in news))
        self._keep()
        for player in seated:
            self._greet(player, self.at if kind == "sat" else None, *news)
        self._settle(*news, but=seated)

    def _clear_away(self) -> None:
        """Put a finished game away, and give the seats of those who have gone to those who wait."""
        assert self.match is not None
        record, roster = self.store.record, self.roster
        won = [roster.news("won", roster[seat]) for seat in self.match.game.winners]
        self._untold = {each.key: won for each in roster if each.covered}
        self._last = self.match.game
        record.steps_before, record.dealt_after, self.match = self.at, 0, None
        for player in roster:
            player.games += 1
        roster.seat_waiting()
        for gone in [player for player in roster if player.covered]:
            roster.vacate(gone)
        roster.seat_queued()
        roster.take_turns()
        self._keep()
        self._tell(fresh=True)

    def _keep(self) -> None:
        self.store.record.players = self.roster.stored()
        self.store.keep(self.match.game if self.match else None)
