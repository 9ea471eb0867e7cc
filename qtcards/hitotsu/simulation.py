"""Many games between the same players, to tell who is stronger."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from math import sqrt
from typing import TYPE_CHECKING, Final, NamedTuple, TypeAlias

from qtcards.hitotsu.computers.catching import AtTable, catch
from qtcards.hitotsu.computers.levels import LEVELS
from qtcards.hitotsu.computers.steady import steady, steady_in
from qtcards.hitotsu.effects import make, step
from qtcards.hitotsu.errors import IllegalMove, InvalidSetup, Reason
from qtcards.hitotsu.events import Event
from qtcards.hitotsu.fitting import fitting_for
from qtcards.hitotsu.game import MAX_MOVES, start
from qtcards.hitotsu.log import Log
from qtcards.hitotsu.moves import Call, Catch, Jump, Move
from qtcards.hitotsu.position import Position
from qtcards.hitotsu.rules import CLASSIC, Rules
from qtcards.hitotsu.saves import dumps
from qtcards.hitotsu.shuffle import SeededShuffle, mix
from qtcards.hitotsu.view import Level, Player, view_of

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_AHEAD: Final = 128  # batches that wait in an executor at most
_NO_EVENTS: Final[Log[Event]] = Log()
_SEEDS: Final = 2**31 - 1
_Z_95: Final = 1.96


@dataclass(frozen=True, slots=True)
class Tally:
    """The results so far. `wins` has an entry for each player; a draw counts for all in it."""

    games: int
    moves: int
    wins: tuple[int, ...]
    draws: int = 0

    def interval(self, entry: int) -> tuple[float, float]:
        """Return Wilson's 95% interval for an entry's share of the games."""
        wins, games, square = self.wins[entry], self.games, _Z_95**2
        reach = _Z_95 * sqrt(wins * (games - wins) / max(1, games) + square / 4)
        low, high = ((wins + square / 2 + way * reach) / (games + square) for way in (-1, 1))
        return max(0, low), min(1, high)

    def __add__(self, other: "Tally") -> "Tally":
        wins = tuple(map(sum, zip(self.wins, other.wins, strict=True)))
        return Tally(
            self.games + other.games, self.moves + other.moves, wins, self.draws + other.draws
        )


_Batch: TypeAlias = tuple[Tally, list[str]]


class _Match(NamedTuple):
    players: tuple[Player, ...]
    rules: Rules
    size: int
    seed: int
    saving: bool


class _Seating(NamedTuple):
    players: tuple[Player, ...]
    names: tuple[str, ...]
    levels: tuple[Level | None, ...]


def simulate(
    players: Sequence[Player],
    games: int,
    *,
    rules: Rules = CLASSIC,
    size: int = 1,
    seed: int = 1,
    executor: "Executor | None" = None,
    batch: int = 50,
    on_save: Callable[[str], object] | None = None,
    on_progress: Callable[[Tally], object] | None = None,
) -> Tally:
    """Play `games` games, with the players moved one seat on for each.

    The result depends on neither the `executor` nor the size of a `batch`, after each of which
    `on_save` gets its saved lines in order, and `on_progress` the tally so far.
    """
    start([""] * len(players), rules=rules, size=size, seed=seed)  # refuses a bad set-up
    for name, value, least in (("games", games, 0), ("batch", batch, 1)):
        if type(value) is not int or value < least:
            raise InvalidSetup(name, value)
    work = partial(_play, _Match(tuple(players), rules, size, seed, on_save is not None))
    batches = (range(first, min(games, first + batch)) for first in range(0, games, batch))
    total = Tally(0, 0, (0,) * len(players))
    for tally, saves in _in_order(executor, work, batches) if executor else map(work, batches):
        total += tally
        if on_save:
            for save in saves:
                on_save(save)
        if on_progress:
            on_progress(total)
    return total


def _in_order(
    executor: "Executor", work: Callable[[range], _Batch], batches: Iterable[range]
) -> Iterator[_Batch]:
    """Do as `Executor.map` does, without holding a future for every batch at once."""
    waiting: deque[Future[_Batch]] = deque()
    try:
        for batch in batches:
            waiting.append(executor.submit(work, batch))
            if len(waiting) >= _AHEAD:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _play(match: _Match, numbers: range) -> _Batch:
    count, rules, saves = len(match.players), match.rules, []
    seatings = [_seating(match.players, turn, rules) for turn in range(count)]
    wins, moves, draws, fitting = [0] * count, 0, 0, fitting_for(rules)
    first_seed = mix(match.seed, 0)
    all_steady = all(player is steady for player in seatings[0].players)
    for number in numbers:
        seating, seed = seatings[number % count], (first_seed + number) % _SEEDS + 1
        position = Position(rules, fitting, match.size, SeededShuffle(seed), (0,) * count)
        position.discreet, position.silent = True, all_steady
        position.deal(0)
        made = _play_steadily(position) if all_steady else _play_out(position, seating)
        moves += len(made)
        draws += len(position.winners) != 1
        for seat in position.winners:
            wins[(seat - number) % count] += 1
        if match.saving:
            game = start(
                seating.names, seed=seed, rules=rules, size=match.size, levels=seating.levels
            )
            saves.append(dumps(game.play_all(made)))
    return Tally(len(numbers), moves, tuple(wins), draws), saves


def _seating(players: tuple[Player, ...], turn: int, rules: Rules) -> _Seating:
    """Move the players `turn` seats on. Each is named for its level and its place in the list."""
    entries = [(seat - turn) % len(players) for seat in range(len(players))]
    seated = tuple(players[entry] for entry in entries)
    levels = tuple(next((n for n in LEVELS if LEVELS[n] is player), None) for player in seated)
    names = (f"{level or ''}#{entry + 1}" for level, entry in zip(levels, entries, strict=True))
    if rules.catching:
        seated = tuple(AtTable(n) if n else each for n, each in zip(levels, seated, strict=True))
    return _Seating(seated, tuple(names), levels)


def _play_steadily(position: Position) -> list[Move]:
    """Do as `_play_out` does, where every seat is `steady`."""
    made = []
    for _ in repeat(None, MAX_MOVES):
        move = steady_in(position)
        make(position, move)
        made.append(move)
        if position.winners:
            break
    return made


def _play_out(position: Position, seating: _Seating) -> list[Move]:
    """Ask each seat in its turn, until the game ends or fills a save."""
    (players, names, levels), log = seating, _NO_EVENTS
    made: list[Move] = []
    for _ in repeat(None, MAX_MOVES):
        if (player := players[position.turn]) is steady:
            make(position, move := steady_in(position))
        else:
            log = log.plus(position.events)
            position.events.clear()
            caught = position.uncalled is not None and _catch(position, seating, log)
            move = caught or player(view_of(position, position.turn, names, levels, log))
            if isinstance(move, Call | Catch) and not caught and move.seat != position.turn:
                raise IllegalMove(move, Reason.NOT_YOUR_TURN)
            if isinstance(move, Jump):  # It could name another seat's card.
                raise IllegalMove(move, Reason.CANNOT_JUMP)
            step(position, move)
        made.append(move)
        if position.winners:
            break
    return made


def _catch(position: Position, seating: _Seating, log: Log[Event]) -> Catch | None:
    """Let each computer look for a missed call. Any other player can in its own turn."""
    _, names, levels = seating
    views = ((level, view_of(position, n, names, levels, log)) for n, level in enumerate(levels))
    return next(filter(None, (level and catch(level, view) for level, view in views)), None)
