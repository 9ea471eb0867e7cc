"""Races between imagined players, through the real match on a clock that does not wait."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeAlias

from typing_extensions import override

from qtcards.dobble.party.computers import drawn_time
from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import Introduce, Move
from qtcards.dobble.party.rules import Rules
from qtcards.games.dobble.party.engine import PartyEngine
from qtcards.table.clock import Alarm, InstantClock
from qtcards.table.engine import Events
from qtcards.table.match import Match, Owner

# Gets the game's number, the game, a seat and the seconds that an honest find would take. Returns
# the seconds to take, and whether to pick blindly.
Habit: TypeAlias = Callable[[int, Game, int, float], tuple[float, bool]]


class SimulatedPlayer(NamedTuple):
    """Someone whose finds take about so many `seconds`. Without a `habit` they are always right."""

    seconds: float
    habit: Habit | None = None


class Tally(NamedTuple):
    """Each player's `wins`, and their `cards` at the end of the games, added up.

    One of those who share a win gets it, by lot, so the wins add up to the `games`.
    """

    games: int
    draws: int
    wins: list[int]
    cards: list[int]


def simulate(rules: Rules, players: Sequence[SimulatedPlayer], seed: int) -> Iterator[Game]:
    """Yield one finished game after another. What Even play learns is carried into the next."""
    engine, dice, count = PartyEngine(), Random(seed), len(players)
    last: Game | None = None
    for number in itertools.count():
        game = engine.start([""] * count, [None] * count, rules, 1, f"{seed} {number}")
        for seat, racer in enumerate(last.racers if last else ()):
            game = game.play(Introduce(seat, racer.pace)) if racer.pace.weight else game
        yield (last := _Table(engine, game, players, number, dice).play_out())


def tally(games: Iterator[Game], players: int, seed: int) -> Tally:
    """Add some games up."""
    dice, wins, cards, draws = Random(seed), [0] * players, [0] * players, 0
    for game in games:
        wins[game.winners[int(dice.random() * len(game.winners))]] += 1
        draws += len(game.winners) > 1
        cards = [before + new for before, new in zip(cards, game.scores, strict=True)]
    return Tally(sum(wins), draws, wins, cards)


class _Table(Owner[Game, Move]):
    """Starts each player looking when their cards turn up, and again whenever a card goes."""

    def __init__(
        self,
        engine: PartyEngine,
        game: Game,
        players: Sequence[SimulatedPlayer],
        number: int,
        dice: Random,
    ) -> None:
        self._players, self._number, self._dice = players, number, dice
        self._clock = InstantClock()
        self._match = Match(engine, game, self, self._clock)
        self._alarms = [Alarm(self._clock) for _ in players]
        self._looking: set[int] = set()

    def play_out(self) -> Game:
        self._match.plan()
        self._clock.run()
        game: Game = self._match.game
        return game

    @override
    def stepped(self, events: Events, move: Move | None, timed_out: int | None) -> None:
        game: Game = self._match.game
        if game.over or any(event.kind == "found" for event in events):
            for alarm in self._alarms:
                alarm.cancel()
            self._looking.clear()
        for seat in self._match.movers:
            if seat not in self._looking:
                self._looking.add(seat)
                usual, habit = self._players[seat]
                took, blind = drawn_time(usual, self._dice.random()), False
                if habit:
                    took, blind = habit(self._number, game, seat, took)
                self._alarms[seat].set(took, partial(self._pick, seat, blind=blind))

    def _pick(self, seat: int, *, blind: bool) -> None:
        self._looking.remove(seat)
        view = self._match.view(seat)
        target = view.best_target(self._dice.random())
        pictures = view.top(target).pictures
        guess = pictures[int(self._dice.random() * len(pictures))]
        self._match.play(seat, view.pick(target, guess if blind else view.match(target)))
