"""A game for several players as a value. Each move carries its time, so the moves replay it."""

from math import inf
from typing import Final, NamedTuple

from qtcards.dobble.deck import Card, deal
from qtcards.dobble.dice import Dice
from qtcards.dobble.party import first_edition, timing
from qtcards.dobble.party.computers import usual_pace
from qtcards.dobble.party.moves import (
    Event,
    GoFirst,
    IllegalMove,
    Introduce,
    Listen,
    Move,
    Pick,
    Reason,
    Resume,
    SetWait,
    Tick,
)
from qtcards.dobble.party.piles import Piles, lay
from qtcards.dobble.party.places import Place
from qtcards.dobble.party.racer import Race, Racer, Timing
from qtcards.dobble.party.rules import Rules
from qtcards.dobble.party.view import State
from qtcards.dobble.party.waits import LONGEST_WAIT

LEAD_IN: Final = 3  # seconds before the first cards of a round turn up
_DECK_PATIENCE: Final = 2  # times as long as the team's best player needs


class Game(NamedTuple):
    """A game, from `start`. `events` are those of the last move, and `moves` are its record."""

    rules: Rules
    secret: int
    seed: int
    players: tuple[str, ...]
    levels: tuple[str | None, ...]
    cards: tuple[Card, ...]
    piles: Piles
    racers: tuple[Racer, ...]
    time: float = 0
    began: float = 0  # this race
    claims: tuple[Pick, ...] = ()  # right picks, while a quicker one may be on its way
    turn: int = 0
    first: int = 0  # whose turn began the game
    deck_points: int = 0
    deck_at: float = 0  # when the deck last scored for time
    over: bool = False
    events: tuple[Event, ...] = ()
    history: tuple[tuple[Event, ...], ...] = ()
    moves: tuple[Move, ...] = ()

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's cards, or in a team their finds."""
        return tuple(each.finds for each in self.racers) if self.rules.team else self.piles.counts

    @property
    def deck_goal(self) -> int:
        """The points with which the deck beats a team."""
        return 3 + len(self.cards) // 15 if self.rules.team else 0

    @property
    def deck_in(self) -> float | None:
        """The seconds until the deck scores for time, if it ever does."""
        timed = self.rules.team and not (self.rules.turns or self.over)
        return max(0, self._deck_scores_at - self.time) if timed else None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won. There are none if the deck has beaten a team."""
        if not self.over or (self.rules.team and self.deck_points >= self.deck_goal):
            return ()
        best = (max if self.rules.most_wins else min)(scores := self.scores)
        return tuple(seat for seat, n in enumerate(scores) if n == best or self.rules.team)

    @property
    def due(self) -> float | None:
        """When something next happens by itself, for which the game needs a `Tick`."""
        if self.over or self.rules.turns:
            return None
        times = [racer.up_at for racer in self.racers]
        times += [self.began + racer.reading for racer in self.racers if racer.reading]
        times = [time for time in times if time > self.time]
        if self.claims:
            times.append(self._decided_at)
        elif self.rules.team:
            times.append(self._deck_scores_at)
        return min(times, default=None)

    @property
    def being_read(self) -> tuple[int, ...]:
        """The seats whose cards are being read to them, for which the others wait."""
        ends = (self.began + racer.reading for racer in self.racers)
        return tuple(seat for seat, end in enumerate(ends) if self.began <= self.time < end)

    def deck_scores_by(self, time: float) -> bool:
        """Tell whether a tick at that time gives the deck a point."""
        return self.rules.team and not self.claims and time >= self._deck_scores_at

    def state(self, seat: int) -> State:
        """Say what a seat is doing."""
        racer = self.racers[seat]
        if self.over or not self.piles.targets(seat):
            return "out"
        if self.rules.turns:
            return "picking" if seat == self.turn else "resting"
        if racer.up_at > self.time:
            return "locked" if racer.locked else "waiting"
        return "picked" if any(claim.seat == seat for claim in self.claims) else "picking"

    def play(self, move: Move) -> "Game":
        """Return the game after a move. Raises `IllegalMove`."""
        seats = range(len(self.players))
        if self.over or not (isinstance(move, Resume | Tick) or move.seat in seats):
            raise IllegalMove(move, Reason.GONE if self.over else Reason.NOT_A_MOVE)
        game = self._replace(events=(), moves=(*self.moves, move))
        match move:
            case Pick():
                game = game._pick(move)
            case Tick(at):
                game = game._tick(at)
            case Resume(at):
                game = game._replace(deck_at=max(self.time, at))
            case Introduce():
                game = game._introduced(move)
            case Listen():
                game = game._listen(move)
            case GoFirst(seat):
                if not self.rules.turns or any(isinstance(it, Pick) for it in self.moves):
                    raise IllegalMove(move, Reason.GONE)
                game = game._replace(turn=seat, first=seat)
            case SetWait(seat, seconds):
                if not 0 <= (seconds or 0) <= LONGEST_WAIT:
                    raise IllegalMove(move, Reason.NOT_A_MOVE)
                game = game._with(seat, self.racers[seat]._replace(by_hand=seconds))
        if isinstance(move, Introduce | Listen | SetWait) and game.time < game.began:
            game = game._lined_up(game.began)
        return game._replace(history=(*game.history, game.events)) if game.events else game

    def made_at(self, pick: Pick) -> float:
        """Return when a pick was made, had no message taken any time."""
        return pick.at if pick.took is None else self.racers[pick.seat].up_at + pick.took

    def finish(self, pick: Pick) -> float:
        """Return when a right pick counts. A listener's, or a doubtful one, is held."""
        racer = self.racers[pick.seat]
        return max(self.made_at(pick) + racer.held, racer.not_before)

    def _pick(self, pick: Pick) -> "Game":
        if self.piles.target_of(pick.seat, pick.source, pick.target) is None:
            raise IllegalMove(pick, Reason.GONE)
        if (state := self.state(pick.seat)) != "picking":
            raise IllegalMove(
                pick, Reason.NOT_YOUR_TURN if state == "resting" else Reason.FACE_DOWN
            )
        on = [pick.picture in self.cards[card] for card in (pick.source, pick.target)]
        if not any(on):
            raise IllegalMove(pick, Reason.NOT_A_MOVE)
        game = self._replace(time=max(self.time, pick.at))
        game = game._read_until(pick.seat, game.time)  # They have heard enough.
        if all(on):
            claims = tuple(sorted((*self.claims, pick), key=game.finish))
            return game._replace(claims=claims)._decided()
        if self.claims and self.finish(self.claims[0]) <= self.made_at(pick):
            raise IllegalMove(pick, Reason.GONE)
        return game._missed(pick)

    def _tick(self, at: float) -> "Game":
        game = self._replace(time=max(self.time, at))
        if self.deck_scores_by(game.time):
            return game._replace(deck_at=game.time)._deck_scores()
        return game._decided()

    def _introduced(self, move: Introduce) -> "Game":
        racer = self.racers[move.seat]
        if racer.pace.weight or racer.finds or not move.pace.weight > 0:
            raise IllegalMove(move, Reason.GONE)
        return self._with(move.seat, racer._replace(pace=move.pace.bounded()))

    def _listen(self, move: Listen) -> "Game":
        racer = self.racers[move.seat]
        if self.rules.turns or self.rules.edition == 1 or not 0 <= move.seconds < inf:
            raise IllegalMove(move, Reason.NOT_A_MOVE)
        if racer.readings >= timing.MOST_READINGS:
            raise IllegalMove(move, Reason.GONE)
        game = self._with(move.seat, racer._replace(listens=True, readings=racer.readings + 1))
        game = game._replace(time=max(self.time, move.at))
        return game._read_until(move.seat, game.time + move.seconds)

    def _read_until(self, seat: int, until: float) -> "Game":
        if seat not in self.being_read:
            return self
        return self._replace(racers=timing.read_until(self._race, seat, until))

    def _missed(self, pick: Pick) -> "Game":
        racer, lock = self.racers[pick.seat], 0
        if not self.rules.turns:
            racer, lock = self._timing.after_miss(self._race, pick.seat, self.time)
        racer = racer._replace(strikes=racer.strikes + 1, misses=racer.misses + 1)
        place = self.piles.target_of(pick.seat, pick.source, pick.target)
        game = self._with(pick.seat, racer)
        game = game._told(Event("missed", pick.seat, pick.picture, count=lock, place=place))
        return (game._deck_scores() if self.rules.team else game)._passed_on()

    @property
    def _decided_at(self) -> float:
        """When no pick that is quicker than the first claim can still come."""
        made, finish = self.made_at(claim := self.claims[0]), self.finish(claim)
        return finish + max(0, claim.until - made) if finish > made else claim.until

    def _decided(self) -> "Game":
        """Give the card to the quickest. A slower pick counts too if its cards are still there."""
        if not self.claims or self._decided_at > self.time:
            return self
        game, finds = self._replace(claims=()), {}
        for pick in self.claims:
            is_held = self.finish(pick) > max(self.time, self.made_at(pick))
            target = game.piles.target_of(pick.seat, pick.source, pick.target)
            if target and not (game.over or is_held):
                finds[pick.seat] = self.finish(pick)
                game = game._found(pick, target)
        racers = self.racers if self.rules.turns else self._timing.after_race(self._race, finds)
        game = game._replace(racers=racers)
        for seat in finds:
            game = game._with(seat, racers[seat].after_find())
        return game._lined_up(game.time + (LEAD_IN if game.piles.round > self.piles.round else 0))

    def _found(self, pick: Pick, target: Place) -> "Game":
        piles, events = self.piles.after_find(pick.seat, target, pick.picture)
        game = self._replace(piles=piles)._told(*events)._passed_on()
        if (
            self.rules.equal_turns
            and self.rules.mode == "potato"
            and piles.round > self.piles.round
        ):
            return game._replace(turn=(self.first + self.piles.round) % len(self.players))
        return game

    def _passed_on(self) -> "Game":
        """Pass the turn on, and end the game if it is done. In turns, all get as many of them."""
        if self.over:
            return self
        count, rules = len(self.players), self.rules
        after = ((self.turn + step) % count for step in range(1, count + 1))
        turn = next((seat for seat in after if self.piles.targets(seat)), None)
        if turn is None:
            return self._ended()
        goes_round = (
            not rules.turns or (turn - self.first) % count <= (self.turn - self.first) % count
        )
        may_end = not rules.team if rules.mode == "well" else rules.equal_turns
        if may_end and goes_round and not self.piles.lasts_a_round:
            return self._ended()
        return self._replace(turn=turn)

    def _lined_up(self, now: float) -> "Game":
        if self.rules.turns or self.over:
            return self
        return self._replace(racers=self._timing.lined_up(self._race, now), began=now)

    @property
    def _timing(self) -> Timing:
        return first_edition if self.rules.edition == 1 else timing

    @property
    def _race(self) -> Race:
        people = tuple([seat for seat, level in enumerate(self.levels) if level is None])
        playing = tuple([seat for seat in range(len(self.players)) if self.piles.targets(seat)])
        return Race(self.rules, self.racers, people, playing, self.began)

    @property
    def _deck_scores_at(self) -> float:
        race = self._race
        playing = [self.racers[seat] for seat in race.playing]
        usual = min(each.wait + _DECK_PATIENCE * each.pace.seconds for each in playing)
        unknown = not any(each.pace.weight for each in playing)
        return max(race.read_at, self.deck_at) + (LONGEST_WAIT if unknown else max(LEAD_IN, usual))

    def _deck_scores(self) -> "Game":
        game = self._replace(deck_points=self.deck_points + 1)
        game = game._told(Event("deck", count=game.deck_points))
        return game._ended() if game.deck_points >= game.deck_goal else game

    def _ended(self) -> "Game":
        return self._replace(over=True, claims=())._told(Event("ended"))

    def _with(self, seat: int, racer: Racer) -> "Game":
        return self._replace(racers=(*self.racers[:seat], racer, *self.racers[seat + 1 :]))

    def _told(self, *events: Event) -> "Game":
        return self._replace(events=(*self.events, *events))


def start(
    rules: Rules, players: tuple[str, ...], levels: tuple[str | None, ...], secret: int
) -> Game:
    """Deal, in an order that `secret` decides. Raises `InvalidSetup`."""
    rules.check_room(len(players))
    cards, dealt = deal(rules.size, secret), (Event("dealt", count=1),)
    piles = lay(rules, len(cards), len(players))
    racers = tuple(Racer(usual_pace(level, rules.size)) for level in levels)
    seed = int(Dice(secret, "public").between(1, 2**31))
    game = Game(rules, secret, seed, players, levels, cards, piles, racers)
    return game._replace(events=dealt, history=(dealt,))._lined_up(LEAD_IN)
