"""The host's table: it admits guests, takes their moves, and tells each what it may know."""

from collections.abc import Callable

from qtcards import hitotsu
from qtcards.hitotsu.game import move_count
from qtcards.hitotsu.view import Level
from qtcards.net.match import Match
from qtcards.net.refusals import Refused
from qtcards.net.roster import Place, Roster, key_of
from qtcards.net.scheduler import Scheduler
from qtcards.net.table_store import TableStore
from qtcards.net.updates import News, Sitter, Update, Visitor
from qtcards.table.clock import Alarm
from qtcards.table.thinker import Thinker


class Referee:
    """Knows no socket. What it refuses raises `Refused` or `IllegalMove`, and changes nothing."""

    def __init__(
        self, store: TableStore, alarm: Alarm, now: Callable[[], float], thinker: Thinker
    ) -> None:
        self._store = store
        self._now = now
        self.terms = store.record.terms
        self.roster = Roster(self.terms, store.record.bookings, now())
        self.match = Match(store.game) if store.game else None
        if self.match and move_count(self.match.game) == store.record.dealt_after:
            self.match.go_on()
        self.scheduler = Scheduler(self, alarm, now, thinker)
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

    def admit(self, visitor: Visitor, token: str, name: str, seen: int | None) -> Place:
        """Seat a guest, or give a seat back to its token. The code has been checked."""
        roster, known = self.roster, self.roster.find(token)
        place = known or self._seat_newcomer(token, name)
        news = [] if place.visitor else [roster.news("back" if known else "joined", place)]
        if place.visitor:
            place.visitor.dismiss("elsewhere")
        if not roster.present:
            self.scheduler.begin_step()
        place.visitor, place.covered = visitor, False
        self._greet(place, seen)
        self._settle(*news, but=place)
        return place

    def drop(self, place: Place, visitor: Visitor) -> None:
        """Note that a connection has ended."""
        if place.visitor is visitor:
            place.visitor, place.left_at = None, self._now()
            self._settle(self.roster.news("dropped", place))

    def leave(self, place: Place) -> None:
        """Let a guest go. During a game the seat stays theirs."""
        place.visitor, news = None, self.roster.news("left", place)
        if self.playing and not place.covered:
            place.covered = True
            self._settle(news, self.roster.news("covered", place))
            return
        if self.match:
            place.covered, place.key = True, ""
        else:
            self.roster.remove(place)
        self._keep()
        self._settle(news)

    def play(self, place: Place, seat: int, at: int, move: hitotsu.Move) -> None:
        """Make a guest's move, which was chosen for `seat` after `at` steps."""
        if seat != self.roster.index(place):
            raise Refused("not-your-seat")
        if at != self.at:
            raise Refused("repeated" if at == place.last_move else "stale")
        if self.match is None:
            raise Refused("not-dealt")
        # Asked of the engine, these two would be judged by another seat's cards.
        if isinstance(move, hitotsu.Jump):
            raise hitotsu.IllegalMove(move, hitotsu.Reason.JUMP_IN_OFF)
        if self.playing and seat != self.match.turn:
            raise hitotsu.IllegalMove(move, hitotsu.Reason.NOT_YOUR_TURN)
        self.make(move)
        place.last_move = at

    def ready(self, place: Place, at: int) -> None:
        """Note that a guest has seen a result."""
        if at != self.at or not (self.match and self.match.result):
            raise Refused("stale")
        if place.ready:
            raise Refused("repeated")
        place.ready = True
        self._settle()

    # What the host does

    def open(self) -> None:
        """Begin, or take up where the stored table ends."""
        self._store.record.closed = False
        self._rearranged()

    def add_computer(self, level: Level) -> None:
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
            if self.match and self.match.turn == seat:
                self.scheduler.begin_step()
            self._rearranged()

    def remove(self, seat: int, name: str) -> None:
        """Send a guest away, or a computer before the deal, if the seat still has that name."""
        place = self.roster[seat] if seat < len(self.roster) else None
        if place is None or place.name != name or (self.match and not place.key):
            return
        self.roster.removed.add(place.key)
        place.key = ""
        if place.visitor:
            place.visitor.dismiss("removed")
        self.leave(place)
        self._keep()

    def deal(self) -> None:
        """Start the game, if there are enough to play."""
        if not self.match and len(self.roster) > 1:
            self.match = Match.deal(self.terms, self.roster)
            self._keep()
            self.scheduler.begin_step()
            self.tell(lines=1, fresh=True)

    def close(self, *, for_good: bool) -> None:
        """Stop. Guests who are not told that it is `for_good` keep trying to come back."""
        if self.scheduler.stopped:
            return
        self.scheduler.stop()
        for place in self.roster:
            if place.visitor and for_good:
                place.visitor.dismiss("closed")
            place.visitor = None
        self._store.record.closed = for_good
        self._keep()

    # What the scheduler does

    def make(self, move: hitotsu.Move, *news: News) -> None:
        """Make the move of the seat to play. It is stored before anyone hears of it."""
        assert self.match is not None
        game = self.match.game.play(move)
        if not self._store.keep(game, move):
            raise Refused("unsaved")
        self.match.advance(game)
        self.scheduler.begin_step()
        self.tell(*news, lines=1)

    def give_up_on(self, place: Place) -> None:
        """Stop waiting for an absent guest."""
        if self.match:
            place.covered = True
            self._settle(*([self.roster.news("covered", place)] if self.playing else []))
        else:
            self.leave(place)

    def tell(
        self, *news: News, lines: int = 0, fresh: bool = False, but: Place | None = None
    ) -> None:
        """Send everyone the table as it is, with its last `lines` steps."""
        sitters = self.roster.sitters()
        for seat, place in enumerate(self.roster):
            if place.visitor and place is not but:
                place.visitor.update(self._update(seat, sitters, lines, fresh, lines, news))
        self.scheduler.plan()

    def _seat_newcomer(self, token: str, name: str) -> Place:
        if key_of(token) in self.roster.removed:
            raise Refused("removed")
        if self.playing or (self.match and self.roster.present):
            raise Refused("started")
        if self.match:
            self._clear_away()
        place = self.roster.seat_guest(token, name)
        self._keep()
        return place

    def _greet(self, place: Place, seen: int | None) -> None:
        seat, lines, missed = self.roster.index(place), 0, 0
        if self.match:
            lines = self.match.worth_sending()
            missed = self.match.since_move_of(seat) if seen is None else self.at - seen
        assert place.visitor is not None
        missed = max(0, min(missed, lines))
        place.visitor.update(self._update(seat, self.roster.sitters(), lines, True, missed, ()))

    def _rearranged(self) -> None:
        self._keep()
        self._settle()

    def _settle(self, *news: News, but: Place | None = None) -> None:
        """Tell a change of the roster, and take the step that it may have been holding up."""
        roster, match = self.roster, self.match
        self.tell(*news, but=but)
        if match and match.result and roster.present and not roster.awaited:
            for place in roster:
                place.ready = False
            if match.game.over:
                self._clear_away()
                self.tell(fresh=True)
            else:
                match.go_on()
                self._store.record.dealt_after = move_count(match.game)
                self._keep()
                self.scheduler.begin_step()
                self.tell(lines=1)
        if self.terms.players and roster.full and not roster.absent:
            self.deal()

    def _clear_away(self) -> None:
        """Put a finished game away, and free the seats of those who have gone."""
        record = self._store.record
        record.steps_before, record.dealt_after, self.match = self.at, 0, None
        for place in self.roster.absent:
            self.roster.remove(place)
        self._keep()

    def _keep(self) -> None:
        self._store.record.bookings = self.roster.bookings()
        self._store.keep(self.match.game if self.match else None)

    def _update(
        self,
        seat: int,
        sitters: tuple[Sitter, ...],
        lines: int,
        fresh: bool,
        missed: int,
        news: tuple[News, ...],
    ) -> Update:
        terms, match = self.terms, self.match
        return Update(
            seat,
            sitters,
            terms.rules,
            terms.size,
            terms.players,
            self.at,
            match.view(seat) if match else None,
            match.result if match else None,
            match.last_lines(seat, lines) if match else (),
            fresh,
            missed,
            news,
            hitotsu.dumps(match.game) if match and match.game.over else None,
        )
