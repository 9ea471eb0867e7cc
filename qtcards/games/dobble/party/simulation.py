"""Races between imagined people, through the real match on a clock that does not wait."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from typing_extensions import override

from qtcards.dobble.party.game import Game
from qtcards.dobble.party.moves import Introduce, Listen, Move
from qtcards.dobble.party.rules import Rules
from qtcards.games.dobble.party.engine import PartyEngine
from qtcards.games.dobble.party.simulated import Person, SimulatedPlayer
from qtcards.table.clock import Alarm, InstantClock
from qtcards.table.engine import Events
from qtcards.table.match import Match, Owner


class SimulatedGame(NamedTuple):
    """A finished game, with its `number` from 0 among those that the same people play in a row."""

    number: int
    game: Game
    longest_wait: float
    longest_lock: float


class RaceTally(NamedTuple):
    """Each player's `wins`, and their `cards` at the end of the games, added up.

    One of those who share a win gets it, by lot, so the wins add up to the `games`.
    """

    games: int
    draws: int
    wins: list[int]
    cards: list[int]
    second_game_wins: list[int]
    longest_wait: float
    longest_lock_out: float


def simulate(
    rules: Rules, players: Sequence[SimulatedPlayer], seed: int, in_a_row: int
) -> Iterator[SimulatedGame]:
    """Yield one game after another. After so many `in_a_row`, Even play meets new people."""
    engine, dice, count = PartyEngine(), Random(seed), len(players)
    for sitting in itertools.count():
        people = [Person(player, seat, dice) for seat, player in enumerate(players)]
        last: SimulatedGame | None = None
        for number in range(in_a_row):
            game = engine.start(
                [""] * count, [None] * count, rules, 1, f"{seed} {sitting} {number}"
            )
            for seat, racer in enumerate(last.game.racers if last else ()):
                game = game.play(Introduce(seat, racer.pace)) if racer.pace.weight else game
            yield (last := _Table(engine, game, people, number, dice).play_out())


def tally(games: Iterable[SimulatedGame], players: int, seed: int) -> RaceTally:
    """Add some games up."""
    dice, draws, wait, lock = Random(seed), 0, 0.0, 0.0
    wins, cards, second = [0] * players, [0] * players, [0] * players
    for number, game, longest_wait, longest_lock in games:
        wins[winner := dice.choice(game.winners)] += 1
        second[winner] += number == 1
        draws += len(game.winners) > 1
        cards = [before + new for before, new in zip(cards, game.scores, strict=True)]
        wait, lock = max(wait, longest_wait), max(lock, longest_lock)
    return RaceTally(sum(wins), draws, wins, cards, second, round(wait, 1), round(lock, 1))


class _Table(Owner[Game, Move]):
    """Starts each player looking when their cards turn up, and again whenever a card goes."""

    def __init__(
        self, engine: PartyEngine, game: Game, people: Sequence[Person], number: int, dice: Random
    ) -> None:
        self._people, self._number, self._dice = people, number, dice
        self._clock = InstantClock()
        self._match = Match(engine, game, self, self._clock)
        self._alarms = [Alarm(self._clock) for _ in people]
        self._looking: set[int] = set()
        self._longest_wait = self._longest_lock = 0.0

    def play_out(self) -> SimulatedGame:
        self._match.plan()
        self._clock.run()
        return SimulatedGame(self._number, self._match.game, self._longest_wait, self._longest_lock)

    @override
    def stepped(self, events: Events, move: Move | None, timed_out: int | None) -> None:
        game: Game = self._match.game
        if game.over or any(event.kind == "found" for event in events):
            for alarm in self._alarms:
                alarm.cancel()
            self._looking.clear()
        for racer in game.racers:
            self._longest_wait = max(self._longest_wait, racer.wait)
            if racer.locked:
                self._longest_lock = max(self._longest_lock, racer.up_at - game.time)
        for seat in self._match.movers:
            if seat not in self._looking:
                self._look(seat, self._match.game)

    def _look(self, seat: int, game: Game) -> None:
        self._looking.add(seat)
        person = self._people[seat]
        reading = 0 if game.racers[seat].locked else person.reading(game)
        seconds, right = person.look(self._number, game, reading)
        self._alarms[seat].set(seconds, partial(self._pick, seat, right=right))
        if reading and game.rules.edition > 1:
            self._match.play(seat, Listen(seat, reading))

    def _pick(self, seat: int, *, right: bool | None) -> None:
        self._looking.remove(seat)
        view = self._match.view(seat)
        target = view.best_target(self._dice.random())
        match, pictures = view.match(target), view.top(target).pictures
        choices = [each for each in pictures if right in (None, each == match)]
        self._match.play(seat, view.pick(target, self._dice.choice(choices)))
